// This browser's subscription to the server's web push.
import { newChannelSchema, type NewChannel } from '@arrakis/table/protocol';

/** Browsers offer it only on HTTPS or localhost, and an iPhone only to an installed app. */
export const canPush = (): boolean => 'serviceWorker' in navigator && 'PushManager' in globalThis;

const base64url = (bytes: ArrayBuffer): string =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

/** The `fingerprint` of this browser's channel, if it has subscribed. */
export async function ownFingerprint(): Promise<string | null> {
  const registration = canPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  const subscription = await registration?.pushManager.getSubscription();
  if (!subscription) return null;
  return base64url(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(subscription.endpoint)));
}

export async function subscribe(serverKey: string): Promise<NewChannel> {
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
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey });
  return newChannelSchema.parse({ kind: 'push', subscription: subscription.toJSON() });
}
