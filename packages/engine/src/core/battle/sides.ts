/** Which battles are pending, and the two sides of the one being fought. */
import { locationInfo, locationsOf, type Location, type LocationId, type TerritoryId } from '../../data/board.js';
import type { FactionId } from '../../data/factions.js';
import { must } from '../../data/ids.js';
import type { TableView } from '../../kernel/index.js';
import type { ForceGroup } from '../../state/atoms.js';
import type { Battle, Plan, Side } from '../../state/battle.js';
import { areEnemies, type Table } from '../../state/table.js';
import type { PendingBattle } from '../hooks/battle.js';
import { inStorm, isStormbound, presence } from '../presence.js';

/** A territory's locations are listed in storm order, so the storm splits them in at most two runs. */
function inOneZone(reader: TableView, territory: TerritoryId, one: LocationId, other: LocationId): boolean {
  if (one === other) return !isStormbound(reader, one, { act: 'battle' });
  const locations = locationsOf(territory);
  const [from, to] = [locations.indexOf(one), locations.indexOf(other)];
  return !locations
    .slice(Math.min(from, to), Math.max(from, to) + 1)
    .some((location) => inStorm(reader.table, location));
}

/** BATTLE-1 to BATTLE-3. */
export function pendingBattles(reader: TableView): PendingBattle[] {
  const { table } = reader;
  const fighters: { faction: FactionId; place: Location }[] = [];
  for (const { faction, location, kind } of table.forces) {
    const place = locationInfo(location);
    if (kind !== 'advisor' && place.terrain !== 'polar' && place.terrain !== 'reserves')
      fighters.push({ faction, place });
  }
  const pending: PendingBattle[] = [];
  fighters.forEach((one, index) => {
    const { territory } = one.place;
    for (let later = index + 1; later < fighters.length; later++) {
      const other = fighters[later];
      if (other?.place.territory !== territory || !areEnemies(table, one.faction, other.faction)) continue;
      const listed = pending.some(
        (each) =>
          each.territory === territory && each.seats.includes(one.faction) && each.seats.includes(other.faction),
      );
      if (!listed && inOneZone(reader, territory, one.place.id, other.place.id))
        pending.push({ territory, seats: [one.faction, other.faction] });
    }
  });
  return pending;
}

export function newSide(seat: FactionId): Side {
  return {
    lead: seat,
    dials: seat,
    members: [seat],
    leaderless: false,
    plan: null,
    worth: [],
    callers: [],
    leaderKilled: false,
    total: null,
    dialed: null,
    cards: [],
    kept: [],
  };
}

export const battleOf = (table: Table): Battle => must(table.battle, 'a battle');

/** The side that this faction leads, if it is a combatant. */
export const sideLedBy = (table: Table, seat: FactionId | null): Side | undefined =>
  table.battle?.sides.find(({ lead }) => lead === seat);
export const ownSide = (table: Table, seat: FactionId): Side => must(sideLedBy(table, seat), 'a combatant');
export const opposing = (table: Table, { lead }: Side): Side =>
  must(
    battleOf(table).sides.find((side) => side.lead !== lead),
    'an opposing side',
  );
export const planOf = ({ plan }: Side): Plan => must(plan, 'a revealed plan');

/** The side that this faction leads or, failing that, the one its ally leads: where its alliance powers apply. */
export function sideServedBy(table: Table, seat: FactionId): Side | undefined {
  return sideLedBy(table, seat) ?? sideLedBy(table, table.factions[seat]?.ally ?? null);
}

export const winningSide = (table: Table): Side | undefined =>
  sideLedBy(table, battleOf(table).outcome?.winner ?? null);

/** Undefined too when there is no winner. */
export function losingSide(table: Table): Side | undefined {
  const winner = winningSide(table);
  return winner && opposing(table, winner);
}

/** BATTLE-4: all that stands or falls with a side. */
export function forcesOfSide(table: Table, { members }: Side): ForceGroup[] {
  return presence(table, battleOf(table).territory).filter(({ faction }) => members.includes(faction));
}
