import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('ratings')
    .addColumn('account', 'text', (column) => column.primaryKey().references('accounts.id').onDelete('cascade'))
    .addColumn('mu', 'double precision', (column) => column.notNull())
    .addColumn('sigma', 'double precision', (column) => column.notNull())
    .addColumn('points', 'integer', (column) => column.notNull())
    .addColumn('games', 'integer', (column) => column.notNull())
    .execute();
  await schema.createIndex('ratings_points').on('ratings').column('points').execute();
  // A result outlasts its room.
  await schema
    .createTable('results')
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('account', 'text', (column) => column.notNull().references('accounts.id').onDelete('cascade'))
    .addColumn('room', 'text', (column) => column.notNull())
    .addColumn('at', 'double precision', (column) => column.notNull())
    .addColumn('seat', 'text', (column) => column.notNull())
    .addColumn('outcome', 'text', (column) => column.notNull())
    .addColumn('winners', 'text', (column) => column.notNull())
    .addColumn('turn', 'integer', (column) => column.notNull())
    .addColumn('rated', 'integer', (column) => column.notNull())
    .addColumn('change', 'integer')
    .addPrimaryKeyConstraint('results_key', ['game', 'account'])
    .execute();
  await schema.createIndex('results_account').on('results').columns(['account', 'at']).execute();
}
