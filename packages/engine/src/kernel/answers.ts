/** Legal answers to a prompt, worked out from a view alone. */
import { ofType, type AnyAction } from './action.js';
import { NO_ARGS } from './asking.js';
import { nextChoices, type FieldChoices } from './choices.js';
import type { Action, SeatView } from './context.js';
import { checkAction, findAction, firstObstacle, isOpenTo, isPossible, type Attempt } from './legality.js';
import { shuffle, type Random } from './random.js';
import { refuse, type Refusal } from './refusal.js';
import type { Rules } from './rules.js';
import { LiveView, offeredAmong } from './views.js';

function answersFor(rules: Rules, { prompt }: SeatView): readonly AnyAction[] {
  const definition = prompt?.decision ? rules.step(prompt.decision) : null;
  return definition?.kind === 'decision' || definition?.kind === 'window' ? rules.answersTo(definition) : [];
}

/** A host may put a chance to a seat that the rules would skip. Its prompt then lists no answer but a pass. */
function canOnlyPass(view: SeatView): boolean {
  const { prompt } = view;
  if (view instanceof LiveView || (prompt?.kind !== 'private' && prompt?.kind !== 'window')) return false;
  return prompt.actions.every((type) => type === 'pass' || prompt.optional.includes(type));
}

export function attemptAt(rules: Rules, view: SeatView, type: unknown): Attempt | null {
  const { prompt } = view;
  const answer = ofType(answersFor(rules, view), type);
  if (prompt && answer) return isOpenTo(answer, view, prompt.args) ? { action: answer, view, args: prompt.args } : null;
  const optional = ofType(rules.optionalActions, type);
  const isOffered = optional && prompt && offeredAmong(prompt, (each) => each === type).optional.length > 0;
  return isOffered ? { action: optional, view, args: NO_ARGS } : null;
}

export function choicesFor(
  rules: Rules,
  view: SeatView,
  partial: Readonly<Record<string, unknown>>,
): FieldChoices | null {
  const attempt = attemptAt(rules, view, partial.type);
  return attempt && isPossible(attempt.action, view, attempt.args)
    ? nextChoices(attempt, partial)
    : { field: 'type', label: 'Action', kind: 'one', of: 'action', options: [...(view.prompt?.actions ?? [])] };
}

export function refusalFor(rules: Rules, view: SeatView, action: Action): Refusal | null {
  const attempt = attemptAt(rules, view, action.type);
  return attempt ? checkAction(attempt, action, {}) : refuse('not-available', `You cannot play "${action.type}" now`);
}

/** The answers to the decision that are closed to the seat, each with the first thing that stands in its way. */
export function closedAnswersFor(rules: Rules, view: SeatView): { action: AnyAction; refusal: Refusal }[] {
  const { prompt } = view;
  return answersFor(rules, view).flatMap((action) => {
    if (!prompt || prompt.actions.includes(action.type) || !isOpenTo(action, view, prompt.args)) return [];
    const refusal = firstObstacle({ action, view, args: prompt.args });
    return refusal ? [{ action, refusal }] : [];
  });
}

/** A legal action of this type or, with none given, any answer to the decision. Without a stream, the first found. */
export function someAction(rules: Rules, view: SeatView, random?: Random, type?: string): Action | null {
  if (type === undefined && canOnlyPass(view)) return { type: 'pass' };
  const types = type === undefined ? answersFor(rules, view).map((action) => action.type) : [type];
  for (const each of random ? shuffle(random, types) : types) {
    const attempt = attemptAt(rules, view, each);
    const action = attempt && findAction(random ? { ...attempt, random } : attempt);
    if (action) return action;
  }
  return null;
}
