import { afterAll, beforeAll, describe } from 'vitest';
import { startPostgres } from './postgres.js';
import { scratchDatabase } from './site.js';

/** Declares tests that are given a new, empty database each. */
export function onEachDatabase(declare: (newDatabase: () => Promise<string>) => void): void {
  describe('on SQLite', () => declare(async () => scratchDatabase()));
  describe('on PostgreSQL', () => {
    let postgres: Awaited<ReturnType<typeof startPostgres>>;
    beforeAll(async () => void (postgres = await startPostgres()), 120_000);
    afterAll(() => postgres?.stop(), 120_000);
    declare(() => postgres.newDatabase());
  });
}
