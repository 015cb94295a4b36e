/** Reads a recording. Nothing here asks the rules, so it reads the same under any later ones. */
import { RULES_VERSION, type Replay } from '@arrakis/engine';
import { copyJson } from '@arrakis/engine/host';
import jsonPatch from 'fast-json-patch';
import { z } from 'zod';
import { playAgain } from './from-replay.js';
import { damaged, hashOfGame, stepsOf, unpackRecording, type Contents, type Step, type ToldEvent } from './packing.js';
import type { Picture } from './picture.js';

/** A place to stop: something has happened there. */
export interface Stop {
  /** How many actions have been played, and how many events told. */
  actions: number;
  events: number;
  turn: number;
}

/** What every reader relies on. The rest is in whatever shape the save format of its day gave it. */
const outlineSchema = z.object({
  table: z.object({ turn: z.int().min(0).max(1000), result: z.looseObject({}).nullable() }),
  standings: z.record(z.string(), z.object({ strongholds: z.number(), forces: z.number(), spice: z.number() })),
});

/** A replay's game, indexed so that any moment of it is quick to reach. */
export class Recording {
  /** The setup, and then one for each action. */
  readonly steps: readonly Step[];
  readonly events: ToldEvent[] = [];
  readonly stops: Stop[] = [];
  /** How the factions stood after setup and at the end of each turn. */
  readonly standings: Picture['standings'][] = [];
  /** Why it ends early, as the replay of a fault does. */
  readonly fault: string | null;

  /** Plays a replay that holds no recording. Throws an error that says why it can be neither read nor played. */
  constructor(readonly replay: Replay) {
    ({ steps: this.steps, fault: this.fault } = contentsOf(replay));
    try {
      this.index();
    } catch (error) {
      throw damaged(error);
    }
  }

  /** A picture of the caller's own, after so many actions. Null before the first stop. */
  pictureAt(actions: number): Picture | null {
    const steps = this.steps.slice(0, actions + 1);
    return steps.slice(steps.findLastIndex(({ picture }) => picture)).reduce(after, null);
  }

  private index(): void {
    let picture: Picture | null = null;
    for (const [actions, step] of this.steps.entries()) {
      for (const event of step.events) this.events.push(event);
      picture = after(picture, step);
      if (!picture || (this.stops.length > 0 && step.events.length === 0)) continue;
      const { table, standings } = outlineSchema.parse(picture);
      this.stops.push({ actions, events: this.events.length, turn: table.turn });
      const turnsDone = table.result ? table.turn : table.turn - 1;
      if (turnsDone >= 0) this.standings[turnsDone] ??= standings;
    }
    if (this.stops.length === 0) throw new Error('it holds no picture');
  }
}

function contentsOf(replay: Replay): Omit<Contents, 'game'> {
  const contents = replay.recording && unpackRecording(replay.recording);
  // Someone who has edited the actions wants to see what they do now.
  if (!contents || (replay.rulesVersion === RULES_VERSION && contents.game !== hashOfGame(replay))) {
    const { moves, fault } = playAgain(replay);
    return { steps: stepsOf(moves), fault };
  }
  const [recorded, listed] = [contents.steps.length - 1, replay.actions.length];
  if (contents.fault ? recorded >= listed : recorded !== listed)
    throw damaged(`it shows ${recorded} actions, and the replay lists ${listed}`);
  return contents;
}

/** Changes `before` in place, and never a step. */
function after(before: Picture | null, { picture, patch }: Step): Picture | null {
  const base = picture ? copyJson(picture) : patch ? before : null;
  return base && jsonPatch.applyPatch(base, copyJson(patch ?? [])).newDocument;
}
