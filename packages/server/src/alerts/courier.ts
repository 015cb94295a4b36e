import type { VapidKeys } from 'web-push';
import { isLoopback } from '../http/monitoring.js';
import type { Mail } from '../mail/mailer.js';
import { MAIL_STOPPED, stopLinks } from '../mail/stops.js';
import type { Services } from '../rooms/services.js';
import { hashOf } from '../secrets.js';
import { discordForm, mailForm, pushForm, webhookForm, type Message } from './forms.js';
import { guardedPost, Undelivered, type Post } from './post.js';
import type { ChannelRow } from './tables.js';

/** How long a push service keeps an alert for a device that is off: the longest pace. */
const PUSH_TTL_SECONDS = 3 * 86_400;
const JSON_BODY = { 'content-type': 'application/json' };

/** A push subscription has ended (RFC 8030), or a Discord webhook was deleted. Discord bars a server that goes on. */
function noticeGone(error: unknown): never {
  const isGone = error instanceof Undelivered && [404, 410].includes(error.answer.status ?? 0);
  throw isGone
    ? new Undelivered('gone', `That subscription or webhook no longer exists (${error.answer.status}).`)
    : error;
}

export const mailLinks = {
  confirm: (token: string): string => `/alerts/confirm/${token}`,
  stop: (token: string): string => `/alerts/stop/${token}`,
};

/** Takes a message to a channel. Its methods reject with `Undelivered`. */
export class Courier {
  private readonly post: Post;
  private keys: VapidKeys | undefined;

  constructor(
    private readonly services: Pick<Services, 'store' | 'mailer' | 'mailStops' | 'publicUrl'>,
    allowed: string[],
  ) {
    this.post = guardedPost(allowed);
  }

  /** Made once for a database: browsers' subscriptions are tied to them. */
  async pushKeys(): Promise<VapidKeys> {
    const { generateVAPIDKeys } = await import('web-push');
    const make = (): string => JSON.stringify(generateVAPIDKeys());
    return (this.keys ??= JSON.parse(await this.services.store.setting('push-keys', make)) as VapidKeys);
  }

  /** Where a channel's links lead. A server that knows no better address than loopback uses the one its owner used. */
  siteFor({ site }: ChannelRow): string {
    const own = this.services.publicUrl();
    return site && isLoopback(new URL(own).hostname) ? site : own;
  }

  deliver(channel: ChannelRow, message: Message): Promise<void> {
    if (channel.kind === 'push') return this.push(channel, message).catch(noticeGone);
    if (channel.kind === 'mail') {
      const messageId = `<${hashOf([channel.id, ...message.map(({ id }) => id)].join())}@arrakis.invalid>`;
      return this.mail(channel, { ...mailForm(message), messageId });
    }
    const post = (form: object): Promise<void> => this.post(channel.address, JSON_BODY, JSON.stringify(form));
    return channel.kind === 'discord' ? post(discordForm(message)).catch(noticeGone) : post(webhookForm(message));
  }

  /** It holds none of the asker's words, since anyone can ask for any address. */
  askToConfirm(channel: ChannelRow, token: string): Promise<void> {
    const site = this.services.publicUrl();
    const text = [
      `Somebody asked ${site} to send alerts about games of Dune to this address. If it was you, confirm it here:`,
      site + mailLinks.confirm(token),
      'Otherwise do nothing, and none will be sent.',
    ].join('\n\n');
    return this.mail(channel, { subject: 'Arrakis: Confirm your alerts', text });
  }

  private async mail(
    { address, stop_token, confirm_hash }: ChannelRow,
    form: Omit<Mail, 'to' | 'unsubscribe'>,
  ): Promise<void> {
    const { mailer, mailStops, publicUrl } = this.services;
    if (!mailer) throw new Undelivered('unreachable', 'This server sends no mail.');
    const stop = await mailStops.tokenFor(address);
    if (await mailStops.has(stop)) throw new Undelivered('gone', MAIL_STOPPED);
    // Someone who never agreed wants no more such requests either, so their link stops the address, not one channel.
    const link = confirm_hash === null ? mailLinks.stop(stop_token) : stopLinks.stop(stop);
    try {
      await mailer.send({ to: address, ...form, unsubscribe: publicUrl() + link });
    } catch (error) {
      const { code, responseCode } = error as { code?: string; responseCode?: number };
      throw new Undelivered('unreachable', `The mail server did not take the mail (${responseCode ?? code}).`);
    }
  }

  private async push(channel: ChannelRow, message: Message): Promise<void> {
    const { address: endpoint, keys } = channel;
    const vapidDetails = { subject: this.contact(channel), ...(await this.pushKeys()) };
    const { generateRequestDetails } = await import('web-push');
    // The library's own sender would read a response of any length, for any time.
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: JSON.parse(keys ?? '{}') as { p256dh: string; auth: string } },
      JSON.stringify(pushForm(message)),
      { vapidDetails, TTL: PUSH_TTL_SECONDS, urgency: 'high' },
    );
    await this.post(endpoint, headers, body ?? '');
  }

  /** Whom a push service may ask about this sender. It must be `https:` or `mailto:`, and not on localhost. */
  private contact(channel: ChannelRow): string {
    const { protocol, hostname, origin } = new URL(this.siteFor(channel));
    return protocol === 'https:' && !isLoopback(hostname) ? origin : 'mailto:arrakis@example.org';
  }
}
