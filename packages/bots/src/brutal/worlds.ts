/** Taking a seat in a game that the bot itself holds: a sampled world, or a game for training. */
import type { Action, FactionId, Game } from '@arrakis/engine';
import { must, randomStream } from '@arrakis/engine/internal';
import type { BotTools } from '../bot.js';
import { HARD_PLAYBOOKS } from '../hard/index.js';
import { botFrom } from '../playbook.js';
import type { Mind } from './weights.js';

export function mustApply(game: Game, seat: FactionId, action: Action): void {
  const applied = game.apply(seat, action);
  if (!applied.ok) throw new Error(`${seat} sent ${JSON.stringify(action)}: ${applied.error.message}`);
}

export const seeded = (luck: number): (() => number) => randomStream(String(luck));

const toolsIn = (game: Game, seat: FactionId, random: () => number): BotTools => ({
  random,
  sampleWorld: () => game.sampleWorld(seat, String(random())),
});

/** What a seat would have in mind in that game. */
export function mindIn(game: Game, seat: FactionId, weights: Mind['weights'], random: () => number): Mind {
  const view = game.view(seat);
  return { view, table: view.table, seat, tools: toolsIn(game, seat, random), weights };
}

/** Plays on in `world` until `done`, or the game's end. `hard` plays every seat, but `own` may choose for this one. */
export function playOn(
  { view, seat, weights }: Mind,
  world: Game,
  random: () => number,
  done: () => boolean,
  own?: (mind: Mind) => Action | null,
): void {
  const hard = view.memo('hard', () => botFrom(HARD_PLAYBOOKS, weights));
  while (!world.result && !done()) {
    const mind = mindIn(world, must(world.asked[0], 'a seat to ask'), weights, random);
    mustApply(world, mind.seat, (mind.seat === seat ? own?.(mind) : null) ?? hard.decide(mind.view, mind.tools));
  }
}
