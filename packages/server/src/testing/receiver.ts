import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const { decrypt } = createRequire(import.meta.url)('http_ece') as { decrypt(body: Buffer, keys: object): Buffer };

interface Posted {
  path: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** An HTTP server on a loopback port, in place of a webhook or a push service. Change `answer` to make it fail. */
export async function openReceiver(beforeAnswering?: (json: Record<string, unknown>) => Promise<void>) {
  const receiver = {
    url: '',
    connections: 0,
    posts: [] as Posted[],
    answer: { status: 200, headers: {} as Record<string, string> },
    /** The bodies that it accepted, as JSON. */
    accepted: [] as Record<string, unknown>[],
  };
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const { status, headers } = receiver.answer;
    receiver.posts.push({ path: request.url ?? '', headers: request.headers, body });
    if (status < 300 && request.headers['content-type'] === 'application/json')
      receiver.accepted.push(JSON.parse(String(body)));
    await beforeAnswering?.(JSON.parse(String(body)));
    response.writeHead(status, headers).end();
  });
  server.on('connection', () => receiver.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  receiver.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return receiver;
}

/** A browser's side of a push subscription. */
export function subscriberAt(endpoint: string) {
  const [privateKey, authSecret] = [createECDH('prime256v1'), randomBytes(16)];
  const keys = { p256dh: privateKey.generateKeys('base64url'), auth: authSecret.toString('base64url') };
  return {
    subscription: { endpoint, expirationTime: null, keys },
    read: (body: Buffer) => JSON.parse(String(decrypt(body, { version: 'aes128gcm', privateKey, authSecret }))),
  };
}
