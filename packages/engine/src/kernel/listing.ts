/** Every legal action of one type, where they are few. */
import type { Json, Scalar } from '../state/json.js';
import { distinct } from '../state/lists.js';
import { fieldsOf, type Picked } from './action.js';
import type { Action } from './context.js';
import type { Domain } from './domain.js';
import { complete, skipField, valueRefusal, type Attempt } from './legality.js';

/** Null for a kind of field that has countless values. A text is left empty. */
function valuesOf(domain: Domain): readonly Scalar[] | null {
  if (domain.kind === 'one') return distinct(domain.options);
  if (domain.kind === 'text') return [''];
  if (domain.kind !== 'number') return null;
  const { min, max, step = 1 } = domain;
  const values: number[] = [];
  for (let value = min; value <= max; value += step) values.push(value);
  return values;
}

/** In the order of each field's values. Null if there are more than `most`, or some field's cannot be listed. */
export function listActions(attempt: Attempt, most: number): Action[] | null {
  const { action, view, args } = attempt;
  const fields = fieldsOf(view.wiring, action);
  const picked: Picked = {};
  const asked: string[] = [];
  const found: Action[] = [];

  function keep(): boolean {
    const whole: Action = { type: action.type };
    for (const name of asked) whole[name] = picked[name] as Json;
    return found.push(whole) <= most;
  }

  /** False gives up. */
  function listFrom(index: number): boolean {
    const field = fields[index];
    if (!field) return !complete(attempt, picked, index) || keep();
    let goesOn: boolean;
    if (skipField(attempt, field, picked)) goesOn = listFrom(index + 1);
    else {
      const values = valuesOf(field.domain(view, picked, args));
      if (!values) return !complete(attempt, picked, index);
      asked.push(field.name);
      goesOn = values.every((value) => {
        picked[field.name] = value;
        return valueRefusal(attempt, field, picked) !== null || listFrom(index + 1);
      });
      asked.pop();
    }
    picked[field.name] = undefined;
    return goesOn;
  }

  return listFrom(0) ? found : null;
}
