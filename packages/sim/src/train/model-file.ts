/** A model as a file: JSON that holds only data. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createBot } from '@arrakis/bots';
import { KINDS, networkFrom, ROW_NAMES, type Model, type Network, type NetworkData } from '@arrakis/bots/learning';
import { z } from 'zod';
import { InputError, messageOf } from '../input/error.js';
import { parseStored } from '../input/files.js';

/** The best model of a training folder. */
export const MODEL_FILE = 'model.json';
/** What a training folder holds from its first save on, before it has a model too. */
export const CHECKPOINT = 'checkpoint.bin';

export const isTrainingFolder = (path: string): boolean => existsSync(join(path, CHECKPOINT));

const MOST_HIDDEN = 256;

const networkSchema = z.object({
  hidden: z.int().min(1).max(MOST_HIDDEN),
  features: z.array(z.string()),
  weights: z.string(),
}) satisfies z.ZodType<NetworkData>;

const fileSchema = z.object({
  format: z.literal(1),
  kind: z.literal('arrakis-model'),
  base: z.object({ name: z.string(), weights: z.record(z.string(), z.number()).optional() }),
  /** How many games it has learned from. */
  games: z.int().nonnegative(),
  taught: z.boolean().default(false),
  policies: z.record(z.string(), networkSchema),
  value: networkSchema,
  hands: networkSchema.optional(),
  checksum: z.string(),
});
type ModelFile = z.infer<typeof fileSchema>;

export interface TrainedModel extends Model {
  games: number;
}

/** Of what decides its play, and in a fixed order, so that a file which has only been reformatted is still whole. */
function checksumOf(file: Pick<ModelFile, 'base' | 'taught' | 'policies' | 'value' | 'hands'>): string {
  const { base, taught, policies, value, hands } = file;
  const hash = createHash('sha256').update(JSON.stringify([base.name, Object.entries(base.weights ?? {}).sort()]));
  if (taught) hash.update('taught');
  const networks = Object.entries({ ...policies, value, ...(hands && { hands }) }).sort(([one], [other]) =>
    one < other ? -1 : 1,
  );
  for (const [name, { hidden, features, weights }] of networks)
    hash.update(`${name} ${hidden} ${features}`).update(weights);
  return hash.digest('hex').slice(0, 16);
}

/** A row that is all zero is left out. */
function networkData({ hidden, width, weights }: Network): NetworkData {
  const features: string[] = [];
  const rows: Buffer[] = [];
  ROW_NAMES.forEach((name, row) => {
    let used = false;
    for (let at = row * width; at < (row + 1) * width && !used; at++) used = weights[at] !== 0;
    if (!used) return;
    features.push(name);
    rows.push(Buffer.from(weights.buffer, 4 * row * width, 4 * width));
  });
  return { hidden, features, weights: Buffer.concat(rows).toString('base64') };
}

export function modelText({ base, games, taught, policies, value, hands }: TrainedModel): string {
  const networks = {
    taught,
    policies: Object.fromEntries(Object.entries(policies).map(([kind, network]) => [kind, networkData(network)])),
    value: networkData(value),
    ...(hands && { hands: networkData(hands) }),
  };
  const file: ModelFile = {
    format: 1,
    kind: 'arrakis-model',
    base,
    games,
    ...networks,
    checksum: checksumOf({ base, ...networks }),
  };
  return `${JSON.stringify(file)}\n`;
}

/** `name` is the bot's, for a refusal. */
export function parseModel(data: unknown, name: string): TrainedModel {
  const refusal = (cause: string): InputError => new InputError(`The model of ${name} cannot be used: ${cause}.`);
  if (!fileSchema.pick({ kind: true }).safeParse(data).success) throw refusal('it was not written by "arrakis train"');
  const file = parseStored(fileSchema, data, `The model of ${name}`);
  if (checksumOf(file) !== file.checksum) throw refusal('it is damaged, since its checksum does not match');
  const unknown = Object.keys(file.policies).find((kind) => !KINDS.some((known) => known === kind));
  if (unknown) throw refusal(`it has a network for "${unknown}", which needs a newer release of Arrakis`);
  try {
    createBot(file.base.name, file.base.weights);
    const policies = Object.fromEntries(Object.entries(file.policies).map(([kind, each]) => [kind, networkFrom(each)]));
    const { base, games, taught, hands } = file;
    return {
      base,
      games,
      taught,
      policies,
      value: networkFrom(file.value),
      ...(hands && { hands: networkFrom(hands) }),
    };
  } catch (error) {
    throw refusal(messageOf(error));
  }
}
