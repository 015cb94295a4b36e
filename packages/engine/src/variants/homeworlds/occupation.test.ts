import { expect, test } from 'vitest';
import { faceOf, occupierOf } from '../../mechanisms/homeworlds.js';
import { at, decisionsLeft, earned, revive, ship, totals } from '../../testing/homeworlds.js';

const [KAITAIN, JUNCTION, WALLACH] = ['world:kaitain', 'world:junction', 'world:wallach-ix'];
const BG = 'bene-gesserit';
const SEATS = ['harkonnen', 'emperor', 'guild', 'atreides'] as const;
const held = (phase, more = {}) =>
  at(phase, [...SEATS], { home: { emperor: 0 }, forces: { harkonnen: { [KAITAIN]: 2 } }, ...more });
const kaitain = (game) => occupierOf(game.table, KAITAIN);

test('HOME-44 landing on an empty world, or being left alone on one, makes an occupier', () => {
  expect(kaitain(ship(held('movement', { forces: {} }), 'harkonnen', 'invade', KAITAIN, 1))).toBe('harkonnen');
  const game = held('movement', { home: { emperor: 2 } });
  expect(kaitain(game)).toBeNull();
  expect(kaitain(ship(game, 'emperor', 'reserves', 'carthag:11', 2))).toBe('harkonnen');
});

test('HOME-44 HOME-46 an occupier that leaves stays the occupier until it is replaced', () => {
  const game = ship(held('movement'), 'harkonnen', 'between-worlds', JUNCTION, 2, KAITAIN);
  expect(kaitain(game)).toBe('harkonnen');
  expect(kaitain(ship(game, 'atreides', 'invade', KAITAIN, 1))).toBe('atreides');
});

test('HOME-46 revived natives and a third faction do not end it, and a native victory does', () => {
  expect(kaitain(ship(held('movement'), 'atreides', 'invade', KAITAIN, 1))).toBe('harkonnen');
  const game = revive(held('revival', { tanks: { emperor: 5 } }), 'emperor', 2).until('plan/plan');
  expect(kaitain(game)).toBe('harkonnen');
  game.plans({}).finishBattle();
  expect([kaitain(game), earned(game, 'HOME-48')]).toEqual([null, []]);
});

test('HOME-46 natives alone on the world end it by a shipment there, but not by a revival', () => {
  const game = at('revival', ['guild', 'emperor'], {
    home: { guild: 0 },
    tanks: { guild: 2 },
    pieces: { occupiers: { [JUNCTION]: 'emperor' } },
  });
  expect(occupierOf(revive(game, 'guild', 2).table, JUNCTION)).toBe('emperor');
  expect(occupierOf(ship(game, 'guild', 'return', JUNCTION, 1, 'polar-sink').table, JUNCTION)).toBeNull();
});

test('HOME-47 HOME-48 an absent occupier still collects, and lapses before the victory check', () => {
  const game = held('collection', { forces: {}, pieces: { occupiers: { [KAITAIN]: 'harkonnen' } } });
  expect(earned(game, 'HOME-48')).toEqual([['harkonnen', 2]]);
  const types = game.events.map(({ type }) => type);
  expect([kaitain(game), types.indexOf('occupier-changed') < types.indexOf('turn-began')]).toEqual([null, true]);
});

test('HOME-47 the first invader in storm order then occupies, even with natives present', () => {
  const game = held('mentat', { home: {}, forces: { atreides: { [KAITAIN]: 5 }, guild: { [KAITAIN]: 1 } } });
  expect(kaitain(game)).toBe('guild');
});

test("HOME-48 HOME-49 the occupier takes each world's spice, and may pass any of it to its ally", () => {
  const game = at('collection', ['harkonnen', 'guild', 'emperor', BG], {
    alliances: [['harkonnen', 'guild']],
    home: { emperor: 0, [BG]: 0 },
    forces: { harkonnen: { [KAITAIN]: 1, [WALLACH]: 9 } },
  });
  expect(game.options('harkonnen', { type: 'share-income' })).toEqual([1, 2, 3]);
  game.act('harkonnen', { type: 'share-income', amount: 2 });
  expect([game.spice('guild'), game.eventsOf('occupier-shared', 'spectator').length]).toEqual([7, 1]);
  expect(game.spice('harkonnen')).toBe(10 + 3 - 2 + 2);
});

