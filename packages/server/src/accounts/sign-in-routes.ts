import {
  accountPaths,
  accountSchema,
  changePasswordSchema,
  sessionSchema,
  signInSchema,
  signUpSchema,
} from '@arrakis/table/protocol';
import { clientOf } from '../http/gate.js';
import { Quota } from '../http/quota.js';
import { done, DONE, refusals, type Api, type Site } from '../http/site.js';
import { headersOf, withCookies } from './callers.js';
import type { Door } from './door.js';
import { checkName, handleOf, noAddress } from './names.js';
import { accountWhere, addressOf, endPasswordLinks, freeAbandonedName, nameTaken, passkeysOf } from './store.js';

export function addSignInRoutes(app: Api, { callers, services }: Site, door: Door): void {
  const { store, limits, metrics, sanctions } = services;
  const signUps = new Quota('new accounts', limits.signUpsPerHour, metrics);

  const requireFree = (name: string): Promise<void> =>
    store.query(async (db) => {
      await freeAbandonedName(db, handleOf(name));
      if (await accountWhere(db, 'username', handleOf(name))) throw nameTaken();
    });

  app.get(
    accountPaths.session,
    {
      schema: {
        summary: 'Who is signed in, if anyone. Asking keeps them so',
        response: { 200: sessionSchema, ...refusals },
      },
    },
    async (request, reply) => {
      const { api } = await callers.authFor(request);
      const session = withCookies(reply, await api.getSession({ headers: headersOf(request), returnHeaders: true }));
      const id = session?.user.id ?? '';
      const email = await store.query((db) => addressOf(db, id));
      const mailStopped = email !== null && (await services.mailStops.isStopped(email));
      return store.query(async (db) => ({
        account: (await accountWhere(db, 'id', id)) ?? null,
        email,
        mailStopped,
        passkeys: await passkeysOf(db, id),
        sanctions: sanctions.on(`account:${id}`),
        sendsMail: services.mailer !== null,
      }));
    },
  );

  app.post(
    accountPaths.signUp,
    {
      schema: {
        summary: 'Make an account, and sign in',
        body: signUpSchema,
        response: { 201: accountSchema, ...refusals },
      },
    },
    async (request, reply) => {
      const name = checkName(request.body.name, limits);
      // Refuses somebody who is banned, and still signed in.
      await callers.of(request);
      const { api } = await callers.authFor(request);
      await requireFree(name);
      await signUps.spend(clientOf(request.ip));
      const body = { name, username: name, email: noAddress(), password: request.body.password };
      const made = await api.signUpEmail({ body, returnHeaders: true }).catch(async (error: unknown) => {
        // Someone else may have been quicker.
        await requireFree(name);
        throw error;
      });
      return reply.code(201).send(await door.welcome(withCookies(reply, made).user.id));
    },
  );

  app.post(
    accountPaths.signIn,
    {
      schema: { summary: 'Sign in with a password', body: signInSchema, response: { 200: accountSchema, ...refusals } },
    },
    async (request, reply) => {
      const { name, password } = request.body;
      const signedIn = await door.tryPassword(request, name, (api) =>
        api.signInUsername({ body: { username: name, password }, returnHeaders: true }),
      );
      return door.welcome(withCookies(reply, signedIn).user.id);
    },
  );

  app.post(
    accountPaths.signOut,
    { schema: { summary: 'Sign this device out', response: done } },
    async (request, reply) => {
      const { api, $context } = await callers.authFor(request);
      const current = await api.getSession({ headers: headersOf(request), query: { disableRefresh: true } });
      // The library's sign-out reports success even if it could not end the session.
      if (current) await (await $context).internalAdapter.deleteSession(current.session.token);
      withCookies(reply, await api.signOut({ headers: headersOf(request), returnHeaders: true }));
      return DONE;
    },
  );

  app.post(
    accountPaths.password,
    {
      schema: {
        summary: 'Change the password, and sign every other device out',
        body: changePasswordSchema,
        response: done,
      },
    },
    async (request, reply) => {
      const { id, name } = await callers.holder(request);
      const { password: currentPassword, newPassword } = request.body;
      const body = { currentPassword, newPassword, revokeOtherSessions: true };
      const changed = await door.tryPassword(request, name, (api) =>
        api.changePassword({ body, headers: headersOf(request), returnHeaders: true }),
      );
      withCookies(reply, changed);
      await store.durably((db) => endPasswordLinks(db, id));
      return DONE;
    },
  );
}
