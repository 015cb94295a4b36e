import type { RoomState } from '@arrakis/table/protocol';
import { useEffect, useSyncExternalStore, type RefObject } from 'react';
import { z } from 'zod';
import { isMuted } from '../company/muting';
import { readStored, writeStored } from '../sources/stored';
import { Store } from '../sources/table';

const ROOMS_KEPT = 20;

/** For each room, how many chat messages have been in front of the player's eyes. The latest room is last. */
const schema = z.array(z.tuple([z.string(), z.int()]));
const read = new Store(readStored('chat-read', schema) ?? []);

function markRead(room: string, count: number): void {
  const others = (readStored('chat-read', schema) ?? read.state).filter(([id]) => id !== room);
  read.set([...others, [room, count] as [string, number]].slice(-ROOMS_KEPT));
  writeStored('chat-read', read.state);
}

export function useUnread({ room, chat, you }: RoomState): number {
  const count = useSyncExternalStore(read.subscribe, () => read.state.find(([id]) => id === room?.id)?.[1] ?? 0);
  return chat.slice(count).filter((message) => message.from !== you?.member && !isMuted(message, you)).length;
}

/** The chat counts as read only while its log is on the screen, in a tab that is being looked at. */
export function useMarkRead(log: RefObject<HTMLElement | null>, { room, chat }: RoomState): void {
  const id = room?.id;
  useEffect(() => {
    if (!log.current || id === undefined) return;
    let onScreen = false;
    const check = (): void => {
      if (onScreen && !document.hidden) markRead(id, chat.length);
    };
    const observer = new IntersectionObserver(
      (entries) => {
        onScreen = entries.at(-1)?.isIntersecting ?? false;
        check();
      },
      { threshold: 0.6 },
    );
    observer.observe(log.current);
    document.addEventListener('visibilitychange', check);
    return () => {
      observer.disconnect();
      document.removeEventListener('visibilitychange', check);
    };
  }, [log, id, chat.length]);
}
