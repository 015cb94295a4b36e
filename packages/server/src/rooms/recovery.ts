// A person is the same in a room and in its rematches, so a change of their keys goes to all of those rooms.
import type { Credentials, Recover } from '@arrakis/table/protocol';
import { Refusal } from '../refusal.js';
import { hashOf, newSecret } from '../secrets.js';
import type { LiveRoom } from './live-room.js';
import type { Person, RoomRecord } from './record.js';
import type { Rooms } from './rooms.js';

/** Past this many devices, the oldest is signed out. */
const DEVICES = 10;

function ownerOf(record: RoomRecord, codes: string[]): Person {
  const person = record.people.find(({ recovery }) => codes.map(hashOf).includes(recovery));
  if (!person) throw new Refusal('bad-recovery', 'That recovery link is not for this room, or has been replaced.', 401);
  return person;
}

/** Gives another device the member's place. Revoking also replaces the recovery code, which the old device knows. */
export async function recover(rooms: Rooms, id: string, request: Recover): Promise<Credentials> {
  const { revoke = false, nonce = newSecret() } = request;
  const code = request.recovery.trim();
  // Worked out from the request, so that a client whose answer was lost can ask again and is not locked out for good.
  const secret = hashOf(`secret/${code}/${nonce}`);
  const recovery = revoke ? hashOf(`recovery/${code}/${nonce}`) : code;
  const room = await rooms.open(id);
  const owner = await room.exclusively(() => ownerOf(room.snapshot.record, [code, recovery]));
  room.services.sanctions.checkMember(owner);
  const member = owner.id;

  const rekey = (person: Person | undefined): void => {
    // A device is added only where its code still holds, so that it cannot slip in behind a revocation.
    if (!person || (!revoke && person.recovery !== hashOf(code))) return;
    person.secrets = [...new Set([...(revoke ? [] : person.secrets), hashOf(secret)])].slice(-DEVICES);
    person.recovery = hashOf(recovery);
  };
  await acrossRematches(rooms, room, {
    here: (record) => rekey(ownerOf(record, [code, recovery])),
    elsewhere: (record) => rekey(record.people.find((person) => person.id === member)),
  });
  return { room: id, member, secret, recovery };
}

/** Changes a room, and the rooms before and after it. */
export async function acrossRematches(
  rooms: Rooms,
  room: LiveRoom,
  { here, elsewhere }: Record<'here' | 'elsewhere', (record: RoomRecord) => void>,
): Promise<void> {
  const spread = async (neighbourOf: (from: LiveRoom) => Promise<string | null> | string | null): Promise<void> => {
    let other = await openIfThere(rooms, await neighbourOf(room));
    while (other) {
      await other.change(({ record }) => elsewhere(record));
      other = await openIfThere(rooms, await neighbourOf(other));
    }
  };

  // This room comes last, so that after a failure on the way the same request still works.
  const { rematch } = room.snapshot.record;
  await spread(earlier);
  await spread(later);
  await room.change(({ record }) => here(record));
  // A rematch that was made meanwhile has copied the old keys.
  if (later(room) !== rematch) await spread(later);
}

const later = ({ snapshot }: LiveRoom): string | null => snapshot.record.rematch;

/** A room stored by release 0.1.0 does not say which it follows, so the store is searched. */
async function earlier({ id, snapshot: { record }, services }: LiveRoom): Promise<string | null> {
  return record.previous === undefined ? services.store.finishedRoomWith(`"rematch":"${id}"`) : record.previous;
}

/** Null for a room that has expired, or been removed or set aside. */
async function openIfThere(rooms: Rooms, id: string | null): Promise<LiveRoom | null> {
  if (id === null) return null;
  try {
    const room = await rooms.open(id);
    return await room.exclusively(() => room);
  } catch (error) {
    if (error instanceof Refusal && error.status < 500) return null;
    throw error;
  }
}
