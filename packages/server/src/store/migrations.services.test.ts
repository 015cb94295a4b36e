import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { DatabaseSync } from '@photostructure/sqlite';
import { Kysely, Migrator, PostgresDialect } from 'kysely';
import pg from 'pg';
import { expect, test } from 'vitest';
import { accountPaths, AS_ACCOUNT, deskPaths, paths } from '@arrakis/table/protocol';
import { cookiesOf, outcome, signUp } from '../testing/accounts.js';
import { onEachDatabase } from '../testing/databases.js';
import { openMailbox } from '../testing/mailbox.js';
import { codeOf } from '../testing/player.js';
import { scratchDatabase, serve, withStore } from '../testing/site.js';
import { MIGRATIONS } from './migrations/index.js';
import { isPostgres } from './store.js';

const FIRST_RELEASE = new URL('../../../../fixtures/0.1.0/', import.meta.url);
const FIXTURES = new URL('fixtures/', import.meta.url);
const TABLES = ['rooms', 'moves', 'chat', 'requests'] as const;

const inOrder = (rows: object[]) => rows.map((row) => JSON.stringify(row)).sort();

/** Puts the store of 0.1.0 at `database`, and gives its rows. PostgreSQL gets them in the first migration's tables. */
async function restoreFirstRelease(database: string) {
  const file = isPostgres(database) ? scratchDatabase() : database;
  copyFileSync(new URL('rooms.sqlite', FIRST_RELEASE), file);
  const sqlite = new DatabaseSync(file);
  const rows = TABLES.map((table) => sqlite.prepare(`select * from ${table}`).all());
  sqlite.close();
  if (file === database) return rows;

  const db = new Kysely({ dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: database }) }) });
  const provider = { getMigrations: async () => MIGRATIONS };
  const names = { migrationTableName: 'arrakis_migrations', migrationLockTableName: 'arrakis_migrations_lock' };
  await new Migrator({ db, provider, ...names }).migrateTo('0001-rooms');
  for (const [index, table] of TABLES.entries()) await db.insertInto(table).values(rows[index]).execute();
  await db.destroy();
  return rows;
}

onEachDatabase((newDatabase) => {
  test('the store of 0.1.0 keeps every row, its secrets and recovery links work, and its seats can join an account', async () => {
    const database = await newDatabase();
    const before = await restoreFirstRelease(database);
    const after = await withStore(database, (store) =>
      store.query((db) => Promise.all(TABLES.map((table) => db.selectFrom(table).selectAll().execute()))),
    );
    expect(after.map(inOrder)).toEqual(before.map(inOrder));

    const site = await serve({ database, limits: { lobbyMinutes: 2 ** 31 } });
    const { headers } = await signUp(site, 'Gaius Helen');
    const rooms = JSON.parse(readFileSync(new URL('rooms.json', FIRST_RELEASE), 'utf8'));
    for (const { room, member, secret, recovery } of Object.values<Record<string, string>>(rooms)) {
      const answers = [
        await site.call(paths.state(room!), { secret }),
        await site.call(paths.recover(room!), { body: { recovery } }),
        await site.call(accountPaths.claim(room!), { body: { member, secret }, headers }),
        await site.call(paths.state(room!), { secret: AS_ACCOUNT, headers }),
      ];
      expect(answers.map(outcome)).toEqual(['ok', 'ok', 'ok', 'ok']);
    }
    expect((await site.call(accountPaths.games, { headers })).json.games).toHaveLength(3);
  });
});

const STORES = readdirSync(FIXTURES).filter((name) => name.endsWith('.gz'));

function unpack(name: string): string {
  const database = scratchDatabase();
  writeFileSync(database, gunzipSync(readFileSync(new URL(name, FIXTURES))));
  return database;
}

test('one fixture was written with every migration (pnpm fixtures:database)', () => {
  const migrationsIn = (name: string) => {
    const sqlite = new DatabaseSync(unpack(name));
    const rows = sqlite.prepare('select name from arrakis_migrations order by name').all();
    sqlite.close();
    return rows.map(({ name }) => name);
  };
  expect(STORES.map(migrationsIn)).toContainEqual(Object.keys(MIGRATIONS));
});

test.each(STORES)('%s keeps its accounts, ratings, alerts and desk, and plays on', async (name) => {
  const { password, paused, token, answers } = JSON.parse(
    readFileSync(new URL(name.replace('.gz', '.json'), FIXTURES), 'utf8'),
  );
  const site = await serve({ database: unpack(name), mail: (await openMailbox()).options });
  const headers = cookiesOf(await site.call(accountPaths.signIn, { body: { name: 'Paul', password } }));
  for (const [path, answer] of Object.entries<object>(answers))
    expect((await site.call(path, { headers })).json, path).toMatchObject(answer);
  expect(outcome(await site.call(accountPaths.games, { secret: token }))).toBe('ok');

  await site.call(deskPaths.room(paused), { body: { act: 'restore' }, headers });
  const player = await site.connect({ room: paused, secret: AS_ACCOUNT, headers });
  expect(codeOf(await player.act())).toBe('ok');
});
