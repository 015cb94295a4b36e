/** Features for any JSON, so that a new module's pieces and actions are seen with no code of their own. */
import { saturate, type Sparse } from '../sparse.js';

/** The ids that games use. A player's own words would fill it for ever, so it has a limit. */
const known = new Map<string, number>();
const MOST_KNOWN = 20_000;

/** FNV-1a. */
function hashOf(text: string): number {
  let hash = known.get(text);
  if (hash !== undefined) return hash;
  hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  if (known.size < MOST_KNOWN) known.set(text, hash);
  return hash;
}

export function pathOn(path: number, part: string | number): number {
  const bits = Math.imul(path ^ (typeof part === 'string' ? hashOf(part) : part + 1), 0x85ebca6b);
  return Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
}

type Fields = Readonly<Record<string, unknown>>;

const NONE: readonly string[] = [];

const isEmpty = (value: unknown): boolean =>
  value === null || value === undefined || value === false || (Array.isArray(value) && value.length === 0);

/** Writes each leaf of a value into one of the `buckets`, chosen by the way to it. */
export class Hasher {
  constructor(
    private readonly out: Sparse,
    private readonly buckets: readonly number[],
  ) {}

  /** Nothing is written for null, false or an empty list. */
  write(path: number, value: unknown): void {
    if (isEmpty(value)) return;
    if (value === true) this.#add(path, 1);
    else if (typeof value === 'string') this.#add(pathOn(path, value), 1);
    else if (typeof value === 'number') this.#add(path, saturate(value + 1, 4));
    else if (Array.isArray(value)) this.#list(path, value);
    else this.writeFields(path, value as Fields);
  }

  /** Most fields are empty, and are passed over before their names are hashed. */
  writeFields(path: number, fields: Fields, except: readonly string[] = NONE): void {
    for (const key in fields) {
      const value = fields[key];
      if (!isEmpty(value) && !except.includes(key)) this.write(pathOn(path, key), value);
    }
  }

  /** A count of 0 is not written. */
  writeCount(path: number, count: number): void {
    this.#add(path, saturate(count, 4));
  }

  /** The same as `writeFields` for an object made of counts, of which most are 0. */
  writeCounts(path: number, fields: Fields, except?: string): void {
    for (const key in fields) {
      const value = fields[key];
      if (value === 0 || isEmpty(value) || key === except) continue;
      if (typeof value === 'number') this.writeCount(pathOn(path, key), value);
      else if (typeof value !== 'object' || Array.isArray(value)) this.write(pathOn(path, key), value);
      else this.writeCounts(pathOn(path, key), value as Fields);
    }
  }

  /** An id has the same bucket wherever it stands in its list, and counts for less the later it is. */
  #list(path: number, items: readonly unknown[]): void {
    for (let at = 0; at < items.length; at++) {
      const item = items[at];
      if (typeof item === 'string') this.#add(pathOn(path, item), 1 - saturate(at, 32));
      else this.write(pathOn(path, at), item);
    }
  }

  #add(path: number, value: number): void {
    this.out.add(this.buckets[(path >>> 8) % this.buckets.length] as number, value);
  }
}
