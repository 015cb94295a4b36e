import type { FastifyReply, FastifyRequest } from 'fastify';
import { AS_ACCOUNT, type Account } from '@arrakis/table/protocol';
import { botWith, isBotToken } from '../bot-accounts/tokens.js';
import type { Gate } from '../http/gate.js';
import { Refusal } from '../refusal.js';
import { accountKey } from '../rooms/record.js';
import type { Services } from '../rooms/services.js';
import { hashOf, newSecret } from '../secrets.js';
import type { Auth } from './auth.js';
import { accountWhere } from './store.js';

const SESSION_COOKIE = 'arrakis.session_token=';
/** A server has a few addresses, but a request can claim any. */
const ORIGINS_KEPT = 8;

const notSignedIn = (): Refusal => new Refusal('not-signed-in', 'Sign in to do that.', 401);

export const headersOf = ({ headers }: FastifyRequest): Headers => new Headers({ cookie: headers.cookie ?? '' });

/** Passes on the cookies that a call of better-auth has set. */
export function withCookies<T>(reply: FastifyReply, { headers, response }: { headers: Headers; response: T }): T {
  for (const cookie of headers.getSetCookie()) reply.header('set-cookie', cookie);
  return response;
}

/** The server's address as the browser sees it. A proxy that ends TLS may not say so, but the browser's headers do. */
export function originOf({ protocol, host, headers: { origin, cookie } }: FastifyRequest): string {
  const isSecure =
    protocol === 'https' || origin === `https://${host}` || cookie?.includes(`__Secure-${SESSION_COOKIE}`);
  const address = `${isSecure ? 'https' : 'http'}://${host}`;
  if (!URL.canParse(address)) throw new Refusal('bad-request', 'The Host header is no address.', 400);
  return new URL(address).origin;
}

/** Who is calling: an account, or nobody in particular. A socket's caller is that of the request that opened it. */
export class Callers {
  private readonly auths = new Map<string, Auth>();

  constructor(
    private readonly services: Services,
    private readonly gate: Gate,
  ) {}

  /** Null for a guest, who costs no lookup. A banned account is refused. */
  async of(request: FastifyRequest): Promise<Account | null> {
    const account = await this.identify(request);
    if (account) this.services.sanctions.checkAccount(account.id);
    return account;
  }

  /** The person who is signed in, even if banned: their data is still theirs. */
  async holder(request: FastifyRequest): Promise<Account> {
    const account = await this.identify(request);
    if (!account || account.role === 'bot') throw notSignedIn();
    return account;
  }

  private async identify(request: FastifyRequest): Promise<Account | null> {
    const bearer = /^bearer +(\S+) *$/i.exec(request.headers.authorization ?? '')?.[1];
    if (bearer && isBotToken(bearer)) return this.bot(bearer);
    const id = await this.signedIn(request);
    return (id && (await this.services.store.query((db) => accountWhere(db, 'id', id)))) || null;
  }

  async require(request: FastifyRequest): Promise<Account> {
    const account = await this.of(request);
    if (!account) throw notSignedIn();
    return account;
  }

  /** What a room knows the sender of this secret by: see `personWith`. */
  async keyOf(request: FastifyRequest, secret: string): Promise<string> {
    if (isBotToken(secret)) return accountKey((await this.bot(secret)).id);
    return secret === AS_ACCOUNT ? accountKey((await this.require(request)).id) : hashOf(secret);
  }

  /** Cookies and passkeys belong to the address that the browser sees. The library is loaded on first use. */
  async authFor(request: FastifyRequest): Promise<Auth> {
    this.gate.checkOrigin(request);
    const origin = originOf(request);
    let auth = this.auths.get(origin);
    if (!auth) {
      const { createAuth } = await import('./auth.js');
      auth = createAuth(this.services, origin, await this.services.store.setting('auth-secret', newSecret));
      if (this.auths.size >= ORIGINS_KEPT) this.auths.clear();
      this.auths.set(origin, auth);
    }
    return auth;
  }

  private bot(token: string): Promise<Account> {
    return this.services.store.query((db) => botWith(db, token));
  }

  private async signedIn(request: FastifyRequest): Promise<string | undefined> {
    if (!request.headers.cookie?.includes(SESSION_COOKIE)) return undefined;
    const { api } = await this.authFor(request);
    return (await api.getSession({ headers: headersOf(request), query: { disableRefresh: true } }))?.user.id;
  }
}
