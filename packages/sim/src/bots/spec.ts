import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { BOT_NAMES, createBot } from '@arrakis/bots';
import { z } from 'zod';
import { InputError, messageOf, quoted } from '../input/error.js';
import { isObject, parseStored, readJson, readText } from '../input/files.js';
import { buildFingerprint, isBuildBot, isSameBuildBot, splitBuildBot } from './build-spec.js';

const weightsSchema = z.record(z.string(), z.number());
export type Weights = z.infer<typeof weightsSchema>;

/** A bot as plain data, so that it can be sent to a worker. */
export const botSpecSchema = z.object({
  /** As the user typed it: what reports and repeat commands show. */
  name: z.string(),
  kind: z.enum(['built-in', 'module', 'program', 'build']),
  /** The name without its weights file: a level such as `brutal@200`, a path, `build:DIR:NAME` or `exec:COMMAND`. */
  source: z.string(),
  weights: weightsSchema.optional(),
  /** A hash of a module's text, so that a resumed run or a remote worker notices another version. */
  fingerprint: z.string().optional(),
});
export type BotSpec = z.infer<typeof botSpecSchema>;

const MODULE = /\.[cm]?[jt]s$/i;
/** The colon of a Windows drive is not the one that brings in a weights file. */
const WITH_WEIGHTS = /^((?:[a-z]:[\\/])?[^:]+):(.+)$/i;

/** Reads `LEVEL`, `PATH` or `build:DIR:NAME`, any followed by `:WEIGHTS.json`, or `exec:COMMAND`. Runs none of the bot's code. */
export function parseBot(typed: string): BotSpec {
  const name = typed.trim();
  if (/^exec:/i.test(name)) {
    const command = name.slice('exec:'.length).trim();
    if (command === '') throw new InputError('exec: needs a command, as in "exec:python3 bot.py".');
    return { name, kind: 'program', source: `exec:${command}` };
  }
  if (isBuildBot(name)) return parseBuildBot(name);
  const [, source = name, weightsPath] = (MODULE.test(name) ? null : WITH_WEIGHTS.exec(name)) ?? [];
  if (MODULE.test(source)) {
    const code = readText(source, 'bot module').replaceAll('\r\n', '\n');
    const fingerprint = createHash('sha256').update(code).digest('hex').slice(0, 16);
    return { name, kind: 'module', source, fingerprint, ...(weightsPath && { weights: readWeights(weightsPath) }) };
  }
  return parseBuiltIn(source, weightsPath);
}

function parseBuildBot(name: string): BotSpec {
  const { folder, level, weightsPath } = splitBuildBot(name);
  const [source, fingerprint] = [`build:${folder}:${level}`, buildFingerprint(folder)];
  return { name, kind: 'build', source, fingerprint, ...(weightsPath && { weights: readWeights(weightsPath) }) };
}

function parseBuiltIn(typed: string, weightsPath: string | undefined): BotSpec {
  const source = typed.trim().toLowerCase();
  if (!BOT_NAMES.some((level) => level === source.split('@')[0])) {
    const hint = existsSync(resolve(typed)) ? ` To run that file as a program, write "exec:COMMAND ${typed}".` : '';
    throw new InputError(
      `Unknown bot ${quoted(typed)}. Valid: ${BOT_NAMES.join(', ')}, NAME:WEIGHTS.json, a .js or .ts module, build:DIR:NAME, or exec:COMMAND.${hint}`,
    );
  }
  const name = weightsPath ? `${source}:${weightsPath}` : source;
  const weights = weightsPath ? readWeights(weightsPath) : undefined;
  try {
    createBot(source, weights);
  } catch (error) {
    throw new InputError(`The bot ${name} is refused: ${messageOf(error)}`);
  }
  return { name, kind: 'built-in', source, ...(weights && { weights }) };
}

const weightsFileSchema = z.object({ format: z.literal(1), bot: z.string().optional(), weights: weightsSchema });

export function weightsFile(bot: string, weights: Weights): z.infer<typeof weightsFileSchema> {
  return { format: 1, bot, weights };
}

/** Takes the file that `tune` writes, or a bare object of numbers. */
function readWeights(path: string): Weights {
  const data = readJson(path, 'weights file');
  const source = `The weights file ${path}`;
  if (isObject(data) && ('format' in data || isObject(data.weights))) {
    return parseStored(weightsFileSchema, { format: 1, ...data }, source).weights;
  }
  return parseStored(weightsSchema, data, source);
}

/**
 * Vets a bot that was named by a queue or a stored file rather than by the user. A built-in bot is only data.
 * Any other must be one that the user listed, and what runs is the user's own entry.
 */
export function admitBot(spec: BotSpec, allowed: readonly BotSpec[]): BotSpec {
  if (spec.kind === 'built-in') return spec;
  const same = (own: BotSpec): boolean => {
    if (spec.kind === 'build') return isSameBuildBot(own.source, spec.source);
    return spec.kind === 'module' ? resolve(own.source) === resolve(spec.source) : own.source === spec.source;
  };
  const own = allowed.find((entry) => entry.kind === spec.kind && same(entry));
  if (!own)
    throw new InputError(`The bot ${quoted(spec.source)} is not built in, so it runs only if named by --allow.`);
  if (own.fingerprint !== spec.fingerprint) {
    throw new InputError(`The bot ${own.source} differs from the one that the run was started with.`);
  }
  return { ...own, name: spec.name, weights: spec.weights };
}
