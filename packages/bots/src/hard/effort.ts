/** How widely the searches look. */
export interface Effort {
  /** How many of the foe's plans are modelled: for a battle plan, and for each command of the Voice. */
  foePlans: number;
  voicePlans: number;
  /** Whether every leader is tried with every pair of cards, or only the likeliest leader. */
  everyPlan: boolean;
  /** Whether a battle's endings are judged by a forecast of the whole position, or by rough stakes. */
  foresees: boolean;
  /** How many of the best shipments, and of the best moves, are tried in every size. The rest are tried in one or two. */
  sized: number;
  /** Whether every move is tried after a shipment, or only new ones to a stronghold or spice. */
  everyMove: boolean;
  /** How many of the best shipments are followed by a search for a move. */
  followed: number;
  /** How many of the best shipments that are made to be moved on are tried at half their size too. */
  halved: number;
  /** How many of the moves that are best without a shipment are tried again after each. */
  movesKept: number;
  /** An enemy's chance of winning this turn that is ignored, and how many enemy sides are watched for the next. */
  negligible: number;
  menaces: number;
}

/** `brutal`'s. */
export const THOROUGH: Effort = {
  foePlans: 48,
  voicePlans: 32,
  everyPlan: true,
  foresees: true,
  sized: Infinity,
  everyMove: true,
  followed: 6,
  halved: Infinity,
  movesKept: 3,
  negligible: 0,
  menaces: Infinity,
};

/** `hard`'s. It saves only on shipments and moves: saving on battles as well costs over a point of match score. */
export const BRISK: Effort = {
  ...THOROUGH,
  sized: 2,
  everyMove: false,
  followed: 5,
  halved: 1,
  negligible: 0.01,
  menaces: 2,
};

/** `swift`'s. */
export const HASTY: Effort = {
  foePlans: 20,
  voicePlans: 16,
  everyPlan: false,
  foresees: false,
  sized: 1,
  everyMove: false,
  followed: 3,
  halved: 0,
  movesKept: 2,
  negligible: 0.03,
  menaces: 1,
};
