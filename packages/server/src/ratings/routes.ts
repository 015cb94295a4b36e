import { z } from 'zod';
import { pageQuerySchema, plainId, profileSchema, rankingSchema, recordPaths } from '@arrakis/table/protocol';
import { accountWhere, noSuchAccount } from '../accounts/store.js';
import { refusals, type Api, type Site } from '../http/site.js';
import { Refusal } from '../refusal.js';
import { replayOf } from '../rooms/requests.js';
import { profileOf, ranking, roomOfGame } from './profiles.js';

const params = z.object({ id: plainId });

export function addRecordRoutes(app: Api, { callers, rooms, services: { store, sanctions } }: Site): void {
  app.get(
    recordPaths.ranking,
    { schema: { summary: 'The best of the settled ratings', response: { 200: rankingSchema, ...refusals } } },
    async () => (await store.query(ranking)).filter(({ id }) => !sanctions.find(`account:${id}`, 'ban')),
  );

  app.get(
    recordPaths.profile(':id'),
    {
      schema: {
        summary: 'An account’s rating, factions and games',
        params,
        querystring: pageQuerySchema,
        response: { 200: profileSchema, ...refusals },
      },
    },
    async (request) => {
      const reader = await callers.of(request);
      return store.query(async (db) => {
        const account = await accountWhere(db, 'id', request.params.id);
        if (!account) throw noSuchAccount();
        return profileOf(db, account, reader?.id === account.id, request.query.page);
      });
    },
  );

  app.get(
    recordPaths.replay(':id'),
    { schema: { summary: 'The replay of a game on a profile', params, response: { 200: z.unknown(), ...refusals } } },
    async (request) => {
      const reader = await callers.of(request);
      const room = await store.query((db) => roomOfGame(db, request.params.id, reader?.id));
      if (!room) throw new Refusal('no-such-game', 'There is no such game, or it is private.', 404);
      return replayOf(await rooms.open(room));
    },
  );
}
