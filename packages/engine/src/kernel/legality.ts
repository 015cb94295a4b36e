/** Whether an action is legal, and whether a partial one can still become so. Both read the actor's view alone. */
import { hasFree } from '../state/holds.js';
import { fieldsOf, type AnyAction, type Field, type Guard, type Picked } from './action.js';
import type { Action, SeatView } from './context.js';
import { domainRefusal, findValue, normalise } from './domain.js';
import type { Random } from './random.js';
import { refuse, type Refusal } from './refusal.js';

/** One seat's try at one action. */
export interface Attempt {
  action: AnyAction;
  view: SeatView;
  args: object;
  /** Stands in for the action's own `throughout`. */
  guard?: Guard;
  random?: Random;
}

export function isOpenTo(action: AnyAction, view: SeatView, args: object): boolean {
  const { faction, card, conditions } = action;
  if ((faction !== null && faction !== view.seat) || (card !== null && !hasFree(view.secrets, card))) return false;
  for (let index = 0; index < conditions.length; index++) if (!conditions[index]?.(view, args)) return false;
  return true;
}

/** Why the value now in `picked` is refused, if it is. */
export function valueRefusal(attempt: Attempt, field: Field, picked: Picked): Refusal | null {
  const { action, view, args, guard = action.throughout } = attempt;
  return field.refuse?.(view, picked, args) ?? guard?.(view, picked, args) ?? null;
}

/** Fills a conditional field that does not apply, and says whether it did so. */
export function skipField({ view, args }: Attempt, field: Field, picked: Picked): boolean {
  if (!field.when || field.when(view, picked, args)) return false;
  picked[field.name] = field.default?.(view, picked, args);
  return true;
}

/** Checks a given value and puts it in `picked`. */
export function acceptValue(attempt: Attempt, field: Field, picked: Picked, value: unknown): Refusal | null {
  const domain = field.domain(attempt.view, picked, attempt.args);
  const outside = domainRefusal(field.name, domain, value);
  if (outside) return outside;
  picked[field.name] = normalise(domain, value);
  return valueRefusal(attempt, field, picked);
}

function wholeRefusal({ action, view, args, guard = action.throughout }: Attempt, picked: Picked): Refusal | null {
  return action.whole?.(view, picked, args) ?? guard?.(view, picked, args) ?? null;
}

function isSame(given: unknown, fallback: unknown): boolean {
  return (
    given === fallback ||
    (typeof fallback === 'object' &&
      fallback !== null &&
      typeof given === 'object' &&
      given !== null &&
      Object.keys(given).length === 0)
  );
}

function hasField(fields: readonly Field[], name: string): boolean {
  for (const field of fields) if (field.name === name) return true;
  return false;
}

/** Checks a whole action. On success `picked` holds a value for every field. */
export function checkAction(
  attempt: Attempt,
  given: Readonly<Record<string, unknown>>,
  picked: Picked,
): Refusal | null {
  const { action, view, args } = attempt;
  const fields = fieldsOf(view.wiring, action);
  for (const name in given) {
    if (name !== 'type' && given[name] !== undefined && !hasField(fields, name)) {
      return refuse('unknown-field', () => `${action.type} has no field "${name.slice(0, 40)}"`);
    }
  }
  for (const field of fields) {
    const value = given[field.name];
    if (skipField(attempt, field, picked)) {
      if (value === undefined || isSame(value, picked[field.name])) continue;
      return refuse('field-not-open', `${field.label} is not a choice here`);
    }
    if (value === undefined && !field.default)
      return refuse('missing-field', `${action.type} needs the field "${field.name}"`);
    const refusal = acceptValue(
      attempt,
      field,
      picked,
      value === undefined ? field.default?.(view, picked, args) : value,
    );
    if (refusal) return refusal;
  }
  return wholeRefusal(attempt, picked);
}

/** Searches for legal values of the fields from `index` on, and leaves them in `picked` if there are any. */
export function complete(attempt: Attempt, picked: Picked, index = 0): boolean {
  const field = fieldsOf(attempt.view.wiring, attempt.action)[index];
  if (!field) return wholeRefusal(attempt, picked) === null;
  const tryValue = (value: unknown): boolean => {
    picked[field.name] = value;
    return valueRefusal(attempt, field, picked) === null && complete(attempt, picked, index + 1);
  };
  const found = skipField(attempt, field, picked)
    ? complete(attempt, picked, index + 1)
    : findValue(field.domain(attempt.view, picked, attempt.args), tryValue, attempt.random);
  if (!found) picked[field.name] = undefined;
  return found;
}

/** Why the action is refused when each field is given its first value. Null if some field has none to give. */
export function firstObstacle(attempt: Attempt): Refusal | null {
  const picked: Picked = {};
  for (const field of fieldsOf(attempt.view.wiring, attempt.action)) {
    if (skipField(attempt, field, picked)) continue;
    const take = (value: unknown): boolean => {
      picked[field.name] = value;
      return true;
    };
    if (!findValue(field.domain(attempt.view, picked, attempt.args), take)) return null;
    const refusal = valueRefusal(attempt, field, picked);
    if (refusal) return refusal;
  }
  return wholeRefusal(attempt, picked);
}

export function isPossible(action: AnyAction, view: SeatView, args: object): boolean {
  return isOpenTo(action, view, args) && (action.assured || complete({ action, view, args }, {}));
}

/** Some legal action of this type: the first there is, or a random one if the attempt has a stream. */
export function findAction(attempt: Attempt): Action | null {
  const picked: Picked = {};
  const { action, view, args } = attempt;
  return isOpenTo(action, view, args) && complete(attempt, picked)
    ? ({ type: action.type, ...picked } as Action)
    : null;
}
