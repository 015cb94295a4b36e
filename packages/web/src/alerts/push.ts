// This browser's subscription to the server's web push.
import { alertsPath, channelsSchema, newChannelSchema, type NewChannel } from '@arrakis/table/protocol';
import { Refused, request, requestJson } from '../sources/request';

/** Browsers offer it only on HTTPS or localhost, and an iPhone only to an installed app. */
export const canPush = (): boolean => 'serviceWorker' in navigator && 'PushManager' in globalThis;

const base64url = (bytes: ArrayBuffer): string =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

async function ownSubscription(): Promise<PushSubscription | null | undefined> {
  const registration = canPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  return registration?.pushManager.getSubscription();
}

/** The `fingerprint` of this browser's channel, if it has subscribed. */
export async function ownFingerprint(): Promise<string | null> {
  const subscription = await ownSubscription();
  if (!subscription) return null;
  return base64url(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(subscription.endpoint)));
}

async function subscribe(serverKey: string): Promise<PushSubscription> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error('Your browser does not allow notifications from this page.');
  }
  if (!(await navigator.serviceWorker.getRegistration())) {
    throw new Error('This page is not ready for notifications yet. Reload it and try again.');
  }
  const { pushManager } = await navigator.serviceWorker.ready;
  // A browser refuses a second key, as when the server has a new database.
  const earlier = await pushManager.getSubscription();
  const earlierKey = earlier?.options.applicationServerKey;
  if (earlierKey && base64url(earlierKey) !== serverKey) await earlier.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey });
}

/** A browser has one subscription, so its other games' channels must follow it to the new one. */
async function replace(dead: PushSubscription, serverKey: string): Promise<PushSubscription> {
  const old = dead.toJSON();
  await dead.unsubscribe();
  const subscription = await subscribe(serverKey);
  await request(`${alertsPath()}/renew`, { old, subscription }).catch((error: unknown) => {
    if (!(error instanceof Refused && error.code === 'no-such-channel')) throw error;
  });
  return subscription;
}

export async function notifyThisDevice(
  serverKey: string,
  add: (channel: NewChannel) => Promise<unknown>,
): Promise<void> {
  const addAt = (subscription: PushSubscription): Promise<unknown> =>
    add(newChannelSchema.parse({ kind: 'push', subscription: subscription.toJSON() }));
  const subscription = await subscribe(serverKey);
  try {
    await addAt(subscription);
  } catch (error) {
    if (!(error instanceof Refused && error.code === 'gone')) throw error;
    // A browser goes on offering a subscription that its push service has ended.
    await addAt(await replace(subscription, serverKey));
  }
}

/** Before signing out, or the next person at this device would be shown the account's alerts. */
export async function stopAccountsPush(): Promise<void> {
  const here = await ownFingerprint();
  if (!here) return;
  try {
    const { channels } = await requestJson(channelsSchema, alertsPath());
    const channel = channels.find(({ fingerprint }) => fingerprint === here);
    if (channel) await request(`${alertsPath()}/${channel.id}`, undefined, { method: 'DELETE' });
  } catch (error) {
    if (!(error instanceof Refused && ['banned', 'not-signed-in'].includes(error.code))) throw error;
    // The server will not say which channel it is, so this ends them all.
    await (await ownSubscription())?.unsubscribe();
  }
}
