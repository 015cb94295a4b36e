/** Ecaz and Moritani, who both lay tokens in wait. */
import { PASS, ship } from '../moves';
import { lessonFor } from './lessonFor';

const NEIGHBOURS = { harkonnen: { carthag: 10 }, atreides: { arrakeen: 10 } };

export const ecaz = lessonFor('ecaz', {
  title: 'Ambassadors',
  words: [
    'After revival, Ecaz may place **Ambassadors** in strongholds: 1 spice for the first, 2 for the second, and so on. When a rival enters, you may trigger the one there for its favour. The Emperor’s pays you 5 spice. An Ambassador ignores its own faction.',
    'You are also the best of allies. You and yours may share territories and fight as one, and you win with just **three** strongholds if you both occupy all three.',
  ],
  task: 'The Harkonnen are about to ship into Tuek’s Sietch. Have an Ambassador waiting, and end the turn richer than your 4 spice.',
  rules: ['ECAZ-4', 'ECAZ-7', 'ECAZ-17', 'ECAZ-50'],
  marks: ['tueks-sietch'],
  position: {
    factions: ['harkonnen', 'ecaz', 'atreides'],
    phase: 'revival',
    spice: { ecaz: 4 },
    forces: { ...NEIGHBOURS, ecaz: { 'imperial-basin:10': 6 } },
    pieces: {
      ambassadors: { emperor: 'supply', atreides: 'supply', harkonnen: 'supply', ixians: 'supply', tleilaxu: 'supply' },
    },
  },
  asks: ['ambassadors/place', 'ambassadors/trigger', 'ambassador-effects/use'],
  script: { harkonnen: [ship(5, 'tueks-sietch:5')] },
  goal: [
    {
      count: 'spice',
      atLeast: 5,
      otherwise:
        'Place the Emperor’s Ambassador in Tuek’s Sietch, and no other. When the Harkonnen land, trigger it and take the spice.',
    },
  ],
  praise: 'One spice out, five in. Ambassadors lie face up, so a rival must either pay your toll or stay away.',
  solution: [
    { type: 'place-ambassador', token: 'emperor', territory: 'tueks-sietch' },
    PASS,
    { type: 'trigger-ambassador' },
    { type: 'take-spice' },
  ],
  slips: [[PASS]],
});

export const moritani = lessonFor(
  'moritani',
  {
    title: 'Lay the trap',
    words: [
      'In each Mentat Pause, Moritani may hide one **Terror token** in a stronghold, free. Everyone sees that it is there, and only you know which it is: an assassin, a robbery, sabotage, extortion, a sneak attack or atomics.',
      'It goes off only when a rival enters, so put it where they must go next.',
    ],
    task: 'The Harkonnen need one more stronghold, and only one is empty. Hide the Atomics there.',
    rules: ['MORI-3', 'MORI-4', 'MORI-10'],
    position: {
      factions: ['harkonnen', 'moritani', 'fremen'],
      phase: 'mentat',
      forces: {
        harkonnen: { carthag: 5, arrakeen: 5 },
        moritani: { 'habbanya-sietch': 6 },
        fremen: { 'sietch-tabr': 10 },
      },
    },
    asks: ['terror-tokens/placement'],
    until: ['first-answer'],
    goal: [
      {
        chose: { type: 'place-terror', token: 'atomics', to: 'tueks-sietch' },
        otherwise:
          'Forces that are already in a stronghold set nothing off. The empty one is Tuek’s Sietch, and the token is Atomics.',
      },
    ],
    praise: 'For all they know, it is only a pickpocket.',
    solution: [{ type: 'place-terror', token: 'atomics', to: 'tueks-sietch' }],
    slips: [[{ type: 'place-terror', token: 'atomics', to: 'carthag' }]],
  },
  {
    title: 'Spring it',
    words: [
      'When a rival enters, you may **reveal** the token, leave it for later, or offer that rival an alliance on the spot. If it refuses, the token goes off.',
      'Atomics kill every force in the stronghold, and nobody may ship there again. The price is one card off your hand limit, and your ally’s.',
    ],
    task: 'Eight Harkonnen have landed in Tuek’s Sietch, their third stronghold. Stop them.',
    rules: ['MORI-10', 'MORI-14', 'MORI-16', 'MORI-21'],
    marks: ['tueks-sietch'],
    position: {
      factions: ['harkonnen', 'moritani', 'fremen'],
      turn: 3,
      phase: 'movement',
      forces: {
        harkonnen: { carthag: 5, arrakeen: 5 },
        moritani: { 'habbanya-sietch': 6 },
        fremen: { 'sietch-tabr': 10 },
      },
      pieces: { terror: { atomics: 'tueks-sietch' } },
    },
    asks: ['terror/react'],
    script: { harkonnen: [ship(8, 'tueks-sietch:5')] },
    goal: [
      {
        forcesIn: 'tueks-sietch',
        of: 'harkonnen',
        atMost: 0,
        otherwise: 'The token stayed face down, and the Harkonnen won the game. Reveal it.',
      },
    ],
    praise: 'Eight forces gone, and you were half a world away. From now on they will fear every token that you lay.',
    solution: [{ type: 'reveal-terror' }],
    slips: [[PASS]],
  },
);
