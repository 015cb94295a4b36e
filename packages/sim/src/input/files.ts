import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { InputError, messageOf, quoted } from './error.js';

const MAX_MEGABYTES = 32;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

/** Runs a file operation, turning a system error into a plain refusal such as "Cannot read x: it is a folder." */
export function onDisk<T>(doing: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    throw new InputError(`Cannot ${doing}: ${CAUSES[String(error.code)] ?? error.message}.`);
  }
}

/** Reads text as editors and shells save it: UTF-8 with or without a BOM, or UTF-16 with one. */
export function readText(path: string, what: string): string {
  const bytes = onDisk(`read the ${what} ${path}`, () => {
    if (statSync(path).size > MAX_MEGABYTES * 2 ** 20) {
      throw new InputError(`The ${what} ${path} is larger than the limit of ${MAX_MEGABYTES} MB.`);
    }
    return readFileSync(path);
  });
  const mark = bytes.toString('hex', 0, 2);
  return new TextDecoder(mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8').decode(bytes);
}

export function readJson(path: string, what: string): unknown {
  const text = readText(path, what);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`The ${what} ${path} is not valid JSON: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Checks stored data against its schema. `source` names it in the refusal. Every stored format is at version 1. */
export function parseStored<T>(schema: z.ZodType<T>, data: unknown, source: string): T {
  if (isObject(data) && 'format' in data && data.format !== 1) {
    throw new InputError(`${source} has format ${quoted(data.format)}, but this version of Arrakis reads format 1.`);
  }
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const where = issue?.path.length ? ` at ${issue.path.join('.')}` : '';
  throw new InputError(`${source} is not valid${where}: ${issue?.message}.`);
}

/** Writes a whole file or none of it, so that a kill cannot leave half. Creates its folder. */
export function writeWhole(path: string, text: string): void {
  onDisk(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or pipe such as /dev/stdout is written to, never replaced.
    if (existing && !existing.isFile()) return writeFileSync(path, text);
    writeFileSync(`${path}.partial`, text);
    renameSync(`${path}.partial`, path);
  });
}

export function writeJson(path: string, value: unknown): void {
  writeWhole(path, `${JSON.stringify(value, null, 2)}\n`);
}
