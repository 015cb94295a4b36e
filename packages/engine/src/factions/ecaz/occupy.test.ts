import { expect, test } from 'vitest';
import type { ScenarioDescription } from '../../api/scenario-description.js';
import { cancel, fromReserves, shipIn } from '../../testing/entries.js';
import { play } from '../../testing/table.js';

type More = Partial<ScenarioDescription>;

const allied = (more: More) =>
  play({ factions: ['ecaz', 'emperor', 'harkonnen', 'atreides'], alliances: [['ecaz', 'emperor']], ...more });
const both = (places: Record<string, number>) => ({ ecaz: places, emperor: places });
const shipTo = (to: string) => ({ type: 'ship', to, forces: fromReserves(1) });

test('ECAZ-33 ECAZ-63 the allies ship to, move into and stay with each other, and Karama has no say', () => {
  const game = allied({
    phase: 'movement',
    forces: { emperor: { arrakeen: 2, 'old-gap:10': 1 }, ecaz: { 'imperial-basin:10': 3 } },
    hands: { harkonnen: ['karama'] },
  });
  shipIn(game, 'ecaz', 'old-gap:10', 2);
  const forces = { 'imperial-basin:10/regular': 3 };
  game.act('ecaz', { type: 'move', from: 'imperial-basin', to: 'arrakeen:10', forces });
  expect(game.decision).not.toBe('karama/window');
  game.untilPhase('mentat');
  expect([game.forces('ecaz', 'arrakeen'), game.tanks('ecaz'), game.tanks('emperor')]).toEqual([3, 0, 0]);
});

test('ECAZ-34 the pair counts as one faction toward the limit of a stronghold', () => {
  const game = allied({
    phase: 'movement',
    forces: {
      ecaz: { carthag: 1 },
      emperor: { arrakeen: 1, carthag: 1 },
      harkonnen: { arrakeen: 1, 'sietch-tabr': 1 },
      atreides: { 'sietch-tabr': 1 },
    },
  });
  game.refusal('ecaz', shipTo('sietch-tabr:14'), 'territory-closed');
  shipIn(shipIn(game, 'ecaz', 'arrakeen'), 'harkonnen', 'carthag').until('shipment/ship', 'atreides');
  expect([game.forces('ecaz', 'arrakeen'), game.forces('harkonnen', 'carthag')]).toEqual([1, 1]);
  game.refusal('atreides', shipTo('carthag:11'), 'territory-closed');
});

test('ECAZ-35 sharing a city gives both ornithopters and 3 spice a force, and each moves only its own', () => {
  const game = allied({ phase: 'movement', forces: both({ arrakeen: 2, 'old-gap:10': 1 }) });
  for (const seat of ['ecaz', 'emperor'] as const) {
    const move = { type: 'move', from: 'old-gap', to: 'hagga-basin:12' };
    game.until('move/move', seat).refusal(seat, { ...move, forces: { 'old-gap:10/regular': 2 } }, 'too-many');
    expect(game.act(seat, { ...move, forces: { 'old-gap:10/regular': 1 } }).forces(seat, 'hagga-basin')).toBe(1);
  }
  const forces = both({ arrakeen: 1, 'old-gap:10': 1 });
  const collecting = allied({ phase: 'collection', forces, boardSpice: { 'old-gap:10': 9 } });
  expect(collecting.options('ecaz', { type: 'propose-split' }).at(-1)).toBe(6);
});

test('ECAZ-36 allied Bene Gesserit flip for Ecaz, accompany it, stay advisors and keep out of its battle', () => {
  const game = allied({
    rules: 'advanced',
    factions: ['ecaz', 'bene-gesserit', 'harkonnen'],
    alliances: [['ecaz', 'bene-gesserit']],
    phase: 'movement',
    forces: { 'bene-gesserit': { arrakeen: 2 }, harkonnen: { arrakeen: 1 } },
  });
  shipIn(game, 'ecaz', 'arrakeen', 2).act('bene-gesserit', { type: 'flip-to-advisors' });
  game.act('bene-gesserit', { type: 'send-advisor', to: 'arrakeen:10' }).until('plan/plan');
  expect(game.table.battle!.sides[0].members).toEqual(['ecaz']);
  game.plans({ harkonnen: { leader: 'umman-kudu' } }).finishBattle();
  expect(game.forces('bene-gesserit', 'arrakeen', 'advisor')).toBe(3);
});

test('ECAZ-37 former allies stay, three to a stronghold, let nobody in, and battle', () => {
  const game = allied({
    phase: 'blow',
    forces: { ...both({ arrakeen: 2 }), harkonnen: { arrakeen: 1 } },
    lastTerritories: ['old-gap'],
    spiceDeck: ['shai-hulud', 'red-chasm'],
  });
  game.act('ecaz', { type: 'break-alliance' }).act('ecaz', { type: 'offer-alliance', to: 'atreides' });
  game.act('atreides', { type: 'accept-alliance' }).until('shipment/ship', 'atreides');
  game.refusal('atreides', shipTo('arrakeen:10'), 'territory-closed');
  game.until('battles/choose');
  expect(game.options('ecaz', { type: 'choose-battle', territory: 'arrakeen' })).toEqual(['emperor', 'harkonnen']);
});

