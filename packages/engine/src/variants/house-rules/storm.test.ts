import { expect, test } from 'vitest';
import {
  destinationsOf,
  pendingBattles,
  reachOf,
  sampleWorld,
  stormComesByCard,
  stormStopsBattles,
  type ScenarioDescription,
} from '../../index.js';
import { battleIn } from '../../testing/battles.js';
import { cancelNext, KARAMA } from '../../testing/factions.js';
import { newGame, play } from '../../testing/table.js';

type More = Partial<ScenarioDescription>;

const stormed = (more: More, place = 'tueks-sietch') =>
  battleIn(place, { houseRules: ['battles-in-storm'], storm: 5, ...more });

test('HOUSE-9 enemies in one location fight under the storm', () => {
  const game = stormed({});
  expect([pendingBattles(game.table).length, stormStopsBattles(game.table)]).toEqual([1, false]);
  game.plans({ guild: { dial: 5 } }).finishBattle();
  expect([game.tanks('guild'), game.tanks('emperor')]).toEqual([5, 6]);
  expect(stormed({ houseRules: [] }).eventsOf('battle-chosen')).toEqual([]);
});

test.each([
  ['pasty-mesa:5', 'pasty-mesa:7'],
  ['pasty-mesa:6', 'pasty-mesa:7'],
])('HOUSE-9 with the storm in sector 6, %s and %s still cause no battle', (one, other) => {
  expect(
    stormed({ storm: 6, forces: { guild: { [one]: 2 }, emperor: { [other]: 2 } } }).eventsOf('battle-chosen'),
  ).toEqual([]);
});

test("HOUSE-9 a Face Dancer's replacements may be put in the storm", () => {
  const game = stormed({ factions: ['guild', 'emperor', 'tleilaxu'], traitors: { tleilaxu: ['staban-tuek'] } })
    .plans({ guild: { leader: 'staban-tuek', dial: 4 } })
    .actWhenAsked('tleilaxu', { type: 'reveal-face-dancer' })
    .act('tleilaxu', { type: 'replace-forces', to: 'tueks-sietch:5', forces: { 'reserves/regular': 2 } });
  expect(game.forces('tleilaxu', 'tueks-sietch')).toBe(2);
});

// The storm is in sector 15, over the Great Flat and the Funeral Plain.
const crossing = (more: More = {}) =>
  play({
    rules: 'advanced',
    factions: ['guild', 'fremen'],
    houseRules: ['fremen-cross-storm'],
    phase: 'movement',
    storm: 15,
    forces: { fremen: { 'the-greater-flat:16': 5 } },
    ...more,
  });
const march = (to: string, forces: Record<string, number> = { 'the-greater-flat:16/regular': 5 }) => ({
  type: 'move',
  from: Object.keys(forces)[0]!.split(':')[0],
  to,
  forces,
});

test.each(['plastic-basin:14', 'the-great-flat:15'])(
  'HOUSE-10 Example 39.4 of five Fremen who brave the storm to reach %s, three die',
  (to) => {
    const game = crossing().until('move/move', 'fremen');
    const five = game.table.forces.filter(({ location }) => location === 'the-greater-flat:16');
    expect([
      reachOf(game.view('guild'), five).crossesStorm(to),
      destinationsOf(game.view('guild'), five).includes(to),
    ]).toEqual([true, true]);
    game.act('fremen', march(to));
    expect([game.forces('fremen', to), game.tanks('fremen')]).toEqual([2, 3]);
  },
);

test('HOUSE-10 a clear route within range costs nothing, even from a city that the move leaves', () => {
  const game = crossing({ storm: 12, forces: { fremen: { carthag: 4 } } });
  game.actWhenAsked('fremen', march('hagga-basin:13', { 'carthag:11/regular': 4 }));
  expect([game.forces('fremen', 'hagga-basin'), game.tanks('fremen')]).toEqual([4, 0]);
});

test('HOUSE-10 the half is rounded up for each location, and the Fremen choose it', () => {
  const game = crossing({ forces: { fremen: { 'wind-pass:16': { regular: 2, elite: 1 }, 'wind-pass:17': 1 } } })
    .actWhenAsked(
      'fremen',
      march('the-great-flat:15', { 'wind-pass:16/regular': 2, 'wind-pass:16/elite': 1, 'wind-pass:17/regular': 1 }),
    )
    .act('fremen', { type: 'lose-forces', forces: { regular: 2 } });
  expect([game.forces('fremen', 'the-great-flat', 'elite'), game.tanks('fremen', 'regular')]).toEqual([1, 3]);
});

test('HOUSE-10 no move starts in the storm, and nobody else crosses it, nor the Basic Fremen', () => {
  const forces = { fremen: { 'wind-pass:15': 2, 'wind-pass:16': 1 }, guild: { 'the-greater-flat:16': 5 } };
  const game = crossing({ forces });
  game.until('move/move', 'fremen').refusal('fremen', march('wind-pass:17', { 'wind-pass:15/regular': 2 }), 'too-many');
  crossing({ forces }).until('move/move', 'guild').refusal('guild', march('the-great-flat:15'), 'out-of-reach');
  crossing({ rules: 'basic' })
    .until('move/move', 'fremen')
    .refusal('fremen', march('the-great-flat:15'), 'out-of-reach');
});

test('HOUSE-10 Karama stops the crossing: nothing dies, and they move afresh outside the storm', () => {
  const game = crossing({ hands: { guild: KARAMA } }).actWhenAsked('fremen', march('the-great-flat:15'));
  cancelNext(game, 'guild', 'storm-arrival').refusal('fremen', march('the-great-flat:15'), 'out-of-reach');
  game.act('fremen', march('habbanya-erg:16'));
  expect([game.forces('fremen', 'habbanya-erg'), game.tanks('fremen')]).toEqual([5, 0]);
});

