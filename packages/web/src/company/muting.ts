import type { ChatMessage, You } from '@arrakis/table/protocol';

/** A notice is the room's own word, so it is never muted. */
export const isMuted = ({ from, channel }: ChatMessage, you: You | null): boolean =>
  channel !== 'notice' && (you?.muted?.includes(from) ?? false);
