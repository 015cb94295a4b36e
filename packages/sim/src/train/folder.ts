/** A training folder: the best model so far, and all that a killed run needs to go on. */
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import { ROW_NAMES } from '@arrakis/bots/learning';
import { z } from 'zod';
import { changeOfCode, codeSchema, type Code } from '../farm/code.js';
import { commandLine } from '../farm/command.js';
import { takeLock } from '../farm/lock.js';
import { InputError, messageOf } from '../input/error.js';
import { parseStored, writeWhole } from '../input/files.js';
import { flagName } from '../input/options.js';
import { onDisk } from '../input/system.js';
import { CHECKPOINT, isTrainingFolder, MODEL_FILE } from './model-file.js';

const floats = z.instanceof(Float32Array);

const trialSchema = z.object({
  /** How many games the run had played. */
  games: z.number(),
  pairs: z.number(),
  /** Against the bot that the run started from. */
  score: z.number(),
  ci95: z.tuple([z.number(), z.number()]),
  /** Whether this model became the best so far. */
  kept: z.boolean(),
});
/** A paired match against the start, on seeds that training never plays. */
export type Trial = z.infer<typeof trialSchema>;

const progressSchema = z.object({
  /** The rounds that have been learned from. */
  rounds: z.int(),
  learner: z.record(
    z.string(),
    z.object({ weights: floats, means: floats, squares: floats, started: z.instanceof(Uint8Array), steps: z.int() }),
  ),
  games: z.int(),
  /** Model files: the one that plays the next round, the past selves of the league, and the best. */
  next: z.string(),
  past: z.array(z.object({ model: z.string(), since: z.int() })),
  best: z.string().nullable(),
  trials: z.array(trialSchema),
  curve: z.array(z.object({ games: z.number(), crossEntropy: z.number(), entropy: z.number().nullable() })),
});
export type Progress = z.infer<typeof progressSchema>;

const checkpointSchema = z.object({
  format: z.literal(1),
  plan: z.record(z.string(), z.unknown()),
  words: z.array(z.string()).optional(),
  code: codeSchema,
  progress: progressSchema,
});

interface Opening {
  /** All that decides the model. */
  plan: Record<string, unknown>;
  /** The command that says so, without its folder. */
  words: string[];
  code: Code;
  resume: boolean;
  allowChanges: boolean;
}

export class TrainingFolder {
  readonly stored: Progress | undefined;
  readonly close: () => void;
  readonly modelFile: string;
  readonly #plan: Opening['plan'];
  readonly #words: string[];
  readonly #code: Code;

  constructor(
    readonly path: string,
    { plan, words, code, resume, allowChanges }: Opening,
  ) {
    this.#plan = JSON.parse(JSON.stringify(plan)) as Opening['plan'];
    this.#words = words;
    this.#code = code;
    this.modelFile = join(path, MODEL_FILE);
    // A run that was killed before its first checkpoint has left its folder, and starts again.
    if (resume && !existsSync(path))
      throw new InputError(
        `There is no folder ${path} to resume. Name the run's folder with --out, or leave out --resume to start one.`,
      );
    onDisk(`make the folder ${path}`, () => mkdirSync(path, { recursive: true }));
    const hasRun = isTrainingFolder(path);
    if (hasRun && !resume)
      throw new InputError(`${path} already holds a training run. Add --resume, or choose another --out.`);
    if (!hasRun && readdirSync(path).some((name) => name.endsWith('.json')))
      throw new InputError(`${path} holds other work, and no training run to resume. Choose another --out.`);
    if (hasRun) this.stored = this.#read(allowChanges);
    this.close = takeLock(join(path, 'lock'));
  }

  /** The checkpoint goes first, so a model is never on disk without one. */
  save(progress: Progress): void {
    const checkpoint = { format: 1, plan: this.#plan, words: this.#words, code: this.#code, progress };
    writeWhole(join(this.path, CHECKPOINT), gzipSync(serialize(checkpoint), { level: 1 }));
    if (progress.best) writeWhole(this.modelFile, progress.best);
  }

  #read(allowChanges: boolean): Progress {
    const file = join(this.path, CHECKPOINT);
    let data: unknown;
    try {
      data = deserialize(gunzipSync(readFileSync(file)));
    } catch (error) {
      throw new InputError(
        `${file} is damaged (${messageOf(error)}). Train on with --from learned:${this.path} and another --out.`,
      );
    }
    const { plan, words, code, progress } = parseStored(checkpointSchema, data, file);
    const differs = Object.keys({ ...plan, ...this.#plan }).find(
      (key) => !isDeepStrictEqual(plan[key], this.#plan[key]),
    );
    if (differs) {
      const how = words ? commandLine([...words, '--out', this.path, '--resume']) : 'the options that it had';
      const more = progress.best ? `To train its model on, use --from learned:${this.path} and another --out. ` : '';
      throw new InputError(
        `The run in ${this.path} was started with another ${flagName(differs)}. ${more}Resume it with ${how}`,
      );
    }
    const change = changeOfCode(code, this.#code);
    if (change && !allowChanges)
      throw new InputError(`Resuming ${this.path} would go on with ${change}. Add --allow-changes to do so.`);
    const sizes = Object.values(progress.learner).map(({ started }) => started.length);
    if (sizes.some((size) => size !== ROW_NAMES.length))
      throw new InputError(
        `${file} has the features of another release. Train on with --from learned:${this.path} and another --out.`,
      );
    return progress;
  }
}
