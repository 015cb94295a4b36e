import { Refusal } from '../refusal.js';

/** Control characters, and those that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const INVISIBLE = /^[\s\p{Cf}]*$/u;

/** A name or message as it is kept: trimmed, on one line, and otherwise exactly as typed. */
export function cleanText(text: string, what: 'name' | 'message', limit: number): string {
  const clean = text.normalize().replace(UNPRINTABLE, ' ').trim();
  if (INVISIBLE.test(clean)) throw new Refusal(`empty-${what}`, `The ${what} is empty.`, 400);
  const length = [...clean].length;
  if (length > limit) {
    throw new Refusal(`${what}-too-long`, `The ${what} has ${length} characters, and the limit is ${limit}.`, 400);
  }
  return clean;
}
