import { z } from 'zod';

export const newBotAccountSchema = z.strictObject({ name: z.string() });

const botAccountSchema = z.object({ id: z.string(), name: z.string() });

export const botAccountsSchema = z.object({ bots: z.array(botAccountSchema) });

/** The server keeps only the token's hash, so this is the one time it tells it. */
export const botTokenSchema = botAccountSchema.extend({ token: z.string() });
export type BotToken = z.infer<typeof botTokenSchema>;

export const botAccountPaths = {
  all: '/api/bot-accounts',
  one: (bot: string): string => `/api/bot-accounts/${bot}`,
  /** POST: a new token, in place of the old. */
  token: (bot: string): string => `/api/bot-accounts/${bot}/token`,
};