test('HOME-50 the order of Spice Collection', () => {
  const game = at('collection', ['harkonnen', 'fremen', 'moritani'], {
    rules: 'advanced',
    forces: { fremen: { 'the-great-flat': 2 }, harkonnen: { carthag: 1, 'world:southern-hemisphere': 1 } },
    boardSpice: { 'the-great-flat': 4 },
    pieces: { occupiers: { 'world:southern-hemisphere': 'harkonnen' }, terror: { robbery: 'arrakeen' } },
  });
  game.act('moritani', { type: 'take-back-terror', token: 'robbery' });
  const paying = game.events.filter(({ type }) => ['spice-collected', 'spice-gained', 'tribute-paid'].includes(type));
  expect(paying.map(({ rule }) => rule)).toEqual([
    'COLLECT-1',
    'COLLECT-5',
    'HOME-48',
    'HOME-65',
    'HOME-60',
    'HOME-101',
  ]);
});

const nexus = (more) =>
  held('blow', { spiceDeck: ['shai-hulud'], lastTerritories: ['red-chasm'], ...more }).until('nexus/go');
const ally = (game, one, other) =>
  game.until('nexus/go', one).act(one, { type: 'offer-alliance', to: other }).act(other, { type: 'accept-alliance' });

test('HOME-51 no alliance is offered between an invader and the native', () => {
  const game = nexus({});
  expect(game.options('harkonnen', { type: 'offer-alliance' })).toEqual(['guild', 'atreides']);
  expect(game.pass('harkonnen').options('emperor', { type: 'offer-alliance' })).toEqual(['guild', 'atreides']);
});

test('HOME-51 nor by Enemy of My Enemy or the Ecaz Ambassador', () => {
  const start = (host, world, pieces) =>
    ship(
      at('movement', ['emperor', host, 'atreides'], { forces: { emperor: { [world]: 1 } }, pieces }),
      'emperor',
      'reserves',
      'carthag:11',
      3,
    );
  const terror = start('moritani', 'world:grumman', { terror: { robbery: 'carthag' } });
  expect(terror.actions('moritani')).toContain('reveal-terror');
  expect(terror.actions('moritani')).not.toContain('offer-alliance');
  const embassy = start('ecaz', 'world:ecaz', { ambassadors: { ecaz: 'carthag' } }).act('ecaz', {
    type: 'trigger-ambassador',
  });
  expect(embassy.actions('ecaz')).toContain('gain-duke');
  expect(embassy.actions('ecaz')).not.toContain('offer-alliance');
});

test('HOME-52 an absent occupier that allies with the native ends the occupation', () => {
  expect(
    kaitain(ally(nexus({ forces: {}, pieces: { occupiers: { [KAITAIN]: 'harkonnen' } } }), 'harkonnen', 'emperor')),
  ).toBeNull();
});

test.each([
  [{ [KAITAIN]: 'guild' }, 'guild', 'harkonnen'],
  [{}, 'harkonnen', 'guild'],
])('HOME-52 of new allies on one world, with the occupiers %o, %s stays', (occupiers, stays, leaves) => {
  const game = nexus({ forces: { harkonnen: { [KAITAIN]: 2 }, guild: { [KAITAIN]: 2 } }, pieces: { occupiers } });
  ally(game, 'harkonnen', 'guild');
  expect([game.forces(stays, KAITAIN), game.reserves(leaves), kaitain(game)]).toEqual([2, 20, stays]);
});

test('Example 37.8 HOME-7 HOME-46 HOME-76 HOME-77 Wallach IX is high again, but still occupied', () => {
  const game = at('revival', ['guild', BG], {
    home: { [BG]: 9 },
    tanks: { [BG]: 5 },
    forces: { guild: { [WALLACH]: 2 } },
    pieces: { occupiers: { [WALLACH]: 'guild' } },
  });
  revive(game, BG, 2);
  expect([faceOf(game.table, WALLACH), occupierOf(game.table, WALLACH), game.spice(BG)]).toEqual(['high', 'guild', 5]);
  expect(revive(game, BG, 1).spice(BG)).toBe(3);
  expect(decisionsLeft(ship(game, 'guild', 'reserves', 'carthag:11', 1))).not.toContain('spiritual-advisors/accompany');
  expect(game.decision).toBe('plan/plan');
  expect(totals(game)[BG]).toBe(5 + 3);
});

test("HOME-53 HOME-77 HOME-54 the occupier's present ally is deaf to the Voice too, and others are not", () => {
  const firstAsked = (alliances) =>
    at('battle', ['emperor', BG, 'guild'], {
      alliances,
      home: { [BG]: 0 },
      forces: { guild: { [WALLACH]: 1 }, emperor: { carthag: 1 }, [BG]: { carthag: 1 } },
    }).decision;
  expect(firstAsked([['guild', 'emperor']])).toBe('plan/plan');
  expect(firstAsked([])).toBe('bene-gesserit-voice/command');
});
