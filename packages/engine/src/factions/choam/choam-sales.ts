/** Selling cards (CHOAM-14 to CHOAM-18) and the Karama power (CHOAM-45). */
import { z } from 'zod';
import {
  asSpecialKarama,
  canUse,
  cardId,
  cardName,
  count,
  defineModule,
  discard,
  distinct,
  freeCards,
  income,
  isKarama,
  isWorthless,
  noArgs,
  partingRefusal,
  PHASE_NAMES,
  phaseClosing,
  playSpecialKarama,
  shape,
  showCards,
  withAdvanced,
  withFaction,
  without,
  type CardId,
  type SeatView,
} from '../../authoring.js';
import { worthlessSalesBarred } from '../../mechanisms/card-dealing.js';
import { declareCardUse } from './dealing.js';

export const choamSales = defineModule('choam-sales', withFaction('choam'));

export const endOfPhase = choamSales.decision('end-of-phase', noArgs, {
  title: ({ table }) => `Sell or trade cards as the ${PHASE_NAMES[table.phase]} phase ends?`,
  who: () => 'choam',
  private: true,
  pass: 'Done',
});

choamSales.on(phaseClosing, 'CHOAM-18', (game) => game.next(endOfPhase({})));

const earn = choamSales.step('earn', shape({ amount: count, rule: z.string() }), (game, { amount, rule }) =>
  income(game, 'choam', amount, rule, 'for its cards'),
);

/** CHOAM-15 and CHOAM-16: another card of the same name in the hand. */
function twinOf(hand: readonly CardId[], card: CardId): CardId | undefined {
  return without(hand, [card]).find((other) => other === card || (isKarama(other) && isKarama(card)));
}

const SALES = { duplicate: { amount: 3, rule: 'CHOAM-14' }, worthless: { amount: 2, rule: 'CHOAM-17' } };

/** The card, or its twin, may have been played during the Karama window (TURN-11). */
const sell = choamSales.step(
  'sell',
  shape({ card: cardId, as: z.enum(['duplicate', 'worthless']) }),
  (game, { card, as }) => {
    const hand = freeCards(game.secrets('choam'));
    if (hand.includes(card) && (as === 'worthless' || twinOf(hand, card)))
      discard(game, 'choam', [card], SALES[as].rule, earn({ ...SALES[as] }));
  },
);

function duplicatesToSell({ secrets }: SeatView): CardId[] {
  const hand = freeCards(secrets);
  return distinct(hand).filter((card) => twinOf(hand, card));
}

const worthlessToSell = (view: SeatView): CardId[] =>
  worthlessSalesBarred(view, false, null) ? [] : freeCards(view.secrets).filter(isWorthless);

choamSales
  .action(endOfPhase, 'sell-duplicate', 'Sell a duplicate for 3 spice')
  .repeatable()
  .when((view) => canUse(view, 'card-dealing'))
  .one('card', { of: 'card', options: duplicatesToSell })
  .does((game, seat, { card }) => {
    const shown = [card, twinOf(game.secrets(seat).hand, card) ?? card];
    declareCardUse(game, shown, `selling a duplicate ${cardName(card)}`, sell({ card, as: 'duplicate' }));
  });

choamSales
  .action(endOfPhase, 'sell-worthless', 'Sell a Worthless card for 2 spice')
  .repeatable()
  .when((view) => canUse(view, 'card-dealing'))
  .one('card', { of: 'card', options: worthlessToSell })
  .does((game, _, { card }) =>
    declareCardUse(game, [card], `selling ${cardName(card)}`, sell({ card, as: 'worthless' })),
  );

export const choamKarama = defineModule('choam-karama', withAdvanced('choam'));

const cashInCards = choamKarama.step('cash-in', shape({ cards: z.array(cardId) }), (game, { cards }) => {
  const stillHeld = without(cards, without(cards, freeCards(game.secrets('choam'))));
  discard(game, 'choam', stillHeld, 'CHOAM-45', earn({ amount: 3 * stillHeld.length, rule: 'CHOAM-45' }));
});

asSpecialKarama('choam', choamKarama.freeAction('cash-in', 'Play Karama to cash in cards for 3 spice each'))
  .some('cards', {
    of: 'card',
    from: ({ secrets }, { card }) => ({
      options: without(freeCards(secrets), [card]),
      min: 1,
      max: secrets.hand.length,
    }),
    refuse: (view, { card, cards }) => partingRefusal(view, { cards: [card, ...cards] }),
  })
  .does((game, seat, { card, cards }) => {
    showCards(game.state, seat, [card, ...cards], 'all');
    playSpecialKarama(game, seat, card, cashInCards({ cards }));
  });
