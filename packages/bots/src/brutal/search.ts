/**
 * The networks name a few actions, and each is played out in the same worlds. After each heat the worse half drops out.
 * A playout is noisy, so the networks' own opinion counts as several.
 */
import type { Wish } from '../bot.js';
import { sum } from '../knowledge/lists.js';
import { ranked } from '../knowledge/numbers.js';
import type { Inclination } from '../learning/choice.js';
import type { Kind } from '../learning/menus/index.js';
import type { Mind } from './weights.js';
import { World } from './worlds.js';

interface Breadth {
  /** The most actions that are tried, and the most that share a first step, such as a place or a leader. */
  entrants: number;
  alike: number;
  /** The playouts of a heat, for each unit of budget, at a table of six. */
  playouts: number;
}

/** Bids and revivals are not searched: their options differ by less than playouts could show. */
const BREADTH: Partial<Record<Kind, Breadth>> = {
  alliance: { entrants: 4, alike: 1, playouts: 1 },
  shipment: { entrants: 6, alike: 2, playouts: 0.75 },
  move: { entrants: 4, alike: 2, playouts: 0.5 },
  plan: { entrants: 8, alike: 6, playouts: 3 },
};

/** In log-odds: actions this close in the networks' eyes are mixed, so that a choice cannot be foreseen. */
const WHIM = 0.6;

export interface Rated {
  action: Wish;
  /** How far it is behind the best, as a share of the win. */
  behind: number;
  /** The seat's share of the win after it. Null if it was not played out. */
  share: number | null;
}

interface Entrant {
  action: Wish;
  /** What the networks take it to lose, beside their favourite. */
  loss: number;
  shares: number[];
}

function entrantsOf({ tools, weights }: Mind, liked: readonly Inclination[], breadth?: Breadth): Entrant[] {
  const field: Inclination[] = [];
  for (const each of liked) {
    const alike = field.filter(({ branch }) => branch === each.branch).length;
    if (!breadth || (field.length < breadth.entrants && alike < breadth.alike)) field.push(each);
  }
  return field.map(({ action, behind }) => ({
    action: action as Wish,
    loss: weights.conviction * (behind + WHIM * tools.random()),
    shares: [],
  }));
}

/** Best first. Nothing is played out in a private decision, where the pause would give a card away. */
export function rate(mind: Mind, kind: Kind, liked: readonly Inclination[]): Rated[] {
  const { view, table, weights } = mind;
  const breadth = view.prompt?.kind === 'private' ? undefined : BREADTH[kind];
  const playouts = ((breadth?.playouts ?? 0) * weights.budget * 6) / table.order.length;
  const scoreOf = ({ loss, shares }: Entrant): number =>
    (sum(shares, (share) => share) - weights.firstOpinion * loss) / (shares.length + weights.firstOpinion);

  let field = ranked(entrantsOf(mind, liked, breadth), ({ loss }) => -loss);
  if (field.length < 2 || playouts < field.length)
    return field.map(({ action, loss }) => ({ action, behind: loss - (field[0]?.loss ?? 0), share: null }));

  // Scores compare only within a heat, so each action keeps how far it was behind the leader of its last one.
  const behind = new Map<Entrant, number>();
  while (field.length > 1) {
    for (let played = field.length; played <= playouts; played += field.length) {
      const world = new World(mind, kind, field[0]?.shares.length ?? 0);
      for (const { action, shares } of field) shares.push(world.shareAfter(action));
    }
    field = ranked(field, scoreOf);
    const lead = Math.max(...field.map(scoreOf));
    for (const entrant of field) behind.set(entrant, lead - scoreOf(entrant));
    field = field.slice(0, Math.ceil(field.length / 2));
  }
  const shares = field[0]?.shares ?? [];
  const best = sum(shares, (share) => share) / shares.length;
  return ranked([...behind], ([, by]) => -by).map(([{ action }, by]) => ({
    action,
    behind: by,
    share: Math.max(0, best - by),
  }));
}
