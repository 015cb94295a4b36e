import type { Wish } from '../bot.js';

/** An action that is provably right, which may be the one proposed. */
export interface Verdict {
  action: Wish;
  reason: string;
}

export const REASONS = {
  win: 'This wins the game whatever they play, barring a traitor',
  unopposed: 'This wins the game, and no enemy is left to move',
  block: 'This keeps them from winning the game whatever they play, barring a traitor',
  raid: 'An enemy wins this turn unless it is stopped, and nobody else is left to try',
  garrison: 'This saves the garrison whatever they play, barring a traitor',
};
