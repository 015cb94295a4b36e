import type { ChatMessage } from '@arrakis/table/protocol';
import { Refusal } from '../refusal.js';
import { seatOf, type Draft } from './draft.js';
import { holderOf, type Person } from './record.js';
import { sightOf } from './sight.js';
import { cleanText } from './text.js';

type Address = 'table' | 'ally' | { member: string };

export function chat(draft: Draft, person: Person, typed: string, address: Address): void {
  const { record, limits, now } = draft;
  const text = cleanText(typed, 'message', limits.chatLength);
  if (record.chatLength >= limits.chatPerRoom) {
    throw new Refusal('chat-full', `This room has reached its limit of ${limits.chatPerRoom} messages.`);
  }
  const to = address === 'table' ? null : recipient(draft, person, address).id;
  const channel = typeof address === 'string' ? address : 'private';
  const message: ChatMessage = { from: person.id, name: person.name, seat: person.seat, channel, to, text, at: now };
  draft.say({ message, audience: to === null ? null : [person.id, to] });
}

function recipient(draft: Draft, sender: Person, address: Exclude<Address, 'table'>): Person {
  if (address !== 'ally') {
    const person = draft.record.people.find(({ id }) => id === address.member);
    if (!person) throw new Refusal('no-such-member', 'Nobody in the room has that id.');
    return person;
  }
  // The ally that the sender can see, since the true one may have changed in a decision that is still private.
  const seat = seatOf(sender);
  const ally = sightOf(draft.base, seat)?.play.view.table.factions[seat]?.ally;
  if (!ally) throw new Refusal('no-ally', 'You have no ally.');
  const person = holderOf(draft.record, ally);
  if (!person) throw new Refusal('ally-is-a-bot', 'Your ally is a bot, and bots do not read chat.');
  return person;
}
