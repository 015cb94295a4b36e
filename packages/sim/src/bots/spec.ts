import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { BOT_NAMES, createBot, declaredWeights } from '@arrakis/bots';
import { z } from 'zod';
import { InputError, messageOf, quoted } from '../input/error.js';
import { onDisk } from '../input/system.js';
import { findBuild, isBuildBot, isSameBuildBot, splitBuildBot } from './build-spec.js';
import { checkWeights, readWeights } from './weights.js';

/** A bot as plain data, so that it can be sent to a worker. */
export const botSpecSchema = z.object({
  /** As the user typed it: what reports and repeat commands show. */
  name: z.string(),
  kind: z.enum(['built-in', 'module', 'program', 'build']),
  /** The name without its weights file: a level such as `brutal@200`, a path, `build:DIR:NAME` or `exec:COMMAND`. */
  source: z.string(),
  weights: z.record(z.string(), z.number()).optional(),
});
export type BotSpec = z.infer<typeof botSpecSchema>;

export const MODULE = /\.[cm]?[jt]s$/i;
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
    onDisk(`read the bot module ${source}`, () => readFileSync(source));
    return { name, kind: 'module', source, ...(weightsPath && { weights: readWeights(weightsPath) }) };
  }
  return parseBuiltIn(source, weightsPath);
}

function parseBuildBot(name: string): BotSpec {
  const { folder, level, weightsPath } = splitBuildBot(name);
  findBuild(folder);
  const source = `build:${folder}:${level}`;
  return { name, kind: 'build', source, ...(weightsPath && { weights: readWeights(weightsPath) }) };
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
  try {
    createBot(source);
  } catch (error) {
    throw new InputError(`The bot ${name} is refused: ${messageOf(error)}`);
  }
  const weights = weightsPath && checkWeights(name, declaredWeights(source), readWeights(weightsPath));
  return { name, kind: 'built-in', source, ...(weights && { weights }) };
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
  return { ...own, name: spec.name, weights: spec.weights };
}
