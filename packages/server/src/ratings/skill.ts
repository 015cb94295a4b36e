// Ratings by the Plackett-Luce model of Weng and Lin, with openskill's own constants.
import { ordinal, rate, rating } from 'openskill';
import type { Outcome } from '@arrakis/table/protocol';

export interface Skill {
  mu: number;
  sigma: number;
}

/** Allies who win together tie for first, and all who lose tie too: the game itself ranks nobody further. */
const RANKS: Record<Outcome, number> = { won: 1, lost: 2, left: 3 };

export const newSkill = (): Skill => rating();

/** The likeliest skill, scaled so that everyone starts at 1500. A cautious estimate could rise with a loss. */
export const pointsOf = (skill: Skill): number => Math.round(ordinal(skill, { z: 0, alpha: 40, target: 500 }));

/** The players' skills after a game, in the same order. One that tells none of them apart changes nothing. */
export function skillsAfter(players: readonly { skill: Skill; outcome: Outcome }[]): Skill[] {
  const rank = players.map(({ outcome }) => RANKS[outcome]);
  if (new Set(rank).size < 2) return players.map(({ skill }) => skill);
  return rate(
    players.map(({ skill }) => [skill]),
    { rank },
  ).flat();
}
