/**
 * Whether one decision was a mistake, for all that the seat knew. A cheap screen names a few rivals. They are played out
 * beside the choice that was made, and the best is measured again in fresh worlds, so that being picked cannot flatter it.
 */
import type { Action, DecisionId, FactionId, Game, SeatView } from '@arrakis/engine';
import { toolsFor } from '@arrakis/table';
import { candidates } from '../../learning/candidates.js';
import { BUILT_IN } from '../../roster.js';
import { keyOf, range, Trial, usualLine, type Line } from '../trial.js';
import { describeLine } from '../words.js';
import { mean, rounded, trueChance } from './chances.js';
import { endingOf, reasonFor, type Ending } from './reasons.js';

export type DecisionKind = 'bid' | 'revival' | 'alliance' | 'shipment' | 'move' | 'plan';

/** The decisions that are judged. */
export const KINDS: Partial<Record<DecisionId, DecisionKind>> = {
  'bidding/bid': 'bid',
  'revival/turn': 'revival',
  'nexus/go': 'alliance',
  'nexus/answer': 'alliance',
  'shipment/ship': 'shipment',
  'move/move': 'move',
  'plan/plan': 'plan',
};

export type Grade = 'inaccuracy' | 'mistake' | 'blunder';

/** An option, and the seat's mean win chance at the end of the turn after it. */
export interface Option {
  action: Action;
  text: string;
  chance: number;
}

/** What a decision cost, beside the best other option that was found. */
export interface Judgement {
  grade: Grade;
  /** The win chance lost, its standard error, and how many worlds measured it. */
  loss: number;
  error: number;
  worlds: number;
  played: Option;
  better: Option;
  reason: string;
}

/** 5, 10 and 15 points between two players, as in chess. At a larger table each has less to lose. */
function limitsFor(players: number): Record<Grade, number> {
  const scale = Math.sqrt(2 / players);
  return { inaccuracy: 0.05 * scale, mistake: 0.1 * scale, blunder: 0.15 * scale };
}

const ADVISED_RIVALS = 2;
const LEAST_OVERBID = 4;
const MOST_CANDIDATES = 48;
/** The worlds that rivals have been played in by the end of each heat. */
const HEATS = [8, 16];
/** The measurement goes on in steps while the grade is in doubt. */
const MEASURES = [24, 48, 72];
/** A few worlds may all miss the one deal that matters, so their spread is taken with two more of this size. */
const USUAL_SPREAD = 0.12;

/** One option's playouts, from world number `first` on. Each is played when it is first needed. */
class Runner {
  readonly endings: Ending[] = [];

  constructor(
    private readonly trial: Trial,
    readonly line: Line,
    private readonly first = 0,
  ) {}

  chancesIn(worlds: number): number[] {
    const { trial, line, first, endings } = this;
    for (const index of range(endings.length, worlds))
      endings.push(endingOf(trial.view, trial.playOut(line, first + index)));
    return endings.map(({ chance }) => chance);
  }
}

function leadOf(rival: Runner, played: Runner, worlds: number): { lead: number; error: number } {
  const base = played.chancesIn(worlds);
  const gains = rival.chancesIn(worlds).map((chance, at) => chance - (base[at] ?? 0));
  const lead = mean(gains);
  const squares = gains.reduce((sum, gain) => sum + (gain - lead) ** 2, 2 * USUAL_SPREAD ** 2);
  return { lead, error: Math.sqrt(squares / (worlds + 1) / worlds) };
}

/** What `hard` likes better than the choice that was made. */
function advisedRivals({ game, seat, seed, view }: Trial, played: Action): Action[] {
  const advice = BUILT_IN.adviser.explain?.(view, toolsFor(game, seat, seed)).map(({ action }) => action) ?? [];
  const key = keyOf(view, played);
  const rank = advice.findIndex((action) => keyOf(view, action) === key);
  return advice.slice(0, rank < 0 ? ADVISED_RIVALS : Math.min(rank, ADVISED_RIVALS));
}

