import { expect, test } from 'vitest';
import { faceOf, occupierOf, populationOf, worldStrength } from '../../mechanisms/homeworlds.js';
import { WORLD_IDS, WORLDS, worldsInPlay } from '../../data/worlds.js';
import { at, earned, revive, routes, ship, totals } from '../../testing/homeworlds.js';
import { loadError } from '../../testing/richese.js';
import { newGame, play } from '../../testing/table.js';

const KAITAIN = 'world:kaitain';
const SALUSA = 'world:salusa-secundus';
const CALADAN = 'world:caladan';

test.each([
  ['caladan', 'atreides', 6, 2, 2, 2],
  ['wallach-ix', 'bene-gesserit', 11, 3, 2, 1],
  ['kaitain', 'emperor', 5, 2, 3, 2],
  ['salusa-secundus', 'emperor', 2, 3, 2, 0],
  ['southern-hemisphere', 'fremen', 3, 2, 2, 2],
  ['junction', 'guild', 5, 2, 2, 2],
  ['giedi-prime', 'harkonnen', 7, 2, 2, 2],
  ['ix', 'ixians', 5, 2, 2, 2],
  ['tleilax', 'tleilaxu', 9, 2, 2, 2],
  ['tupile', 'choam', 11, 2, 2, 2],
  ['richese', 'richese', 10, 2, 2, 1],
  ['ecaz', 'ecaz', 7, 2, 2, 2],
  ['grumman', 'moritani', 8, 2, 2, 2],
] as const)('HOME-1 the card of %s', (id, native, highAt, strengthHigh, strengthLow, spice) => {
  expect(WORLDS[`world:${id}`]).toMatchObject({ native, highAt, strengthHigh, strengthLow, spice });
});

test.each([
  ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'],
  ['ixians', 'tleilaxu', 'choam', 'richese', 'ecaz', 'moritani'],
] as const)('HOME-2 the worlds of the seated factions start high and unoccupied: %s and others', (...factions) => {
  const game = newGame({ rules: 'advanced', factions: [...factions], modules: ['homeworlds'] });
  const { table } = game.playUntil(() => game.table.turn === 1);
  const worlds = WORLD_IDS.filter((world) => populationOf(table, world) > 0);
  expect(worlds).toEqual(worldsInPlay(table.config));
  expect(new Set(worlds.map((world) => WORLDS[world].native))).toEqual(new Set(factions));
  for (const world of worlds) expect([faceOf(table, world), occupierOf(table, world)]).toEqual(['high', null]);
});

test('HOME-2 with the module off there is no invasion and no bonus', () => {
  const game = play({ factions: ['atreides', 'emperor'], phase: 'revival', tanks: { atreides: 20 } });
  expect(revive(game, 'atreides', 3).spice('atreides')).toBe(8);
  expect(routes(game, 'atreides')).toEqual(['reserves']);
});

test('HOME-3 HOME-5 HOME-9 revived forces join invaders, who are no reserves and no population, in public', () => {
  const game = at('revival', ['atreides', 'harkonnen'], {
    tanks: { atreides: 20 },
    forces: { harkonnen: { [CALADAN]: 8 } },
  });
  const { table } = revive(game, 'atreides', 2).view('spectator');
  expect([populationOf(table, CALADAN), faceOf(table, CALADAN), occupierOf(table, CALADAN)]).toEqual([
    2,
    'low',
    'harkonnen',
  ]);
  expect([game.reserves('atreides'), game.reserves('harkonnen')]).toEqual([2, 12]);
  game.until('shipment/ship', 'harkonnen');
  game.refusal('harkonnen', { type: 'ship', to: 'carthag:11', forces: { [`${CALADAN}/regular`]: 1 } }, 'too-many');
});

test('HOME-4 in Basic the Emperor has Kaitain alone, and the Fremen choose where their Fedaykin start', () => {
  const game = newGame({ rules: 'basic', factions: ['emperor', 'fremen'], modules: ['homeworlds'] });
  game.until('fremen/start');
  game.act('fremen', { type: 'place-forces', elite: { 'sietch-tabr:14': 1 }, regular: { 'sietch-tabr:14': 9 } });
  expect(game.forces('emperor', KAITAIN, 'regular')).toBe(20);
  expect([game.reserves('fremen', 'elite'), game.reserves('fremen')]).toEqual([2, 10]);
});

test('HOME-4 Basic Fedaykin have no revival limit and no extra strength', () => {
  const game = at('revival', ['fremen', 'emperor'], { tanks: { fremen: { elite: 3 } } });
  expect(revive(game, 'fremen', 0, 3).reserves('fremen', 'elite')).toBe(3);
  const battle = at('battle', ['fremen', 'emperor'], {
    forces: { fremen: { carthag: { elite: 2 } }, emperor: { carthag: 1 } },
  });
  battle.until('plan/plan').refusal('fremen', { type: 'plan', leader: 'jamis', dial: 3 }, 'out-of-range');
  expect(totals(battle.plans({ fremen: { leader: 'jamis', dial: 2 } })).fremen).toBe(4);
});

test('HOME-6 the face changes at once, in either direction', () => {
  const game = at('movement', ['atreides', 'emperor'], {
    home: { atreides: 6 },
    tanks: { atreides: 1 },
    hands: { atreides: ['tleilaxu-ghola'] },
  });
  expect(faceOf(game.table, CALADAN)).toBe('high');
  expect(faceOf(ship(game, 'atreides', 'reserves', 'arrakeen:10', 1).table, CALADAN)).toBe('low');
  expect(faceOf(game.act('atreides', { type: 'ghola-forces', forces: { regular: 1 } }).table, CALADAN)).toBe('high');
});

