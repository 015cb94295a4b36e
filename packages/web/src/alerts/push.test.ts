import { afterEach, expect, test, vi } from 'vitest';
import workerScript from '../../public/push.js?raw';
import { signOut } from '../accounts/actions';
import { Refused } from '../sources/request';
import { notifyThisDevice, ownFingerprint } from './push';

afterEach(() => void vi.unstubAllGlobals());

function subscriptionAt(endpoint: string) {
  const json = { endpoint, keys: { p256dh: 'A'.repeat(87), auth: 'A'.repeat(22) } };
  return { ...json, options: {}, toJSON: () => json };
}

/** A browser that has subscribed, and makes a new subscription only once that one is given up. */
function subscribedBrowser() {
  let held: object | null = { ...subscriptionAt('https://push.example/old'), unsubscribe: async () => (held = null) };
  const pushManager = {
    getSubscription: async () => held,
    subscribe: async () => (held ??= subscriptionAt('https://push.example/new')),
  };
  const serviceWorker = { getRegistration: async () => ({ pushManager }), ready: { pushManager } };
  vi.stubGlobal('navigator', { serviceWorker });
  vi.stubGlobal('PushManager', {});
  vi.stubGlobal('Notification', { requestPermission: async () => 'granted' });
  return pushManager;
}

function serverAnswering(list: Response): string[] {
  const asked: string[] = [];
  vi.stubGlobal('fetch', async (path: string, { method }: RequestInit) => {
    asked.push(`${method} ${path}`);
    return method === 'GET' ? list : Response.json({ ok: true });
  });
  return asked;
}

test.each([
  ['other channels follow', () => Response.json({ ok: true })],
  [
    'no channel had it',
    () => Response.json({ ok: false, error: { code: 'no-such-channel', message: '' } }, { status: 404 }),
  ],
])('a subscription that its push service has ended is replaced: %s', async (_, answer) => {
  subscribedBrowser();
  const fetch = vi.fn().mockImplementation(async () => answer());
  vi.stubGlobal('fetch', fetch);
  const add = vi.fn().mockRejectedValueOnce(new Refused('gone', 'The address answered 410.'));
  await notifyThisDevice('key', add);
  expect(add.mock.lastCall).toMatchObject([{ subscription: { endpoint: 'https://push.example/new' } }]);
  const [old, subscription] = [subscriptionAt('https://push.example/old'), subscriptionAt('https://push.example/new')];
  expect(fetch.mock.calls).toMatchObject([['/api/alerts/renew', { body: JSON.stringify({ old, subscription }) }]]);
});

test('signing out removes the account’s channel to this device, and no other', async () => {
  subscribedBrowser();
  const channel = { kind: 'push', label: '', topics: [], confirmed: true, problem: null, ended: false };
  const channels = [
    { ...channel, id: 'phone', fingerprint: 'another' },
    { ...channel, id: 'here', fingerprint: await ownFingerprint() },
  ];
  const asked = serverAnswering(Response.json({ channels, sendsMail: false, pushKey: '' }));
  await signOut();
  expect(asked).toEqual(['GET /api/alerts', 'DELETE /api/alerts/here', 'POST /api/account/sign-out']);
  expect(await ownFingerprint()).not.toBeNull();
});

test('a banned account can sign out too, and its alerts stop', async () => {
  subscribedBrowser();
  const asked = serverAnswering(Response.json({ ok: false, error: { code: 'banned', message: '' } }, { status: 403 }));
  await signOut();
  expect([asked.at(-1), await ownFingerprint()]).toEqual(['POST /api/account/sign-out', null]);
});

test('the service worker subscribes again when the browser drops a subscription, and tells the server', async () => {
  const [old, subscription] = [subscriptionAt('https://push.example/old'), subscriptionAt('https://push.example/new')];
  const listeners = new Map<string, (event: object) => unknown>();
  const fetch = vi.fn();
  const registration = { pushManager: { subscribe: async () => subscription } };
  new Function('self', workerScript)({ addEventListener: listeners.set.bind(listeners), fetch, registration });
  await listeners.get('pushsubscriptionchange')!({ oldSubscription: old, waitUntil: (work: unknown) => work });
  expect(fetch.mock.calls).toMatchObject([['/api/alerts/renew', { body: JSON.stringify({ old, subscription }) }]]);
});
