import type { FileHandle } from 'node:fs/promises';
import { setImmediate as nextRound, setTimeout as sleep } from 'node:timers/promises';

/** A flush costs much the same however much it takes along, so a busy server lets more gather for each. */
const GATHERING_MS = 4;

/** Flushes a file to disk in the background, one flush at a time. The writes that come meanwhile share the next. */
export class Flusher {
  /** The flush that has been asked for and has not begun. One that has begun may miss a later write. */
  private next: Promise<void> | undefined;
  private last: Promise<unknown> = Promise.resolve();
  private wasShared = false;

  constructor(private readonly file: FileHandle) {}

  /** Resolves once all that was written before the call is on disk. */
  flush(): Promise<void> {
    const { wasShared } = this;
    this.wasShared = this.next !== undefined;
    if (this.next) return this.next;
    this.next = this.last.then(async () => {
      await (wasShared ? sleep(GATHERING_MS) : nextRound());
      this.next = undefined;
      await this.file.datasync();
    });
    // Whoever asked for the flush hears if it fails.
    this.last = this.next.catch(() => undefined);
    return this.next;
  }

  async close(): Promise<void> {
    await this.last;
    await this.file.close();
  }
}
