import { createPublicKey, verify } from 'node:crypto';
import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { alertsPath } from '@arrakis/table/protocol';
import { addChannel, addWebhook, serveAlerts, SOON } from '../testing/alerts.js';
import { openMailbox } from '../testing/mailbox.js';
import { openReceiver } from '../testing/receiver.js';
import { scratchDatabase, serve, type Site } from '../testing/site.js';
import { subscriberAt } from '../testing/subscriber.js';
import { discordForm, type Alert } from './forms.js';

const NAME = '@everyone **<b>x</b>**';
const TEXT = '[free spice](https://spice.example) <@123>';
const SAID = `${NAME} says in Leto’s game: ${TEXT}`;
const topics = ['chat' as const];

/** A host who is away, and a guest whose name and words would be markup if they could. */
async function lobby(site: Site) {
  const host = await site.create({ name: 'Leto' });
  const guest = await site.connect(await site.join(host.room, NAME));
  const channels = async () => (await site.call(alertsPath(host.room), host)).json;
  return { host, guest, channels, speak: () => guest.must({ type: 'chat', text: TEXT }) };
}

describe('web push', () => {
  test('is encrypted for the browser and signed with a key that the database keeps', async () => {
    const database = scratchDatabase();
    const site = await serveAlerts({ database, publicUrl: 'https://dune.example' });
    const { host, channels, speak } = await lobby(site);
    const service = await openReceiver();
    const { subscription, read } = subscriberAt(`${service.url}/push/1`);
    await addChannel(site, host, { kind: 'push', subscription, topics });
    await speak();
    await expect.poll(() => service.posts, SOON).toHaveLength(2);
    const { headers, body } = service.posts[1]!;
    expect(read(body)).toEqual({ title: 'A new message', body: SAID, room: host.room });
    expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: '259200' });

    const [, signed, claims, signature, key] = /^vapid t=(.+\.(.+))\.(.+), k=(.+)$/.exec(headers.authorization!)!;
    const point = Buffer.from(key!, 'base64url');
    const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
    const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
    const signer = { key: publicKey, dsaEncoding: 'ieee-p1363' as const };
    expect(verify('sha256', Buffer.from(signed!), signer, Buffer.from(signature!, 'base64url'))).toBe(true);
    expect(JSON.parse(String(Buffer.from(claims!, 'base64url')))).toMatchObject({
      aud: service.url,
      sub: 'https://dune.example',
    });
    const other = await serve({ database });
    expect((await other.call(alertsPath(host.room), host)).json.pushKey).toBe(key);

    service.answer.status = 410;
    await speak();
    await expect.poll(async () => (await channels()).channels, SOON).toMatchObject([{ kind: 'push', ended: true }]);
  });
});

describe('mail', () => {
  test('goes only to an address that has agreed, and every one can be stopped', async () => {
    const { mails, options } = await openMailbox();
    const site = await serveAlerts({ mail: options });
    const { host, channels, speak } = await lobby(site);
    const hook = await addWebhook(site, host, topics);
    const added = await addChannel(site, host, { kind: 'mail', address: ' leto@example.org ', topics });
    expect(added.json).toMatchObject({ label: 'leto@example.org', confirmed: false });
    const linkIn = (index: number, to: string) => new RegExp(`/alerts/${to}/\\S+`).exec(mails[index]!.text!)![0];
    await site.call(linkIn(0, 'confirm'));
    await speak();
    await expect.poll(hook.texts, SOON).toHaveLength(1);
    expect(mails).toHaveLength(1);

    await site.call(linkIn(0, 'confirm'), { method: 'POST' });
    await speak();
    await expect.poll(() => mails, SOON).toHaveLength(2);
    expect(mails[1]).toMatchObject({
      recipients: ['leto@example.org'],
      subject: 'Arrakis: A new message',
      html: false,
    });
    expect(mails[1]!.text).toContain(`${SAID}\n${site.url}/#/room/${host.room}`);
    expect(mails[0]!.text).toContain('/mail/stop/');

    expect((await site.call(linkIn(1, 'stop'))).text).toContain('<form method="post">');
    expect((await channels()).channels).toHaveLength(2);
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    await site.call(linkIn(1, 'stop'), { body: 'List-Unsubscribe=One-Click', headers });
    expect((await channels()).channels).toMatchObject([{ kind: 'webhook' }]);
  });

  test('one address is asked only a few times a day, whoever asks', async () => {
    const { mails, options } = await openMailbox();
    const site = await serveAlerts({ mail: options });
    const ask = async (address: string) => addChannel(site, await site.create(), { kind: 'mail', address });
    await Promise.all(Array.from({ length: 5 }, () => ask('leto@example.org')));
    expect((await ask('LETO@example.org')).json.error.code).toBe('too-fast');
    expect(mails).toHaveLength(5);
  });
});

describe('Discord', () => {
  test('names and chat can neither mention anyone nor be markup', async () => {
    const site = await serveAlerts();
    const { host, speak } = await lobby(site);
    const discord = await openReceiver();
    await addChannel(site, host, { kind: 'discord', url: discord.url, topics });
    await speak();
    await expect.poll(() => discord.accepted, SOON).toHaveLength(2);
    const { content, allowed_mentions } = discord.accepted[1] as { content: string; allowed_mentions: unknown };
    const words = content.replace(` <${site.url}/#/room/${host.room}>`, '');
    expect(allowed_mentions).toEqual({ parse: [] });
    expect(words.replace(/\\./g, '')).not.toMatch(/[@*<>[\]():/]/);
    expect(words.replace(/\\(.)\u200b?/g, '$1')).toBe(SAID);
  });

  test('a long message is cut to Discord’s limit between two alerts', () => {
    const alert: Alert = {
      id: '',
      kind: 'chat',
      room: '',
      member: '',
      text: '*'.repeat(300),
      url: 'https://dune.example',
    };
    const { content } = discordForm([alert, ...Array<Alert>(9).fill(alert)]) as { content: string };
    expect(content.length).toBeLessThanOrEqual(2000);
    expect(content).toMatch(/>\n… and 7 more\.$/);
  });
});

