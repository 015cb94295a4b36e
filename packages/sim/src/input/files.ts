import { closeSync, mkdirSync, openSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { InputError, messageOf, quoted } from './error.js';
import { parseJson, type NumberReader } from './json.js';
import { onDisk } from './system.js';

const MAX_MEGABYTES = 32;

export function readBytes(path: string, what: string): Buffer {
  return onDisk(`read the ${what} ${path}`, () => {
    if (statSync(path).size > MAX_MEGABYTES * 2 ** 20) {
      throw new InputError(`The ${what} ${path} is larger than the limit of ${MAX_MEGABYTES} MB.`);
    }
    return readFileSync(path);
  });
}

/** Reads text as editors and shells save it: UTF-8 with or without a BOM, or UTF-16 with one. */
export function readText(path: string, what: string): string {
  const bytes = readBytes(path, what);
  const mark = bytes.toString('hex', 0, 2);
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`The ${what} ${path} is not ${encoding.toUpperCase()} text. Save it as UTF-8.`);
  }
}

export function readJson(path: string, what: string, readNumber?: NumberReader): unknown {
  const text = readText(path, what);
  try {
    return parseJson(text, readNumber);
  } catch (error) {
    throw new InputError(`The ${what} ${path} is not valid JSON: ${messageOf(error)}.`);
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

/** Writes a whole file or none of it, so that a kill or a full disk cannot leave half. Creates its folder. */
export function writeWhole(path: string, text: string | Uint8Array): void {
  onDisk(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or pipe such as /dev/stdout is written to, never replaced.
    if (existing && !existing.isFile()) return writeFileSync(path, text);
    const partial = `${path}.partial`;
    try {
      writeFileSync(partial, text);
      renameSync(partial, path);
    } finally {
      rmSync(partial, { force: true });
    }
  });
}

/** As `writeWhole`, for a file too large to hold in memory. `produce` hands over its pieces in order. */
export async function writeInPieces<T>(
  path: string,
  produce: (write: (piece: string | Uint8Array) => void) => Promise<T> | T,
): Promise<T> {
  const partial = `${path}.partial`;
  const doing = `write ${path}`;
  const output = onDisk(doing, () => {
    mkdirSync(dirname(path), { recursive: true });
    return openSync(partial, 'w');
  });
  try {
    let result: T;
    try {
      result = await produce((piece) => onDisk(doing, () => writeFileSync(output, piece)));
    } finally {
      closeSync(output);
    }
    onDisk(doing, () => renameSync(partial, path));
    return result;
  } finally {
    rmSync(partial, { force: true });
  }
}

export function writeJson(path: string, value: unknown): void {
  writeWhole(path, `${JSON.stringify(value, null, 2)}\n`);
}
