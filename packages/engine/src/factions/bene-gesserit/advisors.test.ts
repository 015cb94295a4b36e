import { expect, test } from 'vitest';
import { dialStorm, move, ship } from '../../testing/actions.js';
import { cancelNext, KARAMA } from '../../testing/factions.js';
import { newGame, play } from '../../testing/table.js';

const BG = 'bene-gesserit';
const TO_ADVISORS = { type: 'flip-to-advisors' };
const TO_FIGHTERS = { type: 'flip-to-fighters' };
const declare = (territory) => ({ type: 'declare-battle', territory });
const send = (to) => ({ type: 'send-advisor', to });
const advise = (from, count, to) => ({
  type: 'move',
  from: from.split(':')[0],
  to,
  forces: { [`${from}/advisor`]: count },
});
const at = (forces, more = {}) =>
  play({ rules: 'advanced', factions: ['emperor', BG, 'harkonnen'], phase: 'movement', forces, ...more });
/** Advisors, then fighters. */
const stance = (game, place) => [game.forces(BG, place, 'advisor'), game.forces(BG, place, 'regular')];
const ONE = { advisor: 1 };
const TWO = { advisor: 2 };

test('BG-2 the starting force is placed after the Fremen, as an advisor if it has company', () => {
  const placed = (to) =>
    newGame({ rules: 'advanced', factions: [BG, 'fremen', 'harkonnen'] }).actWhenAsked(BG, {
      type: 'place-advisor',
      to,
    });
  const game = placed('carthag:11');
  expect([stance(game, 'carthag'), stance(placed('arrakeen:10'), 'arrakeen'), game.reserves('fremen')]).toEqual([
    [1, 0],
    [0, 1],
    10,
  ]);
  expect(game.until('advisors/declare-battle').table.turn).toBe(1);
});

test('BG-8 BG-19 BG-23 BG-25, Example 11.3: Intrusion, then an advisor, which locks them all', () => {
  const shipped = () => at({ [BG]: { carthag: 3 }, harkonnen: { 'arsunt:11': 1 } }).act('emperor', ship(5, 'carthag'));
  expect(shipped().pass(BG).options(BG, { type: 'send-advisor' })).toEqual(['polar-sink']);
  const game = shipped().act(BG, TO_ADVISORS).act(BG, send('carthag:11'));
  expect([stance(game, 'carthag'), game.decision]).toEqual([[4, 0], 'move/move']);
  game.actWhenAsked(BG, advise('carthag:11', 1, 'arsunt:11'));
  expect([stance(game, 'arsunt'), game.asked]).toEqual([[1, 0], ['harkonnen']]);
  game.until('storm/dial');
  expect([game.eventsOf('battle-chosen'), game.spice('emperor'), game.spice(BG)]).toEqual([[], 7, 5]);
  expect(game.until('advisors/declare-battle').options(BG, { type: 'declare-battle' })).toContain('carthag');
});

test("BG-8 an advisor may join a full stronghold, but not the ally's forces", () => {
  const shipped = (alliances) => at({ harkonnen: { carthag: 1 } }, { alliances }).act('emperor', ship(1, 'carthag'));
  expect(stance(shipped([]).act(BG, send('carthag:11')), 'carthag')).toEqual([1, 0]);
  expect(shipped([[BG, 'harkonnen']]).options(BG, { type: 'send-advisor' })).toEqual(['polar-sink']);
});

test('BG-15 BG-17 BG-22, Example 11.4: advisors in a full stronghold cannot fight, and arrivals join them', () => {
  const game = at({ [BG]: { arrakeen: ONE }, harkonnen: { arrakeen: 1 } })
    .pass(BG)
    .act('emperor', ship(1, 'arrakeen'));
  expect(game.forces('emperor', 'arrakeen')).toBe(1);
  const full = at({ [BG]: { arrakeen: ONE }, harkonnen: { arrakeen: 1 }, emperor: { arrakeen: 1 } });
  expect(full.decision).toBe('shipment/ship');
  expect([stance(full.actWhenAsked(BG, ship(4, 'arrakeen')), 'arrakeen'), full.spice(BG)]).toEqual([[5, 0], 1]);
});

test('BG-15 advisors collect nothing, contest no stronghold and give no ornithopters', () => {
  const three = { arrakeen: 1, carthag: 1, 'sietch-tabr': 1 };
  const game = at(
    { emperor: { ...three, 'red-chasm': 1 }, [BG]: { arrakeen: ONE, 'red-chasm': TWO } },
    { phase: 'battle', boardSpice: { 'red-chasm': 8 } },
  );
  expect([game.spice(BG), game.table.result.winners]).toEqual([5, ['emperor']]);
  at({ emperor: three, [BG]: { arrakeen: ONE, 'polar-sink': 1 } })
    .until('move/move', BG)
    .refusal(BG, move({ 'polar-sink': 1 }, 'tsimpo:12'), 'out-of-reach');
});

test('BG-16 advisors die in the storm and by staying with the ally', () => {
  const together = (place) => ({ [BG]: { [place]: TWO }, emperor: { [place]: 1 } });
  expect(dialStorm(at(together('meridian:2'), { phase: 'storm' }), 1, 1).tanks(BG)).toBe(2);
  expect(
    at(together('carthag'), { alliances: [[BG, 'emperor']] })
      .until('storm/dial')
      .tanks(BG),
  ).toBe(2);
});

