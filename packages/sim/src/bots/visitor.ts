/** Any bot that the farm can seat, at a table that another host runs. The server's `--bot` is built on it. */
import { Game } from '@arrakis/engine';
import { Host, type Call, type Task } from '@arrakis/table';
import type { Go } from '../game/go.js';
import type { Player } from '../game/play.js';

export { loadPlayer } from './load.js';
export { killProgram, type ProgramNotice } from './process.js';
export { parseBot, type BotSpec } from './spec.js';

const GAMES_KEPT = 1_000;

/** Each task brings a fresh copy of its game, so the seed is what tells games apart. The latest is last. */
const games = new Map<string, object>();

function gameOf(seed: string): object {
  const game = games.get(seed) ?? {};
  games.delete(seed);
  games.set(seed, game);
  const [oldest] = games.keys();
  if (oldest !== undefined && games.size > GAMES_KEPT) games.delete(oldest);
  return game;
}

/** The bot's answer to one go, which may be anything: the host checks it. */
export async function consult({ bot }: Player, { state, seed, schedule }: Task, call: Call): Promise<unknown> {
  const host = new Host(new Game(state, { events: false }), seed, structuredClone(schedule));
  const go: Go = {
    kind: call.kind,
    game: gameOf(seed),
    isPast: false,
    tools: () => host.toolsFor(call),
    unasked: (interests) => host.unasked(call, interests),
    recall: () => host.viewFor(call),
  };
  const answer = go.unasked(bot.interests);
  return answer === undefined ? bot[call.kind]?.(host.viewFor(call), go.tools(), go) : answer;
}
