/** Taking a seat in a game that the bot itself holds: a sampled world, or a game for training. */
import type { Action, FactionId, Game } from '@arrakis/engine';
import { playOn, toolsFor, type Bot } from '@arrakis/table';
import { HARD_PLAYBOOKS } from '../hard/index.js';
import { botFrom } from '../playbook.js';
import type { Mind } from './weights.js';

export function mustApply(game: Game, seat: FactionId, action: Action): void {
  const applied = game.apply(seat, action);
  if (!applied.ok) throw new Error(`${seat} sent ${JSON.stringify(action)}: ${applied.error.message}`);
}

/** What a seat would have in mind in that game. */
export function mindIn(game: Game, seat: FactionId, weights: Mind['weights'], seed: string): Mind {
  const view = game.view(seat);
  return { view, table: view.table, seat, tools: toolsFor(game, seat, seed), weights };
}

/** Plays on in `world` until `done`, or the game's end. `hard` plays every seat, but `own` may choose for this one. */
export function playOnWithHard(
  { view, seat, weights }: Mind,
  world: Game,
  seed: string,
  done: () => boolean,
  own?: (mind: Mind) => Action | null,
): void {
  const hard = view.memo('hard', () => botFrom(HARD_PLAYBOOKS, weights));
  const self: Bot = {
    decide: (seen, tools) => own?.({ view: seen, table: seen.table, seat, tools, weights }) ?? hard.decide(seen, tools),
  };
  playOn(world, (each) => (each === seat ? self : hard), { seed, until: done, offers: false });
}
