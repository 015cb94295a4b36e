// The only way out to an address that a user has supplied.
import { request as httpRequest, type OutgoingHttpHeaders } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { RequestFilteringHttpAgent, RequestFilteringHttpsAgent } from 'request-filtering-agent';

const PATIENCE_MS = 10_000;

/** Its message is for the channel's owner and the log, so it holds no address. */
export class Undelivered extends Error {
  constructor(
    readonly code: 'private-address' | 'unreachable' | 'gone',
    message: string,
    readonly answer: { status?: number; retrySeconds?: number } = {},
  ) {
    super(message);
  }
}

function failureOf(error: NodeJS.ErrnoException): Undelivered {
  // The agent's own refusal has no code, and names the address that it found.
  if (!error.code && error.message.includes('is not allowed')) {
    return new Undelivered('private-address', 'This server calls no private or loopback address.');
  }
  const cause = error.name === 'AbortError' ? `no answer within ${PATIENCE_MS / 1000} s` : (error.code ?? error.name);
  return new Undelivered('unreachable', `The address cannot be reached (${cause}).`);
}

/** `Retry-After` is a number of seconds or a date. */
const secondsOf = (retryAfter = ''): number | undefined =>
  Number(retryAfter) || (Date.parse(retryAfter) - Date.now()) / 1000 || undefined;

export type Post = (url: string, headers: OutgoingHttpHeaders, body: string | Buffer) => Promise<void>;

/**
 * Posts to public addresses, and to the `allowed` ones or ranges. The check is made on the address that the socket
 * connects to, so a name cannot change its answer in between. A redirect is not followed, and a response is not read.
 */
export function guardedPost(allowed: string[]): Post {
  const options = { allowIPAddressList: allowed };
  const [plain, secure] = [new RequestFilteringHttpAgent(options), new RequestFilteringHttpsAgent(options)];
  return (address, headers, body) =>
    new Promise((resolve, reject) => {
      const url = new URL(address);
      const [send, agent] = url.protocol === 'https:' ? [httpsRequest, secure] : [httpRequest, plain];
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const request = send(url, { method: 'POST', headers: { 'user-agent': 'Arrakis', ...headers }, agent, signal });
      request.on('error', (error) => reject(failureOf(error)));
      // A switch of protocols ends the request with neither a response nor an error.
      request.on('close', () => reject(new Undelivered('unreachable', 'The address hung up.')));
      request.on('response', (response) => {
        const { statusCode: status = 0 } = response;
        const retrySeconds = secondsOf(response.headers['retry-after']);
        const why = status >= 300 && status < 400 ? ', and redirects are not followed' : '';
        if (status >= 200 && status < 300) resolve();
        else reject(new Undelivered('unreachable', `The address answered ${status}${why}.`, { status, retrySeconds }));
        response.destroy();
      });
      request.end(body);
    });
}
