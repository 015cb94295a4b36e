// What the desk shows. Each function lists what an admin may see, who may well be playing in these rooms.
import { sql } from 'kysely';
import type { z } from 'zod';
import {
  ROOM_STATES,
  subjectOf,
  type DeskPerson,
  type DeskRoom,
  type deskPeopleSchema,
  type healthSchema,
  type peopleQuerySchema,
  type roomsQuerySchema,
} from '@arrakis/table/protocol';
import type { Counter, Gauge } from 'prom-client';
import { handleOf } from '../accounts/names.js';
import { timeOf } from '../accounts/store.js';
import { stateOf, turnOf } from '../rooms/record.js';
import type { Services } from '../rooms/services.js';
import { readRecord } from '../rooms/snapshot.js';
import { pageOf } from '../store/paging.js';
import { lastBackup } from './log.js';

const PAGE_SIZE = 25;
const MINUTE_MS = 60_000;

export async function listRooms(
  { state, search, page }: z.output<typeof roomsQuerySchema>,
  { store, sanctions }: Services,
): Promise<{ items: DeskRoom[]; more: boolean }> {
  const { items, more } = await store.query((db) => {
    const all = db.selectFrom('rooms').select(['id', 'record', 'updated_at']).orderBy('updated_at', 'desc');
    if (!search?.trim()) return pageOf(all.where('status', '=', state), page, PAGE_SIZE);
    const id = /[0-9a-f]{24}/.exec(search)?.[0];
    const ofAccount = db
      .selectFrom('memberships')
      .innerJoin('accounts', 'accounts.id', 'memberships.account')
      .select('room')
      .where('username', '=', handleOf(search));
    return pageOf(id ? all.where('id', '=', id) : all.where('id', 'in', ofAccount), page, PAGE_SIZE);
  });
  const rooms = items.map(({ id, record: json, updated_at: at }): DeskRoom => {
    const record = readRecord(json);
    return {
      id,
      state: record ? stateOf(record) : 'set-aside',
      paused: record?.pausedByOperator ?? false,
      rated: record?.settings.rated ?? false,
      turn: record && turnOf(record),
      // The exact time could be that of a hidden pass.
      changed: at - (at % MINUTE_MS),
      people: (record?.people ?? []).map((person) => {
        const subject = subjectOf(person);
        return { subject, name: person.name, seat: person.seat, sanctions: sanctions.on(subject) };
      }),
    };
  });
  return { items: rooms, more };
}

export async function listAccounts(
  { search, page }: z.output<typeof peopleQuerySchema>,
  { store, sanctions }: Services,
): Promise<z.output<typeof deskPeopleSchema>> {
  const pattern = `%${handleOf(search).replace(/[!%_]/g, '!$&')}%`;
  const { items, more } = await store.query((db) => {
    const query = db.selectFrom('accounts').select(['id', 'name', 'role', 'createdAt']);
    return pageOf(
      query
        .where(sql<boolean>`username like ${pattern} escape '!'`)
        .orderBy('createdAt', 'desc')
        .orderBy('id'),
      page,
      PAGE_SIZE,
    );
  });
  const people = items.map(({ id, name, role, createdAt }) => {
    const subject = `account:${id}`;
    return { subject, name, role, since: timeOf(createdAt), sanctions: sanctions.on(subject) };
  });
  return { items: people, more };
}

/** Everyone who is muted or banned now, guests included. */
export async function listSanctioned({ store, sanctions }: Services): Promise<DeskPerson[]> {
  const rows = await store.query((db) =>
    db.selectFrom('sanctions').select(['subject', 'name']).orderBy('name').execute(),
  );
  const names = new Map(rows.map(({ subject, name }) => [subject, name]));
  return [...names]
    .map(([subject, name]) => ({ subject, name, sanctions: sanctions.on(subject) }))
    .filter((person) => person.sanctions.length > 0);
}

const valueOf = async (metric: Counter | Gauge): Promise<number> => (await metric.get()).values[0]?.value ?? 0;

export async function healthOf({ store, metrics, mailer }: Services): Promise<z.output<typeof healthSchema>> {
  const stored = await store.query(async (db) => {
    const states = await db
      .selectFrom('rooms')
      .select(({ fn }) => ['status', fn.countAll().as('count')])
      .groupBy('status')
      .execute();
    const accounts = await db
      .selectFrom('accounts')
      .select(({ fn }) => fn.countAll().as('count'))
      .executeTakeFirstOrThrow();
    const counts = ROOM_STATES.map((state) => [
      state,
      Number(states.find(({ status }) => status === state)?.count ?? 0),
    ]);
    return {
      rooms: Object.fromEntries(counts) as Record<(typeof ROOM_STATES)[number], number>,
      accounts: Number(accounts.count),
      lastBackup: await lastBackup(db),
    };
  });
  return {
    ...stored,
    database: store.dialect,
    startedAt: Math.round(performance.timeOrigin),
    memoryBytes: process.memoryUsage.rss(),
    sendsMail: mailer !== null,
    sockets: await valueOf(metrics.sockets),
    roomsLoaded: await valueOf(metrics.rooms),
    roomsSetAside: await valueOf(metrics.roomsSetAside),
    faults: await valueOf(metrics.faults),
    tooFast: await valueOf(metrics.tooFast),
  };
}
