// Deleting an account takes its name and its words out of every room. The games go on.
import { ownerKeys } from '../alerts/tables.js';
import { Refusal } from '../refusal.js';
import type { Draft } from '../rooms/draft.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Db } from '../store/schema.js';
import type { Store } from '../store/store.js';
import { placesOf } from './memberships.js';
import { linesFrom } from './said.js';

const NOBODY = 'A former player';

/** The account goes last, so after a failure on the way its holder can ask again. */
export async function deleteAccount(account: string, rooms: Rooms, store: Store): Promise<void> {
  const bots = await store.query((db) => db.selectFrom('accounts').select('id').where('owner', '=', account).execute());
  for (const { id } of bots) await deleteAccount(id, rooms, store);
  for (const { room, member } of await store.query((db) => placesOf(db, account))) {
    await rooms.amend(room, (draft) => withdraw(draft, member)).catch(unlessGone);
    await store.transaction(async (db) => {
      await eraseLines(db, room, member);
      await db.deleteFrom('channels').where('owner', '=', ownerKeys.member(member)).execute();
    });
    await rooms.forget(room);
  }
  await store.transaction(async (db) => {
    await db.deleteFrom('memberships').where('account', '=', account).execute();
    await db.deleteFrom('accounts').where('id', '=', account).execute();
  });
}

function unlessGone(error: unknown): void {
  if (!(error instanceof Refusal && ['no-such-room', 'set-aside'].includes(error.code))) throw error;
}

function withdraw(draft: Draft, member: string): void {
  const { record } = draft;
  const person = record.people.find(({ id }) => id === member);
  if (!person) return;
  const { seat } = person;
  Object.assign(person, { name: NOBODY, account: undefined, seat: null, secrets: [], recovery: '' });
  const others = record.people.filter((other) => other !== person);
  const heir = others.find((other) => other.seat) ?? others[0];
  // A room always has a host.
  if (heir) {
    record.people = others;
    if (record.host === member) record.host = heir.id;
  } else record.listed = false;
  for (const chair of record.chairs) if (chair.offer?.to === member) delete chair.offer;
  if (!seat || record.status !== 'playing') return;
  draft.notice({ ...person, seat }, 'has left for good. A bot plays the seat.');
  if (record.undoVote?.by === seat || record.undoVote?.waitingFor.includes(seat)) record.undoVote = null;
  draft.host((sitting) => sitting.reconsider());
}

async function eraseLines(db: Db, room: string, member: string): Promise<void> {
  // A change of version makes the other servers read the chat afresh.
  await db
    .updateTable('rooms')
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('id', '=', room)
    .execute();
  for (const { seq, entry } of await linesFrom(db, room, member)) {
    const { message } = entry;
    const text = message.channel === 'notice' ? message.text : '(deleted)';
    const body = JSON.stringify({ ...entry, message: { ...message, name: NOBODY, text } });
    await db.updateTable('chat').set({ body }).where('room', '=', room).where('seq', '=', seq).execute();
  }
}
