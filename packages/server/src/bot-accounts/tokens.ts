import type { Account } from '@arrakis/table/protocol';
import { Refusal } from '../refusal.js';
import { hashOf, newSecret } from '../secrets.js';
import type { Db } from '../store/schema.js';

/** No member's secret has a dot. */
const PREFIX = 'bot.';

declare module '../store/schema.js' {
  interface Tables {
    bot_tokens: { account: string; hash: string };
  }
}

export const isBotToken = (secret: string): boolean => secret.startsWith(PREFIX);

/** The bot's earlier token stops working. */
export async function issueToken(db: Db, account: string): Promise<string> {
  const token = PREFIX + newSecret();
  const row = { account, hash: hashOf(token) };
  const insert = db.insertInto('bot_tokens').values(row);
  await insert.onConflict((taken) => taken.column('account').doUpdateSet(row)).execute();
  return token;
}

export async function botWith(db: Db, token: string): Promise<Account> {
  const account = await db
    .selectFrom('bot_tokens')
    .innerJoin('accounts', 'accounts.id', 'bot_tokens.account')
    .select(['id', 'name', 'role'])
    .where('hash', '=', hashOf(token))
    .executeTakeFirst();
  if (!account) throw new Refusal('bad-token', 'That is no bot’s token. It may have been replaced.', 401);
  return account;
}
