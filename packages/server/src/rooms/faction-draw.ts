// HOUSE-4: dealing the factions in a lobby, and swapping them. Until the deal, a chair's faction only names the chair.
import { nameOf, type FactionId } from '@arrakis/engine';
import { drawFactions, drawsFactions, poolOf, type Room, type Settings } from '@arrakis/table/protocol';
import { Refusal } from '../refusal.js';
import { seatOf, type Draft } from './draft.js';
import { clearReadiness, requireHost, requireLobby, sharesTheLead } from './people.js';
import { holderOf, type Person, type RoomRecord, type Swap } from './record.js';

const named = (faction: FactionId): string => nameOf('faction', faction);

export function checkPool(settings: Settings): void {
  const pool = poolOf(settings);
  const seats = settings.factions.length;
  if (new Set(pool).size < pool.length) throw new Refusal('bad-settings', 'The pool names a faction twice.', 400);
  if (drawsFactions(settings) && pool.length < seats)
    throw new Refusal('bad-settings', `A pool of ${pool.length} factions is too small for ${seats} seats.`, 400);
}

export function requireDealt(record: RoomRecord): void {
  if (drawsFactions(record.settings) && !record.draw)
    throw new Refusal('not-dealt', 'The factions have not been dealt yet.');
}

function requireDealer(record: RoomRecord, person: Person): void {
  if (!sharesTheLead(record, person)) requireHost(record, person);
  requireLobby(record);
  if (!drawsFactions(record.settings)) throw new Refusal('no-draw', 'This table does not play with the faction draw.');
}

/** Gives each chair, with whoever sits in it, the faction at its place in the list. */
function reseat(record: RoomRecord, factions: FactionId[]): void {
  const before = record.chairs.map(({ faction }) => faction);
  const after = (faction: FactionId): FactionId => factions[before.indexOf(faction)] ?? faction;
  for (const person of record.people) person.seat &&= after(person.seat);
  for (const chair of record.chairs) chair.faction = after(chair.faction);
  record.settings.factions = factions;
  record.draw = { swaps: [] };
  clearReadiness(record);
}

export function dealFactions(draft: Draft, person: Person, seed: string): void {
  const { record } = draft;
  requireDealer(record, person);
  if (record.draw) throw new Refusal('already-dealt', 'The factions have been dealt already.');
  reseat(record, drawFactions(poolOf(record.settings), record.chairs.length, seed));
  const dealt = record.chairs.map(
    ({ faction }) => `${named(faction)} to ${holderOf(record, faction)?.name ?? 'a bot'}`,
  );
  draft.notice(person, `dealt the factions: ${dealt.join(', ')}.`);
}

/** The table is told, so that nobody can deal again unnoticed until the luck is better. */
function voidDraw(draft: Draft, person: Person): void {
  if (!draft.record.draw) return;
  delete draft.record.draw;
  clearReadiness(draft.record);
  draft.notice(person, 'called off the draw of factions.');
}

export function cancelDraw(draft: Draft, person: Person): void {
  requireDealer(draft.record, person);
  voidDraw(draft, person);
}

/** A draw stands only for the seats and the pool that it was made with. */
export function keepDrawInStep(draft: Draft, person: Person, changed: readonly (keyof Settings)[]): void {
  if (changed.includes('factions') || changed.includes('pool') || !drawsFactions(draft.record.settings))
    voidDraw(draft, person);
}

/** A faction's holder consents for it. For one that is undealt or a bot's, all the other players do. */
function waitingFor(record: RoomRecord, { by, faction, agreed }: Swap): string[] {
  const holder = holderOf(record, faction);
  const asked = holder ? [holder] : record.people.filter(({ id, seat }) => seat && id !== by);
  return asked.map(({ id }) => id).filter((id) => !agreed.includes(id));
}

/** An offer lapses when its maker, or all whom it waits for, have left their seats. */
const standingSwaps = (record: RoomRecord): Swap[] =>
  (record.draw?.swaps ?? []).filter(
    (swap) => record.people.some(({ id, seat }) => id === swap.by && seat) && waitingFor(record, swap).length > 0,
  );

export function drawOf(record: RoomRecord): Room['draw'] {
  const shown = (swap: Swap): NonNullable<Room['draw']>['swaps'][number] => ({
    by: swap.by,
    faction: swap.faction,
    waitingFor: waitingFor(record, swap),
  });
  return record.draw && { swaps: standingSwaps(record).map(shown) };
}

function swapIfAgreed(draft: Draft, swap: Swap): void {
  const { record } = draft;
  const maker = record.people.find(({ id }) => id === swap.by);
  if (!maker || waitingFor(record, swap).length > 0) return;
  const [given, taken] = [seatOf(maker), swap.faction];
  reseat(
    record,
    record.chairs.map(({ faction }) => (faction === given ? taken : faction === taken ? given : faction)),
  );
  draft.notice(maker, `swapped ${named(given)} for ${named(taken)}.`);
}

function openDraw(record: RoomRecord): NonNullable<RoomRecord['draw']> {
  requireLobby(record);
  if (!record.draw) throw new Refusal('not-dealt', 'No factions have been dealt, so there is nothing to swap.');
  record.draw.swaps = standingSwaps(record);
  return record.draw;
}

/** A player has one offer at a time. */
export function offerSwap(draft: Draft, person: Person, faction: FactionId | null): void {
  const draw = openDraw(draft.record);
  const own = seatOf(person);
  draw.swaps = draw.swaps.filter(({ by }) => by !== person.id);
  if (faction === null) return;
  if (faction === own || !poolOf(draft.record.settings).includes(faction))
    throw new Refusal('not-in-pool', 'Ask for a faction of the pool, other than your own.');
  const swap = { by: person.id, faction, agreed: [] };
  draw.swaps.push(swap);
  swapIfAgreed(draft, swap);
}

/** The answer names the faction, so that it cannot be taken for consent to an offer that has changed meanwhile. */
export function answerSwap(
  draft: Draft,
  person: Person,
  offer: { member: string; faction: FactionId },
  agree: boolean,
): void {
  const { record } = draft;
  const draw = openDraw(record);
  const swap = draw.swaps.find(({ by, faction }) => by === offer.member && faction === offer.faction);
  if (!swap || !waitingFor(record, swap).includes(person.id))
    throw new Refusal('no-such-swap', 'No such swap is waiting for your answer.');
  if (agree) {
    swap.agreed.push(person.id);
    return swapIfAgreed(draft, swap);
  }
  draw.swaps = draw.swaps.filter((other) => other !== swap);
  draft.notice(person, `declined the swap for ${named(swap.faction)}.`);
}
