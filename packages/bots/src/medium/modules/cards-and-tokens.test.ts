import type { ScenarioDescription } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { candidates } from '../../learning/candidates.js';
import { positionAt } from '../../testing/play.js';
import { actionsIn, testChances } from '../../testing/powers.js';

/** An army two borders from an empty stronghold, and one that is next to it. */
const FAR = { 'the-great-flat': 6 };
const NEAR = { 'plastic-basin:14': 6 };

const MARCH = {
  phase: 'movement',
  factions: ['choam', 'richese', 'emperor'],
  spice: { choam: 0 },
  forces: { choam: FAR },
} satisfies ScenarioDescription;

const ROUT = {
  modules: ['ecaz-cards'],
  phase: 'battle',
  factions: ['guild', 'emperor', 'fremen'],
  spice: { guild: 0, emperor: 20 },
  forces: { guild: { carthag: 8 }, emperor: { carthag: { regular: 12, elite: 5 } } },
} satisfies ScenarioDescription;

const TOKENS = {
  modules: ['tech-tokens'],
  phase: 'battle',
  factions: ['harkonnen', 'tleilaxu', 'choam'],
  forces: { harkonnen: { carthag: 12 }, tleilaxu: { carthag: 1 } },
  pieces: { techTokens: { 'axlotl-tanks': 'tleilaxu', heighliners: 'tleilaxu', 'spice-production': 'choam' } },
} satisfies ScenarioDescription;

const withCard = (card: string) => (action) => action.weapon === card || action.defense === card;

