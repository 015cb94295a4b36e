import { expect, test } from 'vitest';
import { move, ship } from '../testing/actions.js';
import { play } from '../testing/table.js';

const withHajr = () =>
  play({
    factions: ['emperor', 'guild'],
    phase: 'movement',
    forces: { emperor: { 'imperial-basin:10': 2, 'tueks-sietch': 3 } },
    hands: { emperor: ['hajr'] },
  }).pass('emperor');
const intoArrakeen = move({ 'imperial-basin:10': 2 }, 'arrakeen');

test('CARD-16 CARD-17 MOVE-5, Example 6.3: one more move, of any group, with the range it has by then', () => {
  const game = withHajr().act('emperor', intoArrakeen);
  game.refusal('emperor', ship(1, 'carthag'), 'not-available');
  game.refusal('emperor', move({ 'tueks-sietch': 3 }, 'arrakeen'), 'out-of-reach');
  game.act('emperor', move({ 'tueks-sietch': 3 }, 'imperial-basin:9'));
  expect([game.forces('emperor', 'imperial-basin'), game.table.discarded, game.asked]).toEqual([
    3,
    ['hajr'],
    ['guild'],
  ]);
});

test('CARD-16 CARD-17 it follows a move, and is kept unless the extra move is made', () => {
  expect(withHajr().pass('emperor').asked).toEqual(['guild']);
  expect(withHajr().act('emperor', intoArrakeen).pass('emperor').hand('emperor')).toEqual(['hajr']);
});
