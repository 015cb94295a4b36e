import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  alertsPath,
  channelSchema,
  channelsSchema,
  channelTopicsSchema,
  newChannelSchema,
  pushRenewalSchema,
} from '@arrakis/table/protocol';
import { originOf } from '../accounts/callers.js';
import { addressOf } from '../accounts/store.js';
import { done, DONE, memberKeyOf, refusals, ROOM, roomParams, type Api, type Site } from '../http/site.js';
import { notAMember, Refusal } from '../refusal.js';
import { personWith } from '../rooms/record.js';
import { Allowance } from './allowance.js';
import { Channels, type Owner } from './channels.js';
import { ownerKeys } from './tables.js';

interface Scope {
  path: string;
  params: z.ZodObject<Record<never, never>>;
  about: string;
  /** Refuses anyone else. */
  ownerOf(request: FastifyRequest): Promise<Owner>;
}

function memberScope(site: Site): Scope {
  return {
    path: alertsPath(ROOM),
    params: roomParams,
    about: 'a member’s',
    async ownerOf(request) {
      const key = await memberKeyOf(request, site);
      if (key === null) throw notAMember();
      const room = await site.rooms.open(roomParams.parse(request.params).room);
      const person = await room.exclusively(() => personWith(room.snapshot.record, key));
      if (!person) throw notAMember();
      return { owner: ownerKeys.member(person.id), account: null, room: room.id };
    },
  };
}

function accountScope({ callers }: Site): Scope {
  return {
    path: alertsPath(),
    params: z.object({}),
    about: 'an account’s',
    async ownerOf(request) {
      const { id } = await callers.require(request);
      return { owner: ownerKeys.account(id), account: id, room: null };
    },
  };
}

/** Lets the room's changes know that this member is worth a look at the channels. */
async function markMember({ rooms }: Site, { owner, room }: Owner): Promise<void> {
  if (room === null) return;
  const live = await rooms.open(room);
  await live.change(({ record }) => {
    for (const person of record.people) if (ownerKeys.member(person.id) === owner) person.hasChannels = true;
  });
}

export function addAlertRoutes(app: Api, site: Site): void {
  const { services } = site;
  const { courier } = services;
  const allowance = new Allowance(services);
  const channels = new Channels(services);

  // For the service worker, which has no member's secret.
  app.post(
    `${alertsPath()}/renew`,
    {
      schema: {
        summary: 'Follow a push subscription that the browser has replaced',
        body: pushRenewalSchema,
        response: done,
      },
    },
    async (request) => {
      await allowance.spend(request, request.body.old.endpoint);
      await channels.renew(request.body);
      return DONE;
    },
  );

  for (const { path, params, about, ownerOf } of [memberScope(site), accountScope(site)]) {
    const one = params.extend({ channel: z.uuid() });

    app.get(
      path,
      { schema: { summary: `Where ${about} alerts go`, params, response: { 200: channelsSchema, ...refusals } } },
      async (request) => ({
        channels: await channels.list(await ownerOf(request)),
        sendsMail: services.mailer !== null,
        pushKey: (await courier.pushKeys()).publicKey,
      }),
    );

    app.post(
      path,
      {
        schema: {
          summary: `Add a channel for ${about} alerts`,
          description: 'It is sent a first message, and is kept only if that is taken.',
          params,
          body: newChannelSchema,
          response: { 201: channelSchema, ...refusals },
        },
      },
      async (request, reply) => {
        const { body } = request;
        const owner = await ownerOf(request);
        const { account } = owner;
        const mailTo = body.kind === 'mail' ? body.address.toLowerCase() : null;
        if (mailTo && !services.mailer) throw new Refusal('no-mail', 'This server sends no mail.');
        await allowance.spend(request, owner.owner, mailTo);
        const proven = mailTo && account && (await services.store.query((db) => addressOf(db, account)));
        const channel = await channels.add(owner, body, {
          site: originOf(request),
          isOwnAddress: mailTo !== null && proven === mailTo,
        });
        await markMember(site, owner);
        return reply.code(201).send(channel);
      },
    );

    app.patch(
      `${path}/:channel`,
      {
        schema: {
          summary: 'Choose what a channel is told',
          params: one,
          body: channelTopicsSchema,
          response: { 200: channelSchema, ...refusals },
        },
      },
      async (request) => channels.choose(await ownerOf(request), request.params.channel, request.body.topics),
    );

    app.post(
      `${path}/:channel/test`,
      { schema: { summary: 'Send a channel a test', params: one, response: done } },
      async (request) => {
        const owner = await ownerOf(request);
        await allowance.spend(request, owner.owner);
        await channels.test(owner, request.params.channel);
        return DONE;
      },
    );

    app.delete(
      `${path}/:channel`,
      { schema: { summary: 'Remove a channel', params: one, response: done } },
      async (request) => {
        await channels.remove(await ownerOf(request), request.params.channel);
        return DONE;
      },
    );
  }
}
