import type { Action, FactionId, Game } from '@arrakis/engine';
import { must, randomStream } from '@arrakis/engine/internal';
import type { Bot, BotTools } from '../bot.js';
import { MEDIUM_PLAYBOOKS } from '../medium/index.js';
import { MEDIUM_WEIGHTS } from '../medium/weights.js';
import { botFrom } from '../playbook.js';
import { valuesOf } from '../weights.js';

/** `hard` would take three times as long, for no gain that could be measured. */
export const STAND_IN = botFrom(MEDIUM_PLAYBOOKS, valuesOf(MEDIUM_WEIGHTS));

/** A move that a seat means to make when it is next asked for one, if it still can. */
export interface Intent {
  seat: FactionId;
  move: Action;
}

/** One bot plays every seat until the next turn begins or the game ends. */
export function playTurn(game: Game, bot: Bot, seed: string, intent?: Intent): void {
  const random = randomStream(seed);
  const { table } = game.state;
  const { turn } = table;
  let pending = intent;
  while (!game.result && table.turn === turn) {
    const seat = must(game.asked[0], 'a seat to ask');
    const view = game.view(seat);
    if (pending?.seat === seat && view.prompt?.decision === 'move/move') {
      const { move } = pending;
      pending = undefined;
      if (game.apply(seat, move).ok) continue;
    }
    const tools: BotTools = { random, sampleWorld: () => game.sampleWorld(seat, String(random())) };
    const applied = game.apply(seat, bot.decide(view, tools));
    if (!applied.ok) throw new Error(`An action of ${seat} was refused in a rollout: ${applied.error.message}`);
  }
}
