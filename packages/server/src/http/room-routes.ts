import { RULES_VERSION } from '@arrakis/engine';
import { z } from 'zod';
import {
  createRoomSchema,
  credentialsSchema,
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
import { recover } from '../rooms/recovery.js';
import { answer, replayOf } from '../rooms/requests.js';
import { roomOf } from '../rooms/sight.js';
import { Viewer } from '../rooms/viewer.js';
import { join } from '../seating/offers.js';
import { Connection } from './connection.js';
import { clientOf } from './gate.js';
import { memberKeyOf, refusals, ROOM, roomParams as params, type Api, type Site } from './site.js';

export function addRoomRoutes(app: Api, site: Site): void {
  const { rooms, gate, callers, services } = site;
  const { limits } = services;

  app.get(
    paths.info,
    { schema: { summary: 'The server’s versions, bots and limits', response: { 200: infoSchema, ...refusals } } },
    async () => ({
      protocol: PROTOCOL_VERSION,
      rulesVersion: RULES_VERSION,
      bots: services.bots.names,
      limits: { messageBytes: limits.messageBytes, nameLength: limits.nameLength, chatLength: limits.chatLength },
    }),
  );

  app.post(
    paths.rooms,
    {
      schema: { summary: 'Create a room', body: createRoomSchema, response: { 201: credentialsSchema, ...refusals } },
      preValidation: async (request) => void (request.body ??= createRoomSchema.parse({})),
    },
    async (request, reply) => {
      const account = await callers.of(request);
      return reply.code(201).send(await rooms.create(request.body, clientOf(request.ip), account?.id));
    },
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
    async (request, reply) => {
      const account = await callers.of(request);
      const room = await rooms.open(request.params.room);
      return reply.code(201).send(await room.change((draft) => join(draft, request.body, account?.id)));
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
      await room.showOnce(new Viewer(outlet, await memberKeyOf(request, site)));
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
      const secretHash = await memberKeyOf(request, site);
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
    (socket, request) => new Connection(socket, request.params.room, request, site).serve(),
  );
}