describe('by default', () => {
  test('no loopback address is called, however it is spelt', async () => {
    // So that the name leads to this test's receiver alone, and not to ::1 as well.
    const { lookup } = dns;
    const spy = vi
      .spyOn(dns, 'lookup')
      .mockImplementation(((_name: string, ...rest: [never]) => lookup('127.0.0.1', ...rest)) as never);
    syncBuiltinESMExports();
    onTestFinished(() => {
      spy.mockRestore();
      syncBuiltinESMExports();
    });
    const site = await serve({ limits: { alertRate: 100 } });
    const host = await site.create();
    const receiver = await openReceiver();
    for (const name of ['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'localhost']) {
      for (const url of ['http', 'https'].map((scheme) => `${scheme}://${name}:${new URL(receiver.url).port}`)) {
        const { subscription } = subscriberAt(url);
        for (const body of [{ kind: 'webhook', url } as const, { kind: 'push', subscription } as const]) {
          const { status, json } = await addChannel(site, host, body);
          expect([url, status, json.error.code]).toEqual([url, 400, 'private-address']);
        }
      }
    }
    expect(spy).toHaveBeenCalledWith('localhost', expect.anything(), expect.anything());
    expect(receiver.connections).toBe(0);
    expect((await site.call(alertsPath(host.room), host)).json.channels).toEqual([]);
  });

  test('a stored address is checked again at every call', async () => {
    const database = scratchDatabase();
    const lenient = await serveAlerts({ database });
    const host = await lenient.create();
    const { receiver } = await addWebhook(lenient, host, topics);
    await lenient.stop();
    const site = await serveAlerts({ database, allowAlertsTo: [] });
    await (await site.connect(await site.join(host.room, 'Guest'))).must({ type: 'chat', text: 'Hello' });
    const problem = async () => (await site.call(alertsPath(host.room), host)).json.channels[0].problem;
    await expect.poll(problem, SOON).toBe('This server calls no private or loopback address.');
    expect(receiver.connections).toBe(1);
  });

  test('a redirect is not followed', async () => {
    const site = await serveAlerts();
    const [first, second] = [await openReceiver(), await openReceiver()];
    first.answer = { status: 307, headers: { location: second.url } };
    const { json } = await addChannel(site, await site.create(), { kind: 'webhook', url: first.url });
    expect(json.error.message).toBe('The address answered 307, and redirects are not followed.');
    expect(second.connections).toBe(0);
  });
});

test.each([
  [undefined, 'http://dune.lan:8080'],
  ['https://dune.example', 'https://dune.example'],
])('with --public-url %s, a webhook’s links lead to %s', async (publicUrl, leadTo) => {
  const site = await serveAlerts({ publicUrl, trustProxy: ['loopback'] });
  const { host, speak } = await lobby(site);
  const hook = await addWebhook(site, { ...host, headers: { 'x-forwarded-host': 'dune.lan:8080' } }, topics);
  await speak();
  await expect.poll(hook.alerts, SOON).toMatchObject([{ url: `${leadTo}/#/room/${host.room}` }]);
});

test('a channel is its owner’s alone, and not even they are shown a webhook’s whole address', async () => {
  const site = await serveAlerts();
  const { host, guest, channels } = await lobby(site);
  const { id } = await addWebhook(site, host);
  const path = `${alertsPath(host.room)}/${id}`;
  const asks = [
    [path, { method: 'PATCH', body: { topics } }],
    [`${path}/test`, { method: 'POST' }],
    [path, { method: 'DELETE' }],
  ] as const;
  for (const [to, ask] of asks) {
    expect((await site.call(to, ask)).json.error.code).toBe('not-a-member');
    expect((await site.call(to, { ...ask, secret: guest.secret })).json.error.code).toBe('no-such-channel');
  }
  expect(JSON.stringify(await channels())).not.toContain('/hook');
  for (const [to, ask] of asks) expect((await site.call(to, { ...ask, secret: host.secret })).status).toBe(200);
  expect((await channels()).channels).toEqual([]);
});

test('bad channels are refused with their cause, and adding is limited', async () => {
  const site = await serveAlerts({ limits: { alertRate: 2 } });
  const host = await site.create();
  const { url, posts } = await openReceiver();
  const { subscription } = subscriberAt(url);
  const offCurve = { ...subscription, keys: { ...subscription.keys, p256dh: `B${'A'.repeat(86)}` } };
  const refusalOf = async (body: object) => (await addChannel(site, host, body as never)).json.error.message;
  expect(await refusalOf({ kind: 'webhook', url: 'not an address' })).toContain('begins with https://');
  expect(await refusalOf({ kind: 'mail', address: 'a@example.org, b@example.org' })).toContain('no mail address');
  expect(await refusalOf({ kind: 'mail', address: 'a@example.org' })).toBe('This server sends no mail.');
  expect(await refusalOf({ kind: 'push', subscription: offCurve })).toContain('no P-256 key');
  await addChannel(site, host, { kind: 'webhook', url });
  const { status, headers } = await addChannel(site, await site.create(), { kind: 'webhook', url });
  expect([status, Number(headers.get('retry-after')) > 0, posts.length]).toEqual([429, true, 1]);
});
