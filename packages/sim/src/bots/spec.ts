import { existsSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { BOT_NAMES, createBot, declaredWeights, retiredWeights, SPARRING_NAMES } from '@arrakis/bots';
import { findId } from '@arrakis/engine';
import { z } from 'zod';
import { InputError, messageOf, quoted } from '../input/error.js';
import { onDisk } from '../input/system.js';
import { isTrainingFolder, MODEL_FILE } from '../train/model-file.js';
import { findBuild, isBuildBot, isSameBuildBot, splitBuildBot } from './build-spec.js';
import { readLearned } from './learned.js';
import { modelSchema, readModel } from './model.js';
import { checkWeights, readWeights } from './weights.js';

/** Bots named as `KIND:PATH`, which are a model and no code. */
const MODEL_KINDS = ['learned', 'onnx'] as const;

/** A bot as plain data, so that it can be sent to a worker. */
export const botSpecSchema = z.object({
  /** As the user typed it: what reports and repeat commands show. */
  name: z.string(),
  kind: z.enum(['built-in', 'module', 'program', 'build', ...MODEL_KINDS]),
  /** The name without its weights file: a level such as `brutal@200`, a path, `build:DIR:NAME`, `exec:COMMAND` or `onnx:FILE`. */
  source: z.string(),
  weights: z.record(z.string(), z.number()).optional(),
  /** Weights in its file that this release no longer has. */
  retired: z.array(z.string()).optional(),
  /** The file that `source` names. It is read once, where the bot is named, and travels with it. */
  model: modelSchema.optional(),
});
export type BotSpec = z.infer<typeof botSpecSchema>;

/** What a name says by itself. */
type BotName = Pick<BotSpec, 'name' | 'kind' | 'source'> & { weightsPath?: string | undefined };

export const MODULE = /\.[cm]?[jt]s$/i;
/** The colon of a Windows drive is not the one that brings in a weights file. */
const WITH_WEIGHTS = /^((?:[a-z]:[\\/])?[^:]+):(.+)$/i;

const isModelKind = (kind: BotSpec['kind']): boolean => MODEL_KINDS.some((each) => each === kind);
const afterKind = (source: string): string => source.slice(source.indexOf(':') + 1).trim();

/** Reads no file. */
function splitName(typed: string): BotName {
  const name = typed.trim();
  if (/^exec:/i.test(name)) {
    if (afterKind(name) === '') throw new InputError('exec: needs a command, as in "exec:python3 bot.py".');
    return { name, kind: 'program', source: `exec:${afterKind(name)}` };
  }
  const kind = MODEL_KINDS.find((each) => name.toLowerCase().startsWith(`${each}:`));
  if (kind) {
    if (afterKind(name) === '') throw new InputError(`${kind}: needs the path of a model after its colon.`);
    return { name, kind, source: `${kind}:${afterKind(name)}` };
  }
  if (isBuildBot(name)) {
    const { folder, level, weightsPath } = splitBuildBot(name);
    return { name, kind: 'build', source: `build:${folder}:${level}`, weightsPath };
  }
  const [, source = name, weightsPath] = (MODULE.test(name) ? null : WITH_WEIGHTS.exec(name)) ?? [];
  return { name, kind: MODULE.test(source) ? 'module' : 'built-in', source, weightsPath };
}

/**
 * Reads `LEVEL`, `PATH` or `build:DIR:NAME`, any followed by `:WEIGHTS.json`, or `exec:COMMAND`, or a model such as
 * `onnx:FILE`. Runs none of the bot's code.
 */
export function parseBot(typed: string): BotSpec {
  const { name, kind, source, weightsPath } = splitName(typed);
  if (kind === 'built-in') return parseBuiltIn(source, weightsPath);
  if (kind === 'learned') return { name, kind, source, model: readLearned(afterKind(source), name) };
  if (isModelKind(kind)) return { name, kind, source, model: readModel(afterKind(source)) };
  if (kind === 'build') findBuild(splitBuildBot(source).folder);
  if (kind === 'module') onDisk(`read the bot module ${source}`, () => readFileSync(source));
  return { name, kind, source, ...(weightsPath && { weights: readWeights(weightsPath) }) };
}

/** Whether the bot of this name brings no code of its own. Reads no file. */
export function isDataOnly(name: string): boolean {
  const { kind } = splitName(name);
  return kind === 'built-in' || isModelKind(kind);
}

const BUILT_IN_NAMES = [...BOT_NAMES, ...SPARRING_NAMES];

const isLevel = (source: string): boolean => BUILT_IN_NAMES.some((level) => level === source.split('@')[0]);

/** Whether a word is written as a bot's name is. Reads no file. */
export function looksLikeBot(word: string): boolean {
  const { kind, source } = splitName(word);
  return kind !== 'built-in' || isLevel(source.toLowerCase());
}

/** For a path that was given with no `KIND:` before it. */
function howToName(path: string): string {
  if (isTrainingFolder(path) || basename(path) === MODEL_FILE) return `To seat that model, write "learned:${path}".`;
  if (/\.onnx$/i.test(path)) return `To seat that network, write "onnx:${path}".`;
  return `To run that file as a program, write "exec:COMMAND ${path}".`;
}

function parseBuiltIn(typed: string, weightsPath: string | undefined): BotSpec {
  const source = typed.trim().toLowerCase();
  if (!isLevel(source)) {
    const hint = existsSync(resolve(typed)) ? ` ${howToName(typed)}` : '';
    throw new InputError(
      `Unknown bot ${quoted(typed)}. Valid: ${BUILT_IN_NAMES.join(', ')}, NAME:WEIGHTS.json, a .js or .ts module, build:DIR:NAME, learned:PATH, onnx:FILE, or exec:COMMAND.${hint}`,
    );
  }
  const name = weightsPath ? `${source}:${weightsPath}` : source;
  try {
    createBot(source);
  } catch (error) {
    throw new InputError(`The bot ${name} is refused: ${messageOf(error)}`);
  }
  if (!weightsPath) return { name, kind: 'built-in', source };
  const given = Object.entries(readWeights(weightsPath));
  const retired = given.map(([key]) => key).filter((key) => findId(key, retiredWeights(source)));
  const kept = Object.fromEntries(given.filter(([key]) => !retired.includes(key)));
  const weights = checkWeights(name, declaredWeights(source), kept);
  return { name, kind: 'built-in', source, weights, ...(retired.length > 0 && { retired }) };
}

/** What the user should know of how a bot's name was read. */
export function noticesOf({ name, retired }: BotSpec): string[] {
  return retired ? [`The bot ${name} no longer has these weights, so they are dropped: ${retired.join(', ')}.`] : [];
}

function isSameSource(one: BotName, other: BotName): boolean {
  if (one.kind !== other.kind) return false;
  if (one.kind === 'build') return isSameBuildBot(one.source, other.source);
  if (isModelKind(one.kind)) return resolve(afterKind(one.source)) === resolve(afterKind(other.source));
  return one.kind === 'module' ? resolve(one.source) === resolve(other.source) : one.source === other.source;
}

/**
 * Vets a bot that came from a queue. A built-in bot is only data, and so is a model, whose path is never read.
 * Any other must be one that the user listed, and what runs is the user's own entry.
 */
export function admitBot(spec: BotSpec, allowed: readonly BotSpec[]): BotSpec {
  if (spec.kind === 'built-in' || isModelKind(spec.kind)) return spec;
  const own = allowed.find((entry) => isSameSource(entry, spec));
  if (!own)
    throw new InputError(`The bot ${quoted(spec.source)} is not built in, so it runs only if named by --allow.`);
  return { ...own, name: spec.name, weights: spec.weights };
}

/** Vets a name that came from a replay. No path in it is read: the bot is a plain level, or one that the user listed. */
export function admitName(typed: string, allowed: readonly BotSpec[]): BotSpec {
  const wanted = splitName(typed);
  if (wanted.kind === 'built-in' && !wanted.weightsPath) return parseBot(typed);
  const weightsOf = ({ weightsPath }: BotName): string | undefined => weightsPath && resolve(weightsPath);
  const own = allowed.find(
    (entry) => isSameSource(entry, wanted) && weightsOf(splitName(entry.name)) === weightsOf(wanted),
  );
  if (!own) throw new InputError(`The bot ${quoted(typed)} needs files of yours, so it runs only if named by --allow.`);
  return { ...own, name: wanted.name };
}
