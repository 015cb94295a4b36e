import { closeSync, fstatSync, ftruncateSync, mkdirSync, openSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { onDisk } from '../input/system.js';

/** A file that grows by whole lines: one that a full disk cuts short is taken back. */
export class Journal {
  private readonly file: number;

  constructor(private readonly path: string) {
    this.file = onDisk(`write ${path}`, () => {
      mkdirSync(dirname(path), { recursive: true });
      return openSync(path, 'a');
    });
  }

  write(line: string): void {
    onDisk(`write ${this.path}`, () => {
      const before = fstatSync(this.file);
      try {
        writeFileSync(this.file, line);
      } catch (error) {
        if (before.isFile()) ftruncateSync(this.file, before.size);
        throw error;
      }
    });
  }

  /** Writing to an open file goes on without complaint after it has been deleted, moved or replaced. */
  get isInPlace(): boolean {
    const found = onDisk(`read ${this.path}`, () => statSync(this.path, { throwIfNoEntry: false }));
    return found?.ino === fstatSync(this.file).ino;
  }

  close(): void {
    closeSync(this.file);
  }
}
