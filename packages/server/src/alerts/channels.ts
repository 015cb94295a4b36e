// A person's channels: adding, trying, changing and removing them.
import { ECDH, randomUUID } from 'node:crypto';
import type { z } from 'zod';
import type { AlertTopic, Channel, newChannelSchema, pushRenewalSchema } from '@arrakis/table/protocol';
import { Refusal } from '../refusal.js';
import type { Services } from '../rooms/services.js';
import { hashOf, newSecret } from '../secrets.js';
import { endChannel } from './ending.js';
import { Undelivered } from './post.js';
import type { ChannelRow } from './tables.js';

const CHANNELS_EACH = 10;

export type Owner = Pick<ChannelRow, 'owner' | 'account' | 'room'>;
export type ChannelRequest = z.output<typeof newChannelSchema>;

type Renewal = z.output<typeof pushRenewalSchema>;

interface Circumstances {
  site: string;
  /** Whether the owner has proved already that this mail address is theirs. */
  isOwnAddress: boolean;
}

const WORKING = { free_at: 0, failures: 0, problem: null, ended_at: null };

const noSuchChannel = (): Refusal => new Refusal('no-such-channel', 'You have no such channel for alerts.', 404);

function destinationOf(request: ChannelRequest): Pick<ChannelRow, 'address' | 'keys'> {
  if (request.kind === 'mail') return { address: request.address.toLowerCase(), keys: null };
  return request.kind === 'push' ? subscribed(request.subscription) : { address: request.url, keys: null };
}

function subscribed({ endpoint, keys }: Renewal['subscription']): { address: string; keys: string } {
  try {
    ECDH.convertKey(keys.p256dh, 'prime256v1', 'base64url');
  } catch {
    throw new Refusal('bad-request', 'subscription.keys.p256dh: That is no P-256 key.', 400);
  }
  return { address: endpoint, keys: JSON.stringify(keys) };
}

/** What did not arrive is the asker's to mend. */
async function arrives(delivery: Promise<void>): Promise<void> {
  try {
    await delivery;
  } catch (error) {
    throw error instanceof Undelivered ? new Refusal(error.code, error.message, 400) : error;
  }
}

export class Channels {
  constructor(private readonly services: Services) {}

  async list(owner: Owner): Promise<Channel[]> {
    return Promise.all((await this.rowsOf(owner)).map((row) => this.channelOf(row)));
  }

  /** It is kept only if its first message is taken. It replaces the owner's channel to the same address. */
  async add(owner: Owner, request: ChannelRequest, { site, isOwnAddress }: Circumstances): Promise<Channel> {
    const { address, keys } = destinationOf(request);
    const refuseTooMany = (rows: readonly Pick<ChannelRow, 'address'>[]): void => {
      if (rows.filter((other) => other.address !== address).length < CHANNELS_EACH) return;
      throw new Refusal('too-many-channels', `Alerts can go to ${CHANNELS_EACH} places. Remove one first.`);
    };
    const earlier = await this.rowsOf(owner);
    refuseTooMany(earlier);
    const same = earlier.find((other) => other.address === address);
    const token = request.kind === 'mail' && !isOwnAddress && same?.confirm_hash !== null ? newSecret() : null;
    const row: ChannelRow = {
      ...owner,
      id: same?.id ?? randomUUID(),
      kind: request.kind,
      address,
      keys,
      site: request.kind === 'mail' ? null : site,
      topics: request.topics.join(),
      confirm_hash: token && hashOf(token),
      stop_token: same?.stop_token ?? newSecret(),
      created_at: Date.now(),
      ...WORKING,
    };
    await (token ? arrives(this.services.courier.askToConfirm(row, token)) : this.greet(row));
    await this.services.store.transaction(async (db) => {
      const insert = db.insertInto('channels').values(row);
      await insert.onConflict((taken) => taken.column('id').doUpdateSet(row)).execute();
      refuseTooMany(await db.selectFrom('channels').select('address').where('owner', '=', owner.owner).execute());
    });
    return this.channelOf(row);
  }

  /** Sends a test. If that arrives, whatever is waiting is tried again at once. */
  async test(owner: Owner, id: string): Promise<void> {
    const row = (await this.rowsOf(owner)).find((each) => each.id === id);
    if (!row) throw noSuchChannel();
    if (row.confirm_hash) throw new Refusal('not-confirmed', 'Open the link in the mail that was sent to it first.');
    try {
      await this.greet(row);
    } catch (error) {
      if (error instanceof Refusal && error.code === 'gone')
        await this.services.store.durably((db) => endChannel(db, row, error.message));
      throw error;
    }
    if (row.problem) await this.update(owner, id, WORKING);
  }

  /** Moves every channel of a browser to its new subscription. Only that browser knows the old one's keys. */
  async renew({ old, subscription }: Renewal): Promise<void> {
    const renewed = { ...subscribed(subscription), failures: 0, problem: null, ended_at: null };
    const { numUpdatedRows } = await this.services.store.durably((db) =>
      db
        .updateTable('channels')
        .set(renewed)
        .where('address', '=', old.endpoint)
        .where('keys', '=', JSON.stringify(old.keys))
        .executeTakeFirst(),
    );
    if (numUpdatedRows === 0n) throw noSuchChannel();
  }

  choose(owner: Owner, id: string, topics: AlertTopic[]): Promise<Channel> {
    return this.update(owner, id, { topics: topics.join() });
  }

  async remove({ owner }: Owner, id: string): Promise<void> {
    const { numDeletedRows } = await this.services.store.durably((db) =>
      db.deleteFrom('channels').where('owner', '=', owner).where('id', '=', id).executeTakeFirst(),
    );
    if (numDeletedRows === 0n) throw noSuchChannel();
  }

  private async channelOf(row: ChannelRow): Promise<Channel> {
    const { id, kind, address, topics, confirm_hash, problem, ended_at } = row;
    return {
      id,
      kind,
      label: kind === 'mail' ? address : new URL(address).host,
      fingerprint: hashOf(address),
      topics: topics.split(',').filter(Boolean) as AlertTopic[],
      confirmed: confirm_hash === null,
      problem,
      ended: ended_at !== null || (kind === 'mail' && (await this.services.mailStops.isStopped(address))),
    };
  }

  private greet(row: ChannelRow): Promise<void> {
    const text = 'Alerts about your games of Dune will arrive here.';
    const url = this.services.courier.siteFor(row);
    return arrives(
      this.services.courier.deliver(row, [{ id: randomUUID(), kind: 'test', room: null, member: null, text, url }]),
    );
  }

  private rowsOf({ owner }: Owner): Promise<ChannelRow[]> {
    return this.services.store.query((db) =>
      db.selectFrom('channels').selectAll().where('owner', '=', owner).orderBy('created_at').execute(),
    );
  }

  private async update({ owner }: Owner, id: string, changes: Partial<ChannelRow>): Promise<Channel> {
    const row = await this.services.store.durably((db) =>
      db
        .updateTable('channels')
        .set(changes)
        .where('owner', '=', owner)
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirst(),
    );
    if (!row) throw noSuchChannel();
    return this.channelOf(row);
  }
}
