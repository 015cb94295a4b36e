import type { Extras } from '../state/atoms.js';
import { isIn } from '../state/lists.js';

/** The fields that modules have added to an action, beside its own. */
export function extrasBeside(own: readonly string[], fields: object): Extras {
  const extras: Extras = {};
  for (const name in fields) if (!isIn(own, name)) extras[name] = (fields as Extras)[name] as Extras[string];
  return extras;
}
