import { randomUUID } from 'node:crypto';
import type { Limits } from '../limits.js';
import { Refusal } from '../refusal.js';
import { cleanText } from '../rooms/text.js';

/** A name as it is compared, so that no account can pass for another by its case, spacing or unseen characters. */
export const handleOf = (name: string): string =>
  name
    .replace(/[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '')
    .normalize('NFKC')
    .toLowerCase()
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim();

export function checkName(typed: string, limits: Limits): string {
  const name = cleanText(typed, 'name', limits.nameLength);
  if (!handleOf(name)) throw new Refusal('empty-name', 'The name is empty.', 400);
  return name;
}

/** better-auth wants an address for every account. No mail can reach this one (RFC 2606). */
export const noAddress = (): string => `${randomUUID()}@nowhere.invalid`;
