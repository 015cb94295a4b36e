// A seat changing hands in mid-game: it is offered, to one member or to anyone, and then taken.
import { nameOf, type FactionId } from '@arrakis/engine';
import { DEFAULT_ORDERS, isSlow, spanOf, type Credentials, type JoinRoom } from '@arrakis/table/protocol';
import { Refusal } from '../refusal.js';
import { seatOf, type Draft } from '../rooms/draft.js';
import { admit, requireHost } from '../rooms/people.js';
import { holderOf, type Chair, type Person, type RoomRecord } from '../rooms/record.js';

/** How long an absent holder has to come back before the host's offer of their seat can be taken. */
const GRACE_SECONDS = { live: 600, slow: 86_400 };

const seatName = (faction: FactionId): string => `the ${nameOf('faction', faction)} seat`;

/** Whoever has seen one seat's secrets can never have another in that game. */
function checkFreeToTake(record: RoomRecord, person: Person, faction: FactionId): void {
  const isSame = ({ member, account }: { member: string; account?: string }): boolean =>
    member === person.id || (account !== undefined && account === person.account);
  if (person.seat || record.formerHolders?.some((former) => former.seat !== faction && isSame(former))) {
    throw new Refusal('second-seat', `${person.name} has held a seat in this game, and cannot have another.`);
  }
}

/** One's own seat; or, for the host, one that a bot is playing. */
export function offerSeat(draft: Draft, person: Person, faction = seatOf(person), to?: string): void {
  const { record, now } = draft;
  draft.running();
  const chair = draft.chair(faction);
  const holder = holderOf(record, faction);
  if (holder !== person) requireHost(record, person);
  // The host could hand it to a friend.
  if (!holder && record.settings.rated) throw new Refusal('rated-game', 'In a rated game a bot keeps its seat.', 403);
  const isAbsent = holder !== undefined && holder !== person;
  if (isAbsent && !chair.handedOver) throw new Refusal('seat-in-play', `${holder.name} is playing that seat.`);
  const taker = record.people.find(({ id }) => id === to);
  if (to !== undefined && !taker) throw new Refusal('no-such-member', 'Nobody in the room has that id.');
  if (taker) checkFreeToTake(record, taker, faction);

  const grace = isAbsent ? GRACE_SECONDS[isSlow(record.settings) || record.wasSlow ? 'slow' : 'live'] : 0;
  chair.offer = { by: person.id, to: to ?? null, opensAt: now + grace * 1000 };
  const unless = isAbsent ? `, unless ${holder.name} is back within ${spanOf(grace)}` : '';
  draft.notice(person, `offers ${seatName(faction)} to ${taker?.name ?? 'anyone'}${unless}.`);
}

/** For the seat's holder or the member that it is offered to; and for the host, unless the holder made the offer. */
export function withdrawSeat(draft: Draft, person: Person, faction = seatOf(person)): void {
  const { record } = draft;
  draft.running();
  const chair = draft.chair(faction);
  const { offer } = chair;
  if (!offer) return;
  if (person.seat !== faction && offer.to !== person.id) {
    requireHost(record, person);
    if (offer.by === holderOf(record, faction)?.id)
      throw new Refusal('not-your-seat', 'That is its holder’s offer.', 403);
  }
  delete chair.offer;
  draft.notice(person, `${offer.to === person.id ? 'declined' : 'withdrew'} the offer of ${seatName(faction)}.`);
}

/** A holder who is back at the table has answered the host's offer of their seat. */
export function endOthersOffer(chair: Chair, holder: Person): void {
  if (chair.offer?.by !== holder.id) delete chair.offer;
}

export function takeSeat(draft: Draft, person: Person, faction: FactionId): void {
  const { record, now } = draft;
  const { match } = draft.running();
  const chair = draft.chair(faction);
  const { offer } = chair;
  if (!offer || (offer.to ?? person.id) !== person.id)
    throw new Refusal('not-offered', 'That seat is not offered to you.');
  checkFreeToTake(record, person, faction);
  const left = Math.ceil((offer.opensAt - now) / 1000);
  if (left > 0) throw new Refusal('not-idle', `Its holder has ${spanOf(left)} more to come back.`);
  if (record.undoVote) throw new Refusal('vote-open', 'The table is voting on an undo. Try again after that.');

  const holder = holderOf(record, faction);
  if (holder) {
    record.formerHolders = [
      ...(record.formerHolders ?? []),
      { member: holder.id, account: holder.account, seat: faction },
    ];
    Object.assign(holder, { seat: null, orders: { ...DEFAULT_ORDERS } });
  }
  Object.assign(person, { seat: faction, orders: { ...DEFAULT_ORDERS } });
  chair.handedOver = false;
  delete chair.offer;
  // Each of the two now has another history, and a new epoch makes every client read its own afresh.
  match.epoch++;
  draft.notice(person, `took ${seatName(faction)} from ${holder?.name ?? 'a bot'}.`);
  draft.host((sitting) => sitting.tookBack(faction, true));
}

/** A newcomer sits down in a lobby, or in mid-game takes a seat that is offered to anyone. */
export function join(draft: Draft, { name, faction }: JoinRoom, account?: string): Credentials {
  const { record, limits } = draft;
  const isOffered =
    record.status === 'playing' && record.chairs.some((chair) => chair.faction === faction && chair.offer);
  const credentials = admit(record, limits, name, isOffered ? null : faction, account);
  const person = record.people.at(-1);
  if (isOffered && faction && person) takeSeat(draft, person, faction);
  return credentials;
}
