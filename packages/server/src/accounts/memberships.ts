// Where each account has a place, and where it is due: an index of the rooms, kept by the writes that change them.
import { isDeepStrictEqual } from 'node:util';
import type { Change, Contents } from '../rooms/snapshot.js';
import type { Effect } from '../store/schema.js';

interface Membership {
  room: string;
  member: string;
  account: string;
  seat: string | null;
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
  const { id, status, people, match } = room.record;
  return people.flatMap(({ id: member, account, seat }) => {
    if (!account) return [];
    const due = match?.open.waitingFor.find(({ faction }) => faction === seat);
    return { room: id, member, account, seat, status, due: Number(Boolean(due)), due_by: due?.idleAt ?? null };
  });
}

export function trackMemberships({ before, after, now }: Change): Effect | null {
  const [old, current] = [membershipsOf(before), membershipsOf(after)];
  const gone = old.filter(({ member }) => !current.some((row) => row.member === member));
  const changed = current.filter((row) => !old.some((other) => isDeepStrictEqual(row, other)));
  if (gone.length + changed.length === 0) return null;
  return async (db) => {
    for (const { room, member } of gone) {
      await db.deleteFrom('memberships').where('room', '=', room).where('member', '=', member).execute();
    }
    for (const membership of changed) {
      const row = { ...membership, changed_at: now };
      const insert = db.insertInto('memberships').values(row);
      await insert.onConflict((taken) => taken.columns(['room', 'member']).doUpdateSet(row)).execute();
    }
  };
}
