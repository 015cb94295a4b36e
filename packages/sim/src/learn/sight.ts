/** The token environment's observation: `observe` written out densely, then how far the action has come. */
import { featureNames, observe, OBSERVATION_SIZE } from '@arrakis/bots';
import type { SeatView } from '@arrakis/engine';
import { Digest } from '../game/digest.js';
import type { Pick } from './form.js';
import { tokenOf, TOKENS } from './tokens.js';

/** What the learner is looking at: its view, the pick now open, and the tokens already picked for this action. */
export interface Sight {
  view: SeatView;
  pick: Pick | null;
  picked: readonly number[];
}

interface Part {
  name: string;
  offset: number;
  size: number;
}

const HASH_SIZE = 64;

/** Two places for a name out of a list that grows with the rules. */
function hashed(text: string | null | undefined): number[] {
  if (!text) return [];
  const digest = new Digest();
  digest.add(text);
  return [0, 8].map((half) => parseInt(digest.toString().slice(half, half + 8), 16) % HASH_SIZE);
}

/** Each counts how often its places occur. */
const PROGRESS: { name: string; size: number; places(sight: Sight): readonly number[] }[] = [
  { name: 'decision', size: HASH_SIZE, places: ({ view }) => hashed(view.prompt?.decision) },
  { name: 'field', size: HASH_SIZE, places: ({ pick }) => hashed(pick?.field) },
  { name: 'item', size: HASH_SIZE, places: ({ pick }) => hashed(pick?.item) },
  {
    name: 'item token',
    size: TOKENS.length,
    places: ({ pick }) => (pick?.item ? [tokenOf(pick.item) ?? []].flat() : []),
  },
  { name: 'picked so far', size: TOKENS.length, places: ({ picked }) => picked },
];

/** A part for each row of features that share a group, which is a name up to its last slash. */
function layOut(): Part[] {
  const groups = featureNames().observation.map((name) => name.replace(/\/[^/]*$/, ''));
  const names = [...groups, ...PROGRESS.flatMap(({ name, size }) => Array<string>(size).fill(name))];
  const parts: Part[] = [];
  for (const [offset, name] of names.entries()) {
    const last = parts.at(-1);
    if (last?.name === name) last.size++;
    else parts.push({ name, offset, size: 1 });
  }
  return parts;
}

/** Where each part of an observation lies. */
export const LAYOUT = layOut();
export const SIGHT_SIZE = LAYOUT.reduce((sum, { size }) => sum + size, 0);

export function denseSight(sight: Sight): Float32Array {
  const dense = new Float32Array(SIGHT_SIZE);
  // All the picks of one action share it.
  const { indices, values } = sight.view.memo('observation', () => observe(sight.view));
  indices.forEach((index, at) => (dense[index] = values[at] ?? 0));
  let offset = OBSERVATION_SIZE;
  for (const { size, places } of PROGRESS) {
    for (const place of places(sight)) dense[offset + place] = (dense[offset + place] ?? 0) + 1;
    offset += size;
  }
  return dense;
}
