import { setImmediate as nextRound } from 'node:timers/promises';
import { Refusal } from '../refusal.js';
import type { Draft } from './draft.js';

/** One member's part of a batch. */
export interface Share {
  member: string;
  /** The request's idempotency key. */
  key: string;
  edit(draft: Draft): Promise<void> | void;
}

type Commit = (edit: (draft: Draft) => Promise<void>, keys: string[]) => Promise<void>;

/**
 * Answers to a key moment that have come in together, to be stored as one change. A whole table may answer at once,
 * and the last would otherwise wait for as many flushes as there are seats.
 */
export class Batch {
  private readonly shares: Share[] = [];
  private stored: Promise<boolean> | undefined;
  private begun = false;

  constructor(private readonly commit: Commit) {}

  /** One for each member, so that a request which is sent twice is never in it twice. */
  hasRoomFor({ member }: Share): boolean {
    return !this.begun && !this.shares.some((other) => other.member === member);
  }

  add(share: Share): void {
    this.shares.push(share);
  }

  /** False, with nothing stored, if any share fails. Each is then to be tried alone, and so gets its own answer. */
  store(): Promise<boolean> {
    return (this.stored ??= this.commitAll());
  }

  private async commitAll(): Promise<boolean> {
    // By then every socket that has something to say has been read.
    await nextRound();
    this.begun = true;
    const keys = this.shares.map(({ key }) => key);
    try {
      await this.commit(async (draft) => {
        for (const { edit } of this.shares) await edit(draft);
      }, keys);
      return true;
    } catch (error) {
      if (error instanceof Refusal && error.status === 503) throw error;
      return false;
    }
  }
}