const pile = (more: More = {}) =>
  allied({
    phase: 'collection',
    forces: { ecaz: { 'old-gap:10': 1 }, emperor: { 'old-gap:10': 1, carthag: 1 } },
    boardSpice: { 'old-gap:10': 9 },
    ...more,
  });

test('ECAZ-47 ECAZ-63, Example 20.7: a refused split is halved, with the odd spice to the ally', () => {
  const game = pile({ hands: { harkonnen: ['karama'] } }).act('ecaz', { type: 'propose-split', share: 4 });
  game.pass('emperor');
  expect(game.eventsOf('spice-collected', 'spectator').map(({ amount }) => amount)).toEqual([2, 3]);
  expect([game.spice('ecaz'), game.spice('emperor'), game.table.spice['old-gap:10']]).toEqual([14, 13, 4]);
});

test('ECAZ-47 any split may be agreed, for that pile alone', () => {
  const forces = both({ 'old-gap:10': 1, 'red-chasm:7': 1 });
  const game = pile({ forces, boardSpice: { 'old-gap:10': 9, 'red-chasm:7': 4 } });
  game.act('ecaz', { type: 'propose-split', share: 4 }).act('emperor', { type: 'accept-split' });
  game.act('ecaz', { type: 'propose-split', share: 0 }).pass('emperor');
  expect([game.spice('ecaz'), game.spice('emperor')]).toEqual([18, 12]);
});

test('ECAZ-47 an ally in another sector of the territory has no share', () => {
  const game = pile({ forces: { ecaz: { 'old-gap:10': 1 }, emperor: { 'old-gap:9': 1 } } });
  expect([game.spice('ecaz'), game.spice('emperor')]).toEqual([14, 10]);
});

test("ECAZ-47 the pair takes at the earlier one's place in storm order", () => {
  const game = pile({
    factions: ['emperor', 'harkonnen', 'ecaz'],
    storm: 10,
    circles: { emperor: 11, harkonnen: 14, ecaz: 17 },
    forces: { ...both({ 'old-gap:10': 1 }), harkonnen: { 'old-gap:10': 2 } },
    boardSpice: { 'old-gap:10': 5 },
  });
  game.act('ecaz', { type: 'propose-split', share: 2 }).pass('emperor');
  expect([game.spice('ecaz'), game.spice('emperor'), game.spice('harkonnen')]).toEqual([14, 12, 11]);
});

const incomes = () =>
  pile({
    rules: 'advanced',
    forces: { ecaz: { arrakeen: 1, 'tueks-sietch': 1, 'old-gap:10': 1 }, emperor: { arrakeen: 1 } },
    hands: { harkonnen: ['karama'] },
  });

test('ECAZ-48 each ally takes the full income of a shared stronghold', () => {
  const game = incomes().pass('harkonnen');
  expect([game.spice('ecaz'), game.spice('emperor')]).toEqual([12 + 3 + 2 + 1, 12]);
});

test('ECAZ-61 Karama takes only what Ecaz would have from shared strongholds', () => {
  const game = cancel(incomes(), 'harkonnen', 'shared-income');
  expect([game.spice('ecaz'), game.spice('emperor')]).toEqual([12 + 3 + 1, 12]);
});

const resultWith = (forces: More['forces'], more: More = {}) =>
  allied({ phase: 'mentat', forces, ...more }).table.result;
const CITIES = { arrakeen: 1, carthag: 1 };
const THREE = { ...CITIES, 'tueks-sietch': 1 };

test('ECAZ-49 ECAZ-50 ECAZ-63, Example 20.8: three strongholds win only if all are shared, and each counts once', () => {
  expect(resultWith({ ecaz: CITIES, emperor: THREE })).toBeNull();
  expect(resultWith(both(THREE), { hands: { harkonnen: ['karama'] } })).toMatchObject({
    winners: ['ecaz', 'emperor'],
    kind: 'strongholds',
  });
  expect(resultWith({ ...both(THREE), harkonnen: { carthag: 1 } })).toBeNull();
  expect(resultWith({ ecaz: { 'sietch-tabr': 1 }, emperor: THREE })).toMatchObject({ kind: 'strongholds' });
});

test('ECAZ-50 tech tokens are never one of the three, and a prediction takes the win', () => {
  const techTokens = { heighliners: 'ecaz', 'axlotl-tanks': 'ecaz', 'spice-production': 'ecaz' };
  expect(resultWith(both(CITIES), { modules: ['tech-tokens'], pieces: { techTokens } })).toBeNull();
  const foretold: More = {
    factions: ['ecaz', 'emperor', 'bene-gesserit'],
    pieces: { prediction: { faction: 'ecaz', turn: 2 } },
  };
  expect(resultWith(both(THREE), foretold)).toMatchObject({ winners: ['bene-gesserit'], kind: 'prediction' });
});

test('ECAZ-51 Ecaz may share either sietch with its Fremen ally, but not hold one alone', () => {
  const lastTurn: More = { factions: ['ecaz', 'fremen', 'guild'], alliances: [['ecaz', 'fremen']], turn: 10 };
  const sietches = { 'sietch-tabr': 1, 'habbanya-sietch': 1 };
  expect(resultWith({ ecaz: sietches, fremen: sietches }, lastTurn)?.kind).toBe('fremen-special');
  expect(resultWith({ ecaz: sietches, fremen: { 'sietch-tabr': 1 } }, lastTurn)?.kind).toBe('guild-special');
});
