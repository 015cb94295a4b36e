/** Selling cards (CHOAM-14 to CHOAM-18) and the Karama power (CHOAM-45). */
import { z } from 'zod';
import { worthlessSalesBarred } from '../../mechanisms/card-dealing.js';
import { discard } from '../../core/cards.js';
import { partingRefusal } from '../../core/commitments.js';
import { phaseClosing } from '../../core/hooks/turn.js';
import { asSpecialKarama, playSpecialKarama } from '../../core/karama.js';
import { income } from '../../core/economy/payment.js';
import { canUse } from '../../core/powers.js';
import { isKarama, isWorthless, type CardId } from '../../data/cards.js';
import { withAdvanced, withFaction } from '../../data/modules.js';
import { cardName } from '../../data/names.js';
import { PHASE_NAMES } from '../../data/phases.js';
import { defineModule, type SeatView } from '../../kernel/index.js';
import { cardId, count, noArgs, shape } from '../../state/atoms.js';
import { showCards } from '../../state/hands.js';
import { freeCards } from '../../state/holds.js';
import { distinct, without } from '../../state/lists.js';
import { declareCardUse } from './dealing.js';

const m = defineModule('choam-sales', withFaction('choam'));
export { m as sales };

export const endOfPhase = m.decision('end-of-phase', noArgs, {
  title: ({ table }) => `Sell or trade cards as the ${PHASE_NAMES[table.phase]} phase ends?`,
  who: () => 'choam',
  private: true,
  pass: 'Done',
});

m.on(phaseClosing, 'CHOAM-18', (game) => game.next(endOfPhase({})));

const earn = m.step('earn', shape({ amount: count, rule: z.string() }), (game, { amount, rule }) =>
  income(game, 'choam', amount, rule, 'for its cards'),
);

/** CHOAM-15 and CHOAM-16: another card of the same name in the hand. */
function twinOf(hand: readonly CardId[], card: CardId): CardId | undefined {
  return without(hand, [card]).find((other) => other === card || (isKarama(other) && isKarama(card)));
}

const SALES = { duplicate: { amount: 3, rule: 'CHOAM-14' }, worthless: { amount: 2, rule: 'CHOAM-17' } };

/** The card, or its twin, may have been played during the Karama window (TURN-11). */
const sell = m.step('sell', shape({ card: cardId, as: z.enum(['duplicate', 'worthless']) }), (game, { card, as }) => {
  const hand = freeCards(game.secrets('choam'));
  if (hand.includes(card) && (as === 'worthless' || twinOf(hand, card)))
    discard(game, 'choam', [card], SALES[as].rule, earn({ ...SALES[as] }));
});

export function duplicatesToSell({ secrets }: SeatView): CardId[] {
  const hand = freeCards(secrets);
  return distinct(hand).filter((card) => twinOf(hand, card));
}

export const worthlessToSell = (view: SeatView): CardId[] =>
  worthlessSalesBarred(view, false, null) ? [] : freeCards(view.secrets).filter(isWorthless);

m.action(endOfPhase, 'sell-duplicate', 'Sell a duplicate for 3 spice')
  .repeatable()
  .when((view) => canUse(view, 'card-dealing'))
  .one('card', { of: 'card', options: duplicatesToSell })
  .does((game, seat, { card }) => {
    const shown = [card, twinOf(game.secrets(seat).hand, card) ?? card];
    declareCardUse(game, shown, `selling a duplicate ${cardName(card)}`, sell({ card, as: 'duplicate' }));
  });

m.action(endOfPhase, 'sell-worthless', 'Sell a Worthless card for 2 spice')
  .repeatable()
  .when((view) => canUse(view, 'card-dealing'))
  .one('card', { of: 'card', options: worthlessToSell })
  .does((game, _, { card }) =>
    declareCardUse(game, [card], `selling ${cardName(card)}`, sell({ card, as: 'worthless' })),
  );

const karama = defineModule('choam-karama', withAdvanced('choam'));
export { karama as cashIn };

const cashInCards = karama.step('cash-in', shape({ cards: z.array(cardId) }), (game, { cards }) => {
  const stillHeld = without(cards, without(cards, freeCards(game.secrets('choam'))));
  discard(game, 'choam', stillHeld, 'CHOAM-45', earn({ amount: 3 * stillHeld.length, rule: 'CHOAM-45' }));
});

asSpecialKarama('choam', karama.freeAction('cash-in', 'Play Karama to cash in cards for 3 spice each'))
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
