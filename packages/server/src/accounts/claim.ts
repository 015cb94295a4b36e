import { notAMember } from '../refusal.js';
import { link } from '../rooms/people.js';
import type { Person, RoomRecord } from '../rooms/record.js';
import { acrossRematches } from '../rooms/recovery.js';
import type { Rooms } from '../rooms/rooms.js';
import { hashOf } from '../secrets.js';

/** Gives a guest's place to an account, and ends its old keys: signing out must leave nothing that opens the seat. */
export async function claim(
  rooms: Rooms,
  id: string,
  { member, secret }: { member: string; secret: string },
  account: string,
): Promise<void> {
  // A place that is the account's already counts, so that a request whose answer was lost can be sent again.
  const placeIn = ({ people }: RoomRecord): Person | undefined =>
    people.find(
      (person) => person.id === member && (person.account === account || person.secrets.includes(hashOf(secret))),
    );
  const take = (record: RoomRecord): void => {
    const person = placeIn(record);
    if (!person) throw notAMember();
    room.services.sanctions.checkMember(person);
    link(record, person, account);
    person.secrets = [];
    person.recovery = '';
  };
  const isFree = (record: RoomRecord): boolean =>
    record.people.every((person) =>
      person.id === member ? (person.account ?? account) === account : person.account !== account,
    );

  const room = await rooms.open(id);
  // On a copy, so that no other room changes if this one is going to refuse.
  await room.exclusively(() => take(structuredClone(room.snapshot.record)));
  await acrossRematches(rooms, room, {
    here: take,
    elsewhere(record) {
      if (placeIn(record) && isFree(record)) take(record);
    },
  });
}
