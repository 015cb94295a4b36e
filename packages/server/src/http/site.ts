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
import { failureSchema } from '@arrakis/table/protocol';
import type { Callers } from '../accounts/callers.js';
import { notAMember } from '../refusal.js';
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

/** What a room knows the request's bearer by, or null if it names none. */
export async function memberKeyOf(request: FastifyRequest, { callers }: Site): Promise<string | null> {
  const { authorization } = request.headers;
  if (authorization === undefined) return null;
  const secret = /^bearer +(\S+) *$/i.exec(authorization)?.[1];
  if (!secret) throw notAMember();
  return callers.keyOf(request, secret);
}
