// Turns whatever went wrong into a refusal that its sender can act on.
import { Refused } from '@arrakis/table';
import type { FastifyError } from 'fastify';
import type { z } from 'zod';
import { internalError, Refusal } from '../refusal.js';
import type { Services } from '../rooms/services.js';

const MESSAGE_LENGTH = 300;

export const brokenJson = (): Refusal => new Refusal('bad-json', 'The message is not valid JSON.', 400);

export const tooLarge = (limit: number): Refusal =>
  new Refusal('too-large', `The message is too large: the limit is ${limit} bytes.`, 413);

export function malformed({ issues }: z.ZodError): Refusal {
  const faults = issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message));
  return new Refusal('bad-request', faults.join('; ').slice(0, MESSAGE_LENGTH), 400);
}

export function refusalFor(error: unknown, { limits, log, metrics }: Services): Refusal {
  if (error instanceof Refusal) return error;
  // better-auth wraps the store's refusal in a fault of its own.
  if (error instanceof Error && error.cause instanceof Refusal) return error.cause;
  if (error instanceof Refused) return new Refusal(error.code, error.message);
  const { code, statusCode = 500, message = '' } = (error ?? {}) as Partial<FastifyError>;
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') return tooLarge(limits.messageBytes);
  if (code === 'FST_ERR_CTP_INVALID_JSON_BODY' || code === 'FST_ERR_CTP_EMPTY_JSON_BODY') return brokenJson();
  if (code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE') {
    return new Refusal('not-json', 'Send the body as JSON, with Content-Type: application/json.', 415);
  }
  if (statusCode >= 400 && statusCode < 500)
    return new Refusal('bad-request', message.slice(0, MESSAGE_LENGTH), statusCode);
  metrics.faults.inc();
  log.error({ err: error }, 'A request failed');
  return internalError();
}
