/** What each seat gained and lost in one game, item by item. It plays nothing out, so it is cheap enough for a match. */
import {
  countForces,
  isEvent,
  nameOf,
  occupants,
  standingOf,
  type FactionId,
  type GameEvent,
  type Replay,
} from '@arrakis/engine';
import { ownChance } from './review/chances.js';
import { KINDS } from './review/judge.js';
import { decisionAt } from './review/timeline.js';
import { sceneOf, walk, type Halt } from './walk.js';

export const MEASURES = ['winChance', 'battles', 'strongholds', 'spice', 'forcesLost'] as const;
export type Measure = (typeof MEASURES)[number];

export interface LedgerEntry {
  measure: Measure;
  /** The kind of decision, the side in a battle, the stronghold, the phase, or the cause of a loss. */
  kind: string;
  seat: FactionId;
  turn: number;
  amount: number;
  /** How many actions had been played before it. */
  step: number;
}

type Item = Omit<LedgerEntry, 'turn' | 'step'>;

/** A win is 1 and a defeat -1, so that they sum to the lead in battles. */
function itemsOf(event: GameEvent): Item[] {
  if (isEvent(event, 'forces-lost')) {
    const { seat, cause, forces } = event.data;
    return [{ measure: 'forcesLost', kind: cause, seat, amount: countForces(forces) }];
  }
  if (!isEvent(event, 'battle-resolved')) return [];
  const { sides, winner, kind } = event.data;
  return sides.map(({ lead }, at) => ({
    measure: 'battles',
    kind: kind === 'totals' ? (at === 0 ? 'as aggressor' : 'as defender') : 'by traitor or explosion',
    seat: lead,
    amount: lead === winner ? 1 : -1,
  }));
}

/** Each seat's own, at the end of a turn. Allies do not share them here, or a side would count each twice. */
function strongholdsAt({ game }: Halt): Item[] {
  const { table } = game.state;
  return table.order.flatMap((seat) =>
    standingOf(game.view(seat))
      .held.filter((territory) => occupants(table, territory).includes(seat))
      .map((territory): Item => ({ measure: 'strongholds', kind: nameOf('territory', territory), seat, amount: 1 })),
  );
}

interface Pending {
  entry: Omit<LedgerEntry, 'amount'>;
  scene: string;
  before: number;
}

/** A plan is read once its battle is over, and a seat's bids once the card has gone. The rest, at the next decision. */
function hasTakenEffect({ entry, scene }: Pending, halt: Halt): boolean {
  const { game } = halt;
  if (game.result || sceneOf(game) !== scene) return true;
  if (entry.kind === 'bid') return game.state.table.auction === null;
  return entry.kind !== 'plan' && decisionAt(halt) !== null;
}

/**
 * The win chance of a decision is the seat's own estimate once it has taken effect, less the one before. For one decision
 * that holds much luck, which a mean over many games takes out.
 */
export function ledgerOf(replay: Replay): LedgerEntry[] {
  const entries: LedgerEntry[] = [];
  const purses = new Map<FactionId, number>();
  let pending: Pending[] = [];
  let last = { turn: 0, step: 0, phase: 'setup' };
  for (const halt of walk(replay)) {
    const { game, step, events, next } = halt;
    const { turn, phase, order } = game.state.table;
    const note = (item: Item): unknown => entries.push({ ...item, turn: last.turn, step: last.step });
    events.flatMap(itemsOf).forEach(note);
    if (last.phase === 'mentat' && (phase !== 'mentat' || game.result)) strongholdsAt(halt).forEach(note);
    for (const seat of order) {
      const { spice } = game.view(seat).secrets;
      const amount = spice - (purses.get(seat) ?? spice);
      if (amount !== 0 && last.phase !== 'setup') note({ measure: 'spice', kind: last.phase, seat, amount });
      purses.set(seat, spice);
    }

    const due = pending.filter((each) => hasTakenEffect(each, halt));
    for (const { entry, before } of due) entries.push({ ...entry, amount: ownChance(game, entry.seat) - before });
    pending = pending.filter((each) => !due.includes(each));
    const decision = decisionAt(halt);
    const kind = decision && KINDS[decision];
    if (next && kind && !pending.some(({ entry }) => entry.seat === next.seat)) {
      const entry = { measure: 'winChance' as const, kind, seat: next.seat, turn, step };
      pending.push({ entry, scene: sceneOf(game), before: ownChance(game, next.seat) });
    }
    last = { turn, step, phase };
  }
  return entries;
}
