// Who is in a room, and how they prove it.
import type { FactionId } from '@arrakis/engine';
import type { Limits } from '../limits.js';
import { DEFAULT_ORDERS, type Credentials } from '@arrakis/table/protocol';
import { Refusal } from '../refusal.js';
import { hashOf, newMemberId, newSecret } from '../secrets.js';
import { holderOf, type Person, type RoomRecord } from './record.js';
import { cleanText } from './text.js';

export function requireLobby(record: RoomRecord): void {
  if (record.status !== 'lobby') throw new Refusal('already-started', 'The game has started, so that cannot change.');
}

export function requireHost(record: RoomRecord, person: Person): void {
  if (record.host !== person.id) throw new Refusal('not-the-host', 'Only the host can do that.', 403);
}

/** A rematch's host is only whoever asked for it first, and may be gone, so any player can get it going. */
export const sharesTheLead = (record: RoomRecord, person: Person): boolean => Boolean(record.previous && person.seat);

export function clearReadiness(record: RoomRecord): void {
  for (const person of record.people) person.ready = false;
}

export function admit(
  record: RoomRecord,
  limits: Limits,
  name: string,
  faction?: FactionId | null,
  account?: string,
): Credentials {
  if (record.people.length >= limits.membersPerRoom) {
    throw new Refusal('room-full', `The room is full: it holds ${limits.membersPerRoom} people.`);
  }
  const [secret, recovery] = [newSecret(), newSecret()];
  const person: Person = {
    id: newMemberId(),
    name: '',
    seat: null,
    ready: false,
    orders: { ...DEFAULT_ORDERS },
    secrets: [hashOf(secret)],
    recovery: hashOf(recovery),
  };
  if (account) link(record, person, account);
  rename(record, limits, person, name);
  if (faction) sit(record, person, faction);
  record.people.push(person);
  return { room: record.id, member: person.id, secret, recovery, account };
}

/** Makes a member's place an account's. No account has two places in a room, so nobody sees two hands. */
export function link(record: RoomRecord, person: Person, account: string): void {
  if (record.people.some((other) => other !== person && other.account === account)) {
    throw new Refusal('already-a-member', 'Your account has a place in this room already.');
  }
  if (person.account && person.account !== account) {
    throw new Refusal('not-your-seat', 'That place belongs to another account.', 403);
  }
  person.account = account;
}

export function rename(record: RoomRecord, limits: Limits, person: Person, typed: string): void {
  const name = cleanText(typed, 'name', limits.nameLength);
  if (record.people.some((other) => other !== person && other.name.toLowerCase() === name.toLowerCase())) {
    throw new Refusal('name-taken', 'Someone in the room has that name. If it is you, use your recovery link.');
  }
  person.name = name;
}

export function sit(record: RoomRecord, person: Person, faction: FactionId | null): void {
  requireLobby(record);
  if (faction === person.seat) return;
  if (faction && !record.settings.factions.includes(faction)) {
    throw new Refusal('no-such-seat', `This table has no ${faction} seat.`);
  }
  if (faction && record.draw) {
    throw new Refusal(
      'already-dealt',
      'The factions have been dealt. Offer a swap, or ask the host to call off the draw.',
    );
  }
  if (faction && holderOf(record, faction)) throw new Refusal('seat-taken', `The ${faction} seat is taken.`);
  person.seat = faction;
  person.ready = false;
}

/** The host may remove anyone, and anyone may leave; but a seat in a started game stays with its holder. */
export function remove(record: RoomRecord, by: Person, member: string): void {
  const person = record.people.find(({ id }) => id === member);
  const holdsUpTheStart = record.status === 'lobby' && person?.seat && !person.ready;
  if (person !== by && !(holdsUpTheStart && sharesTheLead(record, by))) requireHost(record, by);
  if (!person) throw new Refusal('no-such-member', 'Nobody in the room has that id.');
  if (person.seat && record.status !== 'lobby') {
    throw new Refusal('seat-in-play', 'A player cannot be removed from a started game. A bot can play the seat.');
  }
  const others = record.people.filter((other) => other !== person);
  if (person.id === record.host) {
    if (!others[0]) throw new Refusal('last-member', 'The last person cannot leave. An unused room expires by itself.');
    record.host = person === by ? others[0].id : by.id;
  }
  record.people = others;
}
