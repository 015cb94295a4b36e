import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { run } from '../farm/run.js';
import { tune } from '../lab/tune.js';
import { botProgram, ROOT, scratch, SHORT } from '../testing/index.js';

const TABLE = { ...SHORT, rules: 'advanced', players: 4, turns: 3, games: 2, check: 'off' };
const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Plays with a program that adds `wishes` to its hello and leaves all to `medium`. */
async function sentTo(wishes) {
  const { at } = scratch();
  const code = botProgram(
    `appendFileSync(${JSON.stringify(at('seen', ''))}, line + '\\n'); say({ delegate: 'medium' })`,
  );
  const bot = at('bot.mjs', code.replace('offers: true', `offers: true, ...${JSON.stringify(wishes)}`));
  const report = await run({ ...TABLE, bots: [`exec:node ${bot}`], failures: at('failures') });
  return { report, messages: report.finished > 0 ? linesOf(at('seen')) : [] };
}

test('a program that asks for parts, or for changes, is told the same in the same games', async () => {
  const whole = await sentTo({});
  const parts = await sentTo({ send: ['prompt.decision', 'view.table.storm', 'view.secrets.spice', 'view.secrets'] });
  expect(parts.messages).toEqual(
    whole.messages.map(({ type, seed, prompt, view }) => ({
      type,
      seed,
      prompt: { decision: prompt.decision },
      view: { table: { storm: view.table.storm }, secrets: view.secrets },
    })),
  );
  const changed = await sentTo({ changes: true });
  const kept = {};
  expect(changed.messages).toHaveLength(whole.messages.length);
  changed.messages.forEach(({ type, seed, changes }, at) => {
    jsonPatch.applyPatch(kept, changes, true);
    expect({ type, seed, ...kept }).toEqual(whole.messages[at]);
  });
  for (const { report } of [parts, changed]) expect(report).toMatchObject({ finished: 2, digest: whole.report.digest });
});

test('a program or module is asked only the windows and offers that it declares, from its first game on', async () => {
  const interests = { windows: ['movement'], offers: [] };
  const windowPhases = (views) =>
    new Set(views.filter(({ prompt }) => prompt?.kind === 'window').map(({ table }) => table.phase));
  const { messages: all } = await sentTo({});
  expect(windowPhases(all.map(({ view }) => view)).size).toBeGreaterThan(1);
  const { report, messages } = await sentTo({ interests });
  expect(windowPhases(messages.map(({ view }) => view))).toEqual(new Set(['movement']));
  // It still has a first chance in each game, and one whenever it is spoken to.
  const offers = (sent) => sent.filter(({ type }) => type === 'offer').length;
  expect(offers(messages)).toBeLessThan(offers(all) / 10);

  const { at } = scratch();
  const code = `import { appendFileSync } from 'node:fs';
    export const interests = ${JSON.stringify(interests)};
    export function decide(view, { suggest }) {
      appendFileSync(${JSON.stringify(at('seen'))}, JSON.stringify(view) + '\\n');
      return suggest('medium');
    }`;
  expect(await run({ ...TABLE, bots: at('bot.mjs', code) })).toMatchObject({ finished: 2, digest: report.digest });
  expect(linesOf(at('seen'))).toEqual(messages.filter(({ type }) => type === 'decide').map(({ view }) => view));
});

test.each([
  [{ send: ['view.tabel'] }, /send.0: "view.tabel" is no part of a message. Valid: .*view.table.forces/],
  [{ interests: { window: true } }, /"window" is not "offers", "windows" or/],
  [{ interests: { windows: ['bid'] } }, /interests.windows.*bidding/],
])('a hello with %j is refused with its cause', async (wishes, message) => {
  expect((await sentTo(wishes)).report.failures[0].message).toMatch(message);
});

test('a view that a module keeps, and reads only later, shows the moment at which it was given', async () => {
  const { at } = scratch();
  const keeper = async (name, delay) => {
    const code = `import { appendFileSync } from 'node:fs';
      const kept = [];
      export function decide(view, { suggest }) {
        kept.push([view, view.prompt]);
        if (kept.length > ${delay}) {
          const [{ ...plain }, prompt] = kept.shift();
          appendFileSync(${JSON.stringify(at(name))}, JSON.stringify([plain, prompt]) + '\\n');
        }
        return suggest('medium');
      }`;
    await run({ ...TABLE, bots: at(`${name}.mjs`, code) });
    return linesOf(at(name));
  };
  const atOnce = await keeper('now', 0);
  expect(atOnce.length).toBeGreaterThan(100);
  expect(await keeper('later', 60)).toEqual(atOnce.slice(0, -60));
});

test('one thread plays all the rounds of a tuning', async () => {
  const { at } = scratch();
  const code = `import { appendFileSync } from 'node:fs';
    import { threadId } from 'node:worker_threads';
    export const weights = { calm: { value: 0.5, min: 0, max: 1 } };
    let games;
    export function decide(view, { suggest }) {
      if (!games) appendFileSync(${JSON.stringify(at('threads'))}, threadId + '\\n');
      games = true;
      return suggest('passive');
    }`;
  const report = await tune(at('bot.mjs', code), { ...SHORT, turns: 1, games: 128, confirm: 2, out: at('tuning') });
  expect(report.games).toBeGreaterThan(128);
  expect(linesOf(at('threads'))).toHaveLength(1);
});

test.runIf(spawnSync('python3', ['--version']).status === 0)('the Python example that reads changes bids', async () => {
  const bots = [`exec:python3 "${join(ROOT, 'examples/bidder.py')}"`];
  const report = await run({ ...TABLE, bots });
  expect(report).toMatchObject({ finished: 2, failures: [] });
  expect(report.coverage.unreached).not.toContain('bidding/bid/bid');
});
