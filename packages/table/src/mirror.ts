import { copyJson, isSameJson } from '@arrakis/engine/host';

/** A step of a JSON Patch (RFC 6902). */
export type Change = { op: 'add' | 'replace'; path: string; value: unknown } | { op: 'remove'; path: string };

type Fields = Record<string, unknown>;

/**
 * A copy of a changing JSON object, which tells what has changed. It is brought up to date in place: a library's
 * comparison would need a fresh copy each time, and that costs many times as much.
 */
export class Mirror {
  private copy: Fields;
  /** Joined into a path only where something has changed. */
  private readonly keys: (string | number)[] = [];
  private changes: Change[] = [];

  /** A `lasting` document is one that will never change, so only the parts that are found to differ need be copied. */
  constructor(
    first: object = {},
    private readonly lasting = false,
  ) {
    this.copy = (lasting ? first : copyJson(first)) as Fields;
  }

  /** What turns the last document into this one. The values are the document's own, so write them out at once. */
  changesTo(document: object): Change[] {
    this.changes = [];
    if (this.lasting) this.copy = { ...this.copy };
    this.updateFields(this.copy, document as Fields);
    return this.changes;
  }

  private updateFields(old: Fields, now: Fields): void {
    let count = 0;
    for (const key in now) {
      const value = now[key];
      if (value === undefined) continue;
      count++;
      const before = old[key];
      if (before !== value)
        old[key] = this.updated(key, before, value) ?? this.set(before === undefined ? 'add' : 'replace', key, value);
    }
    if (count === Object.keys(old).length) return;
    for (const key in old) {
      if (now[key] !== undefined) continue;
      this.changes.push({ op: 'remove', path: this.pathTo(key) });
      Reflect.deleteProperty(old, key);
    }
  }

  private updateItems(old: unknown[], now: unknown[]): void {
    if (old.length !== now.length) this.resize(old, now);
    for (let at = 0; at < now.length; at++)
      if (old[at] !== now[at]) old[at] = this.updated(at, old[at], now[at]) ?? this.set('replace', at, now[at]);
  }

  /** Adds or removes items just before those that both lists end with. */
  private resize(old: unknown[], now: unknown[]): void {
    let at = Math.min(old.length, now.length);
    for (let back = 1; at > 0 && isSameJson(old.at(-back), now.at(-back)); back++) at--;
    for (; old.length > now.length; old.splice(at, 1)) this.changes.push({ op: 'remove', path: this.pathTo(at) });
    for (; old.length < now.length; at++) old.splice(at, 0, this.set('add', at, now[at]));
  }

  /** Null unless both are objects, or both lists. */
  private updated(key: string | number, old: unknown, now: unknown): object | null {
    if (typeof old !== 'object' || typeof now !== 'object' || !old || !now) return null;
    const isList = Array.isArray(now);
    if (isList !== Array.isArray(old)) return null;
    const own = !this.lasting ? old : Array.isArray(old) ? old.slice() : { ...old };
    this.keys.push(key);
    if (isList) this.updateItems(own as unknown[], now);
    else this.updateFields(own as Fields, now as Fields);
    this.keys.pop();
    return own;
  }

  private set(op: 'add' | 'replace', key: string | number, value: unknown): unknown {
    this.changes.push({ op, path: this.pathTo(key), value });
    return copyJson(value);
  }

  private pathTo(last: string | number): string {
    let path = '';
    for (const key of this.keys) path += step(key);
    return path + step(last);
  }
}

function step(key: string | number): string {
  return typeof key === 'string' && /[~/]/.test(key)
    ? `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`
    : `/${key}`;
}
