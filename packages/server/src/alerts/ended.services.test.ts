import { expect, test } from 'vitest';
import { accountPaths, alertsPath } from '@arrakis/table/protocol';
import { outcome, signUp } from '../testing/accounts.js';
import type { ServerOptions } from '../server.js';
import { addChannel, addWebhook, serveAlerts, SOON } from '../testing/alerts.js';
import { openMailbox } from '../testing/mailbox.js';
import { openReceiver } from '../testing/receiver.js';
import { subscriberAt } from '../testing/subscriber.js';
import { guardedPost } from './post.js';

const topics = ['chat' as const];

async function lobby(options?: ServerOptions) {
  const site = await serveAlerts(options);
  const host = await site.create({ name: 'Leto' });
  const guest = await site.connect(await site.join(host.room, 'Feyd'));
  const channels = async () => (await site.call(alertsPath(host.room), host)).json.channels;
  return { site, host, channels, speak: () => guest.must({ type: 'chat', text: 'Kanly' }) };
}

test('alerts follow a subscription that the browser replaces, if it shows the old one’s keys', async () => {
  const { site, host, speak } = await lobby();
  const service = await openReceiver();
  const [old, next] = [subscriberAt(`${service.url}/old`), subscriberAt(`${service.url}/next`)];
  await addChannel(site, host, { kind: 'push', subscription: old.subscription, topics });
  const renew = (shown: object) =>
    site.call(`${alertsPath()}/renew`, { body: { old: shown, subscription: next.subscription } }).then(outcome);
  expect(await renew({ ...old.subscription, keys: next.subscription.keys })).toBe('no-such-channel');
  expect(await renew(old.subscription)).toBe('ok');
  await speak();
  await expect.poll(() => service.posts.map(({ path }) => path), SOON).toEqual(['/old', '/next']);
  expect(next.read(service.posts[1]!.body).body).toContain('Kanly');

  service.answer.status = 410;
  expect(outcome(await addChannel(site, host, { kind: 'push', subscription: old.subscription }))).toBe('gone');
});

test('a Discord webhook that was deleted has ended until it takes a test, and a plain one that answers 404 has not', async () => {
  const { site, host, channels, speak } = await lobby();
  const [discord, { receiver }] = [await openReceiver(), await addWebhook(site, host, topics)];
  await addChannel(site, host, { kind: 'discord', url: discord.url, topics });
  discord.answer.status = receiver.answer.status = 404;
  await speak();
  await expect.poll(channels, SOON).toMatchObject([
    { kind: 'webhook', problem: 'The address answered 404.', ended: false },
    { kind: 'discord', ended: true },
  ]);

  discord.answer.status = 200;
  await speak();
  await site.call(`${alertsPath(host.room)}/${(await channels())[1].id}/test`, { ...host, method: 'POST' });
  expect((await channels())[1]).toMatchObject({ problem: null, ended: false });
  // The greeting, the alert that was refused and the test: nothing was sent or kept while it had ended.
  expect(discord.posts).toHaveLength(3);
});

test('a test that finds the subscription gone ends the channel', async () => {
  const { site, host, channels } = await lobby();
  const service = await openReceiver();
  const { json } = await addChannel(site, host, { kind: 'push', subscription: subscriberAt(service.url).subscription });
  service.answer.status = 410;
  const tested = await site.call(`${alertsPath(host.room)}/${json.id}/test`, { ...host, method: 'POST' });
  expect([outcome(tested), await channels()]).toMatchObject(['gone', [{ ended: true }]]);
});

test('a guest’s working channel takes the place of the account’s ended one', async () => {
  const { site, host, speak } = await lobby();
  const [{ headers }, discord] = [await signUp(site, 'Leto'), await openReceiver()];
  const channel = { kind: 'discord', url: discord.url, topics } as const;
  const { json } = await addChannel(site, { headers }, channel);
  await addChannel(site, host, channel);
  discord.answer.status = 404;
  await site.call(`${alertsPath()}/${json.id}/test`, { headers, method: 'POST' });
  discord.answer.status = 200;
  await site.call(accountPaths.claim(host.room), { body: { member: host.member, secret: host.secret }, headers });
  expect((await site.call(alertsPath(), { headers })).json.channels).toMatchObject([{ ended: false }]);
  await speak();
  await expect.poll(() => discord.accepted.at(-1)?.content, SOON).toContain('Kanly');
});

