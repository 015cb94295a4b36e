/** Positions and moves that the tests of the Nexus cards share. */
import type { FactionId } from '../data/factions.js';
import type { Action } from '../kernel/index.js';
import { nexusCardOf, type NexusCard } from '../variants/nexus-cards/nexus-deck.js';
import type { Setup } from './richese.js';
import { play, type TestTable } from './table.js';

export { bid, cancel, loadError, worldsFor, type Setup } from './richese.js';

type Fields = Omit<Action, 'type'>;

/** A game in which `holder` has this card. */
export function holding(holder: FactionId, card: NexusCard, factions: FactionId[], setup: Setup = {}): TestTable {
  return play({
    ...setup,
    factions,
    modules: ['nexus-cards', ...(setup.modules ?? [])],
    pieces: { ...setup.pieces, nexusCards: { held: { [holder]: card } } },
  });
}

export const FIELD = 'funeral-plain';

/** The Battle phase, with 5 forces of each of the first two factions in one territory unless the setup has others. */
export function fighting(holder: FactionId, card: NexusCard, factions: FactionId[], setup: Setup = {}): TestTable {
  const forces = Object.fromEntries(factions.slice(0, 2).map((seat) => [seat, { [FIELD]: 5 }]));
  return holding(holder, card, factions, { phase: 'battle', ...setup, forces: { ...forces, ...setup.forces } });
}

/** The holder is the first faction, and is being asked to ship. */
export function shippingWith(card: NexusCard, factions: [FactionId, ...FactionId[]], setup: Setup = {}): TestTable {
  return holding(factions[0], card, factions, { phase: 'movement', ...setup }).until('shipment/ship', factions[0]);
}

export const cardOf = (game: TestTable, seat: FactionId): NexusCard | null => nexusCardOf(game.state.secrets[seat]!);

/** Plays idly until the seat is asked and has this play, and makes it. */
export const use = (game: TestTable, seat: FactionId, name: string, fields: Fields = {}): TestTable =>
  game.actWhenAsked(seat, { ...fields, type: `nexus-${name}` });

export const untilOffered = (game: TestTable, seat: FactionId, name: string): TestTable =>
  game.playUntil(() => game.asked.includes(seat) && game.actions(seat).includes(`nexus-${name}`), name);

/** Plays idly to the end of the phase, and says whether the seat could at any point have made this play. */
export function everOffered(game: TestTable, seat: FactionId, name: string, phase = game.table.phase): boolean {
  let offered = false;
  game.playUntil(() => game.table.phase !== phase || (offered = game.actions(seat).includes(`nexus-${name}`)));
  return offered;
}

export const ship = (game: TestTable, seat: FactionId, fields: Fields): TestTable =>
  game.until('shipment/ship', seat).act(seat, { ...fields, type: 'ship' });

/** The dials that a combatant could plan with this much spice. */
export function dials(game: TestTable, seat: FactionId, spice?: number): unknown[] {
  const [leader] = game.until('plan/plan', seat).options(seat, { type: 'plan' });
  return game.options(seat, {
    type: 'plan',
    leader,
    weapon: null,
    defense: null,
    ...(spice === undefined ? {} : { spice }),
  });
}

/** Who was paid what, in the last payment. */
export const lastReceipts = (game: TestTable): Record<string, number> =>
  Object.fromEntries(
    (game.eventsOf('paid').at(-1)!.receivers as { to: string; amount: number }[]).map(({ to, amount }) => [to, amount]),
  );
