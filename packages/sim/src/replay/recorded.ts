/** Reads a replay of other rules from its recording, since its actions can no longer be played. */
import type { FactionId, Replay } from '@arrakis/engine';
import { Recording } from '@arrakis/table/recording';
import { InputError, messageOf } from '../input/error.js';
import { eventsSeen, type Entry } from './review.js';

export function readRecording(replay: Replay, path: string): Recording {
  try {
    return new Recording(replay);
  } catch (error) {
    throw new InputError(`The replay ${path} is refused. ${messageOf(error)}`);
  }
}

/** The chronicle of the first `until` actions, as `review` would have told it. */
export function recordedEntries(
  { replay, steps }: Recording,
  until: number,
  watcher?: FactionId | 'spectator',
): Entry[] {
  return steps.slice(0, until + 1).map(({ events }, step) => {
    const move = replay.actions[step - 1];
    return { step, events: eventsSeen(events, watcher), ...((!watcher || watcher === move?.seat) && move) };
  });
}
