import { expect, test } from 'vitest';
import { ORDINARY_LEADERS } from '../data/leaders.js';
import { allow, dead, ship } from '../testing/actions.js';
import { play } from '../testing/table.js';

const revival = (description) => play({ factions: ['atreides', 'guild', 'emperor'], phase: 'revival', ...description });
const forces = (regular, elite = 0) => ({ type: 'revive-forces', forces: { regular, elite } });
const leader = (id) => ({ type: 'revive-leader', leader: id });
const revivable = (game, seat = 'atreides') => game.options(seat, { type: 'revive-leader' });
const [THUFIR, JESSICA, GURNEY, DUNCAN, YUEH] = ORDINARY_LEADERS.atreides;
const ALL_DEAD = dead(...ORDINARY_LEADERS.atreides);

test('REVIVE-1 each has one turn in storm order, for batches of forces and a leader in any order, or nothing', () => {
  const game = revival({ tanks: { atreides: 5, guild: 1, emperor: 1 }, leaders: ALL_DEAD });
  game.act('atreides', forces(1)).act('atreides', leader(YUEH)).act('atreides', forces(2));
  expect([game.spice('atreides'), game.asked]).toEqual([10 - 1 - 2, ['guild']]);
  expect([game.pass('guild').asked, game.tanks('guild')]).toEqual([['emperor'], 1]);
  expect(game.eventsOf('revived', 'spectator')).toHaveLength(3);
});

test('REVIVE-2 REVIVE-3 ALLY-12, Example 3.6: one is free and the next costs 2, which the ally cannot pay', () => {
  const start = (spice) =>
    revival({ tanks: { guild: 7 }, spice: { guild: spice }, alliances: [['guild', 'atreides']] });
  expect(start(3).act('guild', forces(1)).spice('guild')).toBe(3);
  expect(start(3).act('guild', forces(2)).spice('guild')).toBe(1);
  start(3).act('atreides', allow(9)).refusal('guild', forces(3), 'cannot-pay');
  start(30).refusal('guild', forces(4), 'out-of-range');
});

test('REVIVE-2 CARD-8 forces revived by a card use neither the limit nor the free rate', () => {
  const game = revival({ tanks: { guild: 9 }, hands: { guild: ['tleilaxu-ghola'] } });
  game.act('guild', { type: 'ghola-forces', forces: { regular: 5 } }).act('guild', forces(3));
  expect([game.tanks('guild'), game.spice('guild')]).toEqual([1, 5 - 4]);
});

test('REVIVE-3 unused free revivals are not carried over', () => {
  const game = revival({ tanks: { atreides: 3 } })
    .pass('atreides')
    .actWhenAsked('atreides', forces(3));
  expect([game.table.turn, game.spice('atreides')]).toEqual([3, 8]);
});

test('REVIVE-4 an elite force counts as one, and the revived can be shipped that turn', () => {
  const game = revival({ rules: 'advanced', tanks: { emperor: { regular: 15, elite: 5 } } }).act(
    'emperor',
    forces(2, 1),
  );
  expect([game.spice('emperor'), game.reserves('emperor')]).toEqual([10 - 4, 3]);
  expect(game.actWhenAsked('emperor', ship(2, 'carthag')).forces('emperor', 'carthag')).toBe(2);
});

test('REVIVE-5 revival opens only when every leader has died', () => {
  const game = revival({ leaders: dead(THUFIR, JESSICA, GURNEY, DUNCAN), tanks: { atreides: 1 } });
  expect([game.table.factions.atreides.cycle, game.actions('atreides').includes('revive-leader')]).toEqual([0, false]);
});

test('REVIVE-6 CARD-10 a leader brought back early keeps its death and does not hold up the cycle', () => {
  const game = revival({ phase: 'bidding', leaders: ALL_DEAD, hands: { atreides: ['tleilaxu-ghola'] } });
  game.act('atreides', { type: 'ghola-leader', leader: THUFIR }).until('revival/turn');
  expect([game.leader(THUFIR).deaths, revivable(game)]).toEqual([1, [JESSICA, GURNEY, DUNCAN, YUEH]]);
});

test('REVIVE-5 REVIVE-7 REVIVE-8 REVIVE-9 REVIVE-10, Example 3.7: a leader killed again waits for the others', () => {
  const game = revival({
    leaders: ALL_DEAD,
    forces: { atreides: { carthag: 1 }, guild: { carthag: 1 } },
    traitors: { guild: [DUNCAN] },
  });
  game.act('atreides', leader(DUNCAN));
  expect([game.table.factions.atreides.cycle, game.spice('atreides'), game.table.phase]).toEqual([1, 8, 'movement']);
  game.plans({ atreides: { leader: DUNCAN } }).act('guild', { type: 'call-traitor' });
  expect(game.leader(DUNCAN)).toMatchObject({ dead: true, deaths: 2 });
  expect(revivable(game.until('revival/turn', 'atreides'))).toEqual([THUFIR, JESSICA, GURNEY, YUEH]);

  const twice = Object.fromEntries(ORDINARY_LEADERS.atreides.map((id) => [id, { dead: true, deaths: 2 }]));
  expect(revivable(revival({ leaders: twice, cycles: { atreides: 1 } }))).toContain(DUNCAN);
});

test('REVIVE-9 a leader costs its strength, from its own faction alone', () => {
  expect(revivable(revival({ leaders: ALL_DEAD, spice: { atreides: 4 } }))).toEqual([GURNEY, DUNCAN, YUEH]);
});

test('REVIVE-5 REVIVE-7, Example 3.8: a captive does not hold up the cycle, which never falls when it returns', () => {
  const [captive, ...others] = ORDINARY_LEADERS.emperor;
  const game = revival({
    rules: 'advanced',
    factions: ['emperor', 'harkonnen', 'guild'],
    leaders: { ...dead(...others), [captive]: { holder: 'harkonnen', capturedFrom: 'emperor' } },
    forces: { harkonnen: { carthag: 1 }, guild: { carthag: 1 } },
  });
  game
    .act('emperor', leader('bashar'))
    .plans({ harkonnen: { leader: captive } })
    .until('revival/turn', 'emperor');
  expect(game.leader(captive)).toMatchObject({ holder: 'emperor', deaths: 0 });
  expect(revivable(game, 'emperor')).toEqual(['captain-aramsham', 'caid', 'burseg']);
});
