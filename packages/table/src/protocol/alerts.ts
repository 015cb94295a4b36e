import { z } from 'zod';

export const ALERT_TOPICS = ['turn', 'news', 'chat'] as const;
export type AlertTopic = (typeof ALERT_TOPICS)[number];

const topics = z.array(z.enum(ALERT_TOPICS)).max(ALERT_TOPICS.length);
const firstTopics = topics.default(['turn', 'news']);
const webAddress = z.url({ protocol: /^https?$/, error: 'Give an address that begins with https://' }).max(2048);
const base64url = (bytes: number): z.ZodString =>
  z.string().regex(new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}=*$`), `Give ${bytes} bytes in base64url`);

const subscription = z
  .object({ endpoint: webAddress, keys: z.object({ p256dh: base64url(65), auth: base64url(16) }) })
  .describe('The browser’s PushSubscription, as JSON');

/** A place to send alerts to. */
export const newChannelSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('push'),
    subscription,
    topics: firstTopics,
  }),
  z.strictObject({
    kind: z.literal('mail'),
    address: z.string().trim().max(254).pipe(z.email('That is no mail address')),
    topics: firstTopics,
  }),
  z.strictObject({ kind: z.enum(['webhook', 'discord']), url: webAddress, topics: firstTopics }),
]);
export type NewChannel = z.input<typeof newChannelSchema>;

export const pushRenewalSchema = z.strictObject({ old: subscription, subscription });

export const channelTopicsSchema = z.strictObject({ topics });

export const channelSchema = z.object({
  id: z.string(),
  kind: z.enum(['push', 'mail', 'webhook', 'discord']),
  label: z.string().describe('A mail address, or the host of any other: the rest of a webhook’s address is a secret'),
  fingerprint: z.string().describe('The SHA-256 of its whole address in base64url, by which a browser knows its own'),
  topics,
  confirmed: z.boolean().describe('A mail address gets no alert until its owner has agreed'),
  problem: z.string().nullable().describe('Why the last alert did not arrive'),
  ended: z.boolean().describe('It gets no alerts until it is added again or takes a test, or its mail is allowed'),
});
export type Channel = z.infer<typeof channelSchema>;

export const channelsSchema = z.object({
  channels: z.array(channelSchema),
  sendsMail: z.boolean(),
  pushKey: z.string().describe('The `applicationServerKey` to subscribe with'),
});

/** Under a room they are a member's, for that game and its rematches. Otherwise an account's, for all its games. */
export const alertsPath = (room?: string): string => (room ? `/api/rooms/${room}/alerts` : '/api/alerts');
