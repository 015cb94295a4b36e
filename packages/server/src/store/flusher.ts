import type { FileHandle } from 'node:fs/promises';
import { setImmediate as nextRound } from 'node:timers/promises';

/** Flushes a file to disk in the background. Writes that come close together share one flush. */
export class Flusher {
  /** The flush that has been asked for and has not begun. One that has begun may miss a later write. */
  private next: Promise<void> | undefined;

  constructor(private readonly file: FileHandle) {}

  /** Resolves once all that was written before the call is on disk. */
  flush(): Promise<void> {
    return (this.next ??= nextRound().then(() => {
      this.next = undefined;
      return this.file.datasync();
    }));
  }

  async close(): Promise<void> {
    // Whoever asked for the flush hears if it fails.
    await Promise.allSettled([this.next]);
    await this.file.close();
  }
}
