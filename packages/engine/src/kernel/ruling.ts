/** Which action a seat means by what it sent, and whether it may play it now. Nothing here changes the state. */
import { ofType, type AnyAction, type Picked } from './action.js';
import { NO_ARGS, optionalActions, type Question } from './asking.js';
import type { Action, Play, SeatView } from './context.js';
import { checkAction, isOpenTo } from './legality.js';
import { refuse, type Refusal } from './refusal.js';
import type { Rules } from './rules.js';

export interface Accepted {
  refusal: null;
  action: AnyAction;
  picked: Picked;
  /** It answers the decision, rather than interrupts it. */
  answers: boolean;
}

export type Ruling = Accepted | { refusal: Refusal };

function unavailable(view: SeatView, type: string): Refusal {
  const { prompt } = view;
  return refuse(prompt?.required ? 'not-available' : 'not-asked', () => {
    const instead = prompt ? `Legal now: ${prompt.actions.join(', ')}` : 'You have nothing to do now';
    return `You cannot play "${type.slice(0, 40)}" now. ${instead}`;
  });
}

export function ruleOn(game: Play, rules: Rules, question: Question, view: SeatView, given: Action): Ruling {
  const { type } = given;
  const answer = question.asked.includes(view.seat) ? ofType(rules.answersTo(question.definition), type) : undefined;
  const action = answer ?? ofType(optionalActions(game, rules, question, view.seat), type);
  const args = answer ? question.frame.args : NO_ARGS;
  if (!action || !isOpenTo(action, view, args)) return { refusal: unavailable(view, type) };
  const picked: Picked = {};
  const refusal = checkAction({ action, view, args }, given, picked);
  return refusal ? { refusal } : { refusal: null, action, picked, answers: answer !== undefined };
}
