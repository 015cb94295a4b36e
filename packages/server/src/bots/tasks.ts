import type { Action, FactionId, GameState } from '@arrakis/engine';

export interface Task {
  /** `offer` asks each player in turn for an optional action; the others ask the first for its answer. */
  kind: 'decide' | 'offer' | 'hint';
  state: GameState;
  players: { seat: FactionId; bot: string }[];
  seed: string;
}

export interface Thought {
  seat: FactionId;
  action: Action;
  reason: string | null;
}
