/** The invariants: what must hold whenever a game is waiting or over. */
import { keptElsewhere } from '../core/custody.js';
import { someAction } from '../kernel/answers.js';
import { isSealed } from '../kernel/asking.js';
import { checkAction } from '../kernel/legality.js';
import type { Machine } from '../kernel/machine.js';
import { explain } from '../kernel/refusal.js';
import { invariants } from '../kernel/slices.js';
import { checkPieces, checkSeats, type Report } from '../state/invariants.js';
import type { GameState } from '../state/state.js';
import { invalid, type InputError } from './errors.js';
import { machineFor } from './start.js';

function checkSealed(game: Machine, report: Report): void {
  const { question, rules } = game;
  for (const seat of game.table.order) {
    const { sealed } = game.secrets(seat);
    if (!sealed) continue;
    const action =
      question && isSealed(question.definition)
        ? rules.answersTo(question.definition).find(({ type }) => type === sealed.type)
        : undefined;
    const refusal =
      question && action && checkAction({ action, view: game.view(seat), args: question.frame.args }, sealed, {});
    if (!action) report(`secrets.${seat}.sealed`, 'answers no open sealed decision');
    else if (refusal) report(`secrets.${seat}.sealed`, explain(refusal).message);
  }
}

function checkProgress(game: Machine, report: Report, stepwise: boolean): void {
  const { question, table, hidden, rules } = game;
  if (table.result)
    return hidden.stack.length > 0 ? report('hidden.stack', 'work is pending after the game has ended') : undefined;
  if (!question || (question.asked.length === 0 && !(stepwise && question.isPrivate)))
    return report('hidden.stack', 'nobody can act, yet the game is not over');
  for (const seat of question.asked) {
    const view = game.view(seat);
    // A pass is by far the quickest answer to find.
    if (!someAction(rules, view, undefined, 'pass') && !someAction(rules, view))
      report('hidden.stack', `${seat} has no legal answer to ${question.definition.id}`);
  }
}

/** Each stage relies on those before it, so the first with any fault is the last. The state must fit its schemas. */
export function findViolations(state: GameState, stepwise = false): InputError[] {
  const found: InputError[] = [];
  const report: Report = (path, message) => found.push(invalid(path, message));
  const game = machineFor(state);
  const stages = [
    (): void => checkSeats(state, report),
    (): void => checkPieces(state, keptElsewhere(game), report),
    (): void => game.wiring.plugs(invariants).forEach(({ value: check }) => check(game, report)),
    (): void => checkProgress(game, report, stepwise),
    (): void => checkSealed(game, report),
  ];
  for (const stage of stages) if (found.length === 0) stage();
  return found;
}

/** What is wrong with a state, each as "path: message". Empty for a sound one. */
export const violations = (state: GameState): string[] => findViolations(state).map(({ message }) => message);
