import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  botAccountPaths,
  botAccountsSchema,
  botTokenSchema,
  newBotAccountSchema,
  plainId,
  type Account,
} from '@arrakis/table/protocol';
import { deleteAccount } from '../accounts/deletion.js';
import { checkName } from '../accounts/names.js';
import { insertBotAccount } from '../accounts/store.js';
import { done, DONE, refusals, type Api, type Site } from '../http/site.js';
import { Refusal } from '../refusal.js';
import type { Db } from '../store/schema.js';
import { issueToken } from './tokens.js';

const BOTS_EACH = 5;
const params = z.object({ bot: plainId });

type Bot = Pick<Account, 'id' | 'name'>;

const botsOf = (db: Db, owner: string): Promise<Bot[]> =>
  db.selectFrom('accounts').select(['id', 'name']).where('owner', '=', owner).orderBy('name').execute();

export function addBotAccountRoutes(app: Api, { callers, rooms, services: { store, limits } }: Site): void {
  async function ownerOf(request: FastifyRequest): Promise<string> {
    const { id, role } = await callers.require(request);
    if (role === 'bot') throw new Refusal('not-a-person', 'A bot’s token cannot do that. Sign in as its owner.', 403);
    return id;
  }

  async function ownBot(request: FastifyRequest, id: string): Promise<Bot> {
    const owner = await ownerOf(request);
    const bot = (await store.query((db) => botsOf(db, owner))).find((each) => each.id === id);
    if (!bot) throw new Refusal('no-such-bot', 'You have no such bot.', 404);
    return bot;
  }

  app.get(
    botAccountPaths.all,
    { schema: { summary: 'An account’s bots', response: { 200: botAccountsSchema, ...refusals } } },
    async (request) => {
      const owner = await ownerOf(request);
      return { bots: await store.query((db) => botsOf(db, owner)) };
    },
  );

  app.post(
    botAccountPaths.all,
    {
      schema: {
        summary: 'Make a bot account',
        body: newBotAccountSchema,
        response: { 201: botTokenSchema, ...refusals },
      },
    },
    async (request, reply) => {
      const owner = await ownerOf(request);
      const name = checkName(request.body.name, limits);
      const made = await store.transaction(async (db) => {
        const { id } = await insertBotAccount(db, name, owner);
        if ((await botsOf(db, owner)).length > BOTS_EACH) {
          throw new Refusal('too-many-bots', `An account may have ${BOTS_EACH} bots.`);
        }
        return { id, name, token: await issueToken(db, id) };
      });
      return reply.code(201).send(made);
    },
  );

  app.post(
    botAccountPaths.token(':bot'),
    { schema: { summary: 'Replace a bot’s token', params, response: { 200: botTokenSchema, ...refusals } } },
    async (request) => {
      const bot = await ownBot(request, request.params.bot);
      return { ...bot, token: await store.durably((db) => issueToken(db, bot.id)) };
    },
  );

  app.delete(
    botAccountPaths.one(':bot'),
    { schema: { summary: 'Delete a bot', params, response: done } },
    async (request) => {
      await deleteAccount((await ownBot(request, request.params.bot)).id, rooms, store);
      return DONE;
    },
  );
}
