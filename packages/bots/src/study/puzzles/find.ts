/** Finding positions with a clearly best answer, and judging any answer to one. Both read only what the seat knows. */
import {
  Game,
  load,
  nameOf,
  randomStream,
  save,
  standingOf,
  waitingIn,
  type FactionId,
  type GameResult,
  type Replay,
  type SeatView,
} from '@arrakis/engine';
import { isManoeuvre, type Line } from '../trial.js';
import { gameAfter, walk } from '../walk.js';
import { factionNames } from '../words.js';
import { GOALS, type Goal, type Problem, type Puzzle, type Verdict } from './puzzle.js';
import { checkRace, findRace, labelRace, menacesTo } from './race.js';
import { checkSafePlan, findSafePlan, labelSafePlan } from './safe-plan.js';

/** The problem that a seat's decision poses, if one answer is clearly best for this goal. */
export function findProblem(game: Game, seat: FactionId, goal: Goal, seed: string): Problem | null {
  return goal === 'safe-plan' ? findSafePlan(game, seat) : findRace(game, seat, goal, seed);
}

/** Whether a legal line is as good as the problem's answer. A bot finishes a go that the line leaves unfinished. */
export function checkAnswer(problem: Problem, line: Line): Verdict {
  return problem.goal === 'safe-plan' ? checkSafePlan(problem, line) : checkRace(problem, problem.goal, line);
}

function puzzleOf(problem: Problem): Puzzle {
  const { game, seat, goal, answer } = problem;
  const position = save(game.state);
  const id = Math.floor(randomStream(`${goal} ${seat} ${position}`)() * 2 ** 32).toString(36);
  const labels = goal === 'safe-plan' ? labelSafePlan(problem) : labelRace(problem, goal);
  return { id, goal, seat, answer, ...labels, position };
}

/** Throws if the puzzle's position does not load. */
export function problemOf({ position, seat, goal, answer }: Puzzle): Problem {
  const loaded = load(position);
  if (!loaded.ok) throw new Error(`The puzzle's position does not load. ${loaded.error.message}`);
  return { game: new Game(loaded.state), seat, goal, answer };
}

/** With several factions still to move, playouts are long and little is certain, so a race is sought only on a sign of one. */
function isWorthALook(goal: Goal, view: SeatView, result: GameResult | null): boolean {
  const { table, seat } = view;
  if (goal === 'safe-plan' || waitingIn(table, 'shipment').length <= 1) return true;
  if (goal === 'win') return result?.turn === table.turn && result.winners.includes(seat);
  return menacesTo(view).some((enemy) => standingOf(view, enemy).wins);
}

/** The first puzzle of each of these goals that a game holds. More of one goal would be much alike. */
export function minePuzzles(replay: Replay, goals: readonly Goal[] = GOALS): Puzzle[] {
  const puzzles = new Map<Goal, Puzzle>();
  const { result } = gameAfter(replay, replay.actions.length).game;
  for (const { game, step, next } of walk(replay)) {
    if (!next || game.askingInPrivate) continue;
    const view = game.view(next.seat);
    if (!isManoeuvre(view) && next.action.type !== 'plan') continue;
    for (const goal of goals.filter((each) => !puzzles.has(each) && isWorthALook(each, view, result))) {
      const problem = findProblem(game, next.seat, goal, `${replay.seed}/${step}`);
      if (!problem) continue;
      puzzles.set(goal, puzzleOf(problem));
      break;
    }
  }
  return [...puzzles.values()];
}

/** What the solver is told. */
export function describeTask({ game, seat, goal }: Problem): string {
  const view = game.view(seat);
  const { battle } = view.table;
  if (goal === 'safe-plan' && battle) {
    const where = nameOf('territory', battle.territory);
    return `Win in ${where} whatever they play, and lose as few forces as you can. Leave out traitors that you do not know of.`;
  }
  const verb = view.prompt?.decision === 'shipment/ship' ? 'Ship and move' : 'Move';
  if (goal === 'win') return `${verb} so that your side wins at the end of this turn.`;
  return `${factionNames(menacesTo(view))} can win this turn. ${verb} so that no enemy does.`;
}
