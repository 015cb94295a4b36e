// Nobody watches a slow game's clocks, so the server itself puts a bot on a seat whose time has run out.
import { isSlow } from '@arrakis/table/protocol';
import type { Draft } from './draft.js';
import { dueIn, type Due } from './due.js';
import { holderOf } from './record.js';
import type { Snapshot } from './snapshot.js';

/** A private question is left out: it passes by itself, and costs nobody a seat. */
function onTheClock(room: Pick<Snapshot, 'record' | 'game'>): Due[] {
  return isSlow(room.record.settings) && !room.game?.askingInPrivate ? dueIn(room) : [];
}

export function nextTimeOut(room: Pick<Snapshot, 'record' | 'game'>): number | null {
  const deadlines = onTheClock(room).flatMap(({ until }) => until ?? []);
  return deadlines.length > 0 ? Math.min(...deadlines) : null;
}

export function timeOut(draft: Draft): void {
  for (const { seat, until } of onTheClock(draft)) {
    const holder = holderOf(draft.record, seat);
    if (!holder || until === null || until > draft.now) continue;
    draft.chair(seat).handedOver = true;
    draft.notice(holder, 'ran out of time. A bot plays the seat until they take it back.');
  }
}
