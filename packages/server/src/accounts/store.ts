import type { ColumnType, Generated } from 'kysely';
import type { Account } from '@arrakis/table/protocol';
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
      emailVerified: ColumnType<boolean | number, '0' | '1', '0' | '1'>;
      role: Generated<Account['role']>;
      /** For a bot, the account of the person who answers for it. */
      owner: string | null;
      createdAt: Moment;
      updatedAt: Moment;
    };
  }
}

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
