// Where each account has a place, and where it is due: an index of the rooms, kept by the writes that change them.
import { isDeepStrictEqual } from 'node:util';
import { dueIn } from '../rooms/due.js';
import { stateOf } from '../rooms/record.js';
import type { Change, Contents } from '../rooms/snapshot.js';
import type { Db, Effect } from '../store/schema.js';

interface Membership {
  room: string;
  member: string;
  account: string;
  seat: string | null;
  /** The room's; or `left`, which is kept so that what the account said there can still be found. */
  status: string;
  /** 1 if the game waits for this member. It can be a secret, so only they may be told. */
  due: number;
  due_by: number | null;
}

declare module '../store/schema.js' {
  interface Tables {
    memberships: Membership & { changed_at: number };
  }
}

function membershipsOf(room: Contents | null): Membership[] {
  if (!room?.record.people.some(({ account }) => account)) return [];
  const { id, people } = room.record;
  const [status, awaited] = [stateOf(room.record), dueIn(room)];
  return people.flatMap(({ id: member, account, seat }) => {
    if (!account) return [];
    const due = awaited.find((each) => each.member === member);
    return { room: id, member, account, seat, status, due: Number(Boolean(due)), due_by: due?.until ?? null };
  });
}

export function trackMemberships({ before, after, now }: Change): Effect | null {
  const [old, current] = [membershipsOf(before), membershipsOf(after)];
  const left = old
    .filter(({ member }) => !current.some((row) => row.member === member))
    .map((row) => ({ ...row, status: 'left', seat: null, due: 0, due_by: null }));
  const changed = [...left, ...current.filter((row) => !old.some((other) => isDeepStrictEqual(row, other)))];
  if (changed.length === 0) return null;
  return async (db) => {
    for (const membership of changed) {
      const row = { ...membership, changed_at: now };
      const insert = db.insertInto('memberships').values(row);
      await insert.onConflict((taken) => taken.columns(['room', 'member']).doUpdateSet(row)).execute();
    }
  };
}

/** Every place that an account has or once had. */
export function placesOf(db: Db, account: string): Promise<Pick<Membership, 'room' | 'member' | 'seat' | 'status'>[]> {
  return db
    .selectFrom('memberships')
    .select(['room', 'member', 'seat', 'status'])
    .where('account', '=', account)
    .execute();
}
