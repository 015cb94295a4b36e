import { expect, test } from 'vitest';
import { createGame, HOUSE_RULES, LEADERS, load, save, scenario, type FactionId } from '../../index.js';
import { newGame, play, type TestTable } from '../../testing/table.js';

const TABLE = { rules: 'advanced', factions: ['atreides', 'harkonnen'], modules: [] };
const configOf = (more) => createGame({ ...TABLE, ...more }, 'seed').table.config;

test('a game with no house rule has no trace of them', () => {
  expect(save(createGame({ ...TABLE, houseRules: [] }, 'seed'))).toBe(save(createGame(TABLE, 'seed')));
  expect(configOf({})).not.toHaveProperty('houseRules');
});

test('house rules are public, are read as people type them, and outlast a save', () => {
  const game = play({ factions: ['atreides', 'guild'], houseRules: ['Storm Deck', 'no_bribes'] });
  expect(game.view('spectator').table.config.houseRules).toEqual(['storm-deck', 'no-bribes']);
  expect(load(save(game.state))).toEqual({ ok: true, state: game.state });
});

test('an unknown or repeated house rule is refused', () => {
  expect(() => configOf({ houseRules: ['free-parking'] })).toThrow(/houseRules/);
  expect(() => configOf({ houseRules: ['no-bribes', 'no-bribes'] })).toThrow('a house rule is named twice');
});

test.each([
  ['tournament', [1]],
  ['classic', [1, 3, 6, 7, 9, 10, 12, 13]],
  ['revised', [7, 8, 14]],
])('the set %s stands for its rules, and needs the Advanced game', (set, numbers) => {
  const { houseRules } = configOf({ houseRules: [set] });
  expect(houseRules.map((id) => HOUSE_RULES[id].rule)).toEqual(numbers.map((number) => `HOUSE-${number}`));
  expect(() => configOf({ rules: 'basic', houseRules: [set] })).toThrow(`${set} needs the advanced rules`);
});

test('a set brings its modules, and combines with other rules', () => {
  const { config } = scenario({
    factions: ['atreides', 'guild'],
    modules: ['tech-tokens', 'discoveries'],
    houseRules: ['no-bribes', 'tournament', 'shield-wall-stronghold'],
  }).table;
  expect(config).toMatchObject({
    rules: 'advanced',
    modules: ['tech-tokens', 'discoveries', 'ixian-cards', 'sandtrout', 'cheap-hero-traitor'],
    houseRules: ['no-bribes', 'shield-wall-stronghold'],
  });
});

test('HOUSE-4 is for the host to carry out: the game records it, and is dealt as without it', () => {
  const [drawn, plain] = [createGame({ ...TABLE, houseRules: ['faction-draw'] }, 'seed'), createGame(TABLE, 'seed')];
  expect(drawn.table.config.houseRules).toEqual(['faction-draw']);
  expect([drawn.secrets, drawn.hidden]).toEqual([plain.secrets, plain.hidden]);
});

const MULLIGAN = { rules: 'basic', factions: ['atreides', 'harkonnen', 'guild'], houseRules: ['harkonnen-mulligan'] };
const traitorsOf = (game: TestTable, seat: FactionId) => game.state.secrets[seat]!.traitors;
const ownAmong = (game: TestTable) =>
  traitorsOf(game, 'harkonnen').filter((id) => LEADERS[id].faction === 'harkonnen').length;
const deals = () => Array.from({ length: 12 }, (_, seed) => newGame(MULLIGAN, `deal ${seed}`));

test('HOUSE-3 the Harkonnen may draw again exactly while two of their four traitors are their own', () => {
  const redraws = deals().map((game) => {
    let count = 0;
    for (; ownAmong(game) >= 2; count++) {
      expect([game.decision, traitorsOf(game, 'atreides')]).toEqual(['harkonnen-mulligan/offer', []]);
      game.act('harkonnen', { type: 'redraw-traitors' });
    }
    expect(game.decision).toBe('setup/traitor');
    expect(MULLIGAN.factions.map((seat) => traitorsOf(game, seat).length)).toEqual([4, 4, 4]);
    expect(game.eventsOf('traitors-redrawn', 'atreides')).toHaveLength(count);
    expect(game.eventsOf('traitors-dealt', 'atreides').map(({ seat }) => seat)).toEqual(['atreides']);
    return count;
  });
  expect([Math.min(...redraws), Math.max(...redraws) > 1]).toEqual([0, true]);
});

test('HOUSE-3 keeping looks the same as having had no choice', () => {
  const [asked, unasked] = [true, false].map((wanted) => deals().find((game) => ownAmong(game) >= 2 === wanted)!);
  const kept = [...traitorsOf(asked, 'harkonnen')];
  expect(asked.view('spectator').awaiting).toEqual([]);
  asked.pass('harkonnen');
  expect(traitorsOf(asked, 'harkonnen')).toEqual(kept);
  expect(asked.chronicle('spectator')).toEqual(unasked.chronicle('spectator'));
});
