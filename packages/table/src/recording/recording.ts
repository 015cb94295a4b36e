/** Reads a replay's game, from its recording if it has one. */
import { RULES_VERSION, type Replay } from '@arrakis/engine';
import { damaged, hashOfGame, unpackRecording, type ToldEvent } from './packing.js';
import type { Picture } from './picture.js';
import { playedReel, recordedReel, type Reel } from './reel.js';

/** A place to stop: something has happened there. */
export interface Stop {
  /** How many actions have been played, and how many events told. */
  actions: number;
  events: number;
  turn: number;
}

/** A replay's game, indexed so that any moment of it is quick to reach. */
export class Recording {
  /** The setup, and then one for each action. */
  readonly steps: Reel['steps'];
  readonly events: ToldEvent[] = [];
  readonly stops: Stop[] = [];
  /** How the factions stood after setup and at the end of each turn. */
  readonly standings: Picture['standings'][] = [];
  /** Why it ends early, as the replay of a fault does. */
  readonly fault: string | null;
  private readonly reel: Reel;

  /** Plays a replay that holds no recording. Throws an error that says why it can be neither read nor played. */
  constructor(readonly replay: Replay) {
    this.reel = reelOf(replay);
    ({ steps: this.steps, fault: this.fault } = this.reel);
    for (const [actions, { events }] of this.steps.entries()) {
      for (const event of events) this.events.push(event);
      const outline = this.reel.outlines[actions];
      if (!outline) continue;
      const { turn, isOver } = outline;
      this.stops.push({ actions, events: this.events.length, turn });
      const turnsDone = isOver ? turn : turn - 1;
      if (turnsDone >= 0) this.standings[turnsDone] ??= this.pictureAt(actions)?.standings ?? {};
    }
  }

  /** A picture of the caller's own, after so many actions. Null before the first stop. */
  pictureAt(actions: number): Picture | null {
    return this.reel.pictureAt(actions);
  }
}

function reelOf(replay: Replay): Reel {
  const contents = replay.recording && unpackRecording(replay.recording);
  // Someone who has edited the actions wants to see what they do now.
  if (!contents || (replay.rulesVersion === RULES_VERSION && contents.game !== hashOfGame(replay)))
    return playedReel(replay);
  const [recorded, listed] = [contents.steps.length - 1, replay.actions.length];
  if (contents.fault ? recorded >= listed : recorded !== listed)
    throw damaged(`it shows ${recorded} actions, and the replay lists ${listed}`);
  try {
    return recordedReel(contents);
  } catch (error) {
    throw damaged(error);
  }
}
