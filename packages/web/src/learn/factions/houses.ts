/** The Atreides, the Harkonnen and the Emperor. */
import { bid, PASS, plan } from '../moves';
import { lessonFor } from './lessonFor';

export const atreides = lessonFor('atreides', {
  title: 'Know, and pay less',
  words: [
    'The Atreides have no great army and no income. They have knowledge: every card at auction, the next spice blow, and one part of each opponent’s plan.',
    'The **Tracker** remembers who bought what. When you already know their cards, do not waste Prescience on the weapon: ask for the **dial**, and win by a hair.',
    'Your ally gets your Prescience too. In the Advanced game, seven forces lost in battle wake the Kwisatz Haderach, who adds 2 to a leader.',
  ],
  task: 'Eight forces each, no cards, and you win ties. Take Carthag with at least 5 forces left.',
  rules: ['ATR-2', 'ATR-5', 'ATR-10', 'ATR-13'],
  position: {
    factions: ['atreides', 'harkonnen', 'emperor'],
    phase: 'battle',
    forces: { atreides: { arrakeen: 5, carthag: 8 }, harkonnen: { carthag: 8 } },
  },
  asks: ['battles/choose', 'atreides-prescience/ask', 'plan/plan'],
  script: {
    harkonnen: [
      { type: 'answer-dial', answer: 2 },
      { type: 'answer-leader', answer: 'feyd-rautha' },
      plan('feyd-rautha', 2),
    ],
  },
  goal: [
    { wins: 'battle', otherwise: 'Ask for their dial, add 6 for their best leader, and match that total.' },
    {
      forcesIn: 'carthag',
      atLeast: 5,
      otherwise: 'You paid for a fight that they never offered. They dialed only 2, and Prescience would tell you so.',
    },
  ],
  praise: 'Eight Harkonnen for three of yours. Blind, you could not have been sure at any price.',
  solution: [{ type: 'prescience', element: 'dial' }, plan('lady-jessica', 3)],
  slips: [
    [{ type: 'prescience', element: 'dial' }, plan('lady-jessica', 2)],
    [PASS, plan('lady-jessica', 7)],
  ],
});

export const harkonnen = lessonFor(
  'harkonnen',
  {
    title: 'Two for the price of one',
    words: [
      'The Harkonnen live on treachery. You hold up to **eight** cards, and with every card that you buy you draw another, free, which not even the Atreides see.',
      'So a card is worth twice as much to you as to anyone else. You have no income, though: strike early, while your hand is the best at the table.',
    ],
    task: 'The Atreides like this card. Outbid them, and keep at least 5 of your 10 spice.',
    rules: ['HARK-1', 'HARK-4'],
    position: {
      factions: ['atreides', 'harkonnen', 'fremen'],
      phase: 'bidding',
      forces: { atreides: { arrakeen: 10 }, harkonnen: { carthag: 10 }, fremen: { 'sietch-tabr': 10 } },
      treacheryDeck: ['gom-jabbar', 'kulon', 'snooper', 'shield'],
    },
    asks: ['bidding/bid'],
    script: { atreides: [bid(3)] },
    until: ['lot-sold'],
    goal: [
      {
        count: 'cards',
        atLeast: 2,
        otherwise:
          'The Atreides saw that card, and wanted it. For 4 spice you would have had it, and a second one too.',
      },
      {
        count: 'spice',
        atLeast: 5,
        otherwise: 'Two cards, but no spice to ship with. One more than their bid is enough.',
      },
    ],
    praise: 'A weapon and a defense, from a single auction.',
    solution: [bid(4)],
    slips: [[PASS], [bid(8)]],
  },
  {
    title: 'Four traitors',
    words: [
      'Others keep one traitor. You keep **all four**, and may call them in your ally’s battles too. In the Advanced game you also capture leaders from those you beat.',
      'When you are the aggressor in several battles, you choose which comes first. Look behind your shield to see whose leaders are yours.',
    ],
    task: 'You are outnumbered in two places. Begin with the battle where treachery can save you, and win it.',
    rules: ['HARK-2', 'HARK-6', 'BATTLE-6'],
    marks: ['arrakeen', 'tueks-sietch'],
    pointsAt: 'shield',
    position: {
      factions: ['harkonnen', 'atreides', 'emperor'],
      phase: 'battle',
      forces: {
        harkonnen: { carthag: 6, arrakeen: 2, 'tueks-sietch': 2 },
        atreides: { arrakeen: 9 },
        emperor: { 'tueks-sietch': 9 },
      },
      traitors: { harkonnen: ['thufir-hawat', 'lady-jessica', 'gurney-halleck', 'umman-kudu'] },
    },
    asks: ['battles/choose', 'plan/plan', 'traitors/call'],
    script: { atreides: [plan('lady-jessica', 5)], emperor: [plan('hasimir-fenring', 4)] },
    until: ['battle-resolved'],
    goal: [
      {
        wins: 'battle',
        otherwise:
          'The three best Atreides leaders are your traitors, and none of the Emperor’s is. Fight for Arrakeen, and call the traitor.',
      },
    ],
    praise: 'Arrakeen falls without a blow. Every leader who faces you has to wonder.',
    solution: [
      { type: 'choose-battle', territory: 'arrakeen', opponent: 'atreides' },
      plan('piter-de-vries', 0),
      { type: 'call-traitor' },
    ],
    slips: [[{ type: 'choose-battle', territory: 'tueks-sietch', opponent: 'emperor' }, plan('feyd-rautha', 2)]],
  },
);

export const emperor = lessonFor('emperor', {
  title: 'The house always wins',
  words: [
    'Whatever another faction pays for a treachery card, it pays **to you**. What you pay goes to the bank. So bid to raise the price, and then step aside.',
    'You start with nobody on the planet, and ship in when your purse is full. You may give your ally spice, and buy it three extra revivals. In the Advanced game your five Sardaukar fight double, except against the Fremen.',
  ],
  task: 'Your spies say that the Harkonnen will go as high as 5 for this card. Make them pay all of it.',
  rules: ['EMP-2', 'EMP-3', 'EMP-5', 'EMP-8'],
  position: {
    factions: ['harkonnen', 'emperor', 'fremen'],
    phase: 'bidding',
    forces: { harkonnen: { carthag: 10 }, fremen: { 'sietch-tabr': 10 } },
  },
  asks: ['bidding/bid'],
  script: { harkonnen: [1, 2, 3, 4, 5].map(bid) },
  until: ['lot-sold'],
  goal: [
    {
      count: 'cards',
      atMost: 0,
      otherwise:
        'You bid too high and won, and your spice went to the bank. Stop at 4, and let them have the last word.',
    },
    {
      count: 'spice',
      atLeast: 15,
      otherwise: 'They got it cheaply. Bid 4, so that they must say 5, and only then pass.',
    },
  ],
  praise: 'Five spice, for raising an eyebrow. That is five more forces in a stronghold.',
  solution: [bid(4), PASS],
  slips: [[bid(5)], [PASS]],
});
