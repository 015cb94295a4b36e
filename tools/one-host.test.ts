import { readdirSync, readFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Replay } from '@arrakis/engine';
import { startServer } from '@arrakis/server';
import { run } from '@arrakis/sim';
import { paths } from '@arrakis/table/protocol';
import { expect, onTestFinished, test } from 'vitest';
import { parseSave } from '../packages/web/src/sources/solo/format.js';
import { newSave } from '../packages/web/src/sources/solo/saves.js';
import { SoloGame } from '../packages/web/src/sources/solo/SoloGame.js';

async function inTheFarm(bots: string): Promise<Replay> {
  const replays = mkdtempSync(join(tmpdir(), 'arrakis-'));
  onTestFinished(() => rmSync(replays, { recursive: true }));
  await run({ games: 1, workers: 1, players: 6, rules: 'advanced', modules: 'all', turns: 2, bots, replays });
  return JSON.parse(readFileSync(join(replays, readdirSync(replays)[0]!), 'utf8'));
}

async function inARoom({ config, seed, bots }: Replay): Promise<Replay> {
  const server = await startServer({ port: 0, database: ':memory:', seed, limits: { requestRate: 10_000 } });
  onTestFinished(() => server.close());
  const post = async (path: string, body: object, secret = '') => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${secret}` };
    const response = await fetch(server.url + path, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const { room, secret } = await post(paths.rooms, { faction: null, settings: { ...config, paceMs: 0 } });
  for (const [faction, bot] of Object.entries(bots!))
    await post(paths.commands(room), { id: faction, command: { type: 'set-bot', faction, bot } }, secret);
  await post(paths.commands(room), { id: 'start', command: { type: 'start' } }, secret);
  const replay = () => fetch(server.url + paths.replay(room));
  await expect.poll(async () => (await replay()).status, { timeout: 150_000, interval: 100 }).toBe(200);
  return (await replay()).json();
}

/** The game is opened afresh from its save now and then, as after a reload. */
function inSolo({ config, seed, bots }: Replay): Replay {
  const [[seat, standIn], ...others] = Object.entries(bots!);
  let game = new SoloGame({ ...newSave({ config, seed, seat, bots: Object.fromEntries(others), paceMs: 0 }), standIn });
  for (let step = 1; game.advance(); step++)
    if (step % 40 === 0) game = new SoloGame(parseSave(structuredClone(game.toSave())));
  return game.replay();
}

test('one seed and the same bots give the same game in the farm, in a room and in solo play', async () => {
  const farm = await inTheFarm('random,random,easy,medium,medium,hard');
  const types = farm.actions.map(({ action }) => action.type);
  expect(types.filter((type) => ['bribe', 'offer-deal', 'allowance'].includes(type)).length).toBeGreaterThan(0);
  expect((await inARoom(farm)).actions).toEqual(farm.actions);
  expect(inSolo(farm).actions).toEqual(farm.actions);
});
