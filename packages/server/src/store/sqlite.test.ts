import { fstatSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchDatabase, serve } from '../testing/site.js';
import { storageSuite } from '../testing/storage-suite.js';

async function query(file: string, text: string): Promise<Record<string, unknown>[]> {
  const database = new DatabaseSync(file, { timeout: 5_000 });
  try {
    return database.prepare(text).all();
  } finally {
    database.close();
  }
}

storageSuite({
  newDatabase: async () => scratchDatabase(),
  query,
  async checkIntegrity(file) {
    expect(await query(file, 'pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
    expect(await query(file, 'pragma foreign_key_check')).toEqual([]);
  },
});

test('a change is shown and acknowledged only once the write-ahead log has been flushed', async () => {
  const database = scratchDatabase();
  const site = await serve({ database });
  const player = await site.connect(await site.create());
  const anyFile = await open(import.meta.filename);
  await anyFile.close();
  const flushes: { inode: number; finish: () => void }[] = [];
  const slowDisk = vi.spyOn(Object.getPrototypeOf(anyFile), 'datasync').mockImplementation(function () {
    return new Promise<void>((finish) => flushes.push({ inode: fstatSync(this.fd).ino, finish }));
  });
  onTestFinished(() => slowDisk.mockRestore());

  player.frames.length = 0;
  const reply = player.send({ type: 'chat', text: 'Written in stone' });
  await vi.waitUntil(() => flushes.length > 0, { timeout: 60_000 });
  await player.drained();
  const early = [...player.frames];
  flushes[0]!.finish();
  expect([early, flushes[0]!.inode]).toEqual([[], statSync(`${database}-wal`).ino]);
  expect(await reply).toEqual({ ok: true });
});
