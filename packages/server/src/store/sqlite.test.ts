import { fstatSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchDatabase, serve } from '../testing/site.js';

/** From now on a flush ends only when the test says so. */
async function holdFlushes() {
  const anyFile = await open(import.meta.filename);
  await anyFile.close();
  const flushes: { inode: number; finish: () => void }[] = [];
  const slowDisk = vi.spyOn(Object.getPrototypeOf(anyFile), 'datasync').mockImplementation(function () {
    return new Promise<void>((finish) => flushes.push({ inode: fstatSync(this.fd).ino, finish }));
  });
  onTestFinished(() => slowDisk.mockRestore());
  return flushes;
}

test('a change is shown and acknowledged only once the write-ahead log has been flushed', async () => {
  const database = scratchDatabase();
  const site = await serve({ database });
  const player = await site.connect(await site.create());
  const flushes = await holdFlushes();

  player.frames.length = 0;
  const reply = player.send({ type: 'chat', text: 'Written in stone' });
  await vi.waitUntil(() => flushes.length > 0, { timeout: 60_000 });
  await player.drained();
  const early = [...player.frames];
  flushes[0]!.finish();
  expect([early, flushes[0]!.inode]).toEqual([[], statSync(`${database}-wal`).ino]);
  expect(await reply).toEqual({ ok: true });
});

test('a server shows another’s change only once it is on disk', async () => {
  const database = scratchDatabase();
  const [writer, reader] = [await serve({ database }), await serve({ database })];
  const created = await writer.create();
  const [host, watcher] = [await writer.connect(created), await reader.connect({ room: created.room })];
  const flushes = await holdFlushes();

  const reply = host.send({ type: 'chat', text: 'Written in stone' });
  await vi.waitUntil(() => flushes.length > 1 || watcher.state.chat.length > 0, { timeout: 60_000 });
  await watcher.drained();
  const early = watcher.state.chat;
  vi.restoreAllMocks();
  for (const { finish } of flushes) finish();
  expect(early).toEqual([]);
  await watcher.until(({ chat }) => chat.length > 0);
  expect(await reply).toEqual({ ok: true });
});

test('servers that start together on a new file all start', async () => {
  for (let round = 0; round < 5; round++) {
    const database = scratchDatabase();
    const [one, ...others] = await Promise.all([serve({ database }), serve({ database }), serve({ database })]);
    const { room } = await one.create();
    for (const other of others) expect((await other.call(`/api/rooms/${room}`)).status).toBe(200);
  }
});
