/** Any bot that the farm can seat, for a program that has only a seat's view, as a server's client has. */
import type { BotTools, Interests } from '@arrakis/bots';
import { attach, refusalOf, type Action, type SeatView, type View } from '@arrakis/engine';
import { copyJson } from '@arrakis/engine/host';
import { caresAbout } from '@arrakis/table';
import type { Go } from '../game/go.js';
import { loadPlayer } from './load.js';
import { stopPrograms } from './program.js';
import { parseBot } from './spec.js';

/** A bot outside the farm. Await each answer before asking for the next. */
export interface OpenBot {
  /**
   * Its legal answer to the view's prompt. If that is not required: an optional action, or null for none.
   * Rejects if the bot fails, or calls `sampleWorld`, which needs more than a view.
   */
  answer(view: View): Promise<Action | null>;
  /** Stops every `exec:` program that this thread has started. */
  close(): void;
}

const tools: BotTools = {
  random: Math.random,
  sampleWorld() {
    throw new Error('A bot that searches needs a host of its own: a view alone cannot be sampled.');
  },
};

function unasked({ prompt, table }: SeatView, interests: Interests | undefined): Action | null | undefined {
  if (!interests || !prompt?.required || prompt.kind !== 'window') return undefined;
  return caresAbout(interests, prompt.decision, table.phase) ? undefined : { type: 'pass' };
}

/** `name` is as in `--bots`, such as `hard` or `exec:python3 bot.py`. A program has `botTimeout` seconds to answer. */
export async function openBot(name: string, { botTimeout = 10 }: { botTimeout?: number } = {}): Promise<OpenBot> {
  const { bot, greet } = await loadPlayer(parseBot(name), botTimeout);
  await greet?.();
  const game = {};
  return {
    async answer(plain) {
      const view = attach(copyJson(plain));
      if (!view.prompt) return null;
      const kind = view.prompt.required ? 'decide' : 'offer';
      const go: Go = {
        kind,
        game,
        isPast: false,
        tools: () => tools,
        unasked: (interests) => unasked(view, interests),
        recall: () => view,
      };
      const action = (go.unasked(bot.interests) ?? (await bot[kind]?.(view, tools, go)) ?? null) as Action | null;
      if (!action && kind === 'offer') return null;
      const refusal = action ? refusalOf(view, action) : { message: 'It gave none' };
      if (refusal) throw new Error(`The answer of ${name} is refused: ${refusal.message}`);
      return copyJson(action);
    },
    close: stopPrograms,
  };
}
