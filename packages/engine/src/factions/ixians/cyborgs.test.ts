import { expect, test } from 'vitest';
import { play } from '../../testing/table.js';

const battle = (rules, more = {}) =>
  play({
    rules,
    factions: ['ixians', 'guild'],
    phase: 'battle',
    forces: { ixians: { 'red-chasm': { elite: 2, regular: 6 } }, guild: { 'red-chasm': 1 } },
    ...more,
  });
const plan = { type: 'plan', leader: 'ctair-pilru', weapon: null, defense: null };
const dials = (game, spice?) => game.options('ixians', spice === undefined ? plan : { ...plan, spice });
const suboids = (count) => ({ type: 'exchange-suboids', forces: { 'red-chasm:7/regular': count } });
const loseBothCyborgs = { type: 'lose-forces', forces: { 'red-chasm:7/elite': 2, 'red-chasm:7/regular': 4 } };
const cancel = { type: 'karama-cancel' };
const withKarama = { hands: { guild: ['karama'] } };

test('IX-4 in Basic a cyborg is worth 2 and a suboid a half, even against the Fremen', () => {
  const forces = { ixians: { 'red-chasm': { elite: 1, regular: 1 } }, fremen: { 'red-chasm': 1 } };
  expect(dials(battle('basic', { factions: ['ixians', 'fremen'], forces }).until('plan/plan'))).toEqual([
    0, 0.5, 2, 2.5,
  ]);
});

test('IX-4, Example 16.1: in Advanced only cyborgs take spice, and a dial of 6 needs 2', () => {
  const game = battle('advanced').until('plan/plan');
  expect(game.options('ixians', plan)).toEqual([0, 1, 2]);
  expect([0, 1, 2].map((spice) => dials(game, spice).at(-1))).toEqual([5, 6, 7]);
  game.plans({ ixians: { dial: 6, spice: 2 } });
  expect([game.spice('ixians'), game.tanks('ixians', 'elite'), game.tanks('ixians', 'regular')]).toEqual([8, 2, 4]);
});

test('IX-5, Example 16.1: surviving suboids buy back the cyborgs lost, free and before cards are kept', () => {
  const game = battle('basic', { hands: { ixians: ['shield'] } }).plans({ ixians: { dial: 6, defense: 'shield' } });
  expect(game.tanks('ixians', 'elite')).toBe(2);
  game.act('ixians', suboids(2));
  expect(game.decision).toBe('played-cards/keep');
  expect([game.tanks('ixians', 'regular'), game.tanks('ixians', 'elite')]).toEqual([6, 0]);
  expect([game.forces('ixians', 'red-chasm', 'elite'), game.forces('ixians', 'red-chasm')]).toEqual([2, 2]);
  expect(game.spice('ixians')).toBe(10);
  expect(game.eventsOf('revived')).toEqual([]);
});

test('IX-5 a cyborg returns where the suboid stood, and cyborgs lost earlier stay dead', () => {
  const game = battle('basic', {
    forces: { ixians: { 'pasty-mesa:5': { elite: 1 }, 'pasty-mesa:7': 3 }, guild: { 'pasty-mesa:6': 1 } },
    tanks: { ixians: { elite: 3 } },
  }).plans({ ixians: { dial: 2 } });
  const exchange = (count) => ({ type: 'exchange-suboids', forces: { 'pasty-mesa:7/regular': count } });
  game.refusal('ixians', exchange(2), 'out-of-range');
  game.act('ixians', exchange(1));
  expect([game.forces('ixians', 'pasty-mesa:7', 'elite'), game.tanks('ixians', 'elite')]).toEqual([1, 3]);
});

test('IX-23 Karama makes cyborgs ordinary for a battle, and leaves suboids and the exchange alone', () => {
  const advanced = battle('advanced', withKarama).actWhenAsked('guild', cancel).until('plan/plan');
  expect([0, 2].map((spice) => dials(advanced, spice).at(-1))).toEqual([4, 5]);
  const game = battle('basic', withKarama).actWhenAsked('guild', cancel).until('plan/plan');
  expect(dials(game).at(-1)).toBe(5);
  game
    .plans({ ixians: { dial: 4 } })
    .act('ixians', loseBothCyborgs)
    .act('ixians', suboids(2));
  expect(game.forces('ixians', 'red-chasm', 'elite')).toBe(2);
});

