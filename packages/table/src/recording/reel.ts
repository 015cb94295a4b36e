/** What a `Recording` is read from: the pictures that a replay holds, or else its actions, played again. */
import { describeEvent, Game, type GameState, type Replay } from '@arrakis/engine';
import { cloneState, copyJson, must } from '@arrakis/engine/host';
import jsonPatch from 'fast-json-patch';
import { z } from 'zod';
import { playThrough } from './from-replay.js';
import type { Contents, Step } from './packing.js';
import { pictureOf, type Picture } from './picture.js';

interface Outline {
  turn: number;
  isOver: boolean;
}

export interface Reel {
  /** The setup, and then one for each action. */
  steps: readonly Pick<Step, 'events'>[];
  /** For each step that is a place to stop, where the game then stood. */
  outlines: readonly (Outline | null)[];
  fault: string | null;
  pictureAt(actions: number): Picture | null;
}

/** What every reader relies on. The rest is in whatever shape the save format of its day gave it. */
const outlineSchema = z.object({
  table: z.object({ turn: z.int().min(0).max(1000), result: z.looseObject({}).nullable() }),
  standings: z.record(z.string(), z.object({ strongholds: z.number(), forces: z.number(), spice: z.number() })),
});

const outlineOf = ({ turn, result }: { turn: number; result: unknown }): Outline => ({ turn, isOver: result !== null });

/** Changes `before` in place, and never a step. */
function after(before: Picture | null, { picture, patch }: Step): Picture | null {
  const base = picture ? copyJson(picture) : patch ? before : null;
  return base && jsonPatch.applyPatch(base, copyJson(patch ?? [])).newDocument;
}

/** Nothing here asks the rules, so it reads the same under any later ones. Throws if a step does not fit. */
export function recordedReel({ steps, fault }: Contents): Reel {
  let picture: Picture | null = null;
  let hasBegun = false;
  const outlines = steps.map((step) => {
    picture = after(picture, step);
    if (!picture || (hasBegun && step.events.length === 0)) return null;
    hasBegun = true;
    return outlineOf(outlineSchema.parse(picture).table);
  });
  if (!hasBegun) throw new Error('it holds no picture');
  const pictureAt = (actions: number): Picture | null => {
    const played = steps.slice(0, actions + 1);
    return played.slice(played.findLastIndex((step) => step.picture)).reduce(after, null);
  };
  return { steps, outlines, fault, pictureAt };
}

/** A state is kept after every so many actions, to play on from. */
const STRIDE = 32;

/** Recording a move costs many times as much as playing it, so a picture is taken only when one is asked for. */
export function playedReel(replay: Replay): Reel {
  const steps: Reel['steps'][number][] = [];
  const outlines: (Outline | null)[] = [];
  const kept: GameState[] = [];
  const fault = playThrough(replay, ({ state }, events) => {
    if (steps.length % STRIDE === 0) kept.push(cloneState(state));
    const told = events.map((event) => ({ ...event, text: describeEvent(event) }));
    outlines.push(steps.length === 0 || told.length > 0 ? outlineOf(state.table) : null);
    steps.push({ events: told });
  });
  const pictureAt = (wanted: number): Picture => {
    const actions = Math.min(wanted, steps.length - 1);
    const from = Math.floor(actions / STRIDE);
    const game = new Game(cloneState(must(kept[from], 'a kept state')), { events: false });
    for (const { seat, action } of replay.actions.slice(from * STRIDE, actions)) game.apply(seat, action);
    return copyJson(pictureOf(game));
  };
  return { steps, outlines, fault, pictureAt };
}
