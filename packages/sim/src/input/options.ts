import { availableParallelism } from 'node:os';
import { findId } from '@arrakis/engine';
import { z } from 'zod';
import { InputError, quoted } from './error.js';
import { isObject, readJson } from './files.js';
import { splitList } from './names.js';

// Flags, config files and library calls all pass through these schemas, so each takes typed text as well as values.

const PLAIN_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[1-9]\d{0,2}([,_\s'’]\d{3})+$/;
const GROUPED_BY_POINTS = /^[1-9]\d{0,2}(\.\d{3})+$/;

/** Text that is no number stays text, for the schema to refuse. */
function toNumber(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const text = value.trim();
  return GROUPED.test(text) ? Number(text.replace(/\D/g, '')) : PLAIN_NUMBER.test(text) ? Number(text) : value;
}

/** Countries differ on which of `,` and `.` marks thousands, so a form that could mean either is refused. */
function readable(isAmbiguous: (text: string) => boolean, error: string): z.ZodType {
  return z
    .unknown()
    .refine((value) => typeof value !== 'string' || !isAmbiguous(value.trim()), { error })
    .transform(toNumber);
}

export function whole(min: number, max: number): z.ZodType<number> {
  const error = `a whole number from ${min} to ${max}`;
  return readable(
    (text) => GROUPED_BY_POINTS.test(text),
    'written without a point, which could mark thousands or a fraction',
  ).pipe(z.int({ error }).min(min, { error }).max(max, { error }));
}

const noComma = readable(
  (text) => /^[+-]?[\d.]*,[\d,.]+$/.test(text),
  'written without a comma, which could mark thousands or a fraction',
);

export function decimal(min: number, max: number): z.ZodType<number> {
  const error = `a number from ${min} to ${max}`;
  return noComma.pipe(z.number({ error }).min(min, { error }).max(max, { error }));
}

export const anyNumber: z.ZodType<number> = noComma.pipe(z.number({ error: 'a number' }));

export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  const tidy = (value: unknown): unknown => (typeof value === 'string' ? (findId(value, words) ?? value) : value);
  return z.preprocess(tidy, z.enum(words, { error: `one of ${words.join(', ')}` }));
}

/** A longer number has lost digits before it gets here. */
const isExact = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER;

export const text = z.preprocess(
  (value) => (isExact(value) ? String(value) : value),
  z
    .string({ error: 'text, in quotes' })
    .min(1, { error: 'text that is not empty' })
    .max(1000, { error: 'under 1000 characters' }),
);

export const list = z.preprocess(
  (value) => (typeof value === 'string' ? splitList(value) : Array.isArray(value) ? value.map(String) : value),
  z.array(z.string().trim(), { error: 'a list separated by commas' }),
);

const yesOrNo = z.union([z.boolean(), z.stringbool()], { error: 'true or false' });
export const flag = yesOrNo.default(false);

export const MAX_GAMES = 1_000_000_000;
export const DEFAULT_BOT_TIMEOUT = 10;
export const DEFAULT_MAX_ACTIONS = 20_000;

/** What is played. */
export const tableShape = {
  rules: oneOf(['basic', 'advanced', 'random']).optional(),
  factions: list.optional(),
  include: list.optional(),
  players: z.union([whole(2, 6), oneOf(['random'])], { error: 'a number from 2 to 6, or random' }).optional(),
  modules: list.optional(),
  houseRules: list.optional(),
  turns: whole(1, 15).optional(),
  from: text.optional(),
  sameDeal: yesOrNo.optional(),
};

/** How it is played and where it is kept. */
export const farmShape = {
  ...tableShape,
  seed: text.default('arrakis'),
  check: oneOf(['full', 'sample', 'off']).optional(),
  workers: whole(1, 256).default(availableParallelism()),
  botTimeout: decimal(0.01, 86_400).default(DEFAULT_BOT_TIMEOUT),
  maxActions: whole(1, 1_000_000).default(DEFAULT_MAX_ACTIONS),
  out: text.optional(),
  resume: flag,
  allowChanges: flag,
  failures: text.optional(),
  replays: text.optional(),
  log: text.optional(),
  redis: text.optional(),
};

export type TableSettings = z.output<z.ZodObject<typeof tableShape>>;
export type FarmSettings = z.output<z.ZodObject<typeof farmShape>>;

/** The options of every function that plays games. Each is the command-line flag of the same name. */
export interface FarmOptions {
  rules?: 'basic' | 'advanced' | 'random';
  /** A list, `base` or `random`. */
  factions?: string | readonly string[];
  include?: string | readonly string[];
  players?: number | 'random';
  /** A list, `none`, `all` or `random`. */
  modules?: string | readonly string[];
  /** A list of house rules or of their sets, `none` or `random`. */
  houseRules?: string | readonly string[];
  turns?: number;
  from?: string;
  /** With `from`: keep its decks as they lie, instead of dealing the unseen cards afresh for each seed. */
  sameDeal?: boolean;
  seed?: string;
  check?: 'full' | 'sample' | 'off';
  workers?: number;
  botTimeout?: number;
  maxActions?: number;
  config?: string;
  out?: string;
  resume?: boolean;
  /** With `resume`: go on although the build or a bot's code has changed. The report then has `parts`. */
  allowChanges?: boolean;
  failures?: string;
  replays?: string;
  log?: string;
  redis?: string;
}

export function flagName(key: string): string {
  return `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Checks options against their shape. A `config` option names a JSON file of more; those given directly win. */
export function parseOptions<Shape extends z.ZodRawShape>(shape: Shape, options: object): z.output<z.ZodObject<Shape>> {
  const { config, ...direct } = options as Record<string, unknown>;
  const keys = Object.keys(shape);
  const fromFile = config === undefined ? {} : readConfig(String(config), keys);
  const fromCaller = withKnownKeys(direct, keys, '');
  const given = { ...fromFile, ...fromCaller };
  const parsed = z.object(shape).safeParse(given);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const key = String(issue?.path[0]);
  if (!(key in given)) throw new InputError(`${flagName(key)} is required.`);
  const where = key in fromCaller ? flagName(key) : `"${key}" in ${String(config)}`;
  throw new InputError(`${where} must be ${issue?.message}, not ${quoted(given[key])}.`);
}

/** Its numbers are read from their text, just as a flag's are. */
function readConfig(path: string, keys: string[]): Record<string, unknown> {
  const config = readJson(path, 'config file', String);
  if (!isObject(config)) throw new InputError(`The config file ${path} must hold an object such as {"games": 100}.`);
  return withKnownKeys(config, keys, ` in ${path}`);
}

function withKnownKeys(options: Record<string, unknown>, keys: string[], where: string): Record<string, unknown> {
  const known: Record<string, unknown> = {};
  for (const [typed, value] of Object.entries(options)) {
    if (value === undefined || value === null) continue;
    const key = findId(typed, keys);
    if (key === undefined) throw new InputError(`Unknown setting ${quoted(typed)}${where}. Valid: ${keys.join(', ')}.`);
    if (key in known) throw new InputError(`The setting "${key}" is given twice${where}.`);
    known[key] = value;
  }
  return known;
}