testChances([
  {
    title: 'plays Kulon for a stronghold that is one border too far',
    position: { ...MARCH, hands: { choam: ['kulon'] } },
    plays: { type: 'kulon' },
    unless: { forces: { choam: NEAR } },
  },
  {
    title: 'flies by the Ornithopter card to a stronghold that it cannot walk to',
    position: { ...MARCH, hands: { choam: ['ornithopter'] } },
    plays: { flight: 'long' },
    unless: { forces: { choam: { carthag: 6 } } },
  },
  {
    title: 'flies two groups when each has a stronghold to take',
    position: { ...MARCH, hands: { choam: ['ornithopter'] }, forces: { choam: { 'old-gap:10': 6, 'arsunt:11': 6 } } },
    plays: { flight: 'double' },
    unless: { forces: { choam: { 'arsunt:11': 6 } } },
  },
  {
    title: 'spends the Ornithopter token on a stronghold that it cannot walk to',
    position: { ...MARCH, modules: ['discoveries'], pieces: { ornithopterToken: 'choam' } },
    plays: { ornithopterToken: true },
    unless: { forces: { choam: { carthag: 6 } } },
  },
  {
    title: 'joins two groups by its Planetologist',
    position: {
      ...MARCH,
      modules: ['leader-skills'],
      pieces: { skills: { planetologist: 'viscount-tull' } },
      forces: {
        choam: { 'hagga-basin:12': 6, 'arsunt:11': 2 },
        emperor: { arrakeen: 15 },
        richese: { 'sietch-tabr': 15 },
      },
    },
    plays: { alsoFrom: expect.any(String) },
    unless: { forces: { choam: NEAR } },
  },
  {
    title: "buys its Spice Banker's strength for a stronghold",
    position: {
      ...ROUT,
      modules: ['leader-skills'],
      pieces: { skills: { 'spice-banker': 'staban-tuek' } },
      spice: { guild: 20, emperor: 5 },
      forces: { guild: { carthag: 8 }, emperor: { carthag: 5 } },
    },
    plays: { bankerSpice: 3 },
    unless: { forces: { guild: { 'red-chasm': 8 }, emperor: { 'red-chasm': 5 } } },
  },
  {
    title: 'takes the tech token that will pay soonest',
    position: { ...TOKENS, tanks: { harkonnen: 2 } },
    plays: { type: 'take-tech-token', token: 'axlotl-tanks' },
    unless: {
      factions: ['choam', 'tleilaxu', 'harkonnen'],
      forces: { choam: { carthag: 12 }, tleilaxu: { carthag: 1 } },
      spice: { choam: 20 },
      tanks: {},
    },
  },
  {
    title: 'ships last by Juice of Sapho when a side is about to win',
    position: { ...MARCH, hands: { choam: ['juice-of-sapho'] }, forces: { emperor: { carthag: 3, arrakeen: 3 } } },
    plays: { type: 'juice-of-sapho', effect: 'last' },
    unless: { forces: {} },
  },
  {
    title: "pays with Karama for its ally's winning shipment",
    position: {
      ...MARCH,
      alliances: [['choam', 'emperor']],
      hands: { choam: ['karama'] },
      forces: {
        choam: { carthag: 6, arrakeen: 6 },
        emperor: { 'sietch-tabr': 3 },
        richese: { 'tueks-sietch': 9, 'habbanya-sietch': 9 },
      },
    },
    plays: { type: 'karama-shipment' },
    unless: { forces: {} },
  },
  {
    title: 'chooses which forces withdraw, where they stand in two sectors',
    position: {
      ...ROUT,
      factions: ['guild', 'emperor', 'fremen'],
      hands: { guild: ['harass-and-withdraw'] },
      forces: { guild: { 'pasty-mesa:5': 5, 'pasty-mesa:6': 5 }, emperor: { 'pasty-mesa:6': 15 } },
    },
    from: 'plan/plan',
    opening: { type: 'plan', leader: 'guild-rep', weapon: 'harass-and-withdraw', dial: 1 },
    plays: { type: 'withdraw-forces' },
  },
  {
    title: 'names the forces that it dialed, where either kind would do',
    position: {
      ...ROUT,
      factions: ['emperor', 'guild', 'fremen'],
      hands: { emperor: ['harass-and-withdraw'] },
    },
    from: 'plan/plan',
    opening: { type: 'plan', leader: 'bashar', weapon: 'harass-and-withdraw', dial: 1 },
    plays: { type: 'name-dialed', forces: expect.objectContaining({ regular: 2 }) },
  },
  {
    title: 'copies by its Diplomat the defense that would save its leader',
    position: {
      ...ROUT,
      modules: ['leader-skills'],
      pieces: { skills: { diplomat: 'guild-rep' } },
      hands: { guild: ['baliset'], emperor: ['crysknife', 'shield'] },
    },
    from: 'plan/plan',
    opening: { type: 'plan', leader: 'staban-tuek', weapon: 'baliset', dial: 0 },
    plays: { type: 'copy-defense' },
    unless: { hands: { guild: ['baliset'], emperor: ['crysknife', 'snooper'] } },
  },
  {
    title: 'exchanges a poor traitor by its Rihani Decipherer',
    position: {
      ...TOKENS,
      modules: ['leader-skills'],
      pieces: { skills: { 'rihani-decipherer': 'feyd-rautha' } },
      leaders: {
        'beast-rabban': 'dead',
        'piter-de-vries': 'dead',
        'captain-iakin-nefud': 'dead',
        'umman-kudu': 'dead',
        zoal: 'dead',
      },
      traitors: { harkonnen: ['umman-kudu'] },
    },
    plays: { type: 'exchange-traitor', giveUp: 'umman-kudu' },
  },
  {
    title: 'steers the storm onto an enemy from the Ecological Testing Station',
    position: {
      modules: ['discoveries'],
      phase: 'storm',
      factions: ['guild', 'emperor', 'fremen'],
      storm: 4,
      pieces: { stormCard: 2, discoveries: { sites: { 'ecological-testing-station': 'meridian:1' } } },
      forces: { guild: { 'ecological-testing-station': 1 }, emperor: { 'red-chasm': 5 } },
    },
    plays: { type: 'steer-storm', change: 1 },
    unless: { forces: { guild: { 'ecological-testing-station': 1, 'red-chasm': 5 } } },
  },
  {
    title: 'steers a harmless storm past its own circle, to go last',
    position: {
      modules: ['discoveries'],
      phase: 'storm',
      factions: ['guild', 'emperor', 'fremen'],
      circles: { guild: 8, emperor: 11, fremen: 14 },
      storm: 5,
      pieces: { stormCard: 2, discoveries: { sites: { 'ecological-testing-station': 'meridian:1' } } },
      forces: { guild: { 'ecological-testing-station': 1 } },
    },
    plays: { type: 'steer-storm', change: 1 },
    unless: { storm: 3 },
  },
  {
    title: 'is rid of Juice of Sapho in a battle when it only fills the hand',
    position: {
      ...ROUT,
      factions: ['emperor', 'guild', 'richese'],
      hands: { guild: ['juice-of-sapho', 'baliset', 'kulon', 'la-la-la'] },
    },
    seat: 'guild',
    from: 'plan/plan',
    opening: { type: 'plan', leader: 'guild-rep', dial: 0 },
    plays: { type: 'juice-of-sapho', effect: 'aggressor' },
    unless: { hands: { guild: ['juice-of-sapho'] } },
  },
  {
    title: 'takes by Semuta Drug the good card that another has lost, and not its own',
    position: {
      ...ROUT,
      factions: ['guild', 'emperor', 'richese'],
      hands: { guild: ['semuta-drug', 'crysknife', 'shield'], emperor: ['lasgun'] },
    },
    from: 'plan/plan',
    opening: { type: 'plan', leader: 'guild-rep', weapon: 'crysknife', defense: 'shield', dial: 0 },
    plays: { type: 'semuta-drug', card: 'lasgun' },
  },
  {
    title: 'spends a card that only clogs its hand',
    position: {
      modules: ['ecaz-cards'],
      phase: 'revival',
      factions: ['guild', 'emperor'],
      tanks: { guild: 2 },
      hands: { guild: ['recruits', 'baliset', 'kulon', 'jubba-cloak'] },
    },
    plays: { type: 'recruits' },
    unless: { hands: { guild: ['recruits'] } },
  },
]);

