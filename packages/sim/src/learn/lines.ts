/** Both environments over standard input and output. A request is a line of JSON, and gets one answer. */
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { z } from 'zod';
import { PROTOCOL } from '../bots/program.js';
import { InputError, quoted } from '../input/error.js';
import { createEnvironment, type Environment, type Step } from './environment.js';
import { snakeCase } from './rows.js';
import { createVectorEnvironment, type VectorEnvironment, type VectorStep } from './vector.js';

/** A line of JSON, and any bytes that follow it. */
type Answer = [message: object, ...arrays: ArrayBufferView[]];

export interface Service {
  spec: object;
  answer(line: string): Promise<Answer>;
  close(): void;
}

const seedSchema = z
  .union([z.string(), z.number().min(Number.MIN_SAFE_INTEGER).max(Number.MAX_SAFE_INTEGER)])
  .transform(String);

function parseRequest<Request>(schema: z.ZodType<Request>, line: string, expected: string): Request {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    throw new InputError(`Expected ${expected}, not ${quoted(line)}.`);
  }
}

const TOKEN_REQUESTS = '{"type":"reset","seed":"TEXT"}, {"type":"step","token":N} or {"type":"view"}';
const tokenRequestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('reset'), seed: seedSchema.nullish() }),
  z.object({ type: z.literal('step'), token: z.int() }),
  z.object({ type: z.literal('view') }),
]);

function tokenAnswer({ observation, mask, ...rest }: Step): Answer {
  // Rounding hides the noise that 32-bit numbers show in decimal, which would treble the line.
  const rounded = Array.from(observation, (value) => Math.round(value * 1e4) / 1e4);
  return [{ type: 'step', observation: rounded, mask: [...mask], ...rest }];
}

/** docs/protocol.md */
function tokenService({ spec, reset, step, view, close }: Environment): Service {
  async function answer(line: string): Promise<Answer> {
    const request = parseRequest(tokenRequestSchema, line, TOKEN_REQUESTS);
    if (request.type === 'view') return [{ type: 'view', view: view() }];
    return tokenAnswer(await (request.type === 'step' ? step(request.token) : reset(request.seed ?? undefined)));
  }
  return { spec, answer, close };
}

const VECTOR_REQUESTS = '{"type":"reset","seed":"TEXT"}, {"type":"step","choices":[N,…]} or {"type":"view","game":N}';
const vectorRequestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('reset'), seed: z.union([seedSchema, z.array(seedSchema)]).nullish() }),
  z.object({ type: z.literal('step'), choices: z.array(z.number()) }),
  z.object({ type: z.literal('view'), game: z.int() }),
]);

/** The arrays of single bytes come last, so every array starts at a multiple of its item's size. */
function vectorAnswer({ faults, terminated, truncated, ...wide }: VectorStep): Answer {
  const entries = Object.entries({ ...wide, terminated, truncated });
  const arrays = entries.map(([name, array]) => ({
    name: snakeCase(name),
    type: array.constructor.name.replace('Array', '').toLowerCase(),
    length: array.length,
  }));
  const bytes = entries.reduce((sum, [, array]) => sum + array.byteLength, 0);
  return [{ type: 'step', faults, arrays, bytes }, ...entries.map(([, array]) => array)];
}

/** docs/own-learner.md */
function vectorService({ spec, reset, step, view, actions, close }: VectorEnvironment): Service {
  async function answer(line: string): Promise<Answer> {
    const request = parseRequest(vectorRequestSchema, line, VECTOR_REQUESTS);
    if (request.type === 'view') return [{ type: 'view', view: view(request.game), actions: actions(request.game) }];
    return vectorAnswer(await (request.type === 'step' ? step(request.choices) : reset(request.seed ?? undefined)));
  }
  return { spec, answer, close };
}

/** The environment that the options of `arrakis env` ask for. */
export function serviceFor({ vector, ...options }: Record<string, unknown>): Service {
  if (vector && options.seat !== undefined)
    throw new InputError("With --vector, name the learner's factions in --seats.");
  const stray = ['games', 'seats'].find((key) => options[key] !== undefined);
  if (!vector && stray) throw new InputError(`--${stray} needs --vector.`);
  return vector ? vectorService(createVectorEnvironment(options)) : tokenService(createEnvironment(options));
}

function refusal(error: unknown): Answer {
  if (error instanceof InputError) return [{ type: 'error', message: error.message }];
  throw error;
}

/** Serves an environment until the input ends. */
export async function serveLines(service: Service, input: Readable, write: (bytes: Uint8Array) => void): Promise<void> {
  function send([message, ...arrays]: Answer): void {
    write(Buffer.from(`${JSON.stringify(message)}\n`));
    for (const { buffer, byteOffset, byteLength } of arrays) write(new Uint8Array(buffer, byteOffset, byteLength));
  }
  send([{ type: 'hello', protocol: PROTOCOL, ...service.spec }]);
  try {
    for await (const line of createInterface({ input }))
      if (line.trim() !== '') send(await service.answer(line.trim()).catch(refusal));
  } finally {
    service.close();
  }
}
