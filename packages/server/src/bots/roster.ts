import { setTimeout as sleep } from 'node:timers/promises';
import { BOT_NAMES } from '@arrakis/bots';
import { BUILT_IN } from '@arrakis/bots/roster';
import { think, type Roster, type Task, type Thought } from '@arrakis/table';
import type { Claim } from './fair-queue.js';
import type { BotPool } from './pool.js';

/** The bots that a change to a room may seat and ask. */
export interface RoomRoster extends Roster {
  names: readonly string[];
}

export const BUILT_IN_ONLY: RoomRoster = { ...BUILT_IN, names: BOT_NAMES };

interface Asker {
  readonly claim: Claim;
  /** How long a change takes if an operator's bot may be asked in it. Null where no person could read a pause. */
  readonly botWindowMs: number | null;
}

class Unanswered extends Error {
  constructor(
    readonly task: Task,
    readonly key: string,
  ) {
    super('A bot on another thread has yet to answer');
  }
}

/**
 * A private question is settled within the change that raises it, or the pause would betray it. An operator's bot
 * cannot answer on this thread, so the change is dropped, the bot is asked, and the change is made again. So that this
 * does not show either, a change takes one fixed time whenever the bot could be asked for all that the table knows.
 */
export async function withRoster<T>(
  bots: BotPool,
  room: Asker,
  change: (roster: RoomRoster) => Promise<T>,
): Promise<T> {
  if (bots.own.size === 0) return change(BUILT_IN_ONLY);
  const { botWindowMs } = room;
  const thoughts = new Map<string, Thought>();
  let [mayBeAsked, isLate] = [false, false];
  const timeUp = botWindowMs === null ? null : sleep(botWindowMs).then(() => void (isLate = true));
  const roster: RoomRoster = {
    ...BUILT_IN,
    names: bots.names,
    mayAsk: (bot) => void (mayBeAsked ||= bots.own.has(bot)),
    thoughtElsewhere(task) {
      if (!task.calls.some(({ bot }) => bots.own.has(bot))) return undefined;
      mayBeAsked = true;
      const key = JSON.stringify(task);
      if (thoughts.has(key)) return thoughts.get(key);
      if (!isLate) throw new Unanswered(task, key);
      return think(task, BUILT_IN, { error: new Error(`No answer within --bot-window-ms, ${botWindowMs}`) });
    },
  };
  for (;;) {
    try {
      const outcome = await change(roster);
      if (!timeUp || !mayBeAsked || isLate) return outcome;
      // It is made once more after that, since the times in it would tell when the bot answered.
      await timeUp;
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      const thinking = bots.think(error.task, room.claim);
      const thought = await (timeUp ? Promise.race([thinking, timeUp]) : thinking);
      if (thought) thoughts.set(error.key, thought);
    }
  }
}
