/**
 * A few actions are each played out in the same worlds. After each heat the worse half drops out. A playout is noisy, so
 * the first opinion of an action counts as several.
 */
import type { Wish } from '../bot.js';
import { sum } from '../knowledge/lists.js';
import { ranked } from '../knowledge/numbers.js';
import type { Kind } from '../learning/menus/index.js';
import { entrantOf, entrantsOf, type Breadth, type Entrant } from './entrants.js';
import type { Opinions } from './opinions.js';
import type { Mind } from './weights.js';
import { World } from './worlds.js';

/** `playouts` are those of one heat, for each unit of budget, at a table of six. */
const SEARCHES: Partial<Record<Kind, Breadth & { playouts: number }>> = {
  shipment: { liked: 5, alike: 1, advised: 1, sizes: [0.5, 1], playouts: 2 / 3 },
  move: { liked: 3, alike: 1, advised: 1, sizes: [0.99], playouts: 5 / 12 },
  plan: { liked: 6, alike: 3, advised: 3, sizes: [0, 0.5, 0.99, 1], playouts: 2 },
};

/** A search ends once no world has put more than this share of the win between the actions that are left. */
const TRIFLE = 0.01;

export interface Rated {
  action: Wish;
  /** How far it is behind the best, as a share of the win. */
  behind: number;
  /** The seat's share of the win after it. Null if it was not played out. */
  share: number | null;
}

/** Best first, by first opinions alone. */
export function unsearched(mind: Mind, { liked }: Opinions): Rated[] {
  const entrants = liked.map(({ action, behind }) => entrantOf(mind, action, behind));
  const field = ranked(entrants, ({ loss }) => -loss);
  return field.map(({ action, loss }) => ({ action, behind: loss - (field[0]?.loss ?? 0), share: null }));
}

function isOpen([first, ...others]: readonly Entrant[]): boolean {
  const differs = (share: number, world: number): boolean => Math.abs(share - (first?.shares[world] ?? 0)) > TRIFLE;
  return others.some(({ shares }) => shares.some(differs));
}

function runHeats(mind: Mind, kind: Kind, entrants: readonly Entrant[], playouts: number): Rated[] {
  const { firstOpinion } = mind.weights;
  const scoreOf = ({ loss, shares }: Entrant): number =>
    (sum(shares, (share) => share) - firstOpinion * loss) / shares.length;
  // Scores compare only within a heat, so each action keeps how far it was behind the leader of its last one.
  const behind = new Map<Entrant, number>();
  let field = entrants;
  let lead: number;
  do {
    for (let played = field.length; played <= playouts; played += field.length) {
      const world = new World(mind, kind, field[0]?.shares.length ?? 0);
      for (const { action, shares } of field) shares.push(world.shareAfter(action));
    }
    field = ranked(field, scoreOf);
    lead = Math.max(...field.map(scoreOf));
    for (const entrant of field) behind.set(entrant, lead - scoreOf(entrant));
    field = field.slice(0, Math.ceil(field.length / 2));
  } while (isOpen(field));
  return ranked([...behind], ([, by]) => -by).map(([{ action }, by]) => ({
    action,
    behind: by,
    share: Math.max(0, lead - by),
  }));
}

/** Best first. Nothing is played out in a private decision, where the pause would give a card away. */
export function searched(mind: Mind, kind: Kind, opinions: Opinions): Rated[] {
  const { view, table, weights } = mind;
  const search = SEARCHES[kind];
  if (!search || view.prompt?.kind === 'private') return unsearched(mind, opinions);
  const playouts = Math.round((search.playouts * weights.budget * 6) / table.order.length);
  // A small budget tries only as many as it can give two worlds each.
  const entrants = entrantsOf(mind, opinions, search).slice(0, playouts / 2);
  return entrants.length < 2 ? unsearched(mind, opinions) : runHeats(mind, kind, entrants, playouts);
}
