/** Alliances, and the turn that ends the game. */
import type { Lesson } from '../lesson';
import { move, PASS, plan, ship } from '../moves';
import { table } from './table';

const A_NEXUS = { turn: 5, phase: 'blow', lastTerritories: ['red-chasm'] } satisfies Parameters<typeof table>[0];

export const alliances: Lesson = {
  id: 'alliances',
  title: 'Alliances',
  summary: 'When to take a hand, and when to refuse it.',
  glyph: 'alliance',
  seat: 'atreides',
  steps: [
    {
      title: 'The Nexus',
      words: [
        'After a worm comes a **Nexus**, when alliances are made and broken. Two allies win together, with **four** strongholds between them.',
        'Each ally lends the other a power, and can help pay for its bids and shipments. They never fight, and must keep out of each other’s territories, except the Polar Sink.',
      ],
      task: 'You hold two strongholds. Offer an alliance to the faction that would make it four.',
      rules: ['ALLY-3', 'ALLY-7', 'ALLY-8', 'WIN-5'],
      pointsAt: 'seats',
      position: table({
        ...A_NEXUS,
        spiceDeck: ['shai-hulud', 'old-gap'],
        forces: { atreides: { arrakeen: 8, 'tueks-sietch': 5 }, fremen: { 'sietch-tabr': 7, 'habbanya-sietch': 6 } },
      }),
      asks: ['nexus/go'],
      script: {
        harkonnen: [{ type: 'accept-alliance' }],
        emperor: [{ type: 'accept-alliance' }],
        fremen: [{ type: 'accept-alliance' }],
      },
      until: ['alliance-formed', 'bidding/bid'],
      goal: [
        {
          ally: 'fremen',
          otherwise:
            'That does not make four. The first number beside each faction counts its strongholds: the Fremen have two.',
        },
      ],
      praise: 'Four between you. Hold them to the end of this turn, and you both win.',
      solution: [{ type: 'offer-alliance', to: 'fremen' }],
      slips: [[{ type: 'offer-alliance', to: 'harkonnen' }]],
    },
    {
      title: 'A friend in need',
      words: [
        'Once you have an ally, three strongholds are no longer enough, even if they are all your own.',
        'Rivals may also offer you **deals** at any time, such as spice for a promise. An accepted promise binds you. You need never answer one, and can play a whole game without them.',
      ],
      task: 'You hold three strongholds, and the Emperor, who holds none, offers his friendship. Answer him.',
      rules: ['WIN-5', 'ALLY-5', 'ALLY-17'],
      position: table({
        ...A_NEXUS,
        spiceDeck: ['shai-hulud', 'old-gap'],
        forces: { atreides: { arrakeen: 6, 'tueks-sietch': 4, 'habbanya-sietch': 4 } },
      }),
      asks: ['nexus/answer'],
      script: { emperor: [{ type: 'offer-alliance', to: 'atreides' }] },
      goal: [
        {
          wins: 'game',
          otherwise: 'The turn has ended, and nobody has won. Alone, your three were enough; with him you needed four.',
        },
      ],
      praise:
        'The turn ran out with your three strongholds untouched, and the game is yours alone. Real rivals would have attacked.',
      solution: [PASS],
      slips: [[{ type: 'accept-alliance' }]],
    },
  ],
};

export const winning: Lesson = {
  id: 'winning',
  title: 'Winning',
  summary: 'Put it all together, in a single turn.',
  glyph: 'stronghold',
  seat: 'atreides',
  steps: [
    {
      title: 'Take the planet',
      words: [
        'Victory is checked once a turn, in its last phase, the **Mentat Pause**. One shipment and one move can take two strongholds, so whoever holds even one is a danger. Watch the others as closely.',
        'A stronghold with two enemies in it counts for neither until they have fought, so a rival shown with one may be about to have three. The table warns you of that as you ship and move.',
        'If nobody has won after ten turns, the game falls to the Guild or the Fremen, if either is playing. The Fremen will be in your first game, so do not wait for ever.',
      ],
      task: 'Habbanya Sietch is empty, and the Emperor has 2 forces and no cards in Tuek’s Sietch. Ship, move and fight, and win this turn.',
      rules: ['WIN-1', 'WIN-4', 'WIN-7'],
      marks: ['habbanya-sietch', 'tueks-sietch'],
      position: table({
        turn: 6,
        phase: 'movement',
        spice: { atreides: 2 },
        forces: { atreides: { arrakeen: 4, 'pasty-mesa:6': 6 }, emperor: { 'tueks-sietch': 2 } },
      }),
      asks: [
        'shipment/ship',
        'move/move',
        'battles/choose',
        'atreides-prescience/ask',
        'plan/plan',
        'casualties/choose',
      ],
      script: {
        harkonnen: [plan('feyd-rautha', 6)],
        emperor: [
          { type: 'answer-leader', answer: 'hasimir-fenring' },
          { type: 'answer-dial', answer: 2 },
          plan('hasimir-fenring', 2),
        ],
      },
      goal: [
        {
          forcesIn: 'habbanya-sietch',
          atLeast: 1,
          otherwise:
            'Habbanya Sietch was there for the taking. It is too far to fly, so ship into it, and save your move for the Emperor.',
        },
        {
          wins: 'battle',
          otherwise:
            'You have to beat the Emperor. Move in from Pasty Mesa. His best leader is worth 6, so he can make 8 at most.',
        },
        {
          wins: 'game',
          otherwise:
            'You won the battle, but a stronghold counts only while you have a force in it. Dial fewer than you have there.',
        },
      ],
      praise:
        'Three strongholds: Arrakis is yours. Now for a real game, against three easy bots. The light bulb will still give you hints, the arrow beside it takes a move back, and the game is saved as you go.',
      solution: [
        ship(2, 'habbanya-sietch:17'),
        move(6, 'pasty-mesa:6', 'tueks-sietch:5'),
        { type: 'prescience', element: 'dial' },
        plan('thufir-hawat', 3),
      ],
      slips: [
        [PASS, PASS],
        [ship(2, 'habbanya-sietch:17'), PASS],
        [ship(2, 'habbanya-sietch:17'), move(6, 'pasty-mesa:6', 'tueks-sietch:5'), PASS, plan('thufir-hawat', 6)],
      ],
    },
  ],
};
