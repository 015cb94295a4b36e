import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from 'kysely';

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const required: Column = (column) => column.notNull();
const unique: Column = (column) => column.notNull().unique();
const ofAccount: Column = (column) => column.references('accounts.id').onDelete('cascade');
const requiredOfAccount: Column = (column) => ofAccount(column).notNull();

/** The columns in camel case are the ones that better-auth reads and writes. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const dated = (name: string): CreateTableBuilder<string, string> =>
    schema
      .createTable(name)
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('createdAt', 'timestamptz', required)
      .addColumn('updatedAt', 'timestamptz', required);

  await schema
    .createTable('settings')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', required)
    .execute();
  await dated('accounts')
    .addColumn('name', 'text', required)
    .addColumn('username', 'text', unique)
    .addColumn('email', 'text', unique)
    .addColumn('emailVerified', 'boolean', required)
    .addColumn('image', 'text')
    .addColumn('role', 'text', (column) => column.notNull().defaultTo('player'))
    .addColumn('owner', 'text', ofAccount)
    .execute();
  await dated('sessions')
    .addColumn('userId', 'text', requiredOfAccount)
    .addColumn('token', 'text', unique)
    .addColumn('expiresAt', 'timestamptz', required)
    .addColumn('ipAddress', 'text')
    .addColumn('userAgent', 'text')
    .execute();
  await dated('credentials')
    .addColumn('userId', 'text', requiredOfAccount)
    .addColumn('accountId', 'text', required)
    .addColumn('providerId', 'text', required)
    .addColumn('password', 'text')
    .addColumn('accessToken', 'text')
    .addColumn('refreshToken', 'text')
    .addColumn('idToken', 'text')
    .addColumn('accessTokenExpiresAt', 'timestamptz')
    .addColumn('refreshTokenExpiresAt', 'timestamptz')
    .addColumn('scope', 'text')
    .execute();
  await dated('verifications')
    .addColumn('identifier', 'text', required)
    .addColumn('value', 'text', required)
    .addColumn('expiresAt', 'timestamptz', required)
    .execute();
  await schema
    .createTable('passkeys')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('userId', 'text', requiredOfAccount)
    .addColumn('name', 'text')
    .addColumn('publicKey', 'text', required)
    .addColumn('credentialID', 'text', unique)
    .addColumn('counter', 'double precision', required)
    .addColumn('deviceType', 'text', required)
    .addColumn('backedUp', 'boolean', required)
    .addColumn('transports', 'text')
    .addColumn('aaguid', 'text')
    .addColumn('createdAt', 'timestamptz')
    .execute();
  await schema
    .createTable('memberships')
    .addColumn('room', 'text', (column) => column.notNull().references('rooms.id').onDelete('cascade'))
    .addColumn('member', 'text', required)
    .addColumn('account', 'text', required)
    .addColumn('seat', 'text')
    .addColumn('status', 'text', required)
    .addColumn('due', 'integer', required)
    .addColumn('due_by', 'double precision')
    .addColumn('changed_at', 'double precision', required)
    .addPrimaryKeyConstraint('memberships_key', ['room', 'member'])
    .execute();

  const indexes = {
    accounts: ['owner'],
    sessions: ['userId'],
    credentials: ['userId'],
    verifications: ['identifier'],
    passkeys: ['userId'],
    memberships: ['account', 'status', 'changed_at'],
  };
  for (const [table, columns] of Object.entries(indexes)) {
    await schema.createIndex(`${table}_${columns[0]}`).on(table).columns(columns).execute();
  }
}
