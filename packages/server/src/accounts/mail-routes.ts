// An address is optional. It is stored only once its owner has opened a link that was sent to it.
import type { FastifyRequest } from 'fastify';
import {
  accountPaths,
  accountSchema,
  askForLinkSchema,
  followLinkSchema,
  resetPasswordSchema,
  setEmailSchema,
} from '@arrakis/table/protocol';
import { clientOf } from '../http/gate.js';
import { Quota } from '../http/quota.js';
import { done, DONE, refusals, type Api, type Site } from '../http/site.js';
import { MAIL_STOPPED } from '../mail/stops.js';
import { Refusal } from '../refusal.js';
import { newSecret } from '../secrets.js';
import { headersOf, withCookies } from './callers.js';
import { orRefuse, type Door } from './door.js';
import { LINK_SECONDS, mailLinkTo } from './mails.js';
import { addressOf, isConfirmedAddress, setAddress } from './store.js';

const deadLink = (): Refusal =>
  new Refusal('dead-link', 'That link has been used, has expired or is for another account. Ask for a new one.', 401);

/** Only the account that asked can confirm, so nobody can be tricked into lending their address to another's. */
const confirmation = (account: string, token: string): string => `confirm-email:${account}:${token}`;

export function addMailRoutes(app: Api, { callers, services }: Site, door: Door): void {
  const { store, mailStops, limits, metrics } = services;
  const links = new Quota('mails', limits.linksPerHour, metrics);

  const allowMail = async (request: FastifyRequest, to: string): Promise<void> => {
    if (!services.mailer) throw new Refusal('no-mail', 'This server sends no mail. Its operator can set that up.');
    await links.spend(clientOf(request.ip));
    await links.spend(to);
  };

  app.post(
    accountPaths.email,
    {
      schema: {
        summary: 'Mail a link that adds this address; or, with null, remove the address',
        body: setEmailSchema,
        response: done,
      },
    },
    async (request) => {
      const { email, password } = request.body;
      const account = await (email ? callers.require(request) : callers.holder(request));
      await door.confirm(request, account, password);
      if (email === null) {
        await store.durably((db) => setAddress(db, account.id, null));
        return DONE;
      }
      await allowMail(request, email);
      const stop = await mailStops.tokenFor(email);
      // The way back for an owner who no longer has the mail whose link stopped them.
      if (email === (await store.query((db) => addressOf(db, account.id)))) {
        await mailStops.remove(stop);
        return DONE;
      }
      if (await mailStops.has(stop)) throw new Refusal('mail-stopped', MAIL_STOPPED);
      const { internalAdapter } = await (await callers.authFor(request)).$context;
      const token = newSecret();
      const expiresAt = new Date(Date.now() + LINK_SECONDS * 1000);
      await internalAdapter.createVerificationValue({
        identifier: confirmation(account.id, token),
        value: email,
        expiresAt,
      });
      mailLinkTo(email, 'confirm-email', token, services);
      return DONE;
    },
  );

  app.post(
    accountPaths.confirmEmail,
    { schema: { summary: 'Add the address that a link was mailed to', body: followLinkSchema, response: done } },
    async (request) => {
      const { id } = await callers.require(request);
      const { internalAdapter } = await (await door.knock(request)).$context;
      const sent = await internalAdapter.consumeVerificationValue(confirmation(id, request.body.token));
      if (!sent) throw deadLink();
      if (await store.durably((db) => setAddress(db, id, sent.value))) return DONE;
      throw new Refusal('address-taken', 'Another account has that address. You can sign in to it with a mailed link.');
    },
  );

  app.post(
    accountPaths.askForLink,
    {
      schema: {
        summary: 'Mail a link that signs in, or sets a new password',
        description: 'The answer is the same whether or not an account has the address.',
        body: askForLinkSchema,
        response: done,
      },
    },
    async (request) => {
      const { email, to } = request.body;
      const { api } = await callers.authFor(request);
      await allowMail(request, email);
      if (!(await store.query((db) => isConfirmedAddress(db, email)))) return DONE;
      if (to === 'sign-in') await api.signInMagicLink({ body: { email }, headers: headersOf(request) });
      else await api.requestPasswordReset({ body: { email } });
      return DONE;
    },
  );

  // A POST from the link's page, since programs that scan mail would use up a link that worked by itself.
  app.post(
    accountPaths.signInByLink,
    {
      schema: {
        summary: 'Sign in with a mailed link',
        body: followLinkSchema,
        response: { 200: accountSchema, ...refusals },
      },
    },
    async (request, reply) => {
      const { api } = await door.knock(request);
      const verifying = api.magicLinkVerify({ query: request.body, headers: headersOf(request), returnHeaders: true });
      return door.welcome(withCookies(reply, await verifying.catch(orRefuse(deadLink))).user.id);
    },
  );

  app.post(
    accountPaths.resetPassword,
    {
      schema: {
        summary: 'Set a new password with a mailed link, and sign every device out',
        body: resetPasswordSchema,
        response: done,
      },
    },
    async (request) => {
      const { api } = await door.knock(request);
      await api.resetPassword({ body: request.body }).catch(orRefuse(deadLink));
      return DONE;
    },
  );
}
