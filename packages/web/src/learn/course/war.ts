/** Battles, and the traitors who overturn them. */
import type { ScenarioDescription } from '@arrakis/engine';
import type { Lesson } from '../lesson';
import { PASS, plan } from '../moves';
import { FIRST_GAME, table } from './table';

/** The forces of a battle for Tuek's Sietch. */
const atTueks = (atreides: number, harkonnen: number): ScenarioDescription['forces'] => ({
  atreides: { arrakeen: 6, 'tueks-sietch': atreides },
  harkonnen: { carthag: 6, 'tueks-sietch': harkonnen },
});

export const battle: Lesson = {
  id: 'battle',
  title: 'Battle',
  summary: 'The dial, the weapon and the defense.',
  glyph: 'battle',
  seat: 'atreides',
  steps: [
    {
      title: 'The price of victory',
      words: [
        'When everyone has moved, enemies in one territory must fight, except in the Polar Sink. Each secretly picks a **leader**, and then **dials** a number up to its forces there.',
        'Dial plus leader is your total. The higher total wins, and a tie goes to the **aggressor**, who is earlier in storm order, no matter who moved in. Here that is you.',
        'The loser loses every force there, though not its leader. The winner loses **as many as it dialed**.',
      ],
      task: 'The Harkonnen have 3 forces and no cards, and their best leader is worth 6. Beat them, with at least 3 of your 8 forces left.',
      rules: ['BATTLE-12', 'BATTLE-25', 'BATTLE-27', 'BATTLE-28'],
      position: table({ turn: 3, phase: 'battle', forces: atTueks(8, 3) }),
      asks: ['battles/choose', 'plan/plan'],
      script: { harkonnen: [plan('feyd-rautha', 3)] },
      goal: [
        {
          wins: 'battle',
          otherwise: 'They made 3 + 6 = 9, and you lost all eight. Take a leader worth 5, and dial enough to reach 9.',
        },
        {
          forcesIn: 'tueks-sietch',
          atLeast: 3,
          otherwise:
            'You won, and buried your army. They could never make more than 9, so a leader worth 5 and a dial of 4 is enough.',
        },
      ],
      praise: 'That is the whole art: work out the most they can make, and pay no more than it takes.',
      solution: [plan('thufir-hawat', 4)],
      slips: [[plan('thufir-hawat', 2)], [plan('thufir-hawat', 8)]],
    },
    {
      title: 'A knife in the dark',
      words: [
        'A plan may also hold one **weapon** and one **defense**. Unless the right defense stops it, a weapon kills the other leader, who then adds nothing to the total.',
        'The winner is paid the strength of every leader killed, in spice, and chooses which of its played cards to keep. The loser’s played cards are discarded.',
      ],
      task: 'Four forces each, and again they hold no cards. Win with a force left standing, and keep your Crysknife.',
      rules: ['BATTLE-24', 'BATTLE-26', 'BATTLE-34'],
      position: table({ turn: 3, phase: 'battle', forces: atTueks(4, 4), hands: { atreides: ['crysknife'] } }),
      asks: ['battles/choose', 'plan/plan', 'played-cards/keep'],
      script: { harkonnen: [plan('feyd-rautha', 4)] },
      goal: [
        {
          wins: 'battle',
          otherwise:
            'With their leader alive they make 10, and you cannot. Put the Crysknife in your plan, with a strong leader: then they make only 4.',
        },
        {
          forcesIn: 'tueks-sietch',
          atLeast: 1,
          otherwise:
            'You dialed all four, so nobody is left to hold the sietch. With their leader dead, yours wins unaided.',
        },
        { holds: 'crysknife', otherwise: 'A fine victory, but you threw the knife away. When you are asked, keep it.' },
      ],
      praise: 'Feyd-Rautha is in the Tanks, you are 6 spice richer, and the knife is back in your sleeve.',
      solution: [plan('thufir-hawat', 0, { weapon: 'crysknife' }), { type: 'keep-cards', cards: ['crysknife'] }],
      slips: [
        [plan('thufir-hawat', 4)],
        [plan('thufir-hawat', 4, { weapon: 'crysknife' }), { type: 'keep-cards', cards: ['crysknife'] }],
        [plan('thufir-hawat', 0, { weapon: 'crysknife' }), { type: 'keep-cards', cards: [] }],
      ],
    },
    {
      title: 'Poison, or a blade?',
      words: [
        'A **Shield** stops a projectile weapon, and a **Snooper** stops poison. Nothing stops the Lasgun, and if it meets a Shield, even your own, everything in the territory dies.',
        'You may play only one defense. But the Atreides have **Prescience**: before the plans, you may ask for one part of your opponent’s, and they must keep to their answer.',
      ],
      task: 'The Harkonnen have 3 forces and one card. Ask what their weapon is, keep your leader alive, and win.',
      rules: ['CARD-3', 'CARD-5', 'ATR-5'],
      position: table({
        turn: 3,
        phase: 'battle',
        forces: atTueks(6, 3),
        hands: { atreides: ['shield', 'snooper'], harkonnen: ['chaumas'] },
      }),
      asks: ['battles/choose', 'atreides-prescience/ask', 'plan/plan'],
      script: {
        harkonnen: [
          { type: 'answer-card', answer: 'chaumas' },
          { type: 'answer-card', answer: null },
          { type: 'answer-leader', answer: 'feyd-rautha' },
          { type: 'answer-dial', answer: 3 },
          plan('feyd-rautha', 3, { weapon: 'chaumas' }),
        ],
      },
      goal: [
        {
          count: 'dead-leaders',
          atMost: 0,
          otherwise:
            'Chaumas is a poison, and only a Snooper stops it. Ask for their weapon, and then choose your defense to match.',
        },
        {
          wins: 'battle',
          otherwise:
            'Your leader lived, but they made 9. You still need the numbers: a leader worth 5, and a dial of 4.',
        },
        {
          chose: { type: 'prescience', element: 'weapon' },
          otherwise: 'A lucky guess. Ask for their weapon, and you need not stake a leader on it.',
        },
      ],
      praise: 'You knew about the poison before it was poured. Prescience is free, so use it in every battle.',
      solution: [{ type: 'prescience', element: 'weapon' }, plan('thufir-hawat', 4, { defense: 'snooper' })],
      slips: [
        [{ type: 'prescience', element: 'weapon' }, plan('thufir-hawat', 4, { defense: 'shield' })],
        [{ type: 'prescience', element: 'weapon' }, plan('thufir-hawat', 1, { defense: 'snooper' })],
        [PASS, plan('thufir-hawat', 4, { defense: 'snooper' })],
      ],
    },
  ],
};

