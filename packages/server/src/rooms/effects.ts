// What a change of a room means for the other tables. It is written in the same transaction, and so exactly once.
import { trackMemberships } from '../accounts/memberships.js';
import { queueAlerts } from '../alerts/queue.js';
import { trackListing } from '../listings/listings.js';
import { guardRatedSeats } from '../ratings/fair-play.js';
import { recordResults } from '../ratings/results.js';
import type { Effect } from '../store/schema.js';
import type { RoomRecord } from './record.js';
import type { Change } from './snapshot.js';

/** Each runs on every move, so it compares in memory, and gives null unless it has something to write. */
const FOLLOWERS: ((change: Change) => Effect | null)[] = [
  guardRatedSeats,
  queueAlerts,
  trackListing,
  trackMemberships,
  recordResults,
];

export const effectsOf = (change: Change): Effect[] => FOLLOWERS.flatMap((follow) => follow(change) ?? []);

export const effectsOfNew = (record: RoomRecord, now: number): Effect[] =>
  effectsOf({ before: null, after: { record, game: null, openGame: null }, now });
