import type { Wish } from '../bot.js';

/** The action to take, which may be the one proposed, and why. */
export interface Verdict {
  action: Wish;
  reason: string;
}

export const REASONS = {
  win: 'This wins the game whatever they play, barring a traitor',
  unopposed: 'This wins the game, and no enemy is left to move',
  block: 'This keeps them from winning the game whatever they play, barring a traitor',
  raid: 'An enemy wins this turn unless it is stopped, and nobody else is left to try',
  opening: 'This makes it harder for an enemy to win on the first turn',
  garrison: 'This saves the garrison whatever they play, barring a traitor',
};
