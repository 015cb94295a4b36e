import type { ReadonlyView } from '../api/functions.js';
import { locationInfo, type LocationId } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import type { View } from '../kernel/context.js';
import type { ForceGroup } from '../state/atoms.js';
import { cloneFaction, shareTable } from '../state/clone.js';
import { addForces, copyGroups, relocate, removeForces } from '../state/forces.js';
import { statusOf, type Table } from '../state/table.js';

/** What would be different. The changes apply in the order listed here. */
export interface Supposition {
  turn?: number;
  /** The storm's sector. */
  storm?: number;
  /** Whether the Shield Wall stands. */
  shieldWall?: boolean;
  /** Every alliance at the table, in place of those there are. A new one counts as formed this turn. */
  alliances?: readonly (readonly [FactionId, FactionId])[];
  /** Every force on the board and in reserves, in place of those there are. */
  forces?: readonly ForceGroup[];
  /** Forces that are gone. They must be there. */
  remove?: readonly ForceGroup[];
  /** Forces that appear from nowhere. */
  add?: readonly ForceGroup[];
  /** Forces that go somewhere else, from the board or from reserves. They must be there. */
  moves?: readonly { forces: readonly ForceGroup[]; to: LocationId }[];
}

function realign(table: Table, alliances: NonNullable<Supposition['alliances']>): void {
  table.factions = { ...table.factions };
  for (const seat of table.order) {
    const ally = alliances.find((pair) => pair.includes(seat))?.find((other) => other !== seat) ?? null;
    if (ally === statusOf(table, seat).ally) continue;
    const status = (table.factions[seat] = cloneFaction(statusOf(table, seat)));
    status.ally = ally;
    status.alliedOn = table.turn;
  }
}

/**
 * The view as it would be with these changes, for any other question to be asked of. Nothing is checked for legality,
 * and nobody reacts or pays. The result has no prompt, and shares all that is unchanged with `view`, which is untouched.
 */
export function suppose(view: ReadonlyView, changes: Supposition): View {
  const { seat, table: present, secrets, shared } = view as View;
  const { alliances, forces = present.forces, remove = [], add = [], moves = [] } = changes;
  const table = shareTable(present);
  table.turn = changes.turn ?? table.turn;
  table.storm = changes.storm ?? table.storm;
  table.shieldWall = changes.shieldWall ?? table.shieldWall;
  if (alliances) realign(table, alliances);
  table.forces = copyGroups(forces);
  for (const group of remove) removeForces(table, group);
  for (const { faction, location, kind, count } of add)
    addForces(table, faction, locationInfo(location).id, kind, count);
  for (const { forces: moving, to } of moves) for (const group of moving) relocate(table, group, locationInfo(to).id);
  return { seat, table, secrets, shared, awaiting: [], prompt: null };
}
