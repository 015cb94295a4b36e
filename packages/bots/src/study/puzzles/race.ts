/** Shipments and moves that win this turn, or stop an enemy from winning, judged by playouts in sampled worlds. */
import {
  allyOf,
  areEnemies,
  locationInfo,
  occupants,
  randomStream,
  shuffle,
  standingOf,
  territoryInfo,
  type Action,
  type ActionOf,
  type FactionId,
  type Game,
  type SeatView,
} from '@arrakis/engine';
import { toolsFor } from '@arrakis/table';
import { PASS } from '../../bot.js';
import { candidates } from '../../learning/candidates.js';
import { BUILT_IN } from '../../roster.js';
import { isManoeuvre, range, Trial, usualLine, type Line, type Playout } from '../trial.js';
import { factionNames } from '../words.js';
import { isAnswered, isWholeAnswer } from './go.js';
import type { Labels, Problem, Verdict } from './puzzle.js';

type RaceGoal = 'win' | 'stop';

/** An answer is checked in this many worlds. The best may fail in a few, and one as good in a few more. */
const WORLDS = 48;
const MOST_FAILURES = 9;
const SLACK = 5;
/** How many other first actions are tried, and how many of them may work too. */
const OTHERS = 24;
const MOST_OTHERS_WORKING = 6;
/** Doing nothing may work in at most 2 of this many worlds. */
const IDLE_WORLDS = 10;
const IDLE: Line = [PASS, PASS, PASS];

function reaches(goal: RaceGoal, seat: FactionId, { world: { result } }: Playout): boolean {
  return result ? result.winners.includes(seat) : goal === 'stop';
}

/** How many more strongholds a side needs, if it wins every battle that it is in. */
function shortfall(view: SeatView, seat: FactionId): number {
  const { needed, count, contested } = standingOf(view, seat);
  return needed - count - contested.length;
}

/** The enemies who win this turn if nothing changes and their battles go well. */
export const menacesTo = (view: SeatView): FactionId[] =>
  view.table.order.filter((other) => areEnemies(view.table, view.seat, other) && shortfall(view, other) <= 0);

/** Whether the line works in all but `allowed` of these worlds. It stops as soon as it does not. */
function worksIn(trial: Trial, goal: RaceGoal, line: Line, worlds: number, allowed: number): Playout[] | null {
  const worked: Playout[] = [];
  for (let index = 0; index < worlds; index++) {
    const playout = trial.playOut(line, index);
    if (reaches(goal, trial.seat, playout)) worked.push(playout);
    else if (index + 1 - worked.length > allowed) return null;
  }
  return worked;
}

function idlenessFails(trial: Trial, goal: RaceGoal): boolean {
  let worked = 0;
  for (let index = 0; index < IDLE_WORLDS; index++)
    if (reaches(goal, trial.seat, trial.playOut(IDLE, index)) && (index === 0 || ++worked > 2)) return false;
  return true;
}

const checking = (game: Game, seat: FactionId): Trial => new Trial(game, seat, 'check');

/** The first actions that work in the first worlds, `hard`'s favourites first. Null if too many do for a puzzle. */
function promising(search: Trial, goal: RaceGoal): Line[] | null {
  const { game, seat, view, seed } = search;
  const advised = BUILT_IN.adviser.explain?.(view, toolsFor(game, seat, seed)) ?? [];
  const lineOf = (action: Action): Line[] => {
    const worked = worksIn(search, goal, [action], 3, 0);
    return worked ? [usualLine(worked)] : [];
  };
  const lines = advised.slice(0, 3).flatMap(({ action }) => lineOf(action));
  if (goal === 'win' && lines.length === 0) return null;
  // If the shipment makes no difference, the puzzle is the move that follows.
  if (view.prompt?.decision === 'shipment/ship' && lineOf(PASS).length > 0) return null;
  // One size of each shipment or move stands for the rest.
  const ideas = shuffle(randomStream(seed), candidates(view)).map((each) => [`${each.from} ${each.to}`, each] as const);
  const others = [...new Map(ideas).values()].slice(0, OTHERS);
  const allowed = Math.floor((MOST_OTHERS_WORKING * others.length) / OTHERS);
  const working: Line[] = [];
  for (const action of others) if (working.push(...lineOf(action)) > allowed) return null;
  return [...lines, ...working];
}

function solve(game: Game, seat: FactionId, goal: RaceGoal, seed: string): Problem | null {
  const search = new Trial(game, seat, `${seed}/search`);
  // Most positions are ruled out by one or two playouts.
  if (goal === 'win' && !worksIn(search, goal, [], 2, 0)) return null;
  if (!idlenessFails(search, goal)) return null;
  const check = checking(game, seat);
  let answer: Line | undefined;
  let allowed = MOST_FAILURES;
  for (const found of promising(search, goal)?.slice(0, 2) ?? []) {
    const line = trimmed(search, goal, found);
    // In the true world something hidden, such as a Karama, may cut a line short.
    const worked = isWholeAnswer(game, seat, line) && worksIn(check, goal, line, WORLDS, allowed);
    if (worked) [answer, allowed] = [line, WORLDS - worked.length - 1];
    if (allowed < SLACK) break;
  }
  return answer ? { game: game.clone(), seat, goal, answer } : null;
}

