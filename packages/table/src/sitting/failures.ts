/** Telling the table that a bot has failed. */
import { nameOf, type Game } from '@arrakis/engine';
import type { ChatMessage } from '../protocol/index.js';
import type { Failure } from '../thinking.js';
import { stageOf, type Match } from './match.js';

type Told = Omit<Failure, 'error'>;

function notice({ seat, bot, standIn }: Told, at: number): ChatMessage {
  const name = `The ${bot} bot of ${nameOf('faction', seat)}`;
  const text = standIn ? `failed, so the ${standIn} bot stood in for it.` : 'failed, and missed a chance to act.';
  return { from: 'table', name, seat: null, channel: 'notice', to: null, text, at };
}

/** Once a phase is enough. A failure at a private question would betray the question, so it keeps until the end. */
export function noteFailure(match: Match, game: Game, { seat, bot, standIn }: Told, now: number): ChatMessage[] {
  if (game.askingInPrivate) {
    match.failures.untold[seat] = { seat, bot, standIn };
    return [];
  }
  const stage = `${stageOf(game)}:`;
  const news = `${stage}${seat}:${standIn}`;
  if (match.failures.told.includes(news)) return [];
  match.failures.told = [...match.failures.told.filter((each) => each.startsWith(stage)), news];
  return [notice({ seat, bot, standIn }, now)];
}

export function untoldFailures(match: Match, now: number): ChatMessage[] {
  const untold = Object.values(match.failures.untold);
  match.failures.untold = {};
  return untold.map((failure) => notice(failure, now));
}
