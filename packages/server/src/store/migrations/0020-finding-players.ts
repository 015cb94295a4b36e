import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const key: Column = (column) => column.primaryKey();
const required: Column = (column) => column.notNull();
const unique: Column = (column) => column.notNull().unique();
const ofRoom: Column = (column) => column.references('rooms.id').onDelete('cascade');
const ofAccount: Column = (column) => column.references('accounts.id').onDelete('cascade');

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('channels')
    .addColumn('id', 'text', key)
    .addColumn('owner', 'text', required)
    .addColumn('account', 'text', ofAccount)
    .addColumn('room', 'text', ofRoom)
    .addColumn('kind', 'text', required)
    .addColumn('address', 'text', required)
    .addColumn('keys', 'text')
    .addColumn('site', 'text')
    .addColumn('topics', 'text', required)
    .addColumn('confirm_hash', 'text', (column) => column.unique())
    .addColumn('stop_token', 'text', unique)
    .addColumn('created_at', 'double precision', required)
    .addColumn('free_at', 'double precision', required)
    .addColumn('failures', 'integer', required)
    .addColumn('problem', 'text')
    .execute();
  await schema
    .createTable('alerts')
    .addColumn('channel', 'text', (column) => column.notNull().references('channels.id').onDelete('cascade'))
    .addColumn('room', 'text', (column) => ofRoom(column).notNull())
    .addColumn('kind', 'text', required)
    .addColumn('member', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('at', 'double precision', required)
    .addPrimaryKeyConstraint('alerts_key', ['channel', 'room', 'kind'])
    .execute();
  await schema
    .createTable('listings')
    .addColumn('room', 'text', (column) => ofRoom(column).primaryKey())
    .addColumn('open', 'integer', required)
    .addColumn('pace', 'text', required)
    .addColumn('changed_at', 'double precision', required)
    .addColumn('body', 'text', required)
    .execute();
  await schema
    .createTable('reports')
    .addColumn('id', 'text', key)
    .addColumn('room', 'text', required)
    .addColumn('at', 'double precision', required)
    .addColumn('closed_at', 'double precision')
    .addColumn('reporter', 'text', required)
    .addColumn('reporter_name', 'text', required)
    .addColumn('reporter_account', 'text', ofAccount)
    .addColumn('member', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('account', 'text', ofAccount)
    .addColumn('reason', 'text', required)
    .addColumn('note', 'text', required)
    .addColumn('evidence', 'text', required)
    .execute();
  await schema
    .createTable('bot_tokens')
    .addColumn('account', 'text', (column) => ofAccount(column).primaryKey())
    .addColumn('hash', 'text', unique)
    .execute();

  const indexes = [
    ['channels', 'owner'],
    ['channels', 'account'],
    ['channels', 'room'],
    ['alerts', 'room', 'member'],
    ['alerts', 'at'],
    ['listings', 'open', 'changed_at', 'room'],
    ['listings', 'pace', 'open', 'changed_at', 'room'],
    ['reports', 'closed_at', 'at'],
    ['reports', 'room', 'reporter'],
  ] as const;
  for (const [table, ...columns] of indexes) {
    await schema.createIndex(`${table}_${columns[0]}`).on(table).columns(columns).execute();
  }
}
