import { createHmac, timingSafeEqual } from 'node:crypto';
import { newSecret } from '../secrets.js';
import type { Store } from '../store/store.js';

declare module '../store/schema.js' {
  interface Tables {
    mail_stops: { token: string };
  }
}

/** In characters. A token is a name for the address, and then a seal on that name. */
const [NAME_LENGTH, TOKEN_LENGTH] = [22, 43];

export const MAIL_STOPPED =
  'The owner of that address has stopped this server’s mail. The link that stopped it can allow it again.';

export const stopLinks = {
  stop: (token: string): string => `/mail/stop/${token}`,
  allow: (token: string): string => `/mail/allow/${token}`,
};

/**
 * The addresses whose owners want no mail from this server. An address has one token for good, which is worked out
 * from it, so nothing is stored about an address until it is stopped, and then not the address itself.
 */
export class MailStops {
  private key: string | undefined;

  constructor(private readonly store: Store) {}

  async tokenFor(address: string): Promise<string> {
    return this.sealed((await this.sign(`address ${address.toLowerCase()}`)).slice(0, NAME_LENGTH));
  }

  /** Whether this server made the token. */
  async isGenuine(token: string): Promise<boolean> {
    const [given, right] = [Buffer.from(token), Buffer.from(await this.sealed(token.slice(0, NAME_LENGTH)))];
    return given.length === right.length && timingSafeEqual(given, right);
  }

  async has(token: string): Promise<boolean> {
    const stop = await this.store.query((db) =>
      db.selectFrom('mail_stops').select('token').where('token', '=', token).executeTakeFirst(),
    );
    return stop !== undefined;
  }

  async isStopped(address: string): Promise<boolean> {
    return this.has(await this.tokenFor(address));
  }

  async add(token: string): Promise<void> {
    await this.store.durably((db) =>
      db
        .insertInto('mail_stops')
        .values({ token })
        .onConflict((taken) => taken.doNothing())
        .execute(),
    );
  }

  async remove(token: string): Promise<void> {
    await this.store.durably((db) => db.deleteFrom('mail_stops').where('token', '=', token).execute());
  }

  private async sealed(name: string): Promise<string> {
    return (name + (await this.sign(`name ${name}`))).slice(0, TOKEN_LENGTH);
  }

  private async sign(text: string): Promise<string> {
    this.key ??= await this.store.setting('mail-key', newSecret);
    return createHmac('sha256', this.key).update(text).digest('base64url');
  }
}
