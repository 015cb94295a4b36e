/** Positions and moves that the tests of the Homeworlds share. */
import type { ActionError } from '../api/game.js';
import type { ScenarioDescription } from '../api/scenario-description.js';
import { FORCES_PER_FACTION, type FactionId } from '../data/factions.js';
import { idsOf } from '../data/ids.js';
import { homeOf, eliteCount } from '../data/worlds.js';
import type { Action } from '../kernel/index.js';
import { sum } from '../state/lists.js';
import { play, type TestTable } from './table.js';

export interface Setup extends Partial<ScenarioDescription> {
  /** The ordinary forces left on each faction's own world. The surplus waits in the Polar Sink. */
  home?: Partial<Record<FactionId, number>>;
}

type Counts = number | { regular?: number | undefined; advisor?: number | undefined };
const ordinary = (counts: Counts = 0): number =>
  typeof counts === 'number' ? counts : (counts.regular ?? 0) + (counts.advisor ?? 0);

/** A game with Homeworlds, at the start of this phase. */
export function at(phase: ScenarioDescription['phase'], factions: FactionId[], setup: Setup = {}): TestTable {
  const { home = {}, rules = 'basic', ...rest } = setup;
  const modules = ['homeworlds' as const, ...(setup.modules ?? [])];
  const forces = { ...setup.forces };
  for (const seat of idsOf(home)) {
    const away = sum(Object.values(forces[seat] ?? {}), ordinary) + ordinary(setup.tanks?.[seat]);
    const surplus = FORCES_PER_FACTION - eliteCount({ rules, factions, modules }, seat) - away - home[seat]!;
    forces[seat] = { ...forces[seat], 'polar-sink': surplus };
  }
  return play({ ...rest, phase, factions, rules, modules, forces });
}

export const revive = (game: TestTable, seat: FactionId, regular: number, elite = 0): TestTable =>
  game.until('revival/turn', seat).act(seat, { type: 'revive-forces', forces: { regular, elite } });

/** A shipment of ordinary forces: from `from`, or else from the faction's own world. */
export function shipment(
  game: TestTable,
  seat: FactionId,
  route: string,
  to: string,
  count: number,
  from?: string,
): Action {
  const source = from ?? homeOf(game.table.config, seat, 'regular');
  const territory = from?.startsWith('world:') ? from : from?.split(':')[0];
  return { type: 'ship', route, from: territory, to, forces: { [`${source}/regular`]: count } };
}

type Trip = [route: string, to: string, count: number, from?: string];

export const ship = (game: TestTable, seat: FactionId, ...trip: Trip): TestTable =>
  game.until('shipment/ship', seat).act(seat, shipment(game, seat, ...trip));

export const refused = (code: string, game: TestTable, seat: FactionId, ...trip: Trip): ActionError =>
  game.until('shipment/ship', seat).refusal(seat, shipment(game, seat, ...trip), code);

export const routes = (game: TestTable, seat: FactionId): unknown[] =>
  game.until('shipment/ship', seat).options(seat, { type: 'ship' });

/** Everybody else passes, and the game goes on to the first decision after the sale. */
export const buy = (game: TestTable, seat: FactionId, amount: number, allyPays = 0): TestTable =>
  game
    .until('bidding/bid', seat)
    .act(seat, { type: 'bid', amount, allyPays })
    .playUntil(() => game.eventsOf('lot-sold').length > 0);

export const cancel = (game: TestTable, seat: FactionId): TestTable =>
  game.until('karama/window', seat).act(seat, { type: 'karama-cancel' });

/** Plays idly to the end of the present phase, and lists the decisions asked on the way. */
export function decisionsLeft(game: TestTable): (string | null)[] {
  const asked: (string | null)[] = [];
  const begun = game.eventsOf('phase-began').length;
  game.playUntil(() => {
    if (game.eventsOf('phase-began').length > begun || game.table.result) return true;
    asked.push(game.decision);
    return false;
  });
  return asked;
}

/** Each side's total in the first battle, by its lead. */
export function totals(game: TestTable): Record<string, unknown> {
  game.playUntil(() => game.eventsOf('battle-resolved').length > 0);
  const sides = game.eventsOf('battle-resolved')[0]!.sides as { lead: string; total: number }[];
  return Object.fromEntries(sides.map(({ lead, total }) => [lead, total]));
}

/** The spice taken from the bank under this rule so far, by faction. */
export function earned(game: TestTable, rule: string): [unknown, unknown][] {
  return game
    .eventsOf('spice-gained')
    .filter((data) => data.rule === rule)
    .map(({ seat, amount }) => [seat, amount]);
}
