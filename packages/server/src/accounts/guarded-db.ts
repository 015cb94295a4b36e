import {
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  DummyDriver,
  type CompiledQuery,
  type DatabaseConnection,
  type QueryResult,
} from 'kysely';
import type { Store } from '../store/store.js';

const DIALECTS = {
  sqlite: { Adapter: SqliteAdapter, Compiler: SqliteQueryCompiler, Introspector: SqliteIntrospector },
  postgres: { Adapter: PostgresAdapter, Compiler: PostgresQueryCompiler, Introspector: PostgresIntrospector },
};

class StoreDriver extends DummyDriver {
  constructor(private readonly store: Store) {
    super();
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    connection.executeQuery = <Row>(query: CompiledQuery): Promise<QueryResult<Row>> =>
      this.store[query.query.kind === 'SelectQueryNode' ? 'query' : 'durably']((db) => db.executeQuery<Row>(query));
    return connection;
  }
}

/**
 * The database for better-auth. Each statement goes through the store, so it is on disk before it is acknowledged, and
 * an outage is a 503. It has no transactions: one would hold SQLite's only connection while a password is hashed.
 */
export function guardedDb(store: Store): Kysely<unknown> {
  const { Adapter, Compiler, Introspector } = DIALECTS[store.dialect];
  return new Kysely({
    dialect: {
      createDriver: () => new StoreDriver(store),
      createAdapter: () => new Adapter(),
      createQueryCompiler: () => new Compiler(),
      createIntrospector: (db) => new Introspector(db),
    },
  });
}
