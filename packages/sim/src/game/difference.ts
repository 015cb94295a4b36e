import { inspect } from 'node:util';

interface Difference {
  path: string;
  left: string;
  right: string;
}

interface Found {
  keys: (string | number)[];
  left: unknown;
  right: unknown;
}

const MISSING = Symbol('missing');

/**
 * The first place where two values differ, or null. Stricter than comparing JSON text: `undefined`, `NaN`, `-0`
 * and class instances differ from what JSON makes of them.
 */
export function firstDifference(left: unknown, right: unknown, root: string): Difference | null {
  const found = compare(left, right);
  if (!found) return null;
  const steps = found.keys.reverse().map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  return { path: root + steps.join(''), left: show(found.left), right: show(found.right) };
}

function show(value: unknown): string {
  return value === MISSING ? 'missing' : inspect(value, { depth: 1, breakLength: Infinity, maxArrayLength: 8 });
}

// The path is gathered on the way out, so that equal values, the usual case, cost no allocation.
function compare(left: unknown, right: unknown): Found | null {
  if (typeof left !== 'object' || typeof right !== 'object' || !left || !right) {
    const same = typeof left === 'number' ? Object.is(left, right) : left === right;
    return same ? null : { keys: [], left, right };
  }
  if (left === right) return null;
  if (Array.isArray(left) && Array.isArray(right)) return compareLists(left, right);
  if (Object.getPrototypeOf(left) !== Object.getPrototypeOf(right)) return { keys: [], left, right };
  return compareObjects(left as Record<string, unknown>, right as Record<string, unknown>);
}

function compareLists(left: unknown[], right: unknown[]): Found | null {
  for (let at = 0; at < left.length || at < right.length; at++) {
    const found = compare(at < left.length ? left[at] : MISSING, at < right.length ? right[at] : MISSING);
    if (found) return within(at, found);
  }
  return null;
}

function compareObjects(left: Record<string, unknown>, right: Record<string, unknown>): Found | null {
  let unmatched = 0;
  for (const key in left) {
    const other = right[key];
    const found = compare(left[key], other !== undefined || key in right ? other : MISSING);
    if (found) return within(key, found);
    unmatched++;
  }
  for (const key in right) {
    if (--unmatched >= 0) continue;
    const extra = Object.keys(right).find((name) => !(name in left)) ?? key;
    return { keys: [extra], left: MISSING, right: right[extra] };
  }
  return null;
}

function within(key: string | number, found: Found): Found {
  found.keys.push(key);
  return found;
}

/**
 * Whether `twin` is just what `live` would be after a trip through JSON, and JSON would change nothing in `live`. It
 * builds no text and gives no reason: `firstDifference` does.
 */
export function isJsonTwin(live: unknown, twin: unknown): boolean {
  if (typeof live === 'string' || typeof live === 'boolean' || live === null) return live === twin;
  if (typeof live === 'number') return Object.is(live, twin) && Number.isFinite(live) && !Object.is(live, -0);
  if (typeof live !== 'object' || typeof twin !== 'object' || twin === null) return false;
  if (Array.isArray(live)) {
    if (!Array.isArray(twin) || live.length !== twin.length) return false;
    for (let at = 0; at < live.length; at++) if (!isJsonTwin(live[at], twin[at])) return false;
    return true;
  }
  if (Object.getPrototypeOf(live) !== Object.prototype || Object.getPrototypeOf(twin) !== Object.prototype)
    return false;
  let fields = 0;
  for (const key in live) {
    if (!isJsonTwin((live as Record<string, unknown>)[key], (twin as Record<string, unknown>)[key])) return false;
    fields++;
  }
  return fields === Object.keys(twin).length;
}
