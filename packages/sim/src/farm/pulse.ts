import { FaultError } from '../game/fault.js';
import type { FaultKind } from '../game/record.js';

export const QUEUED = -2;
export const LOADING = -1;
export const ENGINE = -1;

/** The beat at which a game killed or hung its thread. Played again, the game stops there with this fault. */
export interface Doom {
  beat: number;
  kind: FaultKind;
  message: string;
}

/** Where a worker thread has got to, in shared memory, so that it can still be read when the thread hangs or dies. */
export class Pulse {
  constructor(
    readonly cells = new Int32Array(new SharedArrayBuffer(12)).fill(QUEUED, 0, 1),
    private readonly doom?: Doom,
  ) {}

  /** The place in the batch of the game being played, or QUEUED or LOADING. */
  get game(): number {
    return Atomics.load(this.cells, 0);
  }

  get beats(): number {
    return Atomics.load(this.cells, 1);
  }

  /** The seat at work, by its place among the game's factions, or ENGINE. While LOADING, the place of a bot in the batch. */
  get actor(): number {
    return Atomics.load(this.cells, 2);
  }

  begin(game: number): void {
    this.cells.set([game, 0, ENGINE]);
  }

  beat(actor: number): void {
    const beat = (this.cells[1] ?? 0) + 1;
    this.cells[1] = beat;
    this.cells[2] = actor;
    if (beat === this.doom?.beat) throw new FaultError(this.doom.kind, this.doom.message);
  }
}
