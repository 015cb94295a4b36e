import type { Reply } from '@arrakis/table/protocol';
import { useState } from 'react';
import { messageOf } from '../sources/table';

export interface Attempt {
  busy: boolean;
  /** Why the last try failed. */
  error: string | null;
  /** Resolves to whether the work succeeded. */
  run(work: () => Promise<Reply> | Promise<void>): Promise<boolean>;
  forget(): void;
}

/** Runs something that may be refused or may throw, and keeps the reason for the player to read. */
export function useAttempt(): Attempt {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const run: Attempt['run'] = async (work) => {
    setBusy(true);
    setError(null);
    try {
      const reply = await work();
      if (reply && !reply.ok) setError(reply.error.message);
      return !reply || reply.ok;
    } catch (thrown) {
      setError(messageOf(thrown));
      return false;
    } finally {
      setBusy(false);
    }
  };
  return { busy, error, run, forget: () => setError(null) };
}
