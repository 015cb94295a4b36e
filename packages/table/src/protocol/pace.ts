/** How fast a table plays. A slow game goes on over days, with its people coming and going. */
export const PACES = ['live', 'day', 'three-days'] as const;
export type Pace = (typeof PACES)[number];

export const PACE_NAMES: Record<Pace, string> = {
  live: 'Live',
  day: 'A day a move',
  'three-days': 'Three days a move',
};

const DAY = 86_400;

/** The time limits that choosing a pace sets. */
export const PACE_LIMITS = {
  live: { idleSeconds: 180, windowSeconds: 30, countdownSeconds: 4, bankSeconds: 0 },
  day: { idleSeconds: DAY, windowSeconds: DAY, countdownSeconds: DAY, bankSeconds: 3 * DAY },
  'three-days': { idleSeconds: 3 * DAY, windowSeconds: 3 * DAY, countdownSeconds: 3 * DAY, bankSeconds: 7 * DAY },
} as const satisfies Record<Pace, Record<string, number>>;

export const isSlow = ({ pace }: { pace?: Pace }): boolean => pace !== undefined && pace !== 'live';
