import type { ColumnType, Generated } from 'kysely';
import type { Account, Session } from '@arrakis/table/protocol';
import { newBotAccountId } from '../bot-accounts/ids.js';
import { Refusal } from '../refusal.js';
import type { Db } from '../store/schema.js';
import { handleOf, noAddress } from './names.js';

/** A date as better-auth keeps it. SQLite gives it back as text. */
type Moment = ColumnType<Date | string, string, string>;

declare module '../store/schema.js' {
  interface Tables {
    accounts: {
      id: string;
      name: string;
      /** The name as it is compared: see `handleOf`. */
      username: string;
      /** Made up, unless `emailVerified`. */
      email: string;
      /** Written as text, which both databases take for a boolean. */
      emailVerified: ColumnType<boolean | number | '1', '0' | '1', '0' | '1'>;
      role: Generated<Account['role']>;
      /** For a bot, the account of the person who answers for it. */
      owner: string | null;
      createdAt: Moment;
      updatedAt: Moment;
    };
    // Of better-auth's other tables, the columns that are used from outside it.
    sessions: { userId: string; createdAt: Moment; expiresAt: Moment };
    credentials: { userId: string; password: string };
    verifications: { value: string; expiresAt: Moment };
    passkeys: { id: string; userId: string; credentialID: string; name: string; createdAt: Moment };
  }
}

const SIGN_UP_MS = 60_000;

export const timeOf = (moment: Date | string): number => new Date(moment).getTime();

export const noSuchAccount = (): Refusal => new Refusal('no-such-account', 'There is no such account.', 404);

export const nameTaken = (): Refusal => new Refusal('name-taken', 'An account has that name already.');

export function accountWhere(db: Db, column: 'id' | 'username', value: string): Promise<Account | undefined> {
  return db.selectFrom('accounts').select(['id', 'name', 'role']).where(column, '=', value).executeTakeFirst();
}

/** An address that the account's holder has proved to be theirs. */
export async function addressOf(db: Db, account: string): Promise<string | null> {
  const query = db.selectFrom('accounts').select(['email', 'emailVerified']).where('id', '=', account);
  const row = await query.executeTakeFirst();
  return row?.emailVerified ? row.email : null;
}

/** An account with no password, which only a token opens. `name` has been through `checkName`. */
export async function insertBotAccount(db: Db, name: string, owner: string): Promise<Account> {
  const account: Account = { id: newBotAccountId(owner), name, role: 'bot' };
  const now = new Date().toISOString();
  const row = { ...account, username: handleOf(name), email: noAddress(), owner, createdAt: now, updatedAt: now };
  const insert = db.insertInto('accounts').values({ ...row, emailVerified: '0' });
  const { numInsertedOrUpdatedRows } = await insert.onConflict((taken) => taken.doNothing()).executeTakeFirst();
  if (!numInsertedOrUpdatedRows) throw nameTaken();
  return account;
}

/** False if another account has that address. */
export async function setAddress(db: Db, account: string, address: string | null): Promise<boolean> {
  const email = address ?? noAddress();
  const { numUpdatedRows } = await db
    .updateTable('accounts')
    .set({ email, emailVerified: address ? '1' : '0' })
    .where('id', '=', account)
    .where(({ not, exists }) =>
      not(exists(db.selectFrom('accounts').select('id').where('email', '=', email).where('id', '!=', account))),
    )
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return false;
  await endPasswordLinks(db, account);
  return true;
}

/** A link for a new password names only the account, so it would outlive a change of address or of password. */
export async function endPasswordLinks(db: Db, account: string): Promise<void> {
  await db.deleteFrom('verifications').where('value', '=', account).execute();
}

export async function isConfirmedAddress(db: Db, email: string): Promise<boolean> {
  const query = db.selectFrom('accounts').select('id').where('email', '=', email).where('emailVerified', '=', '1');
  return Boolean(await query.executeTakeFirst());
}

export async function passkeysOf(db: Db, account: string): Promise<Session['passkeys']> {
  const query = db.selectFrom('passkeys').select(['id', 'name', 'createdAt']).where('userId', '=', account);
  const rows = await query.orderBy('createdAt').execute();
  return rows.map(({ id, name, createdAt }) => ({ id, name, at: timeOf(createdAt) }));
}

export async function isKnownPasskey(db: Db, credential: string): Promise<boolean> {
  const query = db.selectFrom('passkeys').select('id').where('credentialID', '=', credential);
  return Boolean(await query.executeTakeFirst());
}

/** Signing up is two writes. If a crash came between them, the name is held by an account that nobody can open. */
export async function freeAbandonedName(db: Db, username: string): Promise<void> {
  await db
    .deleteFrom('accounts')
    .where('username', '=', username)
    .where('role', '!=', 'bot')
    .where('createdAt', '<', new Date(Date.now() - SIGN_UP_MS).toISOString())
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('credentials').select('userId').whereRef('userId', '=', 'accounts.id'))),
    )
    .execute();
}

export async function removeExpired(db: Db): Promise<void> {
  const now = new Date().toISOString();
  for (const table of ['sessions', 'verifications'] as const)
    await db.deleteFrom(table).where('expiresAt', '<', now).execute();
}
