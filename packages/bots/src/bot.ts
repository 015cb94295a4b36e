import type { Action } from '@arrakis/engine';

export type { Advice, Bot, BotTools } from '@arrakis/table';

/** A number that tuning may move within its bounds. */
export interface Weight {
  value: number;
  min: number;
  max: number;
}

export const PASS: Action = Object.freeze({ type: 'pass' });
