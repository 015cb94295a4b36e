import { sql, type Kysely } from 'kysely';

// Release 0.1.0 did not migrate SQLite in a transaction, so a crash may have left some of these tables.
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('rooms')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('epoch', 'integer', (column) => column.notNull())
    .addColumn('status', 'text', (column) => column.notNull())
    .addColumn('creator', 'text', (column) => column.notNull())
    .addColumn('updated_at', 'double precision', (column) => column.notNull())
    .addColumn('wake_at', 'double precision')
    .addColumn('record', 'text', (column) => column.notNull())
    .addColumn('state', 'text')
    .addColumn('open_state', 'text')
    .execute();
  await schema.createIndex('rooms_creator').ifNotExists().on('rooms').column('creator').execute();
  await schema
    .createIndex('rooms_wake_at')
    .ifNotExists()
    .on('rooms')
    .column('wake_at')
    .where('wake_at', 'is not', null)
    .execute();
  await schema
    .createIndex('rooms_lobbies')
    .ifNotExists()
    .on('rooms')
    .column('updated_at')
    .where(sql.ref('status'), '=', 'lobby')
    .execute();
  for (const log of ['moves', 'chat']) {
    await schema
      .createTable(log)
      .ifNotExists()
      .addColumn('room', 'text', (column) => column.notNull().references('rooms.id').onDelete('cascade'))
      .addColumn('seq', 'integer', (column) => column.notNull())
      .addColumn('body', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint(`${log}_key`, ['room', 'seq'])
      .execute();
  }
  await schema
    .createTable('requests')
    .ifNotExists()
    .addColumn('room', 'text', (column) => column.notNull().references('rooms.id').onDelete('cascade'))
    .addColumn('key', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('requests_key', ['room', 'key'])
    .execute();
}
