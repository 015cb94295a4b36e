import { z } from 'zod';

export const newsSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('changed'), room: z.string() }),
  /** Any room may have changed. */
  z.object({ type: z.literal('check-all') }),
  z.object({ type: z.literal('online'), room: z.string(), peer: z.string(), members: z.array(z.string()) }),
]);
export type News = z.infer<typeof newsSchema>;

/** How the processes that share a database wake each other. News is only a hint: the database is the truth. */
export interface Peers {
  listen(listener: (news: News) => void): Promise<void>;
  tell(news: News): void;
  close(): Promise<void>;
}
