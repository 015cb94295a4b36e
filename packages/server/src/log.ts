import { destination, pino, type Logger } from 'pino';

const STDERR = 2;
/** Lines that cannot be written wait in memory up to this much. Later ones are lost. */
const WAITING_BYTES = 1024 * 1024;

export interface ProcessLog {
  log: Logger;
  /** Tries again to write any lines that are waiting, and tells whether that worked. */
  logWorks(): boolean;
}

/** JSON lines on standard error. A full disk under them does not end the process. */
export function openLog(level: string): ProcessLog {
  const stream = destination({ dest: STDERR, sync: true, maxLength: WAITING_BYTES });
  let failing = false;
  const logWorks = (): boolean => {
    if (!failing) return true;
    failing = false;
    stream.write('');
    return !failing;
  };
  stream.on('error', () => (failing = true));
  stream.on('drop', logWorks);
  return { log: pino({ level }, stream), logWorks };
}
