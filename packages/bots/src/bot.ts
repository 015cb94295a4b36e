import type { ActionOf } from '@arrakis/engine';
import type { Advice as AnyAdvice } from '@arrakis/table';

export type { Bot, BotTools } from '@arrakis/table';

/** An action that a policy would like to play. Its type and fields are checked by the compiler. */
export type Wish = ActionOf;

export interface Advice extends AnyAdvice {
  action: Wish;
}

/** A number that tuning may move within its bounds. */
export interface Weight {
  value: number;
  min: number;
  max: number;
}

export const PASS: Wish = Object.freeze({ type: 'pass' });
