/** Candidates for any decision, from the engine's own account of each field. */
import {
  choices,
  isLegal,
  randomAction,
  randomStream,
  type Action,
  type FieldChoices,
  type Scalar,
  type SeatView,
} from '@arrakis/engine';
import { isTalk } from '@arrakis/table';
import { PASS } from '../../bot.js';

/** Of one type of action: how many may be listed, and how many are drawn if there are more. */
interface Breadth {
  listed: number;
  drawn: number;
}

const OF_ANSWERS: Breadth = { listed: 100, drawn: 24 };
/** Whoever holds a card for any time is asked at window after window. */
const OF_ANY_TIME_CARDS: Breadth = { listed: 12, drawn: 4 };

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
function complete(view: SeatView, partial: Action, found: Action[], most: number): boolean {
  const field = choices(view, partial);
  if (!field) return found.push(partial) <= most;
  return valuesOf(field)?.every((value) => complete(view, { ...partial, [field.field]: value }, found, most)) ?? false;
}

/** Every legal action of this type or, where they are many, a sample that is the same for the same view. */
function listOrDraw(view: SeatView, type: string, breadth: Breadth): Action[] {
  const found: Action[] = [];
  if (complete(view, { type }, found, breadth.listed)) return found;
  const random = randomStream('candidates');
  const drawn = Array.from({ length: breadth.drawn }, () => randomAction(view, random, type)).filter(
    (each) => each !== null,
  );
  return [...new Map(drawn.map((action) => [JSON.stringify(action), action])).values()];
}

/** The candidates of one of the types that the prompt allows. */
export function answersOfType(view: SeatView, type: string): Action[] {
  if (type === PASS.type) return [PASS];
  if (!view.prompt?.optional.includes(type)) return listOrDraw(view, type, OF_ANSWERS);
  // Deals and bribes are open nearly always, and in countless forms.
  if (isTalk(type)) return [];
  if (isLegal(view, { type })) return [{ type }];
  // A card that may be played at any time is weighed in the windows, and not again at every decision.
  return view.prompt.kind === 'window' ? listOrDraw(view, type, OF_ANY_TIME_CARDS) : [];
}
