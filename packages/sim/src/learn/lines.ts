import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { z } from 'zod';
import { PROTOCOL } from '../bots/program.js';
import { InputError, quoted } from '../input/error.js';
import type { Environment, Step } from './environment.js';

const requestSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('reset'),
    seed: z.union([z.string(), z.number().min(Number.MIN_SAFE_INTEGER).max(Number.MAX_SAFE_INTEGER)]).nullish(),
  }),
  z.object({ type: z.literal('step'), token: z.int() }),
  z.object({ type: z.literal('view') }),
]);

function parseRequest(line: string): z.infer<typeof requestSchema> {
  try {
    return requestSchema.parse(JSON.parse(line));
  } catch {
    throw new InputError(
      `Expected {"type":"reset","seed":"TEXT"}, {"type":"step","token":N} or {"type":"view"}, not ${quoted(line)}.`,
    );
  }
}

function stepMessage({ observation, mask, ...rest }: Step): object {
  // Rounding hides the noise that 32-bit numbers show in decimal, which would treble the line.
  return {
    type: 'step',
    observation: Array.from(observation, (value) => Math.round(value * 1e4) / 1e4),
    mask: [...mask],
    ...rest,
  };
}

async function answer(environment: Environment, line: string): Promise<object> {
  try {
    const request = parseRequest(line);
    if (request.type === 'view') return { type: 'view', view: environment.view() };
    return stepMessage(
      await (request.type === 'step' ? environment.step(request.token) : environment.reset(request.seed?.toString())),
    );
  } catch (error) {
    if (error instanceof InputError) return { type: 'error', message: error.message };
    throw error;
  }
}

/** Serves an environment in JSON Lines until the input ends: one answer for each request (docs/protocol.md). */
export async function serveLines(
  environment: Environment,
  input: Readable,
  write: (text: string) => void,
): Promise<void> {
  const send = (message: object): void => write(`${JSON.stringify(message)}\n`);
  send({ type: 'hello', protocol: PROTOCOL, ...environment.spec });
  try {
    for await (const line of createInterface({ input }))
      if (line.trim() !== '') send(await answer(environment, line.trim()));
  } finally {
    environment.close();
  }
}
