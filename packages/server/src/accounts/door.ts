import type { FastifyRequest } from 'fastify';
import type { Account } from '@arrakis/table/protocol';
import { clientOf } from '../http/gate.js';
import { Quota } from '../http/quota.js';
import type { Site } from '../http/site.js';
import { Refusal } from '../refusal.js';
import { hashOf } from '../secrets.js';
import type { Auth } from './auth.js';
import { headersOf } from './callers.js';
import { handleOf } from './names.js';
import { accountWhere, removeExpired } from './store.js';

/** More than one, so that no single client can shut a player out. */
const CLIENTS_TO_LOCK_A_NAME = 2;

const wrongPassword = (): Refusal => new Refusal('wrong-password', 'The name or the password is wrong.', 401);

/** Gives the library's own refusal, or redirection, our words. Its faults and the store's refusals pass through. */
export const orRefuse =
  (refusal: () => Refusal) =>
  (error: unknown): never => {
    const { name, statusCode = 500 } = error as Error & { statusCode?: number };
    throw name === 'APIError' && statusCode < 500 ? refusal() : error;
  };

/** Every try at getting into an account passes here, and is counted. The library limits only routes of its own. */
export class Door {
  private readonly tries: Quota;
  private readonly guesses: Quota;

  constructor(private readonly site: Site) {
    const { limits, metrics } = site.services;
    this.tries = new Quota('tries at signing in', limits.signInsPerHour, metrics);
    this.guesses = new Quota('wrong passwords for that name', limits.signInsPerHour * CLIENTS_TO_LOCK_A_NAME, metrics);
  }

  async knock(request: FastifyRequest): Promise<Auth> {
    await this.tries.spend(clientOf(request.ip));
    return this.site.callers.authFor(request);
  }

  /** Counts against the name as well, so that many clients together cannot guess much faster than one. */
  async tryPassword<T>(request: FastifyRequest, name: string, attempt: (api: Auth['api']) => Promise<T>): Promise<T> {
    const { api } = await this.knock(request);
    const key = hashOf(handleOf(name));
    await this.guesses.spend(key);
    const result = await attempt(api).catch(orRefuse(wrongPassword));
    await this.guesses.refund(key);
    return result;
  }

  /** For what a person who finds a browser signed in must not be able to do. */
  async confirm(request: FastifyRequest, { name }: Account, password: string): Promise<void> {
    await this.tryPassword(request, name, (api) =>
      api.verifyPassword({ body: { password }, headers: headersOf(request) }),
    );
  }

  /** The answer to a successful try. */
  welcome(id: string): Promise<Account> {
    return this.site.services.store.query(async (db) => {
      await removeExpired(db);
      const account = await accountWhere(db, 'id', id);
      if (!account) throw wrongPassword();
      return account;
    });
  }
}
