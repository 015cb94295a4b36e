import type { FactionId, Game } from '@arrakis/engine';
import { chancesOf, FEATURE_NAMES, featuresOf } from './features.js';
import learned from './value.json' with { type: 'json' };

/** Learned from self-play by `pnpm train:value`. */
const COEFFICIENTS = FEATURE_NAMES.map((name) => (learned as Record<string, number>)[name] ?? 0);

/** The chance that this seat will be among the winners of a game that is over, or at the start of a turn. */
export function valueOf(game: Game, seat: FactionId): number {
  if (game.result) return Number(game.result.winners.includes(seat));
  const sides = featuresOf(game);
  return chancesOf(sides, COEFFICIENTS)[sides.findIndex(({ seats }) => seats.includes(seat))] ?? 0;
}
