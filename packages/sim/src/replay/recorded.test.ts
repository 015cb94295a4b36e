import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { arrakis, ROOT, scratch } from '../testing/index.js';

const STORED = join(ROOT, 'fixtures/0.1.0/run/replays');
const GAME = join(STORED, 'game-0-31b33494.json');
const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** As a later release would find it: of another rules version, under which its actions no longer play. */
const outdated = (replay) => JSON.stringify({ ...replay, rulesVersion: replay.rulesVersion + 1, seed: 'other cards' });

test('a recorded replay tells the same story once the rules have changed', async () => {
  const { at } = scratch();
  expect((await arrakis(['record', GAME, '--out', at('recorded.json')])).status).toBe(0);
  const { recording, ...rest } = read(at('recorded.json'));
  expect(rest).toEqual(read(GAME));
  const old = at('old.json', outdated({ ...rest, recording }));

  for (const flags of [[], ['--until', '30', '--seat', rest.config.factions[0]]]) {
    const [played, told] = await Promise.all(
      [GAME, old].map(async (file) => JSON.parse((await arrakis(['replay', file, '--json', ...flags])).stdout)),
    );
    expect(played.verified).toBe(true);
    expect(told).toEqual({ ...played, verified: false, recorded: true, view: { ...played.view, prompt: null } });
  }
  const { status, stdout } = await arrakis(['replay', old, '--until', '30']);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/to act \([^]*Read 30 of \d+ actions from its recording/),
  ]);
  expect(await arrakis(['replay', old, '--save', at('save.json')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('can only be read'),
  });
});

test('record fills a folder in place, and leaves as they are the replays that it cannot play', async () => {
  const { folder, at } = scratch();
  const replay = read(GAME);
  const illegal = { seat: replay.config.factions[0], action: { type: 'fly' } };
  const files = {
    'game-1-mine.json': JSON.stringify({ ...replay, comment: 'my best game' }),
    'game-2-failed.json': JSON.stringify({ ...replay, note: 'rejected: fly', actions: [illegal] }),
    'game-3-broken.json': JSON.stringify({ ...replay, actions: replay.actions.with(5, illegal) }),
    'game-4-old.json': outdated(replay),
  };
  for (const [name, text] of Object.entries(files)) at(name, text);
  cpSync(join(STORED, 'game-1-0a25fbef.json'), at('game-5-stalled.json'));

  const { status, stdout, stderr } = await arrakis(['record', folder, '--json']);
  expect(status).toBe(2);
  expect(JSON.parse(stdout).recorded.map(({ actions }) => actions)).toEqual([replay.actions.length, 0, 130]);
  expect(stderr).toMatch(/broken.json does not play.*action 6[^]*old.json cannot be recorded.*rules version 2/);
  expect(read(at('game-1-mine.json'))).toMatchObject({ comment: 'my best game', recording: { format: 1 } });
  for (const name of ['game-3-broken.json', 'game-4-old.json'])
    expect(readFileSync(at(name), 'utf8')).toBe(files[name]);
});
