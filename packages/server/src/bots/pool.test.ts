import { Game } from '@arrakis/engine';
import { Host } from '@arrakis/table';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BASE_TABLE } from '@arrakis/table/testing';
import { serve } from '../testing/site.js';
import { BotPool } from './pool.js';

/** The order in which one thread answers these clients, who all ask at once. A name with a ! is a person waiting. */
async function served(clients: string[]) {
  const pool = new BotPool(1, pino({ level: 'silent' }));
  onTestFinished(() => pool.close());
  const game = Game.create(BASE_TABLE, 'queue');
  const calls = [{ seat: game.asked[0]!, kind: 'decide' as const, bot: 'random' }];
  const task = { state: game.state, seed: 'queue', schedule: new Host(game, 'queue').schedule, calls };
  const order: string[] = [];
  const ask = (name: string) => pool.think(task, { client: name[0]!, personWaits: name.endsWith('!') });
  await Promise.all(clients.map((name) => ask(name).then(() => order.push(name))));
  return order.join(' ');
}

test('a room where a person waits goes ahead of every queued room where nobody does', async () => {
  expect(await served(['a', 'a', 'a', 'b', 'a!'])).toBe('a a! a b a');
});

test('clients take turns, however many rooms each has', async () => {
  expect(await served(['a', 'a', 'a', 'a', 'a', 'b', 'b', 'c'])).toBe('a a b c a b a a');
  expect(await served(['a!', 'a!', 'a!', 'a!', 'b!'])).toBe('a! a! b! a! a!');
});

test('a room of bots has a person waiting only while it is watched', async () => {
  const think = vi.spyOn(BotPool.prototype, 'think');
  onTestFinished(() => think.mockRestore());
  const site = await serve();
  const { room, secret } = await site.create({ faction: null, bot: 'passive', settings: { paceMs: 20 } });
  await site.call(`/api/rooms/${room}/commands`, { secret, body: { id: 'go', command: { type: 'start' } } });
  const personWaits = () => think.mock.lastCall?.[1]?.personWaits;
  await expect.poll(personWaits, { timeout: 30_000 }).toBe(false);
  await site.connect({ room });
  await expect.poll(personWaits, { timeout: 30_000 }).toBe(true);
});
