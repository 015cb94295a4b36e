import { BOT_NAMES } from '@arrakis/bots';
import { RULES_VERSION } from '@arrakis/engine';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import {
  createRoomSchema,
  credentialsSchema,
  failureSchema,
  infoSchema,
  joinRoomSchema,
  paths,
  PROTOCOL_VERSION,
  recoverSchema,
  replySchema,
  requestSchema,
  roomSchema,
  updateSchema,
} from '@arrakis/table/protocol';
import { notAMember, type Refusal } from '../refusal.js';
import { admit } from '../rooms/people.js';
import { recover } from '../rooms/recovery.js';
import { answer, replayOf } from '../rooms/requests.js';
import { roomOf } from '../rooms/sight.js';
import { Viewer } from '../rooms/viewer.js';
import { hashOf } from '../secrets.js';
import { Connection, type Site } from './connection.js';
import { clientOf } from './gate.js';

const ROOM = ':room';
const params = z.object({ room: z.string() });
const refusals = { '4xx': failureSchema, '5xx': failureSchema };

function secretHashOf({ headers: { authorization } }: FastifyRequest): string | null {
  if (authorization === undefined) return null;
  const secret = /^bearer +(\S+) *$/i.exec(authorization)?.[1];
  if (!secret) throw notAMember();
  return hashOf(secret);
}

export function addApi(plain: FastifyInstance, site: Site): void {
  const app = plain.withTypeProvider<ZodTypeProvider>();
  const { rooms, gate, services } = site;
  const { limits } = services;

  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    await gate.admitRequest(clientOf(request.ip));
  });

  app.get('/api/openapi.json', { schema: { hide: true } }, async () => app.swagger());

  app.get(
    paths.info,
    { schema: { summary: 'The server’s versions, bots and limits', response: { 200: infoSchema, ...refusals } } },
    async () => ({
      protocol: PROTOCOL_VERSION,
      rulesVersion: RULES_VERSION,
      bots: [...BOT_NAMES],
      limits: { messageBytes: limits.messageBytes, nameLength: limits.nameLength, chatLength: limits.chatLength },
    }),
  );

  app.post(
    paths.rooms,
    {
      schema: { summary: 'Create a room', body: createRoomSchema, response: { 201: credentialsSchema, ...refusals } },
      preValidation: async (request) => void (request.body ??= createRoomSchema.parse({})),
    },
    async (request, reply) => reply.code(201).send(await rooms.create(request.body, clientOf(request.ip))),
  );

  app.get(
    paths.room(ROOM),
    { schema: { summary: 'A room’s settings, people and seats', params, response: { 200: roomSchema, ...refusals } } },
    async (request) => {
      const room = await rooms.open(request.params.room);
      return room.exclusively(() => roomOf(room.snapshot.record, room.presence.online));
    },
  );

  app.post(
    paths.members(ROOM),
    {
      schema: {
        summary: 'Join a room',
        params,
        body: joinRoomSchema,
        response: { 201: credentialsSchema, ...refusals },
      },
    },
    async ({ params: { room: id }, body: { name, faction } }, reply) => {
      const room = await rooms.open(id);
      return reply.code(201).send(await room.change(({ record }) => admit(record, limits, name, faction)));
    },
  );

  app.post(
    paths.recover(ROOM),
    {
      schema: {
        summary: 'Take one’s place on another device',
        params,
        body: recoverSchema,
        response: { 200: credentialsSchema, ...refusals },
      },
    },
    async ({ params: { room: id }, body }) => recover(rooms, id, body),
  );

  app.get(
    paths.state(ROOM),
    {
      schema: {
        summary: 'All that a member, or without a secret a spectator, may see',
        params,
        security: [{ secret: [] }, {}],
        response: { 200: updateSchema, ...refusals },
      },
    },
    async (request, reply) => {
      const room = await rooms.open(request.params.room);
      const outlet = {
        pageSize: Infinity,
        // Already JSON, so it is passed through as it is.
        send: ([frame]: string[]) =>
          void reply
            .type('application/json')
            .serializer(String)
            .send(frame as never),
        close: (reason: Refusal) => void reply.code(reason.status).send(reason.failure),
      };
      await room.showOnce(new Viewer(outlet, secretHashOf(request)));
      return reply;
    },
  );

  app.post(
    paths.commands(ROOM),
    {
      schema: {
        summary: 'Send a command, as on the socket',
        description: 'A command about the game may be answered late, while another seat is being asked in private.',
        params,
        body: requestSchema,
        security: [{ secret: [] }],
        response: { 200: replySchema, ...refusals },
      },
    },
    async (request, reply) => {
      const secretHash = secretHashOf(request);
      if (secretHash === null) throw notAMember();
      await gate.admitCommand(clientOf(request.ip), request.body.command);
      const gone = new AbortController();
      reply.raw.once('close', () => gone.abort());
      return answer(await rooms.open(request.params.room), secretHash, request.body, gone.signal);
    },
  );

  app.get(
    paths.replay(ROOM),
    { schema: { summary: 'The replay of a finished game', params, response: { 200: z.unknown(), ...refusals } } },
    async (request, reply) => {
      const room = await rooms.open(request.params.room);
      const replay = await replayOf(room);
      return reply
        .header('content-disposition', `attachment; filename="arrakis-${room.id.slice(0, 8)}.json"`)
        .send(replay);
    },
  );

  app.get(
    paths.socket(ROOM),
    {
      websocket: true,
      schema: { summary: 'The room’s WebSocket (see docs/server-api.md)', params },
      onRequest: async (request) => gate.checkOrigin(request),
    },
    (socket, request) => new Connection(socket, request.params.room, clientOf(request.ip), site).serve(),
  );
}
