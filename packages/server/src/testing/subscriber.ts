import { createECDH, randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';

// It ships no types.
const require = createRequire(import.meta.url);
const { decrypt } = require('http_ece') as { decrypt(body: Buffer, keys: object): Buffer };

/** A browser's side of a push subscription. */
export function subscriberAt(endpoint: string) {
  const [privateKey, authSecret] = [createECDH('prime256v1'), randomBytes(16)];
  const keys = { p256dh: privateKey.generateKeys('base64url'), auth: authSecret.toString('base64url') };
  return {
    subscription: { endpoint, expirationTime: null, keys },
    read: (body: Buffer) => JSON.parse(String(decrypt(body, { version: 'aes128gcm', privateKey, authSecret }))),
  };
}