async function mailedLobby() {
  const { mails, options } = await openMailbox();
  const room = await lobby({ mail: options });
  const post = (path: string) => room.site.call(path, { method: 'POST' });
  const linkTo = (page: string) => new RegExp(`${page}/\\S+`).exec(mails.at(-1)!.text!)![0];
  await addChannel(room.site, room.host, { kind: 'mail', address: 'leto@example.org', topics });
  await post(linkTo('/alerts/confirm'));
  return { ...room, mails, post, linkTo };
}

test('a mail channel has ended from when its address is stopped until it is allowed again', async () => {
  const { site, host, channels, speak, mails, post, linkTo } = await mailedLobby();
  const stop = linkTo('/mail/stop');
  await post(stop);
  expect(await channels()).toMatchObject([{ ended: true }]);
  // The webhook's second alert shows that the round of the first is over.
  const hook = await addWebhook(site, host, topics);
  for (const count of [1, 2]) {
    await speak();
    await expect.poll(hook.texts, SOON).toHaveLength(count);
  }
  expect(mails).toHaveLength(1);

  await post(stop.replace('stop', 'allow'));
  expect((await channels())[0]).toMatchObject({ ended: false, problem: null });
  await speak();
  await expect.poll(() => mails.at(-1)!.text, SOON).toContain('Kanly');
});

test('a mail address is one channel however it is typed, and a link says so only if it has stopped it', async () => {
  const { site, host, channels, post, linkTo } = await mailedLobby();
  await addChannel(site, host, { kind: 'mail', address: 'Leto@Example.org', topics });
  expect(await channels()).toMatchObject([{ label: 'leto@example.org', confirmed: true }]);

  const stop = linkTo('/alerts/stop');
  expect((await post(`${stop.slice(0, -8)}AAAAAAAA`)).text).toContain('<h1>Nothing has changed');
  expect(await site.call(stop.slice(0, -8))).toMatchObject({ status: 404, text: expect.stringContaining('Copy all') });
  // The form of a one-click request that RFC 8058 prefers.
  const body = new FormData();
  body.set('List-Unsubscribe', 'One-Click');
  const answer = await fetch(site.url + stop, { method: 'POST', body, redirect: 'error' });
  expect([await answer.text(), await channels()]).toEqual([expect.stringContaining('<h1>Alerts have stopped'), []]);
});

test('without --public-url, a push service is given the HTTPS address that the player used', async () => {
  const { site, host } = await lobby({ trustProxy: ['loopback'] });
  const service = await openReceiver();
  const headers = { 'x-forwarded-host': 'dune.example', 'x-forwarded-proto': 'https' };
  await addChannel(site, { ...host, headers }, { kind: 'push', subscription: subscriberAt(service.url).subscription });
  const claims = service.posts[0]!.headers.authorization!.split('.')[1]!;
  expect(JSON.parse(String(Buffer.from(claims, 'base64url'))).sub).toBe('https://dune.example');
});

test('`Retry-After` may be a date', async () => {
  const receiver = await openReceiver();
  receiver.answer = { status: 429, headers: { 'retry-after': new Date(Date.now() + 1_000_000).toUTCString() } };
  await expect(guardedPost(['127.0.0.1'])(receiver.url, {}, '')).rejects.toMatchObject({
    answer: { retrySeconds: expect.closeTo(1_000, -2) },
  });
});

test('links are HTTPS behind a proxy with TLS that does not say so', async () => {
  const { site, host, speak } = await lobby();
  const origin = site.url.replace('http', 'https');
  const { alerts } = await addWebhook(site, { ...host, headers: { origin } }, topics);
  await speak();
  await expect.poll(alerts, SOON).toMatchObject([{ url: `${origin}/#/room/${host.room}` }]);
});
