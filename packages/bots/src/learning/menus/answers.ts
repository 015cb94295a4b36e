/** Candidates for any decision, from the engine's own account of each field. */
import {
  choices,
  randomAction,
  randomStream,
  type Action,
  type FieldChoices,
  type Scalar,
  type SeatView,
} from '@arrakis/engine';

/** Of one type of action: how many may be listed, and how many are drawn if there are more. */
const MOST_LISTED = 100;
const DRAWN = 24;

/** Null for a field with too many values to list. */
function valuesOf(field: FieldChoices): Scalar[] | null {
  if (field.kind === 'one') return field.options;
  if (field.kind === 'text') return [''];
  if (field.kind !== 'number') return null;
  const { min, max, step, except } = field;
  const values = Array.from({ length: Math.round((max - min) / step) + 1 }, (_, at) => min + at * step);
  return values.filter((value) => !except.includes(value));
}

/** Adds every completion of the action. False if there are too many. */
function complete(view: SeatView, partial: Action, found: Action[]): boolean {
  const field = choices(view, partial);
  if (!field) return found.push(partial) <= MOST_LISTED;
  return valuesOf(field)?.every((value) => complete(view, { ...partial, [field.field]: value }, found)) ?? false;
}

/** Every legal action of this type or, where they are many, a sample that is the same for the same view. */
export function answersOfType(view: SeatView, type: string): Action[] {
  const found: Action[] = [];
  if (complete(view, { type }, found)) return found;
  const random = randomStream('candidates');
  const drawn = Array.from({ length: DRAWN }, () => randomAction(view, random, type)).filter((each) => each !== null);
  return [...new Map(drawn.map((action) => [JSON.stringify(action), action])).values()];
}
