/** The Ixians, the Tleilaxu, CHOAM and Richese. */
import { PASS, plan, ship } from '../moves';
import { lessonFor } from './lessonFor';

export const ixians = lessonFor(
  'ixians',
  {
    title: 'Cyborgs and suboids',
    words: [
      'The Ixians have two kinds of force. A **cyborg**, starred, is worth 2 in battle, moves two territories and carries 3 spice. A **suboid** is worth ½.',
      'After a victory, each surviving suboid can go to the Tanks in place of a cyborg that you lost. So send them out together.',
    ],
    task: 'You have just won Tuek’s Sietch, and it cost you both cyborgs. Get them back.',
    rules: ['IX-4', 'IX-5', 'IX-6', 'IX-7'],
    marks: ['tueks-sietch'],
    position: {
      factions: ['ixians', 'harkonnen', 'atreides'],
      phase: 'battle',
      forces: {
        ixians: { 'tueks-sietch': { elite: 2, regular: 3 } },
        harkonnen: { carthag: 8, 'tueks-sietch': 2 },
        atreides: { arrakeen: 10 },
      },
    },
    asks: ['cyborgs/offer'],
    script: { ixians: [plan('ctair-pilru', 4)], harkonnen: [plan('feyd-rautha', 2)] },
    until: ['first-answer'],
    goal: [
      {
        count: 'elites-in-tanks',
        atMost: 0,
        otherwise:
          'A cyborg is worth four suboids in battle, and costs more to revive. Exchange two suboids, one for each.',
      },
    ],
    praise: 'You dialed 4, and in the end it cost you a strength of 1.',
    solution: [{ type: 'exchange-suboids', forces: { 'tueks-sietch:5/regular': 2 } }],
    slips: [[PASS]],
  },
  {
    title: 'The stronghold that walks',
    words: [
      'You own a sixth stronghold, safe from storm and worm, which only you can ship into. Before each storm it may travel up to three territories, and take 2 spice for each force inside from every heap that it passes.',
      'You also see all the cards before each auction, and send one back to the deck. Your ally may swap a card that it has just bought for a new one.',
    ],
    task: 'Lay out a route for the Hidden Mobile Stronghold: first the Polar Sink, where it stands, then the heap in Hagga Basin. Take all 6 spice.',
    rules: ['IX-3', 'IX-10', 'IX-14', 'IX-16'],
    marks: ['polar-sink', 'hagga-basin'],
    position: {
      factions: ['ixians', 'harkonnen', 'atreides'],
      forces: {
        ixians: { 'hidden-mobile-stronghold': { elite: 3, regular: 3 } },
        harkonnen: { carthag: 10 },
        atreides: { arrakeen: 10 },
      },
      boardSpice: { 'hagga-basin:13': 6 },
    },
    asks: ['ixian-stronghold/move', 'ixian-stronghold/gather'],
    goal: [
      {
        count: 'spice',
        atLeast: 16,
        otherwise: 'The route has to touch sector 13 of Hagga Basin. Then take all that is offered.',
      },
    ],
    praise: 'A harvest with nobody on the sand, before anyone else could reach it.',
    solution: [
      { type: 'move-stronghold', route: ['polar-sink', 'hagga-basin:13'] },
      { type: 'gather-spice', spice: { 'hagga-basin:13': 6 } },
    ],
    slips: [[PASS]],
  },
);