export const traitors: Lesson = {
  id: 'traitors',
  title: 'Traitors',
  summary: 'Why no battle is ever certain.',
  glyph: 'traitor',
  seat: 'atreides',
  steps: [
    {
      title: 'A name in your pocket',
      words: [
        'This is the first question of every game. You are dealt four leaders’ names, and keep one as your **traitor**. If that leader ever fights against you, the battle is yours.',
        'So keep an enemy leader (the disc’s colour says whose), and a strong one, since those are the ones who get played. If one of your own is among the four, take comfort: nobody else was dealt that name.',
      ],
      task: 'Keep the traitor most likely to win you a battle.',
      rules: ['SETUP-7', 'SETUP-8', 'BATTLE-19'],
      position: { config: FIRST_GAME, seed: 'traitors-959' },
      asks: ['setup/traitor'],
      until: ['traitor-kept'],
      goal: [
        {
          chose: { type: 'keep-traitor', traitor: 'feyd-rautha' },
          otherwise:
            'Your own leaders will not fight against you, and weak ones are seldom played. Feyd-Rautha, worth 6, is the best the Harkonnen have.',
        },
      ],
      praise: 'Feyd-Rautha is yours, and nobody knows it. His name waits behind your shield.',
      solution: [{ type: 'keep-traitor', traitor: 'feyd-rautha' }],
      slips: [[{ type: 'keep-traitor', traitor: 'thufir-hawat' }]],
    },
    {
      title: 'Treachery!',
      words: [
        'When the plans are revealed and the other leader is your traitor, you may **call** it. Dials and cards no longer matter: you win, you lose nothing, and you are paid the traitor’s strength.',
        'It can happen to you too, so think twice before you stake everything on one leader. The Harkonnen keep all four of their traitors.',
      ],
      task: 'Two against ten. Make any plan, and hope that they send Feyd-Rautha.',
      rules: ['BATTLE-19', 'BATTLE-20', 'HARK-2'],
      position: table({ turn: 3, phase: 'battle', forces: atTueks(2, 10), traitors: { atreides: ['feyd-rautha'] } }),
      asks: ['battles/choose', 'plan/plan', 'traitors/call'],
      script: { harkonnen: [plan('feyd-rautha', 4)] },
      goal: [
        {
          wins: 'battle',
          otherwise: 'He was your man, and you said nothing. A traitor does nothing until you call him.',
        },
      ],
      praise: 'Ten Harkonnen and their champion are in the Tanks, and you have not lost a soul.',
      solution: [plan('duncan-idaho', 0), { type: 'call-traitor' }],
      slips: [[plan('duncan-idaho', 0), PASS]],
    },
  ],
};
