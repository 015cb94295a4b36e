/** A host starts a new stream for every go of every bot, so starting one has to cost next to nothing. */
import { randomStream } from '@arrakis/engine';

const RANGE = 2 ** 32;

/** Worked out once for a seat or a game. */
export const keyOf = (seed: string): number => (randomStream(seed)() * RANGE) | 0;

/** Another key, that depends on every bit of both. This is the last step of MurmurHash3. */
export function mixed(key: number, part: number): number {
  let bits = key + Math.imul(part + 1, 0x9e3779b9);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Numbers from 0 up to, but not including, 1. */
export function luckFrom(key: number): () => number {
  let drawn = 0;
  return () => (mixed(key, drawn++) >>> 0) / RANGE;
}
