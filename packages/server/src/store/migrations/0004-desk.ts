import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('sanctions')
    .addColumn('subject', 'text', (column) => column.notNull())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('account', 'text', (column) => column.references('accounts.id').onDelete('cascade'))
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('reason', 'text', (column) => column.notNull())
    .addColumn('until', 'double precision')
    .addPrimaryKeyConstraint('sanctions_key', ['subject', 'kind'])
    .execute();
  await schema
    .createTable('operator_log')
    .addColumn('at', 'double precision', (column) => column.notNull())
    .addColumn('by', 'text', (column) => column.notNull())
    .addColumn('act', 'text', (column) => column.notNull())
    .addColumn('subject', 'text', (column) => column.notNull())
    .addColumn('reason', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('operator_log_at').on('operator_log').column('at').execute();
  await schema.createIndex('rooms_status').on('rooms').columns(['status', 'updated_at']).execute();
}
