import { execFile } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '@arrakis/engine';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { BASE_TABLE } from '@arrakis/table/testing';
import { CLI, scratchDatabase, scratchFolder, seedRoom, serve, spawnServer, storedMoves } from './testing/site.js';

function run(...args: string[]): Promise<{ status: unknown; out: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [CLI, ...args], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, out: stdout + stderr }),
    );
  });
}

test('a backup taken under play opens as a whole store, and SIGTERM stops the server cleanly', async () => {
  const [seeded, database] = [scratchDatabase(), scratchDatabase()];
  const { room } = await seedRoom(seeded, Game.create(BASE_TABLE, 'backup').state, {
    people: [],
    settings: { paceMs: 20 },
  });
  // A closed store is whole without its log.
  copyFileSync(seeded, database);
  const site = await spawnServer(database);
  expect(site.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const watcher = await site.connect({ room });
  await watcher.until(({ play }) => play!.view.table.turn > 0);

  const copy = join(scratchFolder(), 'new folder', 'copy.sqlite');
  expect(await run('backup', copy, '--database', database)).toMatchObject({ status: 0 });
  expect(await site.stop('SIGTERM')).toBe(0);
  await watcher.until(({ connection }) => connection === 'reconnecting');
  expect(watcher.parsedFrames.at(-1)).toMatchObject({ error: { code: 'shutting-down' }, fatal: false });
  expect(existsSync(`${database}-wal`)).toBe(false);

  const [copied, all] = [await storedMoves(copy, room), await storedMoves(database, room)];
  expect(copied.length).toBeGreaterThan(1);
  expect(all.slice(0, copied.length)).toEqual(copied);
  expect((await (await serve({ database: copy })).connect({ room })).play.view.table.turn).toBeGreaterThan(0);
  if (process.platform !== 'win32') for (const file of [seeded, copy]) expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await run('backup', copy, '--database', database)).toMatchObject({
    status: 2,
    out: expect.stringContaining('exists already'),
  });
});

test('rooms are listed and removed', async () => {
  const database = scratchDatabase();
  const { room } = await seedRoom(database, Game.create(BASE_TABLE, 'listed').state, { people: ['fremen'] });
  expect((await run('rooms', '--database', database)).out).toMatch(new RegExp(`${room} +playing .* fremen`));
  expect(await run('--database', database, 'rooms', 'remove', room)).toEqual({ status: 0, out: `Removed ${room}\n` });
  expect((await run('rooms', '--json', '--database', database)).out).toBe('[]\n');
});

test('bad usage exits with 2 and names the cause', async () => {
  const missing = join(scratchFolder(), 'typo.sqlite');
  expect(await run('rooms', '--database', missing)).toMatchObject({
    status: 2,
    out: expect.stringContaining('no database at'),
  });
  expect(existsSync(missing)).toBe(false);
  expect(await run('--port', 'eighty')).toMatchObject({ status: 2, out: expect.stringContaining('whole number') });
  // As from an unset shell variable, where the first would open the server to all and the second keep no room.
  expect(await run('--host', '')).toMatchObject({ status: 2, out: expect.stringContaining('Give an address') });
  await expect(serve({ database: '' })).rejects.toThrow('SQLite file or a postgres://');
  await expect(serve({ port: (await serve()).port })).rejects.toThrow('the port is in use');
  await expect(serve({ database: 'mysql://nowhere' })).rejects.toThrow('SQLite file or a postgres://');
});

test('a file that is no store, or is a newer release’s, is refused and not one byte of it changes', async () => {
  const text = join(scratchFolder(), 'notes.txt');
  writeFileSync(text, 'Fear is the mind-killer.\n'.repeat(100));
  const newer = scratchDatabase();
  await (await serve({ database: newer })).stop();
  const later = new DatabaseSync(newer);
  later.exec("insert into arrakis_migrations values ('9999-future', '2100'); pragma wal_checkpoint");
  later.close();
  for (const [database, message] of [
    [text, 'not a database'],
    [newer, 'newer release'],
  ] as const) {
    const before = readFileSync(database);
    await expect(serve({ database })).rejects.toThrow(message);
    expect(readFileSync(database).equals(before)).toBe(true);
  }
});
