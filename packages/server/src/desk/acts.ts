// What an admin can do to a room or a person.
import type { z } from 'zod';
import type { Account, personActSchema, roomActSchema } from '@arrakis/table/protocol';
import { accountWhere, noSuchAccount } from '../accounts/store.js';
import type { Site } from '../http/site.js';
import type { Limits } from '../limits.js';
import { Refusal } from '../refusal.js';
import { setOperatorPause } from '../rooms/pause.js';
import { readRecord } from '../rooms/snapshot.js';
import { cleanText } from '../rooms/text.js';
import { isRoomId } from '../secrets.js';
import type { Db } from '../store/schema.js';
import { labelOf, logAct } from './log.js';

const DAY_MS = 86_400_000;

const cleanReason = (typed: string, { chatLength }: Limits): string =>
  typed.trim() && cleanText(typed, 'message', chatLength);

/** Closing also pauses, so that no clock runs while nobody can play. Restoring undoes both. */
export async function actOnRoom(
  admin: Account,
  id: string,
  { act, reason: typed }: z.output<typeof roomActSchema>,
  { rooms, services }: Site,
): Promise<void> {
  const reason = cleanReason(typed, services.limits);
  await rooms.amend(id, (draft) => {
    const { record } = draft;
    if (act === 'pause' || record.status === 'playing') setOperatorPause(draft, act !== 'restore');
    if (act !== 'pause') record.closed = act === 'close';
    draft.effects.push((db) => logAct(db, labelOf(admin), act, `room ${id}`, reason));
  });
}

async function personNamed(db: Db, subject: string, room = ''): Promise<{ name: string; account: string | null }> {
  const [kind, id = ''] = subject.split(':');
  if (kind === 'account') {
    const account = await accountWhere(db, 'id', id);
    if (!account) throw noSuchAccount();
    if (account.role !== 'admin') return { name: account.name, account: id };
    throw new Refusal(
      'is-an-admin',
      'An admin cannot be muted or banned. First run: arrakis-server admins remove NAME',
    );
  }
  const row =
    isRoomId(room) && (await db.selectFrom('rooms').select('record').where('id', '=', room).executeTakeFirst());
  const guest = row && readRecord(row.record)?.people.find((person) => person.id === id);
  if (!guest) throw new Refusal('no-such-member', 'Nobody in the room has that id.', 404);
  return { name: guest.name, account: null };
}

export async function actOnPerson(
  admin: Account,
  request: z.output<typeof personActSchema>,
  { services }: Site,
): Promise<void> {
  const { store, sanctions, limits } = services;
  const { act, subject, room, days } = request;
  const reason = cleanReason(request.reason, limits);
  const kind = act === 'mute' || act === 'unmute' ? 'mute' : 'ban';
  if (act === kind) {
    const person = await store.query((db) => personNamed(db, subject, room));
    const row = { subject, kind, ...person, reason, until: days && Date.now() + days * DAY_MS } as const;
    await store.transaction(async (db) => {
      const insert = db.insertInto('sanctions').values(row);
      await insert.onConflict((known) => known.columns(['subject', 'kind']).doUpdateSet(row)).execute();
      await logAct(
        db,
        labelOf(admin),
        days ? `${act} for ${spanOfDays(days)}` : act,
        labelOf({ id: subject, name: person.name }),
        reason,
      );
    });
  } else {
    await store.transaction(async (db) => {
      const lifting = db.deleteFrom('sanctions').where('subject', '=', subject).where('kind', '=', kind);
      const lifted = await lifting.returning('name').executeTakeFirst();
      if (!lifted) throw new Refusal('no-such-sanction', `There is no such ${kind}. A bot shares its owner’s.`, 404);
      await logAct(db, labelOf(admin), act, labelOf({ id: subject, name: lifted.name }), reason);
    });
  }
  await sanctions.refresh();
}

const spanOfDays = (days: number): string => (days === 1 ? 'a day' : `${days} days`);
