/** A guard against provable blunders, for any bot. It reads the seat's view alone. */
import { attach, type Action, type SeatView } from '@arrakis/engine';
import type { Advice, Bot, BotTools } from '@arrakis/table';
import type { Wish } from '../bot.js';
import { MOST_HINTS } from '../playbook.js';
import { sureGo } from './go.js';
import { openingGo, openingPlan } from './opening.js';
import { sureAnswer, surePlan } from './plan.js';
import type { Verdict } from './verdict.js';

interface GuardOptions {
  /** Whether `hard`'s defence of the first turn is added. Default true. `hard` itself has no need of it. */
  opening?: boolean;
}

function verdictOn(view: SeatView, tools: BotTools, proposed: Wish, { opening = true }: GuardOptions): Verdict | null {
  switch (view.prompt?.decision) {
    case 'shipment/ship':
    case 'move/move':
      if (proposed.type !== 'pass' && !('forces' in proposed)) return null;
      return sureGo(view, proposed) ?? (opening ? openingGo(view, tools, proposed) : null);
    case 'plan/plan': {
      if (proposed.type !== 'plan') return null;
      return surePlan(view, proposed) ?? (opening ? openingPlan(view, tools) : null);
    }
    case 'prescience/answer':
      return sureAnswer(view, proposed);
    default:
      return null;
  }
}

/** The proposed action, which must be legal, unless another is provably better. */
export const surest = (view: SeatView, tools: BotTools, proposed: Action, options: GuardOptions = {}): Action =>
  verdictOn(attach(view), tools, proposed as Wish, options)?.action ?? proposed;

/** The same hints, headed by what is certain. */
function surestFirst(view: SeatView, tools: BotTools, hints: Advice[], options: GuardOptions): Advice[] {
  const [first, ...rest] = hints;
  const verdict = first && verdictOn(view, tools, first.action as Wish, options);
  if (!verdict) return hints;
  if (verdict.action === first.action) return [{ ...first, ...verdict }, ...rest];
  const others = hints.filter(({ action }) => JSON.stringify(action) !== JSON.stringify(verdict.action));
  return [{ ...verdict, score: first.score + 1 }, ...others].slice(0, MOST_HINTS);
}

/** The same bot, less its provable blunders. */
export function guarded(bot: Bot, options: GuardOptions = {}): Bot {
  const { explain } = bot;
  const guard: Bot = {
    ...bot,
    decide(seen, tools) {
      // Both read one attached view, so the guard finds most of its facts already worked out.
      const view = attach(seen);
      return surest(view, tools, bot.decide(view, tools), options);
    },
    ...(explain && {
      explain(seen, tools) {
        const view = attach(seen);
        return surestFirst(view, tools, explain.call(bot, view, tools), options);
      },
    }),
  };
  // As in `botFrom`, a copy with other policies must not inherit them.
  return Object.defineProperty(guard, 'interests', { value: bot.interests, enumerable: false });
}
