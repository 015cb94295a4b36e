import { findId } from '@arrakis/engine';
import { z } from 'zod';
import { InputError, quoted } from '../input/error.js';
import { isObject, parseStored, readJson } from '../input/files.js';
import { anyNumber } from '../input/options.js';

export type Weights = Record<string, number>;

export const declaredSchema = z.record(
  z.string(),
  z
    .object({ value: z.number(), min: z.number(), max: z.number() })
    .refine(({ value, min, max }) => min <= value && value <= max, 'value must lie from min to max'),
);
export type DeclaredWeights = z.infer<typeof declaredSchema>;

export function weightsFile(bot: string, weights: Weights): { format: 1; bot: string; weights: Weights } {
  return { format: 1, bot, weights };
}

/** What `tune` writes beside the weights, in `weights.json` or its checkpoint. */
const FIELDS = ['format', 'bot', 'weights', 'ranges', 'curve'];

/** Takes a file that `tune` wrote, or a bare object of numbers. */
export function readWeights(path: string): Weights {
  const data = readJson(path, 'weights file');
  const source = `The weights file ${path}`;
  if (!isObject(data)) throw new InputError(`${source} must hold an object such as {"name": 1.5}.`);
  const entries = Object.entries(data).map(([key, value]) => [findId(key, FIELDS) ?? key, value] as const);
  const file = Object.fromEntries(entries);
  if (!('format' in file || isObject(file.weights))) return numbersOf(data, source);
  if (entries.length > Object.keys(file).length) throw new InputError(`${source} gives one of its fields twice.`);
  if (file.format === '1') file.format = 1;
  const { weights } = parseStored(z.object({ weights: z.record(z.string(), z.unknown()) }), file, source);
  // A note in words does no harm, but anything else would be a weight that is silently dropped.
  const [stray] = entries.find(([key, value]) => !FIELDS.includes(key) && !isNote(value)) ?? [];
  if (stray !== undefined) throw new InputError(`${source} has ${quoted(stray)} beside "weights". Move it inside.`);
  return numbersOf(weights, source);
}

const isNote = (value: unknown): boolean => typeof value === 'string' && !/^[\d\s,.+-]+$/.test(value);

function numbersOf(given: Record<string, unknown>, source: string): Weights {
  const numbers = Object.entries(given).map(([name, value]) => {
    const { data, error } = anyNumber.safeParse(value);
    if (error)
      throw new InputError(`${source}: ${quoted(name)} must be ${error.issues[0]?.message}, not ${quoted(value)}.`);
    return [name, data] as const;
  });
  return Object.fromEntries(numbers);
}

/** The given weights under the names that the bot declares. One that is unknown or out of its range is refused. */
export function checkWeights(bot: string, declared: DeclaredWeights, given: Weights = {}): Weights {
  const names = Object.keys(declared);
  const refusal = (cause: string): InputError => new InputError(`The bot ${bot} is refused: ${cause}.`);
  const weights = new Map<string, number>();
  for (const [typed, value] of Object.entries(given)) {
    const name = names.includes(typed) ? typed : findId(typed, names);
    const range = name === undefined ? undefined : declared[name];
    if (name === undefined || !range)
      throw refusal(`it declares no weight ${quoted(typed)}. Valid: ${names.join(', ') || 'none'}`);
    if (weights.has(name)) throw refusal(`the weight "${name}" is given twice`);
    if (value < range.min || value > range.max)
      throw refusal(`the weight "${name}" must be from ${range.min} to ${range.max}, not ${value}`);
    weights.set(name, value);
  }
  return Object.fromEntries(weights);
}

/** Every declared weight: as given, or else at its own value. */
export function allWeights(bot: string, declared: DeclaredWeights, given?: Weights): Weights {
  const values = Object.entries(declared).map(([name, { value }]) => [name, value] as const);
  return { ...Object.fromEntries(values), ...checkWeights(bot, declared, given) };
}
