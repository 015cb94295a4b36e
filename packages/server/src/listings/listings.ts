// The rooms that strangers can find: an index, kept by the writes that change them, so that no list reads a room.
import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import type { Listing, Listings, listingsQuerySchema } from '@arrakis/table/protocol';
import { isBotAccount } from '../bot-accounts/ids.js';
import type { Draft } from '../rooms/draft.js';
import { requireHost } from '../rooms/people.js';
import { holderOf, type Person } from '../rooms/record.js';
import type { Change, Contents } from '../rooms/snapshot.js';
import type { Db, Effect } from '../store/schema.js';

const PAGE = 30;

declare module '../store/schema.js' {
  interface Tables {
    listings: { room: string; open: number; pace: string; changed_at: number; body: string };
  }
}

export function setListed(draft: Draft, person: Person, listed: boolean): void {
  const { record } = draft;
  requireHost(record, person);
  if (record.status !== 'lobby') draft.running();
  if (listed === Boolean(record.listed)) return;
  record.listed = listed;
  draft.notice(
    person,
    listed ? 'listed the room: anyone can find it and read the open chat.' : 'took the room off the list.',
  );
}

function listingOf(room: Contents | null): Listing | null {
  if (!room?.record.listed) return null;
  const { record, openGame } = room;
  const { id, status, people, chairs, settings } = record;
  if (status === 'finished' || record.closed) return null;
  const open = chairs.filter(({ faction, offer }) =>
    status === 'lobby' ? !holderOf(record, faction) && !record.draw : offer?.to === null,
  );
  return {
    room: id,
    status,
    host: people.find((person) => person.id === record.host)?.name ?? '',
    settings,
    turn: openGame?.state.table.turn ?? null,
    players: people.flatMap(({ name, seat, account }) =>
      seat ? { name, faction: seat, bot: isBotAccount(account) } : [],
    ),
    openSeats: open.map(({ faction }) => faction),
  };
}

export function trackListing({ before, after, now }: Change): Effect | null {
  const listing = listingOf(after);
  if (isDeepStrictEqual(listingOf(before), listing)) return null;
  const room = after.record.id;
  if (!listing) return async (db) => void (await db.deleteFrom('listings').where('room', '=', room).execute());
  const open = Number(listing.openSeats.length > 0);
  const row = { room, open, pace: listing.settings.pace, changed_at: now, body: JSON.stringify(listing) };
  return async (db) => {
    const insert = db.insertInto('listings').values(row);
    await insert.onConflict((taken) => taken.column('room').doUpdateSet(row)).execute();
  };
}

/** One page, the last changed first. */
export async function readListings(
  db: Db,
  { show, pace, after }: z.output<typeof listingsQuerySchema>,
): Promise<Listings> {
  let query = db
    .selectFrom('listings')
    .selectAll()
    .where('open', '=', Number(show === 'open'));
  if (pace) query = query.where('pace', '=', pace);
  if (after) {
    const [at, room = ''] = after.split('-');
    query = query.where(({ eb, refTuple, tuple }) => eb(refTuple('changed_at', 'room'), '<', tuple(Number(at), room)));
  }
  const rows = await query
    .orderBy('changed_at', 'desc')
    .orderBy('room', 'desc')
    .limit(PAGE + 1)
    .execute();
  const last = rows.length > PAGE ? rows[PAGE - 1] : undefined;
  return {
    listings: rows.slice(0, PAGE).map(({ body }) => JSON.parse(body) as Listing),
    next: last ? `${last.changed_at}-${last.room}` : null,
  };
}
