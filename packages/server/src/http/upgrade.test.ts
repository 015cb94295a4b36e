import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { RoomClient } from '@arrakis/table/protocol';
import { scratchFolder, serve } from '../testing/site.js';

/** A page of one build, on a server that serves `/assets/index-new.js`. */
async function pageOf(build: string, onStale: () => Promise<void>) {
  const webRoot = scratchFolder();
  writeFileSync(join(webRoot, 'index.html'), '<script type="module" src="/assets/index-new.js"></script>');
  const site = await serve({ webRoot });
  const { room, secret } = await site.create();
  const connect = (url: string) => new WebSocket(url);
  const client = new RoomClient({ origin: site.url, room, secret, connect, retryMs: 5, page: { build, onStale } });
  onTestFinished(() => client.close());
  return client;
}

const PATIENCE = { timeout: 10_000 };

test('a page of another build is told so, and is sent nothing of the room while it reloads', async () => {
  const reload = vi.fn(() => new Promise<void>(() => undefined));
  const client = await pageOf('/assets/index-old.js', reload);
  await expect.poll(() => reload.mock.calls.length, PATIENCE).toBe(1);
  expect(client.state).toMatchObject({ room: null, problem: null });
});

test('a page of the server’s own build is let in', async () => {
  const reload = vi.fn(async () => undefined);
  const client = await pageOf('/assets/index-new.js', reload);
  await expect.poll(() => client.state.connection, PATIENCE).toBe('open');
  expect(reload).not.toHaveBeenCalled();
});

test('a page that finds nothing newer to load goes on as it is', async () => {
  const reload = vi.fn(async () => undefined);
  const client = await pageOf('/assets/index-old.js', reload);
  await expect.poll(() => client.state.connection, PATIENCE).toBe('open');
  expect(reload).toHaveBeenCalledOnce();
});