test('HOUSE-10 a Karama on their shipment into the storm leaves the move free', () => {
  const game = crossing({ hands: { guild: KARAMA } }).actWhenAsked('fremen', {
    type: 'ship',
    to: 'the-great-flat:15',
    forces: { 'reserves/regular': 2 },
  });
  cancelNext(game, 'guild', 'storm-arrival').actWhenAsked('fremen', march('the-great-flat:15'));
  expect(game.forces('fremen', 'the-great-flat')).toBe(2);
});

test('HOUSE-10 a worm ride starts and ends in the storm without loss', () => {
  const game = crossing({
    phase: 'blow',
    forces: { fremen: { 'the-great-flat:15': 5 } },
    lastTerritories: ['the-great-flat'],
    spiceDeck: ['shai-hulud', 'red-chasm', 'old-gap'],
  });
  game.actWhenAsked('fremen', { type: 'ride', to: 'funeral-plain:15', forces: { 'the-great-flat:15/regular': 5 } });
  expect(game.forces('fremen', 'funeral-plain')).toBe(5);
});

const flying = (forces: More['forces'], more: More = {}) =>
  play({ factions: ['emperor', 'guild'], houseRules: ['ornithopters-at-start'], phase: 'movement', forces, ...more });
const FAR = march('false-wall-east:7', { 'tueks-sietch:5/regular': 1 });

test('HOUSE-11 a city shipped into gives no ornithopters in that turn', () => {
  const shipped = (more: More) =>
    flying({ emperor: { 'tueks-sietch': 1 } }, more).act('emperor', {
      type: 'ship',
      to: 'carthag:11',
      forces: { 'reserves/regular': 1 },
    });
  shipped({}).refusal('emperor', FAR, 'out-of-reach');
  expect(shipped({ houseRules: [] }).act('emperor', FAR).forces('emperor', 'false-wall-east')).toBe(1);
});

test('HOUSE-11 leaving the city loses none for the move of Hajr', () => {
  const game = flying({ emperor: { carthag: 1, 'tueks-sietch': 1 } }, { hands: { emperor: ['hajr'] } });
  game.actWhenAsked('emperor', march('imperial-basin:11', { 'carthag:11/regular': 1 }));
  expect(
    reachOf(game.view('guild'), [{ faction: 'emperor', location: 'tueks-sietch:5', kind: 'regular', count: 1 }]).range,
  ).toBe(3);
  expect(game.actWhenAsked('emperor', FAR).forces('emperor', 'false-wall-east')).toBe(1);
});

test('HOUSE-11 advisors that become fighters in a city as the phase starts have none', () => {
  const game = flying(
    { guild: { carthag: 1 }, 'bene-gesserit': { carthag: { advisor: 1 }, 'tueks-sietch': 1 } },
    { rules: 'advanced', factions: ['bene-gesserit', 'guild'] },
  );
  game.act('bene-gesserit', { type: 'declare-battle', territory: 'carthag' }).until('move/move', 'bene-gesserit');
  game.refusal('bene-gesserit', FAR, 'out-of-reach');
});

test.each(['basic', 'advanced'])('HOUSE-14 in %s the storm is dialed once, and then goes by cards', (rules) => {
  const game = newGame({ rules, factions: ['atreides', 'guild'], houseRules: ['storm-deck'], turns: 3 });
  expect(stormComesByCard(game.table)).toBe(true);
  game.untilEnd();
  expect(game.eventsOf('storm-dialed')).toHaveLength(2);
  const distances = (type: string) => game.eventsOf(type).map(({ distance }) => distance);
  expect(distances('storm-card-revealed')).toEqual(distances('storm-moved').slice(1));
  expect(distances('storm-card-revealed')).toHaveLength(2);
});

test.each([
  ['basic', null],
  ['advanced', 6],
])('HOUSE-14 the %s Fremen know the card as %s', (rules, seen) => {
  const game = play({
    rules,
    factions: ['fremen', 'guild'],
    houseRules: ['storm-deck'],
    phase: 'movement',
    pieces: { stormCard: 6 },
  });
  expect(game.view('fremen').secrets!.peeks.storm).toBe(seen);
  const guesses = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => sampleWorld(game.state, 'guild', seed).hidden.stormCard);
  expect(new Set(guesses).size).toBeGreaterThan(1);
  expect(game.untilEvent('storm-moved').table.storm).toBe(7);
});

const ATOMICS = { type: 'family-atomics' };
const atomics = (more: More = {}) =>
  play({
    factions: ['emperor', 'guild'],
    houseRules: ['atomics-discarded'],
    hands: { emperor: ['family-atomics'] },
    forces: { emperor: { arrakeen: 1, 'imperial-basin:9': 1 }, guild: { 'shield-wall:8': 3 } },
    ...more,
  }).actWhenAsked('emperor', ATOMICS);

test('HOUSE-16 Family Atomics goes to the discard pile, and the Wall stays destroyed', () => {
  const { table, state } = atomics();
  expect([state.hidden.discard, table.removedCards, table.shieldWall]).toEqual([['family-atomics'], [], false]);
});

test('HOUSE-16 played again, it only kills the forces on the Wall', () => {
  const game = atomics({ shieldWall: false });
  expect([game.tanks('guild'), game.eventsOf('shield-wall-destroyed')]).toEqual([3, []]);
});
