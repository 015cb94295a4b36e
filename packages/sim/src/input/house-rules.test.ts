import { readFileSync } from 'node:fs';
import { HOUSE_RULE_IDS, HOUSE_RULE_SETS } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { run, runShape } from '../farm/run.js';
import { scratch } from '../testing/index.js';
import { parseOptions } from './options.js';
import { drawConfig, parseTables } from './table.js';

const tablesOf = (options) => parseTables(parseOptions(runShape, options));
const drawn = (options, games = 40) =>
  Array.from({ length: games }, (_, game) => drawConfig(tablesOf(options), `game ${game}`));

test.each([{}, { modules: 'all' }, { houseRules: 'none' }])('%j draws no house rule', (options) => {
  expect(drawn(options).filter((config) => 'houseRules' in config)).toEqual([]);
});

test('a list takes names as people type them, numbers and sets', () => {
  expect(drawn({ houseRules: 'No Bribes, house-9, storm-deck, Revised' }, 1)).toMatchObject([
    {
      rules: 'advanced',
      houseRules: ['no-bribes', 'battles-in-storm', 'storm-deck', 'advisors-beside-allies', 'allies-part-at-once'],
    },
  ]);
});

test('random draws every house rule, at the tables that the seeds draw without them', () => {
  const configs = drawn({ houseRules: 'random' });
  expect(new Set(configs.flatMap(({ houseRules = [] }) => houseRules))).toEqual(new Set(HOUSE_RULE_IDS));
  expect(configs.map(({ houseRules: _, ...table }) => table)).toEqual(drawn({}));
});

test('the tournament set brings its expansion: its modules, and its factions unless others are named', () => {
  const { modules, pool } = HOUSE_RULE_SETS.tournament;
  const configs = drawn({ houseRules: 'tournament' });
  expect(new Set(configs.flatMap(({ factions }) => factions))).toEqual(new Set(pool));
  for (const config of configs) expect(config).toMatchObject({ rules: 'advanced', modules });
  expect(drawn({ houseRules: 'tournament', factions: 'ecaz,guild', modules: 'homeworlds' }, 1)).toMatchObject([
    { factions: ['ecaz', 'guild'], modules: ['homeworlds', ...modules] },
  ]);
});

test.each([
  [{ houseRules: 'classic', rules: 'basic' }, 'classic need --rules advanced'],
  [{ houseRules: 'tournament', modules: 'none' }, 'so not --modules none'],
  [{ houseRules: 'free-parking' }, 'Unknown house rule "free-parking". Valid: shield-wall-stronghold'],
  [{ houseRules: 'no-bribes', from: 'save.json' }, '--house-rules cannot be used with it'],
])('%j is refused', (options, message) => {
  expect(() => tablesOf(options)).toThrow(message);
});

test('a run keeps its house rules in its records and in the command that repeats a game, and resumes with no others', async () => {
  const { at } = scratch();
  const options = { houseRules: 'revised', games: 1, turns: 1, workers: 1, maxActions: 5, out: at('run') };
  const { failures } = await run(options);
  expect(failures[0].command).toContain('--house-rules revised');
  const { config } = JSON.parse(readFileSync(at('run/games.jsonl'), 'utf8'));
  expect(config.houseRules).toEqual(HOUSE_RULE_SETS.revised.houseRules);
  await expect(run({ ...options, houseRules: 'classic', resume: true })).rejects.toThrow('with other settings');
});
