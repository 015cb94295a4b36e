import type { Report, ReportReason } from '@arrakis/table/protocol';
import type { ChatEntry, Person } from '../rooms/record.js';
import type { Db } from '../store/schema.js';
import type { Store } from '../store/store.js';

const LINES = { searched: 500, kept: 20 };
const LISTED = 200;

interface ReportRow {
  id: string;
  /** A report outlives its room. */
  room: string;
  at: number;
  closed_at: number | null;
  reporter: string;
  reporter_name: string;
  reporter_account: string | null;
  member: string;
  name: string;
  account: string | null;
  reason: ReportReason;
  note: string;
  /** The report's `messages` as JSON, with every text. */
  evidence: string;
}

declare module '../store/schema.js' {
  interface Tables {
    reports: ReportRow;
  }
}

/** Copied by the server, so it cannot be made up; and only from what the reporter was sent. */
async function evidenceOf(db: Db, room: string, by: Person, about: Person): Promise<Report['messages']> {
  const query = db.selectFrom('chat').select('body').where('room', '=', room);
  const rows = await query.orderBy('seq', 'desc').limit(LINES.searched).execute();
  return rows
    .map(({ body }) => JSON.parse(body) as ChatEntry)
    .filter(({ message, audience }) => message.from === about.id && (audience?.includes(by.id) ?? true))
    .slice(0, LINES.kept)
    .reverse()
    .map(({ message: { at, text }, audience }) => ({ at, private: audience !== null, text }));
}

/** It takes the place of the same reporter's open report on the same member. */
export async function fileReport(
  db: Db,
  report: Pick<ReportRow, 'id' | 'room' | 'at' | 'reason' | 'note'>,
  by: Person,
  about: Person,
): Promise<void> {
  await db
    .deleteFrom('reports')
    .where('room', '=', report.room)
    .where('reporter', '=', by.id)
    .where('member', '=', about.id)
    .where('closed_at', 'is', null)
    .execute();
  // Null for a guest, and for an account that is being deleted.
  const accounts = db.selectFrom('accounts').select('id');
  await db
    .insertInto('reports')
    .values({
      ...report,
      reporter: by.id,
      reporter_name: by.name,
      reporter_account: accounts.where('id', '=', by.account ?? ''),
      member: about.id,
      name: about.name,
      account: accounts.where('id', '=', about.account ?? ''),
      evidence: JSON.stringify(await evidenceOf(db, report.room, by, about)),
    })
    .execute();
}

/** The newest first. A private message may hold a game's secrets, so its text is kept back while that game runs. */
export async function listReports(store: Store, { open }: { open: boolean }): Promise<Report[]> {
  const rows = await store.query((db) =>
    db
      .selectFrom('reports')
      .leftJoin('rooms', 'rooms.id', 'reports.room')
      .selectAll('reports')
      .select('rooms.status')
      .where('closed_at', open ? 'is' : 'is not', null)
      .orderBy('at', 'desc')
      .limit(LISTED)
      .execute(),
  );
  return rows.map(({ id, room, at, reason, note, status, ...row }) => ({
    id,
    room,
    at,
    closedAt: row.closed_at,
    by: { member: row.reporter, name: row.reporter_name, account: row.reporter_account },
    about: { member: row.member, name: row.name, account: row.account },
    reason,
    note,
    messages: (JSON.parse(row.evidence) as Report['messages']).map((message) =>
      message.private && (status === 'playing' || status === 'closed') ? { ...message, text: null } : message,
    ),
  }));
}

/** Gives the name of the person that it was about, unless there is no such open report. */
export async function closeReport(db: Db, id: string): Promise<string | undefined> {
  const closing = db
    .updateTable('reports')
    .set({ closed_at: Date.now() })
    .where('id', '=', id)
    .where('closed_at', 'is', null);
  return (await closing.returning('name').executeTakeFirst())?.name;
}
