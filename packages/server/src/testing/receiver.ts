import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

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
