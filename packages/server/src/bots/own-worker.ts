// A thread of one of the operator's bots.
import { BUILT_IN } from '@arrakis/bots/roster';
import type { Action } from '@arrakis/engine';
import { must } from '@arrakis/engine/host';
import { consult, loadPlayer } from '@arrakis/sim/visitor';
import { think, type Bot, type Task, type Thought } from '@arrakis/table';
import { Piscina } from 'piscina';
import type { OwnBotData } from './own-bot.js';

const { spec, timeoutSeconds } = Piscina.workerData as OwnBotData;
let loading: ReturnType<typeof loadPlayer> | undefined;

/** Without a task it only loads the bot. */
export default async function run(task: Task | null): Promise<Thought | null> {
  const player = await (loading ??= loadPlayer(spec, timeoutSeconds));
  if (!task) {
    await player.greet?.();
    return null;
  }
  const call = must(task.calls[0], 'a call');
  try {
    const answer = (await consult(player, task, call)) as Action;
    // Checked, and if need be stood in for, as any bot's answer is.
    const answered: Bot = { decide: () => answer, offer: () => answer };
    return think(task, { ...BUILT_IN, bot: (name) => (name === call.bot ? answered : BUILT_IN.bot(name)) });
  } catch (error) {
    return think(task, BUILT_IN, { error: error instanceof Error ? error : String(error) });
  }
}
