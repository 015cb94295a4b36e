import type { Recording } from '@arrakis/table/recording';
import { go, links } from '../routes';

let handed: Recording | null = null;

/** Opens the replay viewer on a game that has just been played. */
export function watchReplay(recording: Recording): void {
  handed = recording;
  go(links.replay);
}

export function takeHandedReplay(): Recording | null {
  const recording = handed;
  handed = null;
  return recording;
}
