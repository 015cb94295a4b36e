import { sql, type Kysely } from 'kysely';

/** Lists the games of 0.1.0, which recorded none, so that no later start has to look through every room for them. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('unrecorded')
    .addColumn('room', 'text', (column) => column.primaryKey().references('rooms.id').onDelete('cascade'))
    .execute();
  await sql`insert into unrecorded (room) select id from rooms where status <> 'lobby'`.execute(db);
}
