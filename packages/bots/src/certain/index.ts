/** A guard against provable blunders, for any bot. It reads the seat's view alone, and draws no random number. */
import { attach, type Action, type SeatView } from '@arrakis/engine';
import type { Advice, Bot } from '@arrakis/table';
import type { Wish } from '../bot.js';
import { MOST_HINTS } from '../playbook.js';
import { sureGo } from './go.js';
import { sureAnswer, surePlan } from './plan.js';
import type { Verdict } from './verdict.js';

function verdictOn(view: SeatView, proposed: Wish): Verdict | null {
  switch (view.prompt?.decision) {
    case 'shipment/ship':
    case 'move/move':
      return proposed.type === 'pass' || 'forces' in proposed ? sureGo(view, proposed) : null;
    case 'plan/plan':
      return proposed.type === 'plan' ? surePlan(view, proposed) : null;
    case 'prescience/answer':
      return sureAnswer(view, proposed);
    default:
      return null;
  }
}

/** The proposed action, which must be legal, unless another is provably better. */
export const surest = (view: SeatView, proposed: Action): Action =>
  verdictOn(attach(view), proposed as Wish)?.action ?? proposed;

/** The same hints, headed by what is certain. */
function surestFirst(view: SeatView, hints: Advice[]): Advice[] {
  const [first, ...rest] = hints;
  const verdict = first && verdictOn(view, first.action as Wish);
  if (!verdict) return hints;
  if (verdict.action === first.action) return [{ ...first, ...verdict }, ...rest];
  const others = hints.filter(({ action }) => JSON.stringify(action) !== JSON.stringify(verdict.action));
  return [{ ...verdict, score: first.score + 1 }, ...others].slice(0, MOST_HINTS);
}

/** The same bot, less its provable blunders. */
export function guarded(bot: Bot): Bot {
  const { explain } = bot;
  const guard: Bot = {
    ...bot,
    decide(seen, tools) {
      // Both read one attached view, so the guard finds most of its facts already worked out.
      const view = attach(seen);
      return surest(view, bot.decide(view, tools));
    },
    ...(explain && { explain: (seen, tools) => surestFirst(attach(seen), explain.call(bot, seen, tools)) }),
  };
  // As in `botFrom`, a copy with other policies must not inherit them.
  return Object.defineProperty(guard, 'interests', { value: bot.interests, enumerable: false });
}
