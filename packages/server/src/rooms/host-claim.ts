// Only the host can start a game or shorten its limits, so a player may take the place of one who has gone.
import { isSlow, PACE_LIMITS, spanOf } from '@arrakis/table/protocol';
import { Refusal } from '../refusal.js';
import { seatOf, type Draft } from './draft.js';
import { requireHost } from './people.js';
import type { Person } from './record.js';

function becomeHost(draft: Draft, person: Person): void {
  const { record } = draft;
  record.absentHost = record.absentHost === person.id ? null : (record.absentHost ?? record.host);
  record.host = person.id;
  record.hostClaim = null;
  draft.notice(person, 'is now the host.');
}

/** The first claim tells the table. One made after the wait succeeds, if nobody has objected meanwhile. */
export function claimHost(draft: Draft, person: Person): void {
  const { record, limits, now } = draft;
  if (record.host === person.id) return;
  if (record.status === 'finished') throw new Refusal('game-over', 'The game is over.');
  if (record.absentHost === person.id) return becomeHost(draft, person);
  seatOf(person);
  if (!record.hostClaim) {
    // In a slow game the others may well be asleep.
    const seconds = isSlow(record.settings) ? PACE_LIMITS[record.settings.pace].idleSeconds : limits.hostClaimSeconds;
    record.hostClaim = { opensAt: now + seconds * 1000 };
    const wait = spanOf(seconds);
    return draft.notice(person, `says that the host is away. Unless someone objects in ${wait}, a player may host.`);
  }
  const left = Math.ceil((record.hostClaim.opensAt - now) / 1000);
  if (left > 0) throw new Refusal('not-idle', `The table has ${spanOf(left)} more to object.`);
  becomeHost(draft, person);
}

export function keepHost(draft: Draft, person: Person): void {
  const { record } = draft;
  if (!person.seat) requireHost(record, person);
  if (!record.hostClaim) return;
  record.hostClaim = null;
  draft.notice(person, 'objects to a change of host.');
}
