/** The Fremen, the Guild and the Bene Gesserit, who each have a victory of their own. */
import { move, PASS, plan, ship } from '../moves';
import { lessonFor } from './lessonFor';

export const fremen = lessonFor(
  'fremen',
  {
    title: 'The desert is home',
    words: [
      'The Fremen are poor, and hardly need spice. Your reserves are already on the planet: they arrive **free**, within two territories of the Great Flat. You walk **two** territories, and three of your dead return each turn for nothing.',
      'If nobody has won by the last turn, you do, so long as no one else is in Sietch Tabr or Habbanya Sietch, and no Atreides, Harkonnen, Emperor or Richese is in Tuek’s. With no Guild in the game, you do in any case.',
    ],
    task: 'With no spice at all, put 5 forces in Habbanya Sietch. Arrive near it, and then walk.',
    rules: ['FRE-3', 'FRE-5', 'FRE-11', 'FRE-12'],
    marks: ['habbanya-sietch', 'false-wall-west'],
    position: {
      factions: ['fremen', 'harkonnen', 'guild'],
      phase: 'movement',
      spice: { fremen: 0 },
      forces: { fremen: { 'sietch-tabr': 10 }, harkonnen: { carthag: 10 }, guild: { 'tueks-sietch': 5 } },
    },
    asks: ['shipment/ship', 'move/move'],
    goal: [
      {
        forcesIn: 'habbanya-sietch',
        atLeast: 5,
        otherwise:
          'Bring five or more to False Wall West. From there the sietch is two territories away, across Habbanya Ridge Flat.',
      },
    ],
    praise: 'A stronghold out of thin air. Anyone else would have paid the Guild for it.',
    solution: [ship(5, 'false-wall-west:17'), move(5, 'false-wall-west:17', 'habbanya-sietch:17')],
    slips: [[ship(5, 'the-great-flat:15'), PASS]],
  },
  {
    title: 'Ride the worm',
    words: [
      'Shai-Hulud does not eat the Fremen. After the Nexus, those who stood where it rose may **ride** it to any territory on the map, free, and still ship and move that turn.',
      'You can protect an ally from worms, and give it your three free revivals. In the Advanced game you foresee the storm, fight at full strength without spice, and have three Fedaykin who count double.',
    ],
    task: 'A worm has risen under your 6 forces. Ride them all across the world, to Tuek’s Sietch.',
    rules: ['FRE-6', 'FRE-7', 'FRE-13'],
    marks: ['the-great-flat', 'tueks-sietch'],
    position: {
      factions: ['fremen', 'harkonnen', 'atreides'],
      phase: 'blow',
      lastTerritories: ['the-great-flat'],
      spiceDeck: ['shai-hulud', 'old-gap'],
      forces: {
        fremen: { 'sietch-tabr': 4, 'the-great-flat:15': 6 },
        harkonnen: { carthag: 10 },
        atreides: { arrakeen: 10 },
      },
    },
    asks: ['worm-riders/ride'],
    until: ['first-answer'],
    goal: [
      {
        forcesIn: 'tueks-sietch',
        atLeast: 6,
        otherwise: 'A worm gives one ride. Choose Tuek’s Sietch, and take all six.',
      },
    ],
    praise: 'What others flee, you wait for. Leave a few forces on the last blow, and no stronghold is out of reach.',
    solution: [{ type: 'ride', to: 'tueks-sietch:5', forces: { 'the-great-flat:15/regular': 6 } }],
    slips: [[PASS]],
  },
);

