/** The one path by which a card is played as a Karama, for any of its uses (KARAMA-1). */
import { isKarama, KARAMAS, type CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import { factionName, its } from '../data/names.js';
import type { PowerId } from '../data/powers.js';
import { defineModule, query, type ActionBuilder, type Play, type SeatView } from '../kernel/index.js';
import { cardId, frames, noArgs, oneSeat, seated, shape, type Frame } from '../state/atoms.js';
import { freeCards, hasAnyFree, release, setApart } from '../state/holds.js';
import { statusOf } from '../state/table.js';
import { playCard } from './cards.js';
import { partingRefusal } from './commitments.js';
import { conclude, concludedBy, declare, stillStands } from './declared.js';
import { cancellable } from './powers.js';
import { claimHold } from './sampling.js';

export const karamaCard = defineModule('karama-card');

/** The cards that would serve this seat as a Karama, whether or not it holds them. */
export const playsAsKarama = query<readonly CardId[], FactionId>('plays-as-karama').inOrder(
  'BG-26',
  'DISC-25',
  'CHOAM-27',
);
/** The cancellable power by which this card serves as a Karama, if it takes one (KARAMA-9). */
export const karamaConversion = query<PowerId | null, { seat: FactionId; card: CardId }>('karama-conversion').inOrder(
  'BG-27',
);

/** The different cards that this seat could play as a Karama now, real ones first. */
export function karamaCards(view: SeatView): CardId[] {
  const serving = playsAsKarama(view, KARAMAS, view.seat);
  const usable: CardId[] = [];
  for (const card of freeCards(view.secrets)) {
    if (!serving.includes(card) || usable.includes(card)) continue;
    if (isKarama(card)) usable.unshift(card);
    else usable.push(card);
  }
  return usable;
}

export const hasKarama = (view: SeatView): boolean => hasAnyFree(view.secrets, playsAsKarama(view, KARAMAS, view.seat));

/** Adds the field `card`, which may be left out, to an action that needs a Karama. */
export function withKarama<Args, Fields>(
  action: ActionBuilder<Args, Fields>,
): ActionBuilder<Args, Fields & Record<'card', CardId>> {
  return action.when(hasKarama).one('card', {
    of: 'card',
    label: 'Card to play as Karama',
    options: karamaCards,
    default: (view) => karamaCards(view)[0] ?? 'karama',
    refuse: (view, { card }) => partingRefusal(view, { cards: [card] }),
  });
}

export const karamaDeclared = karamaCard.moment('declared', noArgs, ['CHOAM-25'], stillStands('karama'));

const holdAt = (depth: number): string => `karama-${depth}`;
const outcomes = { use: frames, stopped: frames };

const resolve = karamaCard.step('resolve', shape(outcomes), (game, { use, stopped }) => {
  const { seat, card, stopped: wasStopped } = conclude(game.table, 'karama');
  release(game.secrets(seat), holdAt(game.table.declared.length));
  if (wasStopped || !freeCards(game.secrets(seat)).includes(card)) return game.next(...stopped);
  const power = karamaConversion(game, null, { seat, card });
  playCard(
    game,
    seat,
    card,
    power ? 'KARAMA-9' : 'KARAMA-1',
    ...(power ? [cancellable({ power, proceed: use, otherwise: stopped })] : use),
  );
});
concludedBy(karamaCard, 'karama', resolve);

/** `use` is the card's immediate effect; `stopped` runs instead if another faction stops the card. */
export const playKarama = karamaCard.step(
  'play',
  shape({ seat: seated, card: cardId, ...outcomes }),
  (game, { seat, card, use, stopped }) => {
    setApart(game.secrets(seat), holdAt(game.table.declared.length), { cards: [card] });
    declare(game, { kind: 'karama', seat, stopped: false, card });
    game.next(karamaDeclared({}), resolve({ use, stopped }));
  },
);

karamaCard.sampler('known', (sampling) => {
  sampling.world.table.declared.forEach((entry, depth) => {
    if (entry.kind === 'karama') claimHold(sampling, entry.seat, holdAt(depth), { cards: [entry.card] });
  });
});

const specialUsed = karamaCard.event<{ seat: FactionId }>(
  'special-karama-used',
  'KARAMA-16',
  ({ seat }) => `${factionName(seat)} used ${its(seat)} once-a-game Karama power.`,
);

const spendSpecial = karamaCard.step('spend-special', oneSeat, (game, { seat }) => {
  statusOf(game.table, seat).specialKaramaUsed = true;
  specialUsed(game, { seat });
});

/** KARAMA-16: limits an action to this faction, once a game, and adds the field `card`. */
export function asSpecialKarama<Args, Fields>(
  faction: FactionId,
  action: ActionBuilder<Args, Fields>,
): ActionBuilder<Args, Fields & Record<'card', CardId>> {
  return withKarama(action.by(faction).when(({ table }) => !statusOf(table, faction).specialKaramaUsed));
}

export function playSpecialKarama(game: Play, seat: FactionId, card: CardId, ...use: Frame[]): void {
  game.next(playKarama({ seat, card, use: [spendSpecial({ seat }), ...use], stopped: [] }));
}
