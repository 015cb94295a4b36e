/**
 * A move is played on a whole copy of its game, and changes little of it. Going back to the old parts wherever they are
 * the same lets the copy's die young, which a server's garbage collector needs, and makes later comparisons instant.
 */
import type { GameState } from '@arrakis/engine';

type Fields = Record<string, unknown>;

const isComposite = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** The order of fields counts, since the rules may go through them. */
function isAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isComposite(one) || !isComposite(other)) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
    for (let at = 0; at < one.length; at++) if (!isAlike(one[at], other[at])) return false;
    return true;
  }
  const names = Object.keys(other);
  let count = 0;
  for (const name in one) if (name !== names[count++] || !isAlike(one[name], other[name])) return false;
  return count === names.length;
}

/** Replaces each part of plain JSON with that of `old`, where they are alike. Neither may be changed afterwards. */
export function shareParts(now: object, old: object): void {
  for (const name in now) {
    const part = (now as Fields)[name];
    const oldPart = (old as Fields)[name];
    if (!isComposite(part) || !isComposite(oldPart) || part === oldPart) continue;
    if (isAlike(part, oldPart)) (now as Fields)[name] = oldPart;
    else shareParts(part, oldPart);
  }
}

/** As `shareParts`, but it leaves in place the objects that a `Game` and its views hold. */
export function shareState(now: GameState, old: GameState): void {
  shareParts(now.table, old.table);
  shareParts(now.hidden, old.hidden);
  for (const seat of now.table.order) shareParts(now.secrets[seat] ?? {}, old.secrets[seat] ?? {});
}
