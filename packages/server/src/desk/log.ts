// Every act of an operator is written down, in the transaction that carries it out.
import type { LogEntry } from '@arrakis/table/protocol';
import { pageOf } from '../store/paging.js';
import type { Db } from '../store/schema.js';

declare module '../store/schema.js' {
  interface Tables {
    operator_log: LogEntry;
  }
}

/** Who acts without an account. No admin is logged like this, since theirs end with their id. */
export const COMMAND_LINE = 'the command line';
export const BACKUP = 'backup';

const PAGE_SIZE = 50;

export const labelOf = ({ id, name }: { id: string; name: string }): string => `${name} (${id})`;

export async function logAct(db: Db, by: string, act: string, subject: string, reason = ''): Promise<void> {
  await db.insertInto('operator_log').values({ at: Date.now(), by, act, subject, reason }).execute();
}

export const readLog = (db: Db, page: number): Promise<{ items: LogEntry[]; more: boolean }> =>
  pageOf(db.selectFrom('operator_log').selectAll().orderBy('at', 'desc'), page, PAGE_SIZE);

export async function lastBackup(db: Db): Promise<number | null> {
  const query = db.selectFrom('operator_log').select('at').where('act', '=', BACKUP).orderBy('at', 'desc').limit(1);
  return (await query.executeTakeFirst())?.at ?? null;
}
