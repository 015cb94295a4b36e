import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../input/error.js';
import { onDisk } from '../input/system.js';

/**
 * Writes our process id to the file, or refuses if a running process has. A killed run's lock is taken over. Returns
 * the way to give it up, which an exit takes too.
 */
export function takeLock(file: string): () => void {
  if (existsSync(file)) {
    const holder = Number(readFileSync(file, 'utf8'));
    // In a container every run may get the same process id, so our own id marks a dead run's lock.
    if (holder > 0 && holder !== process.pid && isRunning(holder))
      throw new InputError(`Process ${holder} is still writing to ${dirname(file)}. If it is not, delete ${file}.`);
    rmSync(file, { force: true });
  }
  // Exclusive, so that of two runs started together in a new folder only one goes on.
  onDisk(`take the lock ${file}`, () => writeFileSync(file, String(process.pid), { flag: 'wx' }));
  const unlock = (): void => {
    process.off('exit', unlock);
    // The folder may have been removed, and made again by another run.
    if (existsSync(file) && Number(readFileSync(file, 'utf8')) === process.pid) rmSync(file);
  };
  process.on('exit', unlock);
  return unlock;
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process that its parent has not yet collected still answers.
    const status = `/proc/${pid}/status`;
    return !(existsSync(status) && /^State:\s+Z/m.test(readFileSync(status, 'utf8')));
  } catch {
    return false;
  }
}
