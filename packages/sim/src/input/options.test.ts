import { createGame, save } from '@arrakis/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run, runShape } from '../farm/run.js';
import { arrakis, scratch } from '../testing/index.js';
import { InputError } from './error.js';
import { parseOptions } from './options.js';
import { drawConfig, parseTables } from './table.js';

const tablesOf = (options) => parseTables(parseOptions(runShape, options));

test('names are accepted as people type them', () => {
  const tables = tablesOf({
    rules: 'Advanced',
    factions: 'Bene Gesserit, spacing guild,House Atreides,IX,',
    include: 'BG',
    modules: 'Tech Tokens',
  });
  expect(tables).toMatchObject({
    rules: ['advanced'],
    pool: ['bene-gesserit', 'guild', 'atreides', 'ixians'],
    include: ['bene-gesserit'],
    players: [4],
    modules: ['tech-tokens'],
  });
});

test('a config file reads the same with a BOM, CRLF, UTF-16 or other letter case, and flags win', () => {
  const { at } = scratch();
  const clean = parseOptions(runShape, { games: 2000, rules: 'basic', botTimeout: 3, seed: 'Flag' });
  const text = '\uFEFF{\r\n "Games": "2,000",\r\n "RULES": "Basic", "bot-timeout": 3, "seed": 7\r\n}\r\n';
  for (const encoding of ['utf8', 'utf16le']) {
    expect(parseOptions(runShape, { config: at('config.json', Buffer.from(text, encoding)), seed: 'Flag' })).toEqual(
      clean,
    );
  }
});

test.each([
  [{ games: 'many' }, /--games must be a whole number from 1 to \d+, not "many"/],
  [{ games: '1.5' }, /--games must be a whole number/],
  [{ games: '1.000' }, /--games must be written without a point, .*not "1.000"/],
  [{ games: '0x10' }, /--games must be a whole number/],
  [{ botTimeout: '2,500' }, /--bot-timeout must be written without a comma/],
  [{ seed: 2 ** 70 }, /--seed must be text, in quotes/],
  [{ sameDeal: true }, /--same-deal needs --from/],
  [{ players: 7 }, /--players must be .*2 to 6/],
  [{ rules: 'expert' }, /basic, advanced, random/],
  [{ factions: 'atreides,sardaukar' }, /Unknown faction "sardaukar". Valid: atreides, bene-gesserit/],
  [{ factions: 'fremen,Fremen' }, /names fremen twice/],
  [{ factions: 'fremen' }, /needs 2 to 6/],
  [{ factions: 'fremen,guild', players: 3 }, /names only 2/],
  [{ include: 'fremen,guild,ecaz', players: 2 }, /--include names 3/],
  [{ modules: 'stronghold-cards', rules: 'basic' }, /needs --rules advanced/],
  [{ modules: 'worms' }, /Unknown module "worms". Valid: .*homeworlds/],
  [{ bots: 'clever' }, /Unknown bot "clever". Valid: random/],
  [{ bots: 'missing.ts' }, /missing.ts: there is no such file/],
  [{ bots: 'ecaz=easy', factions: 'base' }, /not at this table/],
  [{ gmaes: 5 }, /Unknown setting "gmaes". Valid: .*games/],
  [{ config: 'nowhere.json' }, /no such file/],
  [{ resume: true }, /--resume needs --out/],
  [{ games: 5, only: 5 }, /--only must be from 0 to 4/],
  [{ suite: 'ci', rules: 'basic' }, /--suite sets its own tables/],
  [{ redis: 'localhost' }, /redis:\/\/localhost:6379/],
])('%j is refused with the cause', async (options, message) => {
  const error = await run(options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain('\n');
});

test('a config file loses no digit, and what is ambiguous or is not text is refused', () => {
  const { at } = scratch();
  const read = (text) => parseOptions(runShape, { config: at('config.json', text) });
  expect(read('{"seed": 12345678901234567890, "games": 1e3}')).toMatchObject({
    seed: '12345678901234567890',
    games: 1000,
  });
  expect(read('// nightly\n{"games": 5, /* few */ "bots": ["easy",],}')).toMatchObject({ games: 5, bots: ['easy'] });
  expect(() => read('{\n"games": 5\n"seed": 1}')).toThrow(/comma expected at .*seed.* on line 3/);
  expect(() => read('{"games": 1.000}')).toThrow(/"games" in .* without a point/);
  expect(() => read('{"games": 5, "games": 50}')).toThrow(/"games" is given again on line 1/);
  expect(() => read(Buffer.from('{"seed": "épice"}', 'latin1'))).toThrow(/is not UTF-8 text/);
});

test('JSON nested 10,000 deep gets one line and exit 2, whatever it is read as', async () => {
  const { at } = scratch();
  const deep = (key) => at(`${key}.json`, `{"${key}": ${'['.repeat(10_000)}${']'.repeat(10_000)}}`);
  for (const args of [
    ['run', '--config', deep('games')],
    ['run', '--bots', `easy:${deep('format')}`],
    ['run', '--from', deep('table')],
    ['replay', deep('format')],
  ])
    expect(await arrakis(args)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^arrakis: [^\n]+ deep\.?\n$/),
    });
});

test('the command exits with 2 and one line on bad usage, and with 0 on --help', async () => {
  const { at } = scratch();
  for (const args of [
    ['run', '--gmaes', '5'],
    ['run', '--config', at('broken.json', '{\n"games": }'), '--json'],
  ]) {
    const { status, stdout, stderr } = await arrakis(args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^arrakis: [^\n]+\n$/);
  }
  expect(await arrakis(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('tournament') });
});

test('every drawn table is legal and has the included factions', () => {
  const tables = tablesOf({ include: 'fremen,guild,emperor' });
  const property = fc.property(fc.string(), (seed) => {
    const config = drawConfig(tables, seed);
    expect(config.factions).toEqual(expect.arrayContaining(['fremen', 'guild', 'emperor']));
    expect(createGame(config, seed).table.config).toMatchObject(config);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('--from starts every game from a save or a scenario, and refuses a damaged one', async () => {
  const { at } = scratch();
  const config = { rules: 'basic', factions: ['emperor', 'fremen'], modules: [], turns: 2 };
  const state = createGame(config, 'saved');
  const report = await run({ from: at('save.json', `\uFEFF${save(state)}`), games: 3, workers: 1 });
  expect(report).toMatchObject({ finished: 3, gamesByFaction: { emperor: 3, fremen: 3 } });
  expect(
    tablesOf({
      from: at(
        'scenario.json',
        JSON.stringify({ rules: 'Basic', turn: '3', seed: 7, factions: ['The Emperor', 'FREMEN'] }),
      ),
    }).pool,
  ).toEqual(config.factions);

  await expect(run({ from: at('save.json'), rules: 'basic' })).rejects.toThrow(/--from fixes the whole table/);
  state.secrets.emperor.spice = -1;
  await expect(run({ from: at('bad.json', JSON.stringify(state)) })).rejects.toThrow(/secrets.emperor.spice/);
});
