/** Taking a seat in the middle of a replay. */
import { BOT_NAMES } from '@arrakis/bots';
import { gameAfter } from '@arrakis/bots/study';
import type { FactionId, Replay } from '@arrakis/engine';
import { isFor } from '../localRoom';
import { randomId, type NewGame } from './saves';

export interface Takeover {
  replay: Replay;
  /** How many of its actions stand. */
  step: number;
  seat: FactionId;
  /** Whether all that the seat cannot know is dealt again. */
  afresh: boolean;
  /** The level of every other seat. Null keeps each seat's own. */
  bot: string | null;
}

/** For a seat that a person played, or a bot that this page does not have. */
const USUAL_BOT = 'hard';
const PACE_MS = 700;

/** Throws if the replay cannot be played so far, or its game is over by then. */
export function gameFromReplay({ replay, step, seat, afresh, bot }: Takeover): NewGame {
  const { game, events } = gameAfter(replay, step);
  if (game.result) throw new Error('The game is over here. Step back, and play on from there.');
  const { config } = game.state.table;
  const levelOf = (faction: FactionId): string =>
    bot ?? BOT_NAMES.find((name) => name === replay.bots?.[faction]) ?? USUAL_BOT;
  const bots = Object.fromEntries(config.factions.filter((each) => each !== seat).map((each) => [each, levelOf(each)]));
  // What the others were told in private is no longer true of a new deal.
  const from = afresh
    ? { game: game.sampleWorld(seat, randomId()), events: events.filter((event) => isFor(seat, event)) }
    : { game, events };
  return { config, seat, bots, paceMs: PACE_MS, seed: replay.seed, from };
}
