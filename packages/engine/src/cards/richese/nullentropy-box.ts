/** RCARD-34 and RCARD-35. The Box keeps its place in the hand, set apart, until a card has been picked to fill it. */
import { z } from 'zod';
import {
  addToHand,
  cardId,
  cardPlayed,
  cardReceived,
  claimHold,
  defineModule,
  distinct,
  factionName,
  freeSpice,
  heldFor,
  inNoHand,
  isPending,
  oneSeat,
  partingRefusal,
  payFee,
  pileUp,
  quoteFee,
  release,
  removeOne,
  setApart,
  showCards,
  shuffleWith,
  takeFromHand,
  withFaction,
  type CardId,
  type ConfidenceAccess,
  type FactionId,
  type Fee,
  type Play,
  type TableView,
} from '../../authoring.js';

export const nullentropyBox = defineModule('nullentropy-box', withFaction('richese'));

const CARD = 'nullentropy-box';
const PRICE = 2;

/** For the faction that has played the Box. */
const searching = nullentropyBox.lasting('searching-discards');

const searcher = (reader: TableView): FactionId | undefined =>
  reader.table.order.find((seat) => searching.holds(reader, seat));

/** The discard pile, for the faction that is looking through it. */
const searchedPile: ConfidenceAccess<CardId[]> = nullentropyBox.confidence('searched-pile', z.array(cardId), {
  known(sampling) {
    const { world, cards } = sampling;
    const seat = searcher(world);
    if (seat) claimHold(sampling, seat, CARD, { cards: [CARD] });
    world.hidden.discard.push(...(searchedPile.get(world) ?? []).filter((card) => removeOne(cards, card)));
  },
  answers({ world }) {
    const seat = searcher(world);
    if (seat && !searchedPile.get(world)) showPile(world, seat);
  },
});

/** Sorted, since the order of a shuffled pile is nobody's to know. */
const contents = ({ hidden }: Play): CardId[] => hidden.discard.toSorted();

function showPile(game: Play, seat: FactionId): void {
  searchedPile.set(game, contents(game), [seat]);
}

/** Sealed, so that nothing comes between the look and the choice: a card could change the pile, or take the Box. */
const choose = nullentropyBox.decision('choose', oneSeat, {
  title: 'Take a card from the discard pile',
  who: (_, { seat }) => seat,
  sealed: true,
});

const FEE: Fee = { purpose: CARD, rule: 'RCARD-34' };

nullentropyBox
  .freeAction(CARD, 'Play Nullentropy Box to search the discard pile')
  .holding(CARD)
  .when(({ table, secrets }) => table.piles.discard > 0 && freeSpice(secrets) >= PRICE)
  .whole((view) => partingRefusal(view, { spice: PRICE, cards: [CARD] }))
  .quoted((view) => quoteFee(view, PRICE, FEE))
  .does((game, seat) => {
    setApart(game.secrets(seat), CARD, { cards: [CARD] });
    showCards(game.state, seat, [CARD], 'all');
    searching.begin(game, 'phase', seat);
    showPile(game, seat);
    cardPlayed(game, { seat, card: CARD, rule: 'RCARD-34' });
    payFee(game, seat, PRICE, FEE);
    game.next(choose({ seat }));
  });

const searched = nullentropyBox.event<{ seat: FactionId }>(
  'discards-searched',
  'RCARD-34',
  ({ seat }) => `${factionName(seat)} took a card from the discard pile and shuffled the rest.`,
);

nullentropyBox
  .action(choose, 'take-discard', 'Take this card')
  .one('card', { of: 'card', options: (view) => distinct(searchedPile.get(view) ?? []) })
  .does((game, seat, { card }) => {
    const { state, hidden } = game;
    searching.end(game);
    searchedPile.clear(game);
    release(game.secrets(seat), CARD);
    takeFromHand(state, seat, CARD, 'all');
    removeOne(hidden.discard, card);
    addToHand(state, seat, card);
    shuffleWith(hidden, CARD, hidden.discard);
    searched(game, { seat });
    cardReceived(game, { seat, card, rule: 'RCARD-34' }, [seat]);
    pileUp(game, [{ seat, card: CARD }]);
  });

nullentropyBox.invariant((game, report) => {
  const seat = searcher(game);
  const sound = seat
    ? heldFor(game.secrets(seat), CARD)?.cards[0] === CARD && searchedPile.get(game)?.join() === contents(game).join()
    : searchedPile.get(game) === undefined;
  if (!sound || (seat !== undefined) !== isPending(game, choose))
    report('hidden.discard', 'disagrees with the Nullentropy Box being played');
});

/** Once the Box has been played, any discard may be back in a hand. Semuta Drug may have taken the Box itself. */
nullentropyBox.adjust(inNoHand, 'RCARD-34', (discarded) =>
  discarded.includes(CARD) || discarded.includes('semuta-drug') ? [] : discarded,
);
