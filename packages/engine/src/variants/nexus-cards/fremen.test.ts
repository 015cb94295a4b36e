import { expect, test } from 'vitest';
import { everOffered, FIELD, holding, untilOffered, use } from '../../testing/nexus.js';

const worms = (setup = {}) => ({
  phase: 'blow',
  lastTerritories: ['red-chasm'],
  spiceDeck: ['shai-hulud', 'shai-hulud', 'old-gap'],
  ...setup,
});

test('NEXUS-28 the Fremen survive, but ride neither this worm nor the next', () => {
  const game = holding('guild', 'fremen', ['guild', 'fremen'], worms({ forces: { fremen: { 'red-chasm': 4 } } }));
  use(game, 'guild', 'stop-worm-rides');
  expect(game.table.phase).not.toBe('blow');
  expect(game.forces('fremen', 'red-chasm')).toBe(4);
});

test('NEXUS-28 nor the Great Maker', () => {
  const start = () =>
    holding(
      'guild',
      'fremen',
      ['guild', 'fremen'],
      worms({ modules: ['discoveries'], spiceDeck: ['great-maker', 'old-gap'] }),
    );
  expect(untilOffered(start(), 'guild', 'stop-worm-rides').pass('guild').decision).toBe('great-maker-ride/ride');
  expect(use(start(), 'guild', 'stop-worm-rides').table.phase).not.toBe('blow');
});

test('NEXUS-29 the two-territory move is stopped for the turn, and another move may be made', () => {
  const move = (from, to) => ({ type: 'move', from, to, forces: { [`${from}:15/regular`]: 2 } });
  const setup = { phase: 'movement', forces: { fremen: { [FIELD]: 2 } }, hands: { fremen: ['hajr'] } };
  const game = holding('guild', 'fremen', ['fremen', 'guild'], setup).actWhenAsked(
    'fremen',
    move(FIELD, 'the-greater-flat:16'),
  );
  use(game, 'guild', 'stop-desert-speed').refusal('fremen', move(FIELD, 'the-greater-flat:16'), 'out-of-reach');
  game.act('fremen', move(FIELD, 'the-great-flat:15'));
  game.refusal('fremen', move('the-great-flat', 'polar-sink'), 'out-of-reach');
});

test('NEXUS-30 a worm in an empty territory is ridden from any one sand territory', () => {
  const forces = { fremen: { [FIELD]: 4, 'sietch-tabr': 2, 'meridian:1': 1 } };
  const game = use(holding('fremen', 'fremen', ['fremen', 'guild'], worms({ forces })), 'fremen', 'distant-worm').until(
    'nexus-distant-worm/ride',
  );
  expect(game.options('fremen', { type: 'ride' })).toEqual([FIELD]);
  game.act('fremen', { type: 'ride', from: FIELD, to: 'arrakeen:10', forces: { [`${FIELD}:15/regular`]: 3 } });
  expect(game.forces('fremen', 'arrakeen')).toBe(3);
  expect(game.table.phase).not.toBe('blow');
});

test.each([
  ['forces for the worm to eat', { forces: { guild: { 'red-chasm': 1 } }, spiceDeck: ['shai-hulud', 'old-gap'] }],
  ['the Great Maker', { modules: ['discoveries'], spiceDeck: ['great-maker', 'old-gap'] }],
  ['a worm ignored on turn 1', { turn: 1 }],
])('NEXUS-30 there is no such ride with %s', (_, setup) => {
  expect(
    everOffered(holding('fremen', 'fremen', ['fremen', 'guild'], worms(setup)), 'fremen', 'distant-worm', 'blow'),
  ).toBe(false);
});

test("NEXUS-31 the holder's forces survive every worm of the phase, and nothing else does", () => {
  const setup = worms({
    rules: 'advanced',
    lastTerritories: ['red-chasm', FIELD],
    spiceDeck: ['shai-hulud', 'old-gap', 'shai-hulud', 'south-mesa'],
    forces: { guild: { 'red-chasm': 2, [FIELD]: 3 }, emperor: { 'red-chasm': 1 } },
    boardSpice: { 'red-chasm': 8 },
  });
  const game = use(holding('guild', 'fremen', ['guild', 'emperor'], setup), 'guild', 'survive-worms').untilPhase(
    'charity',
  );
  expect([
    game.eventsOf('worm-appeared').length,
    game.tanks('guild'),
    game.tanks('emperor'),
    game.table.spice['red-chasm:7'],
  ]).toEqual([2, 0, 1, undefined]);
});

const BG = 'bene-gesserit';
const reviving = (setup = {}) =>
  holding(BG, 'fremen', [BG, 'guild'], { phase: 'revival', tanks: { [BG]: 10 }, ...setup });
const revive = (regular) => ({ type: 'revive-forces', forces: { regular } });

test('NEXUS-32 Example 38.8 the free rate is 3 within the usual limit, if played before reviving', () => {
  const game = use(reviving(), BG, 'free-revivals');
  game.refusal(BG, revive(4), 'out-of-range');
  expect([game.act(BG, revive(3)).tanks(BG), game.spice(BG)]).toEqual([7, 5]);
  reviving().act(BG, revive(1)).refusal(BG, { type: 'nexus-free-revivals' }, 'not-available');
});

test('NEXUS-32 a low Homeworld adds 1, and Recruits doubles the rate', () => {
  const low = use(reviving({ modules: ['homeworlds'] }), BG, 'free-revivals').act(BG, revive(4));
  const doubled = use(reviving({ modules: ['ecaz-cards'], hands: { guild: ['recruits'] } }), BG, 'free-revivals');
  doubled.act('guild', { type: 'recruits' }).act(BG, revive(6));
  expect([low.spice(BG), doubled.spice(BG)]).toEqual([5, 5]);
});

test('NEXUS-30 the Fremen may stay where they are after all', () => {
  const start = holding('fremen', 'fremen', ['fremen', 'guild'], worms({ forces: { fremen: { [FIELD]: 4 } } }));
  const game = use(start, 'fremen', 'distant-worm').until('nexus-distant-worm/ride').pass('fremen');
  expect(game.forces('fremen', FIELD)).toBe(4);
  expect(game.table.phase).not.toBe('blow');
});

test('NEXUS-31 a holder that keeps the card loses its forces to the worm', () => {
  const setup = worms({ spiceDeck: ['shai-hulud', 'old-gap'], forces: { guild: { 'red-chasm': 2 } } });
  const game = untilOffered(holding('guild', 'fremen', ['guild', 'emperor'], setup), 'guild', 'survive-worms');
  expect(game.pass('guild').untilPhase('charity').tanks('guild')).toBe(2);
});
