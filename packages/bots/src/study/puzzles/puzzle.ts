import type { FactionId, Game } from '@arrakis/engine';
import type { Line } from '../trial.js';

/** Win this turn; keep every enemy from winning this turn; win the battle whatever is played, at the least loss. */
export const GOALS = ['win', 'stop', 'safe-plan'] as const;
export type Goal = (typeof GOALS)[number];

/** A decision with an answer that is clearly best, for all that the seat knows. */
export interface Problem {
  game: Game;
  seat: FactionId;
  goal: Goal;
  /** One best answer. Others may be as good. */
  answer: Line;
}

/** Model-labelled: by rule, from the answer and from which bots find it. Nobody has rated them by playing. */
export interface Labels {
  themes: string[];
  /** 1 is the easiest, and 3 the hardest. */
  difficulty: number;
}

/** A problem as it is stored. */
export interface Puzzle extends Omit<Problem, 'game'>, Labels {
  id: string;
  /** A save of the game. */
  position: string;
}

export interface Verdict {
  /** Whether it does as well as the best answer. */
  good: boolean;
  reason: string;
}
