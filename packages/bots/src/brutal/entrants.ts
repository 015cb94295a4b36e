/**
 * Which actions are worth trying. The networks' favourites are often nearly alike, and a search gains most from actions
 * that differ, so `hard`'s choices and other sizes of the favourite are entered too.
 */
import { isLegal, type Action } from '@arrakis/engine';
import type { Wish } from '../bot.js';
import type { Inclination } from '../learning/choice.js';
import type { Option } from '../learning/menus/menu.js';
import type { Opinions } from './opinions.js';
import type { Mind } from './weights.js';

export interface Breadth {
  /** The most that the networks enter, and the most of those that share a first step, such as a place or a leader. */
  liked: number;
  alike: number;
  /** The most that `hard` enters. */
  advised: number;
  /** The other sizes or dials of the favourite, each from 0 for the least to 1 for the most. */
  sizes: readonly number[];
}

export interface Entrant {
  action: Wish;
  /** The share of the win that it is taken to lose beside the favourite, until playouts say otherwise. */
  loss: number;
  /** The seat's share of the win in each world that it was tried in. */
  shares: number[];
}

/** In log-odds: actions this close in the networks' eyes are mixed, so that a choice cannot be foreseen. */
const WHIM = 0.6;
/** In log-odds: how far behind an action starts that the networks did not enter. */
const OUTSIDER = 3;

export const entrantOf = ({ tools, weights }: Mind, action: Action, behind: number): Entrant => ({
  action: action as Wish,
  loss: weights.conviction * (behind + WHIM * tools.random()),
  shares: [],
});

/** The options of the last step on the way to an action. */
function lastStepTo(action: Action, options: readonly Option[]): readonly Option[] {
  const next = options.find((option) => option.fits(action))?.next();
  return Array.isArray(next) ? lastStepTo(action, next) : options;
}

function sizesOf(action: Action, options: readonly Option[], sizes: readonly number[]): Action[] {
  const last = lastStepTo(action, options);
  if (last === options) return [];
  return sizes.flatMap((size) => {
    const resized = last[Math.floor(size * (last.length - 1))]?.next();
    return resized && !Array.isArray(resized) ? [resized] : [];
  });
}

const isSame = (one: Action, other: Action): boolean => JSON.stringify(one) === JSON.stringify(other);

export function entrantsOf(mind: Mind, { menu, liked, advised }: Opinions, breadth: Breadth): Entrant[] {
  const entered: Inclination[] = [];
  for (const each of liked) {
    const alike = entered.filter(({ branch }) => branch === each.branch).length;
    if (entered.length < breadth.liked && alike < breadth.alike) entered.push(each);
  }
  const field = entered.map(({ action, behind }) => entrantOf(mind, action, behind));
  const outsiders = [
    ...advised.slice(0, breadth.advised).map(({ action }) => action),
    ...(liked[0] ? sizesOf(liked[0].action, menu.options, breadth.sizes) : []),
  ];
  for (const action of outsiders)
    if (!field.some((each) => isSame(each.action, action)) && isLegal(mind.view, action))
      field.push(entrantOf(mind, action, OUTSIDER));
  return field;
}
