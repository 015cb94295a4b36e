import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scenario } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { DEFAULT_ORDERS, paths } from '@arrakis/table/protocol';
import { codeOf } from '../testing/player.js';
import { scratchDatabase, scratchFolder, seedRoom, serve, storedMoves, withStore } from '../testing/site.js';

const settings = { rules: 'advanced', factions: ['atreides', 'harkonnen', 'emperor'], turns: 2, paceMs: 0 } as const;

function fileWith(name: string, text: string): string {
  const file = join(scratchFolder(), name);
  writeFileSync(file, text);
  return file;
}

async function playedBy(bot: string, own: Record<string, string> = {}) {
  const database = scratchDatabase();
  const site = await serve({ database, ownBots: own, botThreads: 1 });
  const host = await site.connect(
    await site.create({ faction: null, bot, settings: { ...settings, factions: [...settings.factions] } }),
  );
  await host.must({ type: 'start' });
  await host.until(({ room }) => room?.status === 'finished');
  const acts = (await storedMoves(database, host.state.room!.id)).flatMap(({ act }) => act ?? []);
  return { site, acts, notices: host.state.chat.map(({ name, text }) => `${name} ${text}`) };
}

const DELEGATOR = `
  import { appendFileSync } from 'node:fs';
  import { createInterface } from 'node:readline';
  appendFileSync(process.argv[2], process.pid + '\\n');
  for await (const line of createInterface({ input: process.stdin })) {
    const { type, prompt } = JSON.parse(line);
    if (prompt) appendFileSync(process.argv[2], prompt.kind + '\\n');
    console.log(JSON.stringify(type === 'hello' ? { protocol: 1, offers: true, send: ['prompt'] } : { delegate: 'easy' }));
  }`;

test('a program that leaves everything to a level plays that level’s game, private questions included', async () => {
  const heard = join(scratchFolder(), 'heard');
  const command = `exec:"${process.execPath}" "${fileWith('bot.mjs', DELEGATOR)}" "${heard}"`;
  const own = await playedBy('mine', { mine: command });
  expect(own.notices).toEqual([]);
  expect(own.acts).toEqual((await playedBy('easy')).acts);
  const [pid, ...kinds] = readFileSync(heard, 'utf8').split('\n');
  expect(kinds).toContain('window');

  await own.site.stop();
  await expect.poll(() => existsSync(`/proc/${pid}/cwd`)).toBe(false);
});

test('a module that fails is stood in for, and the table is told', async () => {
  const { notices } = await playedBy('clumsy', {
    clumsy: fileWith('bot.mjs', `export const decide = async () => ({ type: 'no-such-action' });`),
  });
  expect(notices[0]).toMatch(/^The clumsy bot of .* failed, so the \w+ bot stood in/);
});

test.each([
  ['weather-control', true],
  ['shield', false],
] as const)('a chance takes its fixed time among people when a hanging bot holds %s', async (card, isAsked) => {
  const [database, botWindowMs] = [scratchDatabase(), 300];
  const start = scenario({
    factions: ['atreides', 'emperor', 'harkonnen'],
    dialers: ['atreides', 'emperor'],
    hands: { harkonnen: [card] },
  });
  const seating = { people: ['atreides', 'emperor'], bot: 'slow', orders: DEFAULT_ORDERS } as const;
  const seeded = await seedRoom(database, start, seating);
  const slow = fileWith(
    'bot.mjs',
    `export const decide = () => new Promise((answer) => setTimeout(answer, 3_600_000));`,
  );
  const site = await serve({ database, ownBots: { slow }, botThreads: 1, limits: { botWindowMs, botTimeout: 3600 } });
  const { atreides, emperor } = await site.seat(seeded);
  await atreides.act();
  const sentAt = Date.now();
  expect(await emperor.act()).toEqual({ ok: true });

  // A timer may be a little early. Nothing here fails on a slow machine.
  const { updated_at } = (await withStore(database, (store) => store.read(seeded.room)))!;
  expect(updated_at).toBeGreaterThan(sentAt + botWindowMs * 0.9);
  expect(site.log().includes('--bot-window-ms')).toBe(isAsked);
  expect(emperor.state.chat).toEqual([]);
});

test.each([
  [
    'a trained model',
    `learned:${fileURLToPath(new URL('../../../sim/src/train/fixtures/model-1.json', import.meta.url))}`,
  ],
  ['a TypeScript module', fileURLToPath(new URL('../../../../examples/thrifty.ts', import.meta.url))],
])('%s plays a whole game with no stand-in', async (_kind, source) => {
  expect((await playedBy('mine', { mine: source })).notices).toEqual([]);
});

test('a room knows the operator’s names alone, and cannot name a path or a command', async () => {
  const site = await serve({ ownBots: { quick: 'brutal@1' }, botThreads: 1 });
  expect((await site.call(paths.info)).json.bots).toEqual(expect.arrayContaining(['hard', 'quick']));
  const host = await site.connect(await site.create());
  await host.must({ type: 'set-bot', faction: 'emperor', bot: 'quick' });
  for (const bot of ['brutal@1', 'exec:true', 'examples/thrifty.ts', 'hard:weights.json', 'constructor']) {
    expect(codeOf(await host.send({ type: 'set-bot', faction: 'emperor', bot }))).toBe('no-such-bot');
    expect((await site.call(paths.rooms, { body: { bot } })).json.error.code).toBe('no-such-bot');
  }
});

test('a bot that cannot be loaded keeps the server from starting', async () => {
  await expect(serve({ ownBots: { lost: 'nobody' } })).rejects.toThrow('--bot lost: Unknown bot "nobody"');
  await expect(serve({ ownBots: { gone: 'exec:exit 3' } })).rejects.toThrow('--bot gone: It exited with status 3');
  const empty = fileWith('bot.mjs', 'export {};');
  await expect(serve({ ownBots: { empty } })).rejects.toThrow(/--bot empty: .* must export decide/);
});
