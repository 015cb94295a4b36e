import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('channels').addColumn('ended_at', 'double precision').execute();
  await schema
    .createTable('mail_stops')
    .addColumn('token', 'text', (column) => column.primaryKey())
    .execute();
}
