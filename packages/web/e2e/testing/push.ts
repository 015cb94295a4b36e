import type { Page } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { subscriberAt } from '../../../server/src/testing/subscriber.js';

/**
 * Stands in for the browser maker's push service, on loopback, until the page closes. The page is given a subscription
 * to it, and what the server sends there is decrypted and handed to the real service worker.
 */
export async function relayPush(page: Page, origin: string) {
  const devtools = await page.context().newCDPSession(page);
  let registrationId = '';
  devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    registrationId =
      registrations.find(({ scopeURL }) => scopeURL.startsWith(origin))?.registrationId ?? registrationId;
  });
  await devtools.send('ServiceWorker.enable');

  const service = createServer(async (request, response) => {
    const data = JSON.stringify(read(await buffer(request)));
    await devtools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data });
    response.writeHead(201).end();
  });
  await once(service.listen(0, '127.0.0.1'), 'listening');
  page.on('close', () => service.close());
  const { subscription, read } = subscriberAt(`http://127.0.0.1:${(service.address() as AddressInfo).port}/push`);

  await page.context().grantPermissions(['notifications'], { origin });
  await page.addInitScript((json) => {
    const given = { ...json, options: {}, toJSON: () => json } as unknown as PushSubscription;
    let held: PushSubscription | null = null;
    PushManager.prototype.subscribe = async () => (held = given);
    PushManager.prototype.getSubscription = async () => held;
  }, subscription);

  const shown = () =>
    page.evaluate(async () => {
      const notifications = await (await navigator.serviceWorker.ready).getNotifications();
      return notifications.map(({ title, body, data }) => ({ title, body, url: data.url as string }));
    });
  return { shown };
}
