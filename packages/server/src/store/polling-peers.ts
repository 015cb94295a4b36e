import type { Logger } from 'pino';
import type { Peers } from './peers.js';

const POLL_MS = 100;

/** SQLite has no notifications, but its `data_version` moves whenever another connection has written. */
export function pollingPeers(dataVersion: () => number, log: Logger): Peers {
  let timer: NodeJS.Timeout | undefined;
  let seen: number | null = null;
  const poll = (): number | null => {
    try {
      return dataVersion();
    } catch (error) {
      if (seen !== null) log.warn({ reason: (error as Error).message }, 'Cannot watch for other servers’ changes');
      return null;
    }
  };
  return {
    async listen(listener) {
      seen = poll();
      timer = setInterval(() => {
        const now = poll();
        if (now !== seen && now !== null) listener({ type: 'check-all' });
        seen = now;
      }, POLL_MS);
    },
    tell: () => undefined,
    close: async () => clearInterval(timer),
  };
}
