import { setImmediate as nextRound } from 'node:timers/promises';
import type { Account } from '@arrakis/table/protocol';
import type { Db } from '../store/schema.js';
import type { Store } from '../store/store.js';
import { placesOf } from './memberships.js';
import { linesFrom } from './said.js';
import { addressOf, passkeysOf, timeOf } from './store.js';

/** What is kept about an account, but for whatever would open it or show a hand. */
const EXPORTS: Record<string, (db: Db, account: string) => Promise<unknown>> = {
  email: addressOf,
  passkeys: passkeysOf,
  async devices(db, account) {
    const rows = await db
      .selectFrom('sessions')
      .select(['createdAt', 'expiresAt'])
      .where('userId', '=', account)
      .execute();
    return rows.map(({ createdAt, expiresAt }) => ({ signedInAt: timeOf(createdAt), expiresAt: timeOf(expiresAt) }));
  },
  bots: (db, account) => db.selectFrom('accounts').select(['id', 'name']).where('owner', '=', account).execute(),
  async rating(db, account) {
    const query = db.selectFrom('ratings').select(['points', 'games', 'mu', 'sigma']).where('account', '=', account);
    return (await query.executeTakeFirst()) ?? null;
  },
  results: (db, account) => db.selectFrom('results').selectAll().where('account', '=', account).orderBy('at').execute(),
  alerts: (db, account) =>
    db.selectFrom('channels').select(['kind', 'address', 'topics']).where('account', '=', account).execute(),
  reportsMade: (db, account) =>
    db
      .selectFrom('reports')
      .select(['room', 'at', 'name', 'reason', 'note'])
      .where('reporter_account', '=', account)
      .execute(),
  sanctions: (db, account) =>
    db.selectFrom('sanctions').select(['kind', 'reason', 'until']).where('account', '=', account).execute(),
};

export async function exportAccount(store: Store, account: Account): Promise<Record<string, unknown>> {
  const data: Record<string, unknown> = { account };
  for (const [name, read] of Object.entries(EXPORTS)) data[name] = await store.query((db) => read(db, account.id));
  const rooms = [];
  for (const place of await store.query((db) => placesOf(db, account.id))) {
    const lines = await store.query((db) => linesFrom(db, place.room, place.member));
    rooms.push({ ...place, chat: lines.map(({ entry }) => entry.message) });
    // SQLite answers on this thread, and the games must go on meanwhile.
    await nextRound();
  }
  return { ...data, rooms };
}