test.each(['medium', 'hard'])(
  '%s withdraws from a lost battle, and never from a stronghold that it should win',
  (level) => {
    const withdraws = (changes) =>
      actionsIn(
        level,
        { ...ROUT, hands: { guild: ['harass-and-withdraw', 'baliset', 'kulon', 'hajr'] }, ...changes },
        'guild',
      ).some(withCard('harass-and-withdraw'));
    expect(withdraws({})).toBe(true);
    expect(withdraws({ spice: { guild: 9 }, forces: { guild: { carthag: 12 }, emperor: { carthag: 1 } } })).toBe(false);
  },
);

test.each(['medium', 'hard'])('%s plays Reinforcements in a close battle, and not in an easy one', (level) => {
  const reinforces = (foes: number) =>
    actionsIn(
      level,
      {
        ...ROUT,
        hands: { guild: ['reinforcements'] },
        spice: { guild: 12, emperor: 6 },
        forces: { guild: { carthag: foes > 1 ? 6 : 15 }, emperor: { carthag: foes } },
        leaders: foes > 1 ? {} : { 'hasimir-fenring': 'dead', 'captain-aramsham': 'dead' },
      },
      'guild',
    ).some(withCard('reinforcements'));
  expect([reinforces(5), reinforces(1)]).toEqual([true, false]);
});

test.each(['medium', 'hard'])('%s attacks the holder of the third tech token, of two like garrisons', (level) => {
  const target = (holder) =>
    actionsIn(
      level,
      {
        modules: ['tech-tokens'],
        phase: 'movement',
        factions: ['emperor', 'tleilaxu', 'ecaz', 'guild', 'atreides'],
        spice: { emperor: 16, tleilaxu: 3, ecaz: 3 },
        forces: {
          tleilaxu: { 'sietch-tabr': 2 },
          ecaz: { 'habbanya-sietch': 2 },
          guild: { carthag: 18 },
          atreides: { arrakeen: 18 },
          emperor: { 'tueks-sietch': 4 },
        },
        pieces: { techTokens: { 'axlotl-tanks': 'emperor', heighliners: 'emperor', 'spice-production': holder } },
      },
      'emperor',
    ).find(({ type }) => type === 'ship')?.to;
  expect([target('tleilaxu'), target('ecaz')]).toEqual(['sietch-tabr:14', 'habbanya-sietch:17']);
});

test('a learner is offered Kulon and both flights', () => {
  const game = positionAt({ ...MARCH, hands: { choam: ['kulon', 'ornithopter'] } }, 'choam', 'move/move');
  const offered = candidates(game.view('choam')).map(({ type, flight }) => flight ?? type);
  expect(offered).toEqual(expect.arrayContaining(['kulon', 'long', 'double']));
});
