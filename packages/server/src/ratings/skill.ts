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

interface Player {
  skill: Skill;
  outcome: Outcome;
}

/** A tie says nothing. The library would take it for a draw, which can cost a winner points and give a loser some. */
function skillAfter({ skill, outcome }: Player, rival: Player): Skill {
  if (outcome === rival.outcome) return skill;
  const [[after]] = rate([[skill], [rival.skill]], { rank: [RANKS[outcome], RANKS[rival.outcome]] });
  return after;
}

/** The players' skills after a game, in the same order: for each, the mean of their duels with all the others. */
export function skillsAfter(players: readonly Player[]): Skill[] {
  return players.map((player) => {
    const duels = players.filter((rival) => rival !== player).map((rival) => skillAfter(player, rival));
    const mean = (of: keyof Skill): number =>
      duels.reduce((value, after) => value + (after[of] - player.skill[of]) / duels.length, player.skill[of]);
    return { mu: mean('mu'), sigma: mean('sigma') };
  });
}
