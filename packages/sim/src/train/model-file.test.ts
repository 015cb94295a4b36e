import { readdirSync, readFileSync } from 'node:fs';
import { createBot } from '@arrakis/bots';
import { botOf, Network, ROW_NAMES } from '@arrakis/bots/learning';
import { expect, test } from 'vitest';
import { parseBot } from '../bots/spec.js';
import { run } from '../farm/run.js';
import { arrakis, scratch, SHORT } from '../testing/index.js';
import { modelText, parseModel } from './model-file.js';

const FIXTURE = new URL('fixtures/model-1.json', import.meta.url).pathname;
const text = readFileSync(FIXTURE, 'utf8');
const edited = (change) => JSON.stringify(Object.assign(JSON.parse(text), change));

test('a model of format 1 opens, is written again as it was, and plays without a fault or a shortcut that differs', async () => {
  expect(JSON.parse(modelText(parseModel(JSON.parse(text), 'old')))).toEqual(JSON.parse(text));
  const options = { ...SHORT, games: 6, check: 'full' };
  const report = await run({ ...options, bots: `learned:${FIXTURE}` });
  expect(report).toMatchObject({ finished: 6, failures: [] });
  expect(report.digest).not.toBe((await run({ ...options, bots: 'medium' })).digest);
});

test('a model that was reformatted, or saved by an editor, is the same model', () => {
  const { at } = scratch();
  const pretty = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n');
  for (const bytes of [`\uFEFF${pretty}`, Buffer.from(`\uFEFF${pretty}`, 'utf16le')])
    expect(parseBot(`learned:${at('model.json', bytes)}`).model).toEqual(parseBot(`learned:${FIXTURE}`).model);
});

test('a model explains a replay', async () => {
  const { at } = scratch();
  await run({ ...SHORT, games: 1, bots: 'medium', replays: at('replays') });
  const [replay] = readdirSync(at('replays'));
  const { status, stdout } = await arrakis(['replay', at(`replays/${replay}`), '--explain', `learned:${FIXTURE}`]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/The model's choice \d+ times in 100/);
});

test("a model's bot has its base's offers and interests", () => {
  const base = createBot('medium');
  const bot = botOf(parseModel(JSON.parse(text), 'old'), base);
  expect([bot.offer, bot.interests]).toEqual([base.offer, base.interests]);
});

function withFeature(name) {
  const value = new Network(1);
  value.weights[0] = 1;
  const known = ROW_NAMES[0];
  ROW_NAMES[0] = name;
  try {
    return modelText({ base: { name: 'medium' }, games: 0, policies: {}, value });
  } finally {
    ROW_NAMES[0] = known;
  }
}

test.each([
  ['cut short', text.slice(0, 5000), /not valid JSON/],
  [
    'changed in one weight',
    text.replace(/("weights":\s*")(.)/, (_, head, first) => head + (first === 'A' ? 'B' : 'A')),
    /checksum/,
  ],
  ['of a later format', edited({ format: 2 }), /format 2.*reads format 1/],
  ['with a later feature', withFeature('seat/spice-must-flow'), /"seat\/spice-must-flow".*newer release/],
  [
    'on an unknown base',
    modelText({ ...parseModel(JSON.parse(text), 'old'), base: { name: 'exec:rm' } }),
    /no bot "exec:rm"/,
  ],
  ['a weights file', '{"format":1,"bot":"medium","weights":{}}', /not written by "arrakis train"/],
])('a file %s is refused before any game', (_, bad, cause) => {
  expect(() => parseBot(`learned:${scratch().at('model.json', bad)}`)).toThrow(cause);
});
