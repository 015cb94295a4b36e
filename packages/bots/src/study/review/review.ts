/** A review of a game: its win chances, turning points, luck and mistakes. */
import type { Action, FactionId, Game, Replay } from '@arrakis/engine';
import { isManoeuvre } from '../trial.js';
import { sceneOf, walk } from '../walk.js';
import { judgeDecision, KINDS, type DecisionKind, type Judgement } from './judge.js';
import { luckOf, type Fortune } from './luck.js';
import { chartOf, decisionAt, momentOf, type ChancePoint, type Moment, type TurningPoint } from './timeline.js';

/** A decision that playouts showed to be worse than another. */
export interface Mistake extends Moment, Judgement {
  seat: FactionId;
  kind: DecisionKind;
}

/** What `review` finds. Chances and losses are shares from 0 to 1. */
export interface Review {
  /** Whose knowledge the chart rests on, and whose luck and decisions are judged. */
  seats: FactionId[];
  timeline: ChancePoint[];
  turningPoints: TurningPoint[];
  luck: Fortune[];
  /** The worst first. */
  mistakes: Mistake[];
  /** How many bids, revivals, alliances, shipments, moves and plans the seats made, and how many have been judged. */
  decisions: number;
  judged: number;
}

/** Whom to review, and who is told how far it has come. */
export interface ReviewOptions {
  /** Default: all of them. */
  seats?: readonly FactionId[];
  /** Is shown the review so far: once the chart is ready, and then after each decision. It is the same object each time. */
  onProgress?(review: Review): void;
}

export interface Decision extends Moment {
  seat: FactionId;
  kind: DecisionKind;
  /** A copy of the game as the seat was asked. */
  game: Game;
  /** Its answer and, after a shipment or move, its further moves in that go. */
  line: Action[];
}

/** The decisions of these seats that a review judges. */
export function decisionsOf(replay: Replay, seats: readonly FactionId[]): Decision[] {
  const decisions: Decision[] = [];
  for (const halt of walk(replay)) {
    const { game, next } = halt;
    const decision = next && seats.includes(next.seat) ? decisionAt(halt) : null;
    const kind = decision && KINDS[decision];
    if (!next || !kind) continue;
    const { seat, action } = next;
    if (isManoeuvre(game.view(seat))) {
      const sameGo = decisions.filter((earlier) => earlier.seat === seat && sceneOf(earlier.game) === sceneOf(game));
      for (const { line } of sameGo) line.push(action);
    }
    decisions.push({ ...momentOf(halt), seat, kind, game: game.clone(), line: [action] });
  }
  return decisions;
}

/** The decisions that matter most are judged first, so that a review shows its worst mistakes early. */
const URGENCY: readonly DecisionKind[] = ['plan', 'shipment', 'move', 'alliance', 'revival', 'bid'];

/**
 * Reviews a game. It takes some seconds a seat, and the same replay gives the same review.
 * Throws if a seat did not play, or if the replay is of other rules or has an action that is refused.
 */
export function review(replay: Replay, { seats = replay.config.factions, onProgress }: ReviewOptions = {}): Review {
  const { factions } = replay.config;
  if (seats.length === 0 || seats.some((seat) => !factions.includes(seat)))
    throw new Error(`A review is of one or more of the game's seats: ${factions.join(', ')}.`);
  const decisions = decisionsOf(replay, seats).sort((a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind));
  const found: Review = {
    seats: [...seats],
    ...chartOf(replay, seats),
    luck: [],
    mistakes: [],
    decisions: decisions.length,
    judged: 0,
  };
  onProgress?.(found);
  found.luck = seats.flatMap((seat) => luckOf(replay, seat));
  for (const { game, line, ...decision } of decisions) {
    const judgement = judgeDecision(game, decision.seat, line, `${replay.seed}/review/${decision.step}`);
    if (judgement) found.mistakes.push({ ...decision, ...judgement });
    found.mistakes.sort((a, b) => b.loss - a.loss);
    found.judged++;
    onProgress?.(found);
  }
  return found;
}
