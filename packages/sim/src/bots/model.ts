/** A model is a bot that is only data. It travels inside its bot's spec, so no thread or worker ever reads its path. */
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { InputError } from '../input/error.js';
import { readBytes } from '../input/files.js';
import type { BotSpec } from './spec.js';

export const modelSchema = z.object({
  hash: z.string(),
  /** The file, in base64. */
  data: z.string(),
});
export type Model = z.infer<typeof modelSchema>;

/** More than a tournament has bots. */
const MOST_KEPT = 32;

export function modelOf(bytes: Buffer): Model {
  return { hash: createHash('sha256').update(bytes).digest('hex').slice(0, 16), data: bytes.toString('base64') };
}

export const readModel = (path: string): Model => modelOf(readBytes(path, 'model'));

/** A run's plan as it is stored. Its models are known by their fingerprints instead. */
export function withoutModels<Plan extends object>(plan: Plan): Plan {
  const isModel = (key: string, value: unknown): boolean => key === 'model' && modelSchema.safeParse(value).success;
  return JSON.parse(JSON.stringify(plan, (key, value: unknown) => (isModel(key, value) ? undefined : value))) as Plan;
}

/** Every batch brings its models again, so a thread keeps what it has built from those that it used last. */
export function modelCache<Built>(
  build: (bytes: Buffer, name: string) => Built,
  most = MOST_KEPT,
): (spec: BotSpec) => Built {
  const kept = new Map<string, Built>();
  return ({ name, model }) => {
    if (!model) throw new InputError(`The bot ${name} came without its model.`);
    const built = kept.get(model.hash) ?? build(Buffer.from(model.data, 'base64'), name);
    kept.delete(model.hash);
    kept.set(model.hash, built);
    for (const hash of [...kept.keys()].slice(0, -most)) kept.delete(hash);
    return built;
  };
}