export const guild = lessonFor('guild', {
  title: 'Anywhere, at half price',
  words: [
    'Everyone who ships pays **you**, and you ship at **half price**. You can also ship across the planet, from any territory to any other, or back to your reserves. Your ally shares your prices and your crossings.',
    'Time is on your side: if nobody has won by the last turn, the Guild wins, unless the Fremen have kept their sietches. So spoil whoever is ahead. In the Advanced game you also choose when to take your turn.',
  ],
  task: 'Your reserves are gone, you have 3 spice, and 6 forces are stranded in Red Chasm. Put them all in Habbanya Sietch.',
  rules: ['GUILD-2', 'GUILD-4', 'GUILD-5', 'GUILD-9'],
  marks: ['red-chasm', 'habbanya-sietch'],
  position: {
    factions: ['guild', 'harkonnen', 'atreides'],
    turn: 7,
    phase: 'movement',
    spice: { guild: 3 },
    tanks: { guild: 9 },
    forces: { guild: { 'tueks-sietch': 5, 'red-chasm:7': 6 }, harkonnen: { carthag: 10 }, atreides: { arrakeen: 10 } },
  },
  asks: ['shipment/ship'],
  until: ['first-answer'],
  goal: [
    {
      forcesIn: 'habbanya-sietch',
      atLeast: 6,
      otherwise: 'Ship across the planet, from Red Chasm. Six forces into a stronghold cost you just 3 spice.',
    },
  ],
  praise: 'From one edge of the map to the other, for 3 spice. And you still have your move.',
  solution: [
    { type: 'ship', route: 'cross', from: 'red-chasm', to: 'habbanya-sietch:17', forces: { 'red-chasm:7/regular': 6 } },
  ],
  slips: [[PASS]],
});

export const beneGesserit = lessonFor(
  'bene-gesserit',
  {
    title: 'The Voice',
    words: [
      'Before the plans, the Bene Gesserit may use the **Voice**: you command your opponent to play, or not to play, one kind of card, and they must obey if they can. You may do so in your ally’s battles too.',
      'All five of your leaders are worth 5. And whenever another faction ships from off the planet, one of your forces may go along free, to the Polar Sink.',
    ],
    task: 'You hold a Crysknife, a projectile weapon. Their only card is a Shield, a projectile defense. Make your knife count, and win.',
    rules: ['BG-6', 'BG-9', 'BG-11'],
    position: {
      factions: ['bene-gesserit', 'harkonnen', 'atreides'],
      phase: 'battle',
      forces: { 'bene-gesserit': { carthag: 3 }, harkonnen: { carthag: 5 }, atreides: { arrakeen: 10 } },
      hands: { 'bene-gesserit': ['crysknife'], harkonnen: ['shield'] },
    },
    asks: ['battles/choose', 'bene-gesserit-voice/command', 'plan/plan'],
    script: { harkonnen: [plan('feyd-rautha', 5, { defense: 'shield' }), plan('feyd-rautha', 5)] },
    goal: [
      {
        wins: 'battle',
        otherwise:
          'With their leader alive they make 11. Command them not to play a projectile defense, and then play the Crysknife.',
      },
    ],
    praise: 'He had the Shield in his hand, and could not raise it.',
    solution: [
      { type: 'voice', order: 'must-not-play', entry: 'projectile-defense' },
      plan('alia', 0, { weapon: 'crysknife' }),
    ],
    slips: [[PASS, plan('alia', 3, { weapon: 'crysknife' })]],
  },
  {
    title: 'Plans within plans',
    words: [
      'Before the game begins you secretly **predict** one faction and one turn. If that faction wins by strongholds on that turn, with an ally or without, you win instead, alone.',
      'In the Advanced game your forces can also share territories as peaceful advisors, and your worthless cards work as Karama.',
    ],
    task: 'You predicted the Harkonnen on turn 5, and it is turn 5. Only your army in Tuek’s Sietch stands in their way. Win the game.',
    rules: ['BG-3', 'BG-4', 'BG-5'],
    marks: ['tueks-sietch'],
    position: {
      factions: ['harkonnen', 'bene-gesserit', 'fremen'],
      turn: 5,
      phase: 'movement',
      forces: {
        harkonnen: { carthag: 6, arrakeen: 5, 'tueks-sietch': 1 },
        'bene-gesserit': { 'tueks-sietch': 8 },
        fremen: { 'sietch-tabr': 10 },
      },
      pieces: { prediction: { faction: 'harkonnen', turn: 5 } },
    },
    asks: ['move/move'],
    goal: [
      {
        wins: 'game',
        otherwise:
          'Now there is a battle, and you might win it. You want the Harkonnen to have their third stronghold: walk all eight out.',
      },
    ],
    praise: 'The Harkonnen conquer Arrakis, exactly as you arranged. The victory is yours.',
    solution: [move(8, 'tueks-sietch:5', 'pasty-mesa:5')],
    slips: [[PASS]],
  },
);
