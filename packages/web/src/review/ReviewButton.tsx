import { RULES_VERSION } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { reviewReplay, type Handed } from '../sources/handedReplay';

/** It takes a replay, which a room gives out only once its game is over. One of other rules cannot be played again. */
export function ReviewButton({ recording, seat }: Handed): ReactElement | null {
  if (recording.replay.rulesVersion !== RULES_VERSION) return null;
  return (
    <button className="button" onClick={() => reviewReplay({ recording, seat })}>
      Review the game
    </button>
  );
}
