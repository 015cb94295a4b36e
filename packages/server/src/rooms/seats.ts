// Who plays a seat: its holder, the holder's standing orders, or a bot.
import type { FactionId } from '@arrakis/engine';
import { checkUnpaused, idleAt } from '@arrakis/table';
import type { Orders } from '@arrakis/table/protocol';
import { Refusal } from '../refusal.js';
import { endOthersOffer } from '../seating/offers.js';
import { seatOf, type Draft } from './draft.js';
import { checkBot } from './lobby.js';
import { requireHost } from './people.js';
import { botAt, holderOf, type Person } from './record.js';

export function setOrders(draft: Draft, person: Person, changes: Partial<Orders>): void {
  const { seat } = person;
  person.orders = { ...person.orders, ...changes };
  if (seat && draft.record.status === 'playing') draft.host((sitting) => sitting.ordersChanged(seat, changes));
}

export function handOver(draft: Draft, person: Person, bot?: string): void {
  draft.running();
  const chair = draft.chair(seatOf(person));
  chair.bot = bot === undefined ? chair.bot : checkBot(bot, draft.roster.names);
  if (!chair.handedOver) draft.notice(person, 'handed the seat to a bot.');
  chair.handedOver = true;
  draft.host((sitting) => sitting.reconsider());
}

export function takeBack(draft: Draft, person: Person): void {
  draft.running();
  const chair = draft.chair(seatOf(person));
  if (!chair.handedOver) return;
  chair.handedOver = false;
  endOthersOffer(chair, person);
  draft.notice(person, 'took the seat back.');
  draft.host((sitting) => sitting.tookBack(chair.faction));
}

export function replaceIdle(draft: Draft, person: Person, faction: FactionId): void {
  const { record, now } = draft;
  const { match } = draft.running();
  if (!person.seat) requireHost(record, person);
  checkUnpaused(match);
  const chair = draft.chair(faction);
  if (botAt(record, faction)) throw new Refusal('bot-playing', 'A bot is playing that seat already.');
  const awaited = match.open.waitingFor.find((other) => other.faction === faction);
  if (!awaited) throw new Refusal('not-awaited', 'The table is not waiting for that seat.');
  const left = Math.ceil((idleAt(awaited, record.settings) - now) / 1000);
  if (left > 0) throw new Refusal('not-idle', `That seat has ${left} more seconds before a bot can take over.`);
  chair.handedOver = true;
  draft.notice(person, `put a bot on the seat of ${holderOf(record, faction)?.name ?? faction}, who was idle.`);
}
