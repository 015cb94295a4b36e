import { spanOf } from '@arrakis/table/protocol';
import { useEffect, useState } from 'react';

/** The time, drawn again every second. */
export function useNow(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

/** How long there is until then, in words. */
export function useTimeLeft(until: number): string {
  const seconds = Math.max(0, Math.ceil((until - useNow()) / 1000));
  return spanOf(seconds);
}
