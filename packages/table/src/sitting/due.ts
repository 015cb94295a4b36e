/** Whom a game is waiting for. At a private question that is a secret, to be told to the seat itself alone. */
import type { FactionId } from '@arrakis/engine';
import { idleAt } from './clocks.js';
import { isBot, keepsOthersWaiting, type Company } from './company.js';
import { stillToAnswer } from './key-moments.js';
import type { Position } from './match.js';
import { orderedAnswer } from './ordered-answer.js';

export interface DueSeat {
  seat: FactionId;
  promptId: number;
  /** When its time runs out. Null if nobody else is waiting. */
  until: number | null;
}

/** The seats whose people must answer now. Those that a bot or an order is about to answer for are left out. */
export function dueSeats(position: Omit<Position, 'shown'>, company: Company): DueSeat[] {
  const { game, match } = position;
  if (match.pausedAt !== null) return [];
  const due = (seat: FactionId, until?: number | null): DueSeat => ({
    seat,
    promptId: match.prompts[seat]?.id ?? 0,
    until: until ?? null,
  });
  const inKeyMoment = stillToAnswer(match);
  if (inKeyMoment.length > 0) return inKeyMoment.map((seat) => due(seat, match.open.keyMoment?.asked[seat]?.until));
  const people = game.asked.filter((seat) => !isBot(company, seat) && !orderedAnswer(position, company, seat));
  return people.map((seat) => {
    if (game.askingInPrivate) return due(seat, match.asides[seat]?.passesAt);
    const awaited = match.open.waitingFor.find(({ faction }) => faction === seat);
    return due(seat, awaited && keepsOthersWaiting(company, seat) ? idleAt(awaited, company.limits) : null);
  });
}