test('HOME-10 HOME-33 HOME-54 a world is no territory: no storm, no move, no stronghold, no victory', () => {
  const forces = { atreides: { [KAITAIN]: 2, 'world:junction': 2, 'world:giedi-prime': 2, 'polar-sink': 1 } };
  const home = { emperor: 0, guild: 0, harkonnen: 0 };
  const game = at('storm', ['atreides', 'emperor', 'guild', 'harkonnen'], { forces, home });
  game.until('move/move', 'atreides');
  expect(game.options('atreides', { type: 'move' })).toEqual(['polar-sink']);
  const reached = game.options('atreides', { type: 'move', from: 'polar-sink' });
  expect(reached.filter((to) => String(to).startsWith('world:'))).toEqual([]);
  expect(reached).not.toContain('arrakeen:10');
  game.untilPhase('storm');
  expect([game.tanks('atreides'), game.table.result]).toEqual([0, null]);
  expect(earned(game, 'HOME-48')).toHaveLength(3);
});

test('HOME-10 Trip to Gamont cannot name a force on a world', () => {
  const game = at('mentat', ['choam', 'atreides'], {
    forces: { atreides: { 'world:tupile': 1, carthag: 1 } },
    hands: { choam: ['trip-to-gamont'] },
  });
  game.playUntil(() => game.asked.includes('choam') && game.actions('choam').includes('trip-to-gamont'));
  expect(game.options('choam', { type: 'trip-to-gamont', card: 'trip-to-gamont', faction: 'atreides' })).toEqual([
    'carthag:11/regular',
  ]);
});

test('HOME-11 HOME-12 the Emperor ships from both worlds at once, and revives to each by kind', () => {
  const game = at('revival', ['emperor', 'atreides'], {
    rules: 'advanced',
    tanks: { emperor: { regular: 1, elite: 1 } },
  });
  revive(game, 'emperor', 1, 1);
  expect([game.forces('emperor', KAITAIN, 'regular'), game.forces('emperor', SALUSA, 'elite')]).toEqual([15, 5]);
  game.until('shipment/ship', 'emperor');
  game.act('emperor', {
    type: 'ship',
    to: 'carthag:11',
    forces: { [`${KAITAIN}/regular`]: 2, [`${SALUSA}/elite`]: 4 },
  });
  expect([faceOf(game.table, KAITAIN), faceOf(game.table, SALUSA)]).toEqual(['high', 'low']);
  expect([worldStrength(game.table, KAITAIN), worldStrength(game.table, SALUSA)]).toEqual([2, 2]);
});

const between = (to, from, kind, count) => ({
  type: 'move-between-worlds',
  to,
  forces: { [`${from}/${kind}`]: count },
});

test('Example 37.9 HOME-5 HOME-13 HOME-14 HOME-79 ordinary forces do not populate Salusa Secundus', () => {
  const game = at('movement', ['emperor', 'atreides'], {
    rules: 'advanced',
    home: { emperor: 10 },
    tanks: { emperor: { elite: 4 } },
    spice: { emperor: 0 },
  });
  game.until('move/move', 'emperor').act('emperor', between(SALUSA, KAITAIN, 'regular', 4));
  expect([populationOf(game.table, SALUSA), populationOf(game.table, KAITAIN), game.forces('emperor', SALUSA)]).toEqual(
    [1, 6, 5],
  );
  expect(game.table.shipmentTurn?.seat).toBe('atreides');
  game.actWhenAsked('emperor', { type: 'claim-charity' });
  expect(game.spice('emperor')).toBe(2);
  expect(revive(game, 'emperor', 0, 1).spice('emperor')).toBe(0);
});

test('HOME-13 HOME-5 invaders do not stop the move, Sardaukar count on Kaitain, and Hajr gives another', () => {
  const game = at('movement', ['emperor', 'atreides'], {
    rules: 'advanced',
    home: { emperor: 3 },
    forces: { atreides: { [KAITAIN]: 2, [SALUSA]: 1 } },
    hands: { emperor: ['hajr'] },
  });
  game.until('move/move', 'emperor').act('emperor', between(KAITAIN, SALUSA, 'elite', 2));
  expect(faceOf(game.table, KAITAIN)).toBe('high');
  game.act('emperor', between(KAITAIN, SALUSA, 'elite', 3));
  expect([game.hand('emperor'), game.spice('emperor'), occupierOf(game.table, SALUSA)]).toEqual([[], 10, 'atreides']);
});

test('a save with an impossible occupier is refused', () => {
  const game = at('movement', ['atreides', 'emperor', 'guild'], { alliances: [['atreides', 'guild']] });
  const occupy = (world, seat) => loadError(game, ({ table }) => (table.slices.occupiers = { [world]: seat }));
  expect(occupy(CALADAN, 'emperor')).toBeNull();
  expect(occupy(CALADAN, 'atreides')).toMatch(/native/);
  expect(occupy(CALADAN, 'guild')).toMatch(/native/);
  expect(occupy(CALADAN, 'fremen')).toMatch(/not seated/);
  expect(occupy('world:ix', 'emperor')).toMatch(/not in this game/);
});

test('HOME-6 the chronicle tells of each change of face once, and of nothing else', () => {
  const game = at('movement', ['atreides', 'emperor'], {
    home: { atreides: 6, emperor: 4 },
    tanks: { atreides: 1 },
    hands: { atreides: ['tleilaxu-ghola'] },
  });
  ship(game, 'atreides', 'reserves', 'arrakeen:10', 1).act('atreides', {
    type: 'ghola-forces',
    forces: { regular: 1 },
  });
  ship(game, 'emperor', 'reserves', 'carthag:11', 1);
  expect(game.chronicle('spectator').filter((line) => line.includes('population'))).toEqual([
    'The population of Caladan is now low.',
    'The population of Caladan is now high.',
  ]);
});
