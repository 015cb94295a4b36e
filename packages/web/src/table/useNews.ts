import type { GameEvent } from '@arrakis/engine';
import { useEffectEvent, useLayoutEffect, useRef } from 'react';

/**
 * Calls `onNews` with the events that have just arrived and the index of the first. History is not news, and neither
 * is a list that an undo or a jump has rewritten: then `onRewrite` is called instead.
 */
export function useNews(
  events: readonly GameEvent[],
  epoch: number,
  onNews: (news: readonly GameEvent[], from: number) => void,
  onRewrite?: () => void,
): void {
  const seen = useRef({ epoch, count: events.length });
  const report = useEffectEvent(() => {
    const before = seen.current;
    seen.current = { epoch, count: events.length };
    if (before.epoch !== epoch) onRewrite?.();
    else if (events.length > before.count) onNews(events.slice(before.count), before.count);
  });
  // Before the browser paints, so that what the news opens never lands on a click meant for something else.
  useLayoutEffect(() => report(), [events, epoch]);
}
