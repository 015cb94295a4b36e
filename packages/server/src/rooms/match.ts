// A room's game. The hosting itself is `Sitting`'s; this seats the room's people at it.
import { Game, type GameConfig, type GameState } from '@arrakis/engine';
import { cloneState } from '@arrakis/engine/host';
import { Sitting } from '@arrakis/table';
import { enter } from '../ratings/entrants.js';
import type { Draft } from './draft.js';

export function begin(draft: Draft, config: GameConfig, seed: string, start?: GameState): void {
  const game = start ? new Game(cloneState(start)) : Game.create(config, seed);
  enter(draft.record);
  draft.record.status = 'playing';
  draft.adopt(Sitting.begin(game, seed, start !== undefined, draft.surroundings));
}
