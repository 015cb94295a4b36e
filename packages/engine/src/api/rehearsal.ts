/**
 * Whether a save's pending work can be done. A frame may rest on anything at all, such as a battle, an auction or a
 * drawn card, so rather than have each step list its needs, the work is tried out on a copy.
 */
import type { FactionId } from '../data/factions.js';
import { must } from '../data/ids.js';
import { someAction } from '../kernel/answers.js';
import type { Question } from '../kernel/asking.js';
import type { Action } from '../kernel/context.js';
import { Machine } from '../kernel/machine.js';
import { randomStream, type Random } from '../kernel/random.js';
import type { AskDefinition } from '../kernel/steps.js';
import { cloneState } from '../state/clone.js';
import type { GameState } from '../state/state.js';
import { machineFor } from './start.js';

/** Far more than a phase takes when everybody passes. */
const MOST_ACTIONS = 2000;
const ACTIONS_AFTER_ANSWER = 2;

const copyOf = ({ state, rules }: Machine): Machine => new Machine(cloneState(state), rules, { events: false });

function play(game: Machine, seat: FactionId, action: Action | null): void {
  const decision = game.question?.definition.id;
  if (!action || game.apply(seat, action)) throw new Error(`${seat} has no legal answer to ${decision}`);
}

/** The first seat asked passes if it may. A stepwise game may be asking nobody. */
function playIdly(game: Machine): void {
  const [seat] = must(game.question, 'more work before the end of the game').asked;
  if (!seat) return game.passOver();
  const view = game.view(seat);
  play(game, seat, someAction(game.rules, view, undefined, 'pass') ?? someAction(game.rules, view));
}

/** Each type of answer, on a copy of its own, and a little of what follows. */
function tryAnswers(game: Machine, { definition, frame }: Question, seat: FactionId, random: Random): void {
  const view = game.view(seat);
  const { title } = definition.spec;
  if (typeof title === 'function') title(view, frame.args);
  for (const { type } of game.rules.menuOf(definition).plays) {
    const action = someAction(game.rules, view, random, type);
    if (!action) continue;
    const branch = copyOf(game);
    play(branch, seat, action);
    for (let played = 0; played < ACTIONS_AFTER_ANSWER && !branch.table.result; played++) playIdly(branch);
  }
}

/** Plays a copy through all the work now pending, which ends with the phase, and gives the state then. Throws if that fails. */
export function rehearse(state: GameState): GameState {
  const game = copyOf(machineFor(state));
  const { stack } = game.hidden;
  const [last] = stack;
  const random = randomStream('rehearsal');
  // Each question of the save itself is tried, and the first of each kind among those that follow.
  const saved = new Set(stack);
  const tried = new Set<AskDefinition>();
  for (let played = 0; played < MOST_ACTIONS && game.question && stack[0] === last; played++) {
    const { question } = game;
    const [seat] = question.asked;
    if (seat && (saved.delete(question.frame) || !tried.has(question.definition))) {
      tried.add(question.definition);
      tryAnswers(game, question, seat, random);
    }
    playIdly(game);
  }
  return game.state;
}
