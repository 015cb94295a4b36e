// What every feature's routes are built from.
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyRequest,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { doneSchema, failureSchema } from '@arrakis/table/protocol';
import type { Callers } from '../accounts/callers.js';
import { notAMember } from '../refusal.js';
import { personWith } from '../rooms/record.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Services } from '../rooms/services.js';
import type { Gate } from './gate.js';

export interface Site {
  rooms: Rooms;
  gate: Gate;
  callers: Callers;
  services: Services;
  webRoot: string;
}

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export const ROOM = ':room';
export const roomParams = z.object({ room: z.string() });
export const refusals = { '4xx': failureSchema, '5xx': failureSchema };

/** The answer, and its schema, of a route that has nothing to tell. */
export const DONE = { ok: true } as const;
export const done = { 200: doneSchema, ...refusals };

/** What a room knows the request's bearer by, or null if it names none. */
export async function memberKeyOf(request: FastifyRequest, site: Site): Promise<string | null> {
  const { authorization } = request.headers;
  if (authorization === undefined) return null;
  const secret = /^bearer +(\S+) *$/i.exec(authorization)?.[1];
  if (!secret) throw notAMember();
  return admittedKey(request, secret, site);
}

/** The key that a secret stands for in the room that the request names, unless its member is banned. */
export async function admittedKey(
  request: FastifyRequest,
  secret: string,
  { callers, rooms, services }: Site,
): Promise<string> {
  const key = await callers.keyOf(request, secret);
  if (services.sanctions.isEmpty) return key;
  const room = await rooms.open(roomParams.parse(request.params).room);
  const person = await room.exclusively(() => personWith(room.snapshot.record, key));
  if (person) services.sanctions.checkMember(person);
  return key;
}
