import { BOT_NAMES } from '@arrakis/bots';
import { BUILT_IN } from '@arrakis/bots/roster';
import type { Roster, Task, Thought } from '@arrakis/table';
import type { Claim } from './fair-queue.js';
import type { BotPool } from './pool.js';

/** The bots that a change to a room may seat and ask. */
export interface RoomRoster extends Roster {
  names: readonly string[];
}

export const BUILT_IN_ONLY: RoomRoster = { ...BUILT_IN, names: BOT_NAMES };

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
 * cannot answer on this thread, so the change is dropped, the bot is asked, and the change is made again.
 */
export async function withRoster<T>(
  bots: BotPool,
  room: { readonly claim: Claim },
  change: (roster: RoomRoster) => Promise<T>,
): Promise<T> {
  if (bots.own.size === 0) return change(BUILT_IN_ONLY);
  const thoughts = new Map<string, Thought>();
  const thoughtElsewhere = (task: Task): Thought | undefined => {
    if (!task.calls.some(({ bot }) => bots.own.has(bot))) return undefined;
    const key = JSON.stringify(task);
    const thought = thoughts.get(key);
    if (!thought) throw new Unanswered(task, key);
    return thought;
  };
  for (;;) {
    try {
      return await change({ ...BUILT_IN, names: bots.names, thoughtElsewhere });
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      thoughts.set(error.key, await bots.think(error.task, room.claim));
    }
  }
}
