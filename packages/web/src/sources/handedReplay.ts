/** A game on its way from one screen to another. It is kept in memory only. */
import type { FactionId } from '@arrakis/engine';
import type { Recording } from '@arrakis/table/recording';
import { go, links } from '../routes';

export interface Handed {
  recording: Recording;
  /** Whose eyes it is seen through, and after how many actions. */
  seat?: FactionId;
  step?: number;
}

let toWatch: Handed | null = null;
let toReview: Handed | null = null;

export function watchReplay(recording: Recording, seat?: FactionId, step?: number): void {
  toWatch = { recording, seat, step };
  go(links.replay);
}

export function takeHandedReplay(): Handed | null {
  const handed = toWatch;
  toWatch = null;
  return handed;
}

export function reviewReplay(handed: Handed): void {
  toReview = handed;
  go(links.review);
}

/** It stays, so that the browser's Back returns to the review. */
export const replayUnderReview = (): Handed | null => toReview;
