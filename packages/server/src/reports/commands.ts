// What a player can do about another: stop hearing them, and tell the operator.
import { randomUUID } from 'node:crypto';
import type { ReportReason } from '@arrakis/table/protocol';
import { Refusal } from '../refusal.js';
import type { Draft } from '../rooms/draft.js';
import type { Person, RoomRecord } from '../rooms/record.js';
import { cleanText } from '../rooms/text.js';
import { fileReport } from './store.js';

function otherMember(record: RoomRecord, person: Person, member: string): Person {
  const other = record.people.find(({ id }) => id === member && id !== person.id);
  if (!other) throw new Refusal('no-such-member', 'Nobody else in the room has that id.');
  return other;
}

/** Nobody else is told. The messages are still sent, so that unmuting brings them back. */
export function mute({ record, limits }: Draft, person: Person, member: string, muted: boolean): void {
  const others = person.muted?.filter((id) => id !== member) ?? [];
  person.muted = muted ? [...others, otherMember(record, person, member).id].slice(-limits.membersPerRoom) : others;
}

export function report(draft: Draft, person: Person, member: string, reason: ReportReason, typed: string): void {
  const { record, limits, now } = draft;
  const about = otherMember(record, person, member);
  const note = typed.trim() && cleanText(typed, 'message', limits.chatLength);
  draft.effects.push((db) =>
    fileReport(db, { id: randomUUID(), room: record.id, at: now, reason, note }, person, about),
  );
}
