/** Spending spice: bidding, revival and the cards that are played outside a battle. */
import type { Lesson } from '../lesson';
import { bid, PASS } from '../moves';
import { table } from './table';

export const bidding: Lesson = {
  id: 'bidding',
  title: 'Bidding',
  summary: 'Buy what kills. Leave the rest.',
  glyph: 'gavel',
  seat: 'atreides',
  steps: [
    {
      title: 'The auction',
      words: [
        'Every turn, **treachery cards** are auctioned face down, one at a time. Bids go round until all the others pass, and only the winner pays: to the Emperor, who grows rich on it.',
        'The others bid blind. You, the Atreides, see each card. Select a card, or anything else on the table, to read what it does.',
        'Shipping comes after the auction, so never spend everything.',
      ],
      task: 'This one is a Crysknife, a weapon. Buy it, and keep at least 6 of your 10 spice.',
      rules: ['BID-7', 'BID-9', 'ATR-2', 'EMP-2'],
      position: table({ phase: 'bidding', storm: 3, treacheryDeck: ['crysknife', 'shield'] }),
      asks: ['bidding/bid'],
      script: { harkonnen: [bid(1)], emperor: [bid(2)] },
      until: ['lot-sold'],
      goal: [
        { holds: 'crysknife', otherwise: 'The Emperor has a weapon for 2 spice. One more would have made it yours.' },
        {
          count: 'spice',
          atLeast: 6,
          otherwise: 'Yours, but you overpaid, and there is little left to ship with. Raise by one at a time.',
        },
      ],
      praise: 'A weapon, and spice to spare. Try to go into every battle with one weapon and one defense.',
      solution: [bid(3)],
      slips: [[PASS], [bid(6)]],
    },
    {
      title: 'Let it go',
      words: [
        'You start a game with one card and may hold up to four. You cannot simply throw one away. Five cards in the deck are **worthless**: the usual way to be rid of one is to play it in a battle.',
        'If nobody bids on a card, the auction is over for this turn. And if you ever come to it with 0 or 1 spice, **CHOAM Charity** first brings you up to 2. The table claims it for you.',
      ],
      task: 'Look at the card for sale, and decide what it is worth.',
      rules: ['BID-1', 'CARD-6', 'CHARITY-1'],
      position: table({
        phase: 'bidding',
        storm: 3,
        hands: { atreides: ['crysknife'] },
        treacheryDeck: ['baliset', 'shield'],
      }),
      asks: ['bidding/bid'],
      script: { emperor: [bid(2)] },
      until: ['lot-sold'],
      goal: [
        {
          lacks: 'baliset',
          otherwise: 'You now own a musical instrument. It fills a place in your hand and does nothing. Pass instead.',
        },
      ],
      praise:
        'The Emperor has paid 2 spice for a Baliset. The Tracker, beside the Chronicle, remembers that he holds it.',
      solution: [PASS],
      slips: [[bid(3)]],
    },
  ],
};

export const revival: Lesson = {
  id: 'revival',
  title: 'Revival and special cards',
  summary: 'Raise your dead, and seize your moment.',
  glyph: 'tanks',
  seat: 'atreides',
  steps: [
    {
      title: 'The Tanks',
      words: [
        'Nobody is ever out of the game. Dead forces wait in the **Tanks**, and after the auction you may **revive** up to 3 of them to your reserves. For the Atreides two are free, and the third costs 2 spice.',
        'Leaders are harder to get back. Once all five have died, you may revive one a turn, for its strength in spice.',
      ],
      task: 'Seven of your forces are dead. Revive as many as you may.',
      rules: ['REVIVE-2', 'REVIVE-3', 'REVIVE-5', 'REVIVE-9'],
      position: table({ turn: 4, phase: 'revival', tanks: { atreides: 7 }, spice: { atreides: 6 } }),
      asks: ['revival/turn'],
      until: ['shipment/ship'],
      goal: [
        {
          count: 'forces-in-tanks',
          atMost: 4,
          otherwise:
            'You could have had three: two for nothing, and one for 2 spice. Unused revivals are not saved up.',
        },
      ],
      praise: 'Three more in reserve, ready to ship this very turn. Always take the free ones.',
      solution: [{ type: 'revive-forces', forces: { regular: 3 } }],
      slips: [[{ type: 'revive-forces', forces: { regular: 2 } }, PASS]],
    },
    {
      title: 'Your chance',
      words: [
        'Some cards are neither weapon nor defense, and have a moment of their own. When you hold one, the table stops to offer you **your chance**, with the card as a button under the question.',
        'You are never obliged: pass, and you keep the card for later. Most of the time that is the right answer. Not today.',
        'The others are not told that you were asked. If the table stops too often, **Standing orders** in Settings pass for you.',
      ],
      task: 'You are about to ship, with nobody in reserve. Play the Tleilaxu Ghola to revive 5 forces for nothing.',
      rules: ['TURN-10', 'CARD-8', 'CARD-9'],
      position: table({ turn: 4, phase: 'movement', tanks: { atreides: 10 }, hands: { atreides: ['tleilaxu-ghola'] } }),
      asks: ['windows/open'],
      until: ['first-answer'],
      goal: [
        {
          count: 'forces-in-tanks',
          atMost: 5,
          otherwise:
            'The card is good for five forces. Choose its button, and raise the number to 5 before you confirm.',
        },
      ],
      praise: 'Five forces, on top of your ordinary revivals. The card is spent, and goes to the discard pile.',
      solution: [{ type: 'ghola-forces', forces: { regular: 5 } }],
      slips: [[PASS]],
    },
    {
      title: 'Karama',
      words: [
        'Every faction bends the rules. The Fremen land for nothing in the west and walk two territories, and the Harkonnen hold up to eight cards. Select an emblem in the list of factions to read its powers.',
        'A **Karama** card cancels one use of such a power. It can instead take the card at auction for nothing, or halve the price of a shipment.',
        'If you lose the thread, the **Chronicle**, outlined in yellow, tells everything that has happened, with the rule behind it.',
      ],
      task: 'The Harkonnen have bought a card, and are about to draw a second one free. Stop them.',
      rules: ['KARAMA-1', 'KARAMA-5', 'HARK-4'],
      pointsAt: 'records',
      position: {
        factions: ['atreides', 'harkonnen', 'fremen'],
        turn: 4,
        phase: 'bidding',
        forces: { atreides: { arrakeen: 10 }, harkonnen: { carthag: 10 }, fremen: { 'sietch-tabr': 10 } },
        hands: { atreides: ['karama'] },
        treacheryDeck: ['snooper'],
      },
      asks: ['karama/window'],
      script: { harkonnen: [bid(2)] },
      until: ['first-answer'],
      goal: [
        {
          happened: 'power-cancelled',
          otherwise:
            'They have two cards for the price of one. In a real game you might well save the Karama, but try it once.',
        },
      ],
      praise: 'One card, like everybody else. Remember that your own foresight can be cancelled in the same way.',
      solution: [{ type: 'karama-cancel' }],
      slips: [[PASS]],
    },
  ],
};