test('IX-23 Karama against the exchange lets the losses stand', () => {
  const game = battle('basic', withKarama).plans({ ixians: { dial: 6 } });
  game.act('ixians', suboids(2)).act('guild', cancel);
  expect([game.tanks('ixians', 'elite'), game.forces('ixians', 'red-chasm', 'regular')]).toEqual([2, 2]);
  expect(game.table.battle).toBeNull();
});

const moving = (more = {}, elsewhere = {}) =>
  play({
    factions: ['ixians', 'guild'],
    phase: 'movement',
    forces: { ixians: { 'funeral-plain': { elite: 1, regular: 2 }, ...elsewhere } },
    ...more,
  }).until('move/move', 'ixians');
const move = (to, elite) => ({
  type: 'move',
  from: 'funeral-plain',
  to,
  forces: { 'funeral-plain:15/regular': 2, ...(elite ? { 'funeral-plain:15/elite': 1 } : {}) },
});

test('IX-6 a group with a cyborg moves 2, suboids alone 1, and either 3 with ornithopters', () => {
  const game = moving();
  game.refusal('ixians', move('the-greater-flat:16', false), 'too-far');
  game.refusal('ixians', move('habbanya-erg:16', true), 'out-of-reach');
  expect(game.act('ixians', move('the-greater-flat:16', true)).forces('ixians', 'the-greater-flat')).toBe(3);
  const flown = moving(withKarama, { carthag: 1 }).act('ixians', move('habbanya-erg:16', false));
  expect(flown.forces('ixians', 'habbanya-erg')).toBe(2);
});

test('IX-23 a cancelled cyborg move is declared afresh with range 1, and a Hajr move has 2 again', () => {
  const game = moving({ hands: { guild: ['karama'], ixians: ['hajr'] } });
  game.act('ixians', move('the-greater-flat:16', true)).act('guild', cancel);
  game.refusal('ixians', move('the-greater-flat:16', true), 'out-of-reach');
  game.act('ixians', move('the-great-flat:15', true));
  game.act('ixians', {
    type: 'move',
    from: 'the-great-flat',
    to: 'habbanya-erg:16',
    forces: { 'the-great-flat:15/elite': 1 },
  });
  expect(game.forces('ixians', 'habbanya-erg')).toBe(1);
});

test('IX-7 a cyborg collects 3 with or without a city, and ships as one force', () => {
  const collected = (city) =>
    play({
      factions: ['ixians', 'guild'],
      phase: 'collection',
      forces: { ixians: { 'red-chasm': { elite: 2, regular: 1 }, ...city } },
      boardSpice: { 'red-chasm': 20 },
    }).spice('ixians') - 10;
  expect([collected({}), collected({ carthag: 1 })]).toEqual([8, 9]);
  const game = play({ factions: ['ixians', 'guild'], phase: 'movement' }).until('shipment/ship', 'ixians');
  game.act('ixians', { type: 'ship', to: 'red-chasm:7', forces: { 'reserves/elite': 2 } });
  expect(game.spice('ixians')).toBe(6);
});

test('IX-8, Example 16.2: cyborgs cost 3 and suboids 2, and the Ixians choose which is free', () => {
  const paid = (freeElite) => {
    const game = play({ factions: ['ixians', 'guild'], phase: 'revival', tanks: { ixians: { elite: 2, regular: 1 } } });
    game.act('ixians', { type: 'revive-forces', forces: { elite: 2, regular: 1 }, freeElite });
    expect(game.tanks('ixians')).toBe(0);
    return 10 - game.spice('ixians');
  };
  expect([paid(1), paid(0)]).toEqual([5, 6]);
});
