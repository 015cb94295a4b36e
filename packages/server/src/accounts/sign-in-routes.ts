import { accountPaths, accountSchema, signUpSchema } from '@arrakis/table/protocol';
import { refusals, type Api, type Site } from '../http/site.js';
import { withCookies } from './callers.js';
import { checkName, handleOf, noAddress } from './names.js';
import { accountWhere, nameTaken } from './store.js';

export function addSignInRoutes(app: Api, { callers, services: { store, limits } }: Site): void {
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
      const { api } = await callers.authFor(request);
      if (await store.query((db) => accountWhere(db, 'username', handleOf(name)))) throw nameTaken();
      const body = { name, username: name, email: noAddress(), password: request.body.password };
      const { user } = withCookies(reply, await api.signUpEmail({ body, returnHeaders: true }));
      return reply.code(201).send({ id: user.id, name, role: 'player' });
    },
  );
}
