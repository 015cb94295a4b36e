import learned from './learned.json' with { type: 'json' };
import { Network } from './network.js';

export interface Networks {
  /** How one site will stand at the end of the turn. Its outputs are those of a `Prospect`. */
  site: Network;
  /** The chance of winning the game. */
  game: Network;
}

const networksOf = ({ site, game }: Record<keyof Networks, ArrayLike<number>>): Networks => ({
  site: new Network(Float32Array.from(site), 3),
  game: new Network(Float32Array.from(game), 1),
});

/** Learned by `pnpm train:value`. */
export const NETWORKS = networksOf(learned);
