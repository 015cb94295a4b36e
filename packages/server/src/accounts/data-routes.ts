import { z } from 'zod';
import { accountPaths, claimSchema, confirmationSchema, myGamesSchema, pageQuerySchema } from '@arrakis/table/protocol';
import { Quota } from '../http/quota.js';
import { done, DONE, refusals, ROOM, roomParams, type Api, type Site } from '../http/site.js';
import { headersOf, withCookies } from './callers.js';
import { claim } from './claim.js';
import { deleteAccount } from './deletion.js';
import type { Door } from './door.js';
import { exportAccount } from './export.js';
import { gamesOf } from './my-games.js';

/** One reads the chat of every room that the account was ever in. */
const EXPORTS_PER_HOUR = 10;

export function addDataRoutes(app: Api, { callers, rooms, services }: Site, door: Door): void {
  const { store, metrics } = services;
  const downloads = new Quota('exports', EXPORTS_PER_HOUR, metrics);

  app.get(
    accountPaths.games,
    {
      schema: {
        summary: 'My games, and where I am due',
        querystring: pageQuerySchema,
        response: { 200: myGamesSchema, ...refusals },
      },
    },
    async (request) => gamesOf(store, (await callers.require(request)).id, request.query.page),
  );

  app.post(
    accountPaths.claim(ROOM),
    {
      schema: {
        summary: 'Make a guest’s place the account’s',
        description: 'From then on the account opens it, and the guest’s secrets and recovery link do not.',
        params: roomParams,
        body: claimSchema,
        response: done,
      },
    },
    async (request) => {
      await claim(rooms, request.params.room, request.body, (await callers.require(request)).id);
      return DONE;
    },
  );

  app.get(
    accountPaths.export,
    { schema: { summary: 'All that the server keeps about the account', response: { 200: z.unknown(), ...refusals } } },
    async (request, reply) => {
      const account = await callers.holder(request);
      await downloads.spend(account.id);
      const data = await exportAccount(store, account);
      return reply.header('content-disposition', 'attachment; filename="arrakis-account.json"').send(data);
    },
  );

  app.post(
    accountPaths.delete,
    { schema: { summary: 'Delete the account for good', body: confirmationSchema, response: done } },
    async (request, reply) => {
      const account = await callers.holder(request);
      await door.confirm(request, account, request.body.password);
      await deleteAccount(account.id, rooms, store);
      const { api } = await callers.authFor(request);
      withCookies(reply, await api.signOut({ headers: headersOf(request), returnHeaders: true }));
      return DONE;
    },
  );
}