const NEIGHBOURS = { [BG]: { carthag: TWO, arrakeen: 1 }, emperor: { carthag: 1, 'arsunt:11': 1 } };

test('BG-18 BG-20 BG-29 advisors go one territory, and in company may flip on arrival unless Karama stops it', () => {
  const moving = (hands = {}) => at(NEIGHBOURS, { hands }).until('move/move', BG);
  const go = advise('carthag:11', 2, 'arsunt:11');
  moving().refusal(BG, { ...go, to: 'polar-sink' }, 'out-of-reach');
  expect(stance(moving().act(BG, { ...go, to: 'tsimpo:11' }), 'tsimpo')).toEqual([0, 2]);
  expect(stance(moving().act(BG, go).pass(BG), 'arsunt')).toEqual([2, 0]);
  expect(stance(moving().act(BG, go).act(BG, TO_FIGHTERS), 'arsunt')).toEqual([0, 2]);
  expect(
    stance(
      cancelNext(moving({ emperor: KARAMA }).act(BG, go).act(BG, TO_FIGHTERS), 'emperor', 'flip-on-arrival'),
      'arsunt',
    ),
  ).toEqual([2, 0]);
});

test('BG-17 BG-18 BG-20 only advisors enter a full stronghold; others arrive as fighters or match those there', () => {
  const game = at({
    [BG]: { 'arsunt:11': TWO, 'tsimpo:11': 1 },
    emperor: { carthag: 1, 'arsunt:11': 1, arrakeen: 1 },
    harkonnen: { carthag: 1 },
  }).until('shipment/ship', BG);
  game.refusal(BG, ship(1, 'carthag'), 'territory-closed');
  game.act(BG, ship(1, 'arrakeen')).refusal(BG, move({ 'tsimpo:11': 1 }, 'carthag'), 'territory-closed');
  game.act(BG, advise('arsunt:11', 2, 'carthag:11'));
  expect([stance(game, 'arrakeen'), stance(game, 'carthag'), game.asked]).toEqual([[0, 1], [2, 0], ['harkonnen']]);
  const joined = at(NEIGHBOURS).actWhenAsked(BG, move({ arrakeen: 1 }, 'carthag'));
  expect(stance(joined, 'carthag')).toEqual([3, 0]);
});

test('BG-21 BG-22 BG-29 battle is declared by territory, not in the storm or with the ally, and Karama stops one', () => {
  const game = at(
    {
      [BG]: { carthag: ONE, arrakeen: ONE, 'meridian:1': ONE, 'sietch-tabr': ONE },
      emperor: { carthag: 1, arrakeen: 1, 'meridian:2': 1 },
      harkonnen: { 'sietch-tabr': 1 },
    },
    { alliances: [[BG, 'harkonnen']], hands: { emperor: KARAMA } },
  );
  expect(game.options(BG, { type: 'declare-battle' }).toSorted()).toEqual(['arrakeen', 'carthag']);
  cancelNext(game.act(BG, declare('carthag')), 'emperor', 'declare-battle').refusal(
    BG,
    declare('carthag'),
    'not-an-option',
  );
  game.act(BG, declare('arrakeen'));
  expect([stance(game, 'carthag'), stance(game, 'arrakeen'), game.decision]).toEqual([[1, 0], [0, 1], 'shipment/ship']);
});

test('BG-23 BG-29 each arrival is a new Intrusion, a move within the territory too, even after Karama', () => {
  const game = at({ [BG]: { 'arsunt:11': 2 } }, { hands: { harkonnen: KARAMA } }).actWhenAsked(
    'emperor',
    ship(1, 'arsunt:11'),
  );
  expect(stance(cancelNext(game.act(BG, TO_ADVISORS), 'harkonnen', 'intrusion'), 'arsunt')).toEqual([0, 2]);
  game.actWhenAsked('emperor', move({ 'arsunt:11': 1 }, 'arsunt:12')).act(BG, TO_ADVISORS);
  expect(stance(game, 'arsunt')).toEqual([2, 0]);
});

test('BG-23 the Polar Sink and the ally cause no Intrusion', () => {
  const after = (place, alliances) =>
    at({ [BG]: { [place]: 1 } }, { alliances }).act('emperor', ship(1, place)).decision;
  expect([after('polar-sink', []), after('carthag', [[BG, 'emperor']])]).toEqual(
    Array(2).fill('spiritual-advisors/accompany'),
  );
});

test('BG-24 BG-29, Example 11.5: advisors left alone become fighters at once, whoever holds a Karama', () => {
  const game = at(
    {
      [BG]: { 'sietch-tabr': TWO, arrakeen: 1, carthag: 1 },
      fremen: { 'sietch-tabr': 2 },
      guild: { 'sietch-tabr': 1 },
    },
    { factions: ['fremen', 'guild', BG], phase: 'battle', hands: { guild: KARAMA } },
  ).plans({ fremen: { dial: 2 } });
  expect([stance(game, 'sietch-tabr'), game.table.result]).toMatchObject([[0, 2], { winners: [BG], turn: 2 }]);
});