/** The candidate that looks best straight after it is played, if it looks much better. A sealed plan shows nothing. */
function likeliestRival(trial: Trial, played: Action, margin: number): Action[] {
  const { view, seat } = trial;
  if (view.prompt?.kind === 'sealed' || view.prompt?.decision === 'bidding/bid') return [];
  const chanceAfter = (action: Action): number => {
    const world = trial.world(0);
    world.apply(seat, action);
    return trueChance(world, seat);
  };
  const all = candidates(view);
  const stride = Math.ceil(all.length / MOST_CANDIDATES);
  let best: Action[] = [];
  let most = chanceAfter(played) + margin;
  for (const action of all.filter((_, at) => at % stride === 0)) {
    const chance = chanceAfter(action);
    if (chance > most) [best, most] = [[action], chance];
  }
  return best;
}

/** A card or a few forces are seldom worth a mistake, and their playouts are the longest. Overpaying can be. */
function isTrifle({ prompt }: SeatView, played: Action, rival: Action): boolean {
  if (prompt?.decision === 'revival/turn') return true;
  return prompt?.decision === 'bidding/bid' && Number(played.amount ?? 0) - Number(rival.amount ?? 0) < LEAST_OVERBID;
}

/** The best rival, unless none can well be a mistake's worth ahead. */
function winnerOfHeats(trial: Trial, action: Action, limits: Record<Grade, number>): Runner | undefined {
  const advised = advisedRivals(trial, action).filter((rival) => !isTrifle(trial.view, action, rival));
  const rivals = [...advised, ...likeliestRival(trial, action, limits.mistake)];
  const distinct = new Map(rivals.map((rival) => [keyOf(trial.view, rival), rival]));
  const played = new Runner(trial, [action]);
  let field = [...distinct.values()].map((rival) => new Runner(trial, [rival]));
  for (const worlds of HEATS) {
    const isLast = worlds === HEATS.at(-1);
    field = field
      .map((rival) => ({ rival, ...leadOf(rival, played, worlds) }))
      .filter(({ lead, error }) => lead + (isLast ? 1 : 2) * error >= limits.mistake)
      .sort((a, b) => b.lead - a.lead)
      .slice(0, 2)
      .map(({ rival }) => rival);
  }
  return field[0];
}

/**
 * Null if nothing is shown to be better. `line` is the answer that the seat gave and, after a shipment, the moves that
 * it went on to make: a shipment is given the better of those and a bot's.
 */
export function judgeDecision(game: Game, seat: FactionId, line: Line, seed: string): Judgement | null {
  const [action] = line;
  if (!action) return null;
  const trial = new Trial(game, seat, seed);
  const limits = limitsFor(game.state.table.order.length);
  const winner = winnerOfHeats(trial, action, limits);
  if (!winner) return null;

  const fresh = winner.endings.length;
  const meanOf = (runner: Runner): number => mean(runner.chancesIn(fresh));
  const isOwnBetter = line.length > 1 && meanOf(new Runner(trial, line)) > meanOf(new Runner(trial, [action]));
  const played = new Runner(trial, isOwnBetter ? line : [action], fresh);
  const better = new Runner(trial, winner.line, fresh);
  let measured = { lead: 0, error: 0 };
  for (const worlds of MEASURES) {
    const { lead, error } = (measured = leadOf(better, played, worlds));
    if (lead + 1.5 * error < limits.blunder || lead - Math.max(limits.blunder + error, 2.5 * error) > 0) break;
  }
  const { lead, error } = measured;
  const grade = (['blunder', 'mistake', 'inaccuracy'] as const).find((each) => lead >= limits[each]);
  if (!grade || lead < 2 * error) return null;

  const optionOf = ({ endings }: Runner, shown: Line): Option => ({
    action: shown[0] ?? action,
    text: describeLine(trial.view, shown),
    chance: rounded(mean(endings.map(({ chance }) => chance))),
  });
  return {
    grade,
    loss: rounded(lead),
    error: rounded(error),
    worlds: better.endings.length,
    played: optionOf(played, line),
    better: optionOf(better, usualLine(better.endings)),
    reason: reasonFor(trial.view, better.endings, played.endings),
  };
}
