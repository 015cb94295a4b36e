import { expect, test } from 'vitest';
import { alertsPath } from '@arrakis/table/protocol';
import { outcome } from '../testing/accounts.js';
import { addChannel, addWebhook, serveAlerts, SOON } from '../testing/alerts.js';
import { openReceiver } from '../testing/receiver.js';
import { subscriberAt } from '../testing/subscriber.js';
import { guardedPost } from './post.js';

const topics = ['chat' as const];

async function lobby() {
  const site = await serveAlerts();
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
