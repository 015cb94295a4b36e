import { expect } from 'vitest';

/** Compares JSON texts, which is many times quicker than `toEqual`, and parses them only to show a difference. */
export function expectSameText(one: string, other: string, where?: string): void {
  if (one !== other) expect(JSON.parse(one), where).toEqual(JSON.parse(other));
}

export const expectSame = (one: unknown, other: unknown): void =>
  expectSameText(JSON.stringify(one), JSON.stringify(other));
