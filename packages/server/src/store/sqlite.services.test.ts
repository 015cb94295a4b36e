import { DatabaseSync } from '@photostructure/sqlite';
import { expect } from 'vitest';
import { scratchDatabase } from '../testing/site.js';
import { storageSuite } from '../testing/storage-suite.js';

async function query(file: string, text: string): Promise<Record<string, unknown>[]> {
  const database = new DatabaseSync(file, { timeout: 5_000 });
  try {
    return database.prepare(text).all();
  } finally {
    database.close();
  }
}

storageSuite({
  newDatabase: async () => scratchDatabase(),
  query,
  async checkIntegrity(file) {
    expect(await query(file, 'pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
    expect(await query(file, 'pragma foreign_key_check')).toEqual([]);
  },
});