/** Without a last move that the goal has no need of. */
function trimmed(search: Trial, goal: RaceGoal, line: Line): Line {
  const last = line.findLastIndex(({ type }) => type !== PASS.type);
  const worked = last > 0 && worksIn(search, goal, [...line.slice(0, last), ...IDLE], 6, 0);
  return worked ? usualLine(worked) : line;
}

/** Null unless the seat is to ship or move, and few of its options win the turn, or save it. */
export function findRace(game: Game, seat: FactionId, goal: RaceGoal, seed: string): Problem | null {
  const view = game.view(seat);
  const { turn, config } = view.table;
  // On the last turn somebody wins whatever is done.
  if (!isManoeuvre(view) || turn === config.turns) return null;
  const steps = view.prompt?.decision === 'shipment/ship' ? 2 : 1;
  const isInReach = goal === 'win' ? shortfall(view, seat) <= steps : menacesTo(view).length > 0;
  return isInReach ? solve(game, seat, goal, seed) : null;
}

export function checkRace({ game, seat, answer }: Problem, goal: RaceGoal, line: Line): Verdict {
  const check = checking(game, seat);
  const playoutsOf = (each: Line): Playout[] => range(0, WORLDS).map((index) => check.playOut(each, index));
  const failuresOf = (each: Line): Playout[] => playoutsOf(each).filter((playout) => !reaches(goal, seat, playout));
  const failures = failuresOf(line);
  const worked = WORLDS - failures.length;
  const deals = `${worked === WORLDS ? 'all' : worked === 0 ? 'none of' : `${worked} of`} ${WORLDS} deals of the cards you cannot see`;
  const told = goal === 'win' ? `It wins this turn in ${deals}.` : `It keeps every enemy from winning in ${deals}.`;
  // No answer can lead by more than this one fails.
  if (failures.length <= SLACK) return { good: true, reason: told };
  const best = WORLDS - failuresOf(answer).length;
  if (worked >= best - SLACK) return { good: true, reason: told };
  return { good: false, reason: `${told} ${whatGoesWrong(seat, failures)} There is a way that works in ${best}.` };
}

function whatGoesWrong(seat: FactionId, failures: readonly Playout[]): string {
  const endings = failures.map(({ world }) => {
    if (world.result) return `the game goes to ${factionNames(world.result.winners)}`;
    const { count, needed } = standingOf(world.view(seat));
    return `your side ends the turn with ${count} of the ${needed} strongholds it needs`;
  });
  const timesOf = (ending: string): number => endings.filter((each) => each === ending).length;
  return `When it fails, most often ${endings.sort((a, b) => timesOf(b) - timesOf(a))[0]}.`;
}

function themesOf(view: SeatView, steps: readonly (ActionOf<'ship'> | ActionOf<'move'>)[]): string[] {
  const { table, seat } = view;
  const territories = steps.map(({ to }) => locationInfo(to).territory);
  const isDefended = (id: string): boolean => occupants(table, id).some((other) => areEnemies(table, seat, other));
  const targets = [...new Set(territories)].filter((id) => territoryInfo(id).terrain === 'stronghold');
  const [first, second] = steps;
  const themes: Record<string, boolean> = {
    'ship and move on': first?.type === 'ship' && second?.type === 'move' && second.from === territories[0],
    'two targets': targets.length > 1,
    'joining forces': territories.length > 1 && new Set(territories).size === 1,
    attack: targets.some(isDefended),
    'empty stronghold': targets.some((id) => occupants(table, id).length === 0),
    'second move': steps.filter(({ type }) => type === 'move').length > 1,
    alliance: allyOf(table, seat) !== null,
  };
  return Object.keys(themes).filter((theme) => themes[theme]);
}

/** Harder by a step if it takes two actions, and by another if `medium` does not find it. */
export function labelRace({ game, seat, answer }: Problem, goal: RaceGoal): Labels {
  const steps = (answer as ActionOf[]).filter((action) => action.type === 'ship' || action.type === 'move');
  const bot = BUILT_IN.bot('medium');
  const { line } = new Trial(game, seat, 'label', { bot, until: (world) => isAnswered(world, seat) }).playOut([], 0);
  const isPlain = worksIn(checking(game, seat), goal, line, 8, 1) !== null;
  return { themes: themesOf(game.view(seat), steps), difficulty: 1 + Number(steps.length > 1) + Number(!isPlain) };
}
