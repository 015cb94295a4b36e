/** How widely the searches look. The judgement of what they find is the same at every effort. */
export interface Effort {
  /** How many of the foe's plans are modelled: for a battle plan, and for each command of the Voice. */
  foePlans: number;
  voicePlans: number;
  /** Whether every leader is tried with every pair of cards, or only the likeliest leader. */
  everyPlan: boolean;
  /** How many of the best shipments, and of the best moves, are tried in every size. The rest are tried in one or two. */
  sized: number;
  /** How many of the best shipments are followed by a search for a move, and how many of those made to be moved on. */
  followed: number;
  carried: number;
  /** How many of the moves that are best without a shipment are tried again after each. */
  movesKept: number;
}

export const THOROUGH: Effort = {
  foePlans: 48,
  voicePlans: 32,
  everyPlan: true,
  sized: Infinity,
  followed: 6,
  carried: Infinity,
  movesKept: 3,
};

export const BRISK: Effort = { ...THOROUGH };
