/** An answer stands on what its seat had seen. If the terms have changed since, it is not the answer they gave. */
import { isEvent, type Action, type FactionId, type GameEvent, type Prompt } from '@arrakis/engine';
import { isFor, type Match } from './match.js';
import { Refused } from './refused.js';

/** Counts the events that each seat is told. Counting moves instead would count hidden passes. */
export function noteNews(
  match: Match,
  seats: readonly FactionId[],
  actor: FactionId | null,
  events: readonly GameEvent[],
): void {
  for (const event of events) {
    for (const seat of seats.filter((each) => isFor(each, event))) {
      const news = (match.news[seat] ??= { told: 0, ofOthers: 0, ofOffers: {} });
      news.told++;
      if (actor !== seat) news.ofOthers = news.told;
      if (isEvent(event, 'deal-offered')) news.ofOffers[event.data.from] = news.told;
    }
  }
}

function lastChangeTo(action: Action, { news }: Match, prompt: Prompt): number {
  const own = news[prompt.seat];
  if (action.type === 'accept-deal') return own?.ofOffers[action.from as FactionId] ?? 0;
  const rests = action.type !== 'pass' && prompt.kind !== 'sealed' && !prompt.optional.includes(action.type);
  return rests ? (own?.ofOthers ?? 0) : 0;
}

export function checkSeen(match: Match, prompt: Prompt | null, action: Action, seen?: number): void {
  if (prompt && seen !== undefined && seen < lastChangeTo(action, match, prompt))
    throw new Refused('terms-changed', 'That changed just as you answered. Look again, and answer once more.');
}
