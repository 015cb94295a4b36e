import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { SetupError } from '../refusal.js';
import { LOCKED_MS, OWNER_ONLY } from './sqlite.js';

/** Copies a store, which may be in use, as it stood at one moment. The copy appears whole or not at all. */
export function backUpSqlite(file: string, target: string): void {
  if (existsSync(target)) throw new SetupError(`${target} exists already. Name a new file for the backup.`);
  mkdirSync(dirname(target), { recursive: true });
  const partial = resolve(`${target}.${process.pid}.partial`);
  const database = new DatabaseSync(resolve(file), { readOnly: true, timeout: LOCKED_MS });
  try {
    const copy = openSync(partial, 'w', OWNER_ONLY);
    try {
      database.prepare('vacuum into ?').run(partial);
      fsyncSync(copy);
    } finally {
      closeSync(copy);
    }
    renameSync(partial, target);
  } finally {
    database.close();
    for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true });
  }
}
