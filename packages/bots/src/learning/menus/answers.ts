/** Candidates for any decision, from the engine's own account of each field. */
import {
  isLegal,
  legalActions,
  offeredTypes,
  randomAction,
  randomStream,
  type Action,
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

/** Every legal action of this type or, where they are many, a sample that is the same for the same view. */
function listOrDraw(view: SeatView, type: string, breadth: Breadth): Action[] {
  const listed = legalActions(view, type, breadth.listed);
  if (listed) return listed;
  const random = randomStream('candidates');
  const drawn = Array.from({ length: breadth.drawn }, () => randomAction(view, random, type)).filter(
    (each) => each !== null,
  );
  return [...new Map(drawn.map((action) => [JSON.stringify(action), action])).values()];
}

function interruptionsOfType(view: SeatView, type: string): Action[] {
  if (isLegal(view, { type })) return [{ type }];
  // A card that may be played at any time is weighed in the windows, and not again at every decision.
  return view.prompt?.kind === 'window' ? listOrDraw(view, type, OF_ANY_TIME_CARDS) : [];
}

/** The candidates of every type that the prompt allows, apart from those that a menu has `covered`. */
export function answersBeyond(view: SeatView, covered: readonly string[]): Action[] {
  // Deals and bribes are open nearly always, and in countless forms.
  const { actions, optional } = offeredTypes(view, (type) => !covered.includes(type) && !isTalk(type));
  const found: Action[] = [];
  for (const type of actions) {
    if (type === PASS.type) found.push(PASS);
    else
      found.push(...(optional.includes(type) ? interruptionsOfType(view, type) : listOrDraw(view, type, OF_ANSWERS)));
  }
  return found;
}