export const tleilaxu = lessonFor('tleilaxu', {
  title: 'Face Dancers',
  words: [
    'The Tleilaxu have no traitors, but three **Face Dancers**. When one of those leaders wins a battle, anyone’s battle, you may reveal it: the leader dies, the winner’s forces go home to its reserves, and as many of yours may take their place.',
    'Death is your trade. The others pay you for their revivals, and you revive without limit at half price. You can halve the price for your ally too.',
  ],
  task: 'Feyd-Rautha has just taken Arrakeen for the Harkonnen. But that is not Feyd-Rautha. Take the city, with 5 forces.',
  rules: ['TLX-5', 'TLX-8', 'TLX-9', 'TLX-14'],
  marks: ['arrakeen'],
  pointsAt: 'shield',
  position: {
    factions: ['harkonnen', 'atreides', 'tleilaxu'],
    phase: 'battle',
    forces: { harkonnen: { carthag: 5, arrakeen: 8 }, atreides: { arrakeen: 3 } },
    traitors: { tleilaxu: ['feyd-rautha', 'duncan-idaho', 'umman-kudu'] },
  },
  asks: ['face-dancers/reveal', 'face-dancers/replace'],
  script: { harkonnen: [plan('feyd-rautha', 3)], atreides: [plan('thufir-hawat', 3)] },
  goal: [
    { happened: 'face-dancer-revealed', otherwise: 'The mask stayed on, and the Harkonnen keep Arrakeen. Reveal him.' },
    {
      forcesIn: 'arrakeen',
      atLeast: 5,
      otherwise: 'Five Harkonnen went home, so five of your reserves may replace them, free. Send them all.',
    },
  ],
  praise: 'Two houses bled for Arrakeen, and it is yours.',
  solution: [
    { type: 'reveal-face-dancer' },
    { type: 'replace-forces', to: 'arrakeen:10', forces: { 'reserves/regular': 5 } },
  ],
  slips: [[PASS], [{ type: 'reveal-face-dancer' }, PASS]],
});

export const choam = lessonFor('choam', {
  title: 'Everything has a price',
  words: [
    'CHOAM is paid 2 spice for each faction in the game, every turn, and pays the others’ charity out of it. You hold five cards, and revive any number of forces at 1 spice each.',
    'At the end of any phase you may sell a **duplicate** card for 3 spice, and a **worthless** one for 2. Each worthless card also has a trick that only you can play. Once a turn you may trade a card with your ally.',
  ],
  task: 'You have 2 spice. Raise that to 7 by selling cards.',
  rules: ['CHOAM-4', 'CHOAM-14', 'CHOAM-17', 'CHOAM-19'],
  pointsAt: 'shield',
  position: {
    factions: ['choam', 'harkonnen', 'atreides'],
    phase: 'revival',
    forces: { harkonnen: { carthag: 10 }, atreides: { arrakeen: 10 } },
    hands: { choam: ['snooper', 'snooper', 'baliset', 'stunner'] },
  },
  asks: ['choam-sales/end-of-phase'],
  until: ['shipment/ship'],
  goal: [
    {
      count: 'spice',
      atLeast: 7,
      otherwise:
        'There are two sales to make: the second Snooper for 3, and the Baliset for 2. Make both before you finish.',
    },
  ],
  praise: 'Five spice in time for shipping, and you still hold a weapon and a defense. No card is a bad buy for CHOAM.',
  solution: [
    { type: 'sell-duplicate', card: 'snooper' },
    { type: 'sell-worthless', card: 'baliset' },
  ],
  slips: [[{ type: 'sell-duplicate', card: 'snooper' }, PASS]],
});

export const richese = lessonFor('richese', {
  title: 'The No-Field',
  words: [
    'Instead of forces, Richese may ship a face-down **No-Field** token worth 0, 3 or 5, for the price of one force. It counts as one force until it is revealed, and then that many arrive from your reserves. You cannot use the same token twice running.',
    'Your income is a **cache** of ten inventions. You auction one each turn, and the buyer pays you. Your ally may ship by No-Field too.',
  ],
  task: 'You have 1 spice. Get the strength of 5 forces into Tuek’s Sietch.',
  rules: ['RICH-9', 'RICH-24', 'RICH-25', 'RICH-28'],
  marks: ['tueks-sietch'],
  position: {
    factions: ['richese', 'harkonnen', 'atreides'],
    phase: 'movement',
    spice: { richese: 1 },
    forces: { harkonnen: { carthag: 10 }, atreides: { arrakeen: 10 } },
  },
  asks: ['shipment/ship'],
  until: ['first-answer'],
  goal: [
    {
      chose: { type: 'ship', to: 'tueks-sietch:5', token: 5 },
      otherwise: 'One spice buys one force, or one token. Ship by No-Field to Tuek’s Sietch, and choose the 5.',
    },
  ],
  praise: 'The others see a question mark. It may be five forces or none, and there is one way for them to find out.',
  solution: [{ type: 'ship', route: 'no-field', to: 'tueks-sietch:5', token: 5, forces: {} }],
  slips: [[ship(1, 'tueks-sietch:5')]],
});
