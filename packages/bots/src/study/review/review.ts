/** A review of a game: its win chances, turning points, luck and mistakes. */
import { allyOf, type Action, type FactionId, type Game, type Replay } from '@arrakis/engine';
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

/** A Nexus gives a seat several chances. Letting one go by is no mistake if it came to the same alliance by another. */
function wasMadeGood(replay: Replay, { game, seat, kind, turn }: Decision, { better }: Judgement): boolean {
  if (kind !== 'alliance') return false;
  const view = game.view(seat);
  let ally = allyOf(view.table, seat);
  for (const halt of walk(replay)) {
    const { table } = halt.game.state;
    ally = allyOf(table, seat);
    if (table.turn > turn || (table.turn === turn && table.phase === 'charity')) break;
  }
  if (better.action.type === 'break-alliance') return ally !== allyOf(view.table, seat);
  return better.action.type !== 'pass' && ally === (better.action.to ?? view.prompt?.args.from);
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
  for (const decision of decisions) {
    const { game, line, ...where } = decision;
    const judgement = judgeDecision(game, where.seat, line, `${replay.seed}/review/${where.step}`);
    if (judgement && !wasMadeGood(replay, decision, judgement)) found.mistakes.push({ ...where, ...judgement });
    found.mistakes.sort((a, b) => b.loss - a.loss);
    found.judged++;
    onProgress?.(found);
  }
  return found;
}
