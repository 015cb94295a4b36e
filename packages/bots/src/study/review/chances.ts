import type { FactionId, Game } from '@arrakis/engine';
import { winChances, winChancesIn } from '../../learning/value.js';

/** A seat's win chance as it sees it. */
export const ownChance = (game: Game, seat: FactionId): number => winChances(game.view(seat))[seat] ?? 0;

/** The same with every secret in sight, which is fair only in a world that was sampled from the seat's view. */
export const trueChance = (world: Game, seat: FactionId): number => winChancesIn(world)[seat] ?? 0;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** To a hundredth of a point, which keeps a review's JSON short. */
export const rounded = (chance: number): number => Math.round(chance * 10_000) / 10_000;
