/** Building actions, and reading prompts and events with their types. */
import type { ReadonlyView } from '../api/functions.js';
import { allocationOf } from '../core/force-fields.js';
import type { ArgsOf, DecisionId, EventOf, EventType } from '../ids.js';
import type { Picked } from '../kernel/action.js';
import { attemptAt, closedAnswersFor } from '../kernel/answers.js';
import { nextChoices } from '../kernel/choices.js';
import type { Action, GameEvent, Prompt } from '../kernel/context.js';
import { checkAction } from '../kernel/legality.js';
import { listActions } from '../kernel/listing.js';
import { explain } from '../kernel/refusal.js';
import { offeredAmong } from '../kernel/views.js';
import { rulesFor } from '../ruleset.js';
import type { ForceGroup } from '../state/atoms.js';
import { withCount } from '../state/forces.js';
import type { Scalar } from '../state/json.js';
import { readerOf } from './reader.js';

/**
 * The `options` that `choices` offers for a field of a partial action: one of a list, some of a list, or the next step
 * of a path. That is the next field or, given its name, the one that is reached with the earlier ones at their defaults:
 * modules can add fields ahead of any. Empty for any other kind of field, and if the action is not open to the seat.
 */
export function optionsFor<Value extends Scalar = string>(
  view: ReadonlyView,
  partial: Action,
  field?: string,
): Value[] {
  const reader = readerOf(view);
  const attempt = attemptAt(rulesFor(reader.table.config), reader, partial.type);
  const next = attempt && nextChoices(attempt, partial, field);
  return next && 'options' in next && next.field === (field ?? next.field) ? (next.options as Value[]) : [];
}

/**
 * The `actions` and `optional` of the seat's prompt, with only the types that are `wanted`. With a live view this is
 * quicker than reading the whole lists, for which every type is tried.
 */
export function offeredTypes(
  view: ReadonlyView,
  wanted: (type: string) => boolean,
): Pick<Prompt, 'actions' | 'optional'> {
  return view.prompt ? offeredAmong(view.prompt as Prompt, wanted) : { actions: [], optional: [] };
}

/**
 * Every legal action of this type, with any text left empty. Null if there are more than `most`, or if one needs a list,
 * an allocation or a path: `randomAction` can draw those.
 */
export function legalActions(view: ReadonlyView, type: string, most: number): Action[] | null {
  const reader = readerOf(view);
  const attempt = attemptAt(rulesFor(reader.table.config), reader, type);
  return attempt ? listActions(attempt, most) : [];
}

/** The answers to the seat's decision that something stands in the way of, such as their price, and what that is. */
export function closedAnswers(view: ReadonlyView): { type: string; label: string; reason: string }[] {
  const reader = readerOf(view);
  return closedAnswersFor(rulesFor(reader.table.config), reader).map(({ action: { type, label }, refusal }) => ({
    type,
    label,
    reason: explain(refusal).message,
  }));
}

/** A legal action with every field filled in as the engine would take it. An illegal one is given back as it is. */
export function withDefaults(view: ReadonlyView, action: Action): Action {
  const reader = readerOf(view);
  const attempt = attemptAt(rulesFor(reader.table.config), reader, action.type);
  const picked: Picked = {};
  return !attempt || checkAction(attempt, action, picked) ? action : ({ type: action.type, ...picked } as Action);
}

/** The arguments of the decision that the seat is asked, typed by its id. Throws if it is asked another. */
export function argsOf<Id extends DecisionId>({ prompt }: ReadonlyView, decision: Id): ArgsOf<Id> {
  if (prompt?.decision !== decision)
    throw new Error(`The seat is asked ${prompt?.decision ?? 'nothing'}, not ${decision}`);
  return prompt.args as unknown as ArgsOf<Id>;
}

/** Whether an event is of this type. If so, its `data` is typed. */
export const isEvent = <Type extends EventType>(event: GameEvent | undefined, type: Type): event is EventOf<Type> =>
  event?.type === type;

/** Up to `most` of these forces, the elite first, as new groups. */
export function takeForces(forces: readonly ForceGroup[], most: number): ForceGroup[] {
  const taken: ForceGroup[] = [];
  let left = most;
  for (const elite of [true, false]) {
    for (const group of forces) {
      const count = (group.kind === 'elite') === elite ? Math.min(left, group.count) : 0;
      if (count > 0) taken.push(withCount(group, count));
      left -= count;
    }
  }
  return taken;
}

/** These forces as the `forces` field of an action: all of them, or those that `takeForces` takes. */
export const allocate = (forces: readonly ForceGroup[], most = Infinity): Record<string, number> =>
  allocationOf(takeForces(forces, most));
