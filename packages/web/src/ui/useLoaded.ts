import { useEffect, useState } from 'react';
import { messageOf } from '../sources/table';

interface Loaded<T> {
  /** Undefined until it has first arrived. */
  value: T | undefined;
  error: string | null;
  reload(): void;
}

/** Loads something, and again whenever `load` changes its identity. A late answer to an earlier load is dropped. */
export function useLoaded<T>(load: () => Promise<T>): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, 'reload'>>({ value: undefined, error: null });
  const [round, setRound] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setState({ value, error: null }),
      (error: unknown) => isCurrent && setState(({ value }) => ({ value, error: messageOf(error) })),
    );
    return () => void (isCurrent = false);
  }, [load, round]);
  return { ...state, reload: () => setRound((count) => count + 1) };
}
