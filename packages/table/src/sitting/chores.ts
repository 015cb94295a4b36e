import type { FactionId } from '@arrakis/engine';
import { copyJson } from '@arrakis/engine/host';
import { Host, type Call } from '../host.js';
import type { Task } from '../thinking.js';
import { isBot, type Company } from './company.js';
import type { Position } from './match.js';
import { orderedAnswer } from './ordered-answer.js';

/**
 * What a host does by itself, and when: let bots `think` about the task, or with none call `Sitting.tick`. It follows
 * from what is stored alone, so it survives a restart.
 */
export interface Chore {
  at: number;
  task: Task | null;
}

function nextDeadline({ game, match }: Omit<Position, 'shown'>): number | null {
  const inKeyMoment = Object.values(match.open.keyMoment?.asked ?? {}).filter(({ prompt }) => prompt !== null);
  if (inKeyMoment.length > 0) return Math.min(...inKeyMoment.map(({ until }) => until));
  // A seat with no aside has not been attended to yet.
  const deadlines = game.asked.flatMap((seat) => (match.asides[seat] ? (match.asides[seat].passesAt ?? []) : 0));
  return deadlines.length > 0 ? Math.min(...deadlines) : null;
}

export function nextChore(position: Omit<Position, 'shown'>, company: Company): Chore | null {
  const { game, match } = position;
  if (match.pausedAt !== null) return null;
  if (game.askingInPrivate) {
    const at = match.answers === null ? 0 : nextDeadline(position);
    return at === null ? null : { at, task: null };
  }
  const schedule = copyJson(match.schedule);
  const taskOf = (seats: FactionId[], kind: Call['kind']): Task => {
    const calls = seats.map((seat) => ({ seat, kind, bot: company.chairs[seat]?.bot ?? '' }));
    return { state: game.state, seed: match.seed, schedule, calls };
  };
  const owed = new Host(game, match.seed, schedule).owed((seat) => isBot(company, seat));
  if (owed.length > 0) return { at: 0, task: taskOf(owed, 'offer') };
  const seat = game.asked.find((each) => isBot(company, each) || orderedAnswer(position, company, each));
  if (!seat) return null;
  const at = (match.prompts[seat]?.since ?? 0) + company.limits.paceMs;
  return { at, task: isBot(company, seat) ? taskOf([seat], 'decide') : null };
}
