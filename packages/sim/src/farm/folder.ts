import * as fs from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { firstDifference } from '../game/difference.js';
import { recordSchema, type GameRecord } from '../game/record.js';
import { InputError } from '../input/error.js';
import { parseStored, readJson, writeJson } from '../input/files.js';
import { onDisk } from '../input/system.js';
import { changeOfCode, codeSchema, type Code } from './code.js';
import { commandLine } from './command.js';
import { Journal } from './journal.js';
import { takeLock } from './lock.js';

const manifestSchema = z.object({
  format: z.literal(1),
  ...codeSchema.shape,
  /** Each other version of the code that has added games, with the first of them. */
  resumedBy: z.array(codeSchema.extend({ from: z.number() })).default([]),
  /** The arguments that started the run, without those that say where it is played or kept. */
  words: z.array(z.string()),
  /** Everything that decides the games, with files read and names resolved. */
  plan: z.looseObject({ command: z.enum(['run', 'match', 'tournament', 'tune']) }),
});
export type Manifest = z.infer<typeof manifestSchema>;

const MANIFEST = 'run.json';
const GAMES = 'games.jsonl';
const LOCK = 'lock';

export function readManifest(path: string): Manifest {
  const file = join(path, MANIFEST);
  if (!fs.existsSync(file))
    throw new InputError(`${path} is not a run folder: it has no ${MANIFEST}. Make one with --out.`);
  return parseStored(manifestSchema, readJson(file, 'run file'), file);
}

/** Yields the whole lines of `games.jsonl`, each with the offset of its end. A line that a kill cut short is left out. */
export async function* readRecords(path: string): AsyncGenerator<{ record: GameRecord; end: number }> {
  const file = join(path, GAMES);
  if (!fs.existsSync(file)) return;
  let rest: Buffer = Buffer.alloc(0);
  let end = 0;
  let index = 0;
  for await (const chunk of fs.createReadStream(file)) {
    rest = Buffer.concat([rest, chunk as Buffer]);
    for (let cut = rest.indexOf('\n'); cut >= 0; cut = rest.indexOf('\n')) {
      const line = rest.toString('utf8', 0, cut).trim();
      rest = rest.subarray(cut + 1);
      end += cut + 1;
      if (line !== '') yield { record: parseRecord(line, index++, file), end };
    }
  }
}

function parseRecord(line: string, index: number, file: string): GameRecord {
  const source = `Record ${index + 1} of ${file}`;
  const advice = 'Delete it and the lines after it, and --resume will play those games again.';
  let data: unknown;
  try {
    data = JSON.parse(line);
  } catch {
    throw new InputError(`${source} is not valid JSON. ${advice}`);
  }
  const record = parseStored(recordSchema, data, source);
  if (record.index !== index) throw new InputError(`${source} is game ${record.index}, not game ${index}. ${advice}`);
  return record;
}

interface Opening extends Pick<Manifest, 'words' | 'plan'> {
  code: Code;
  resume: boolean;
  allowChanges: boolean;
}

/** A run folder open for writing. Records are appended in game order, so it always holds the start of the run. */
export class RunFolder {
  readonly manifest: Manifest;
  /** How this code differs from that which played the last games, if it does. */
  readonly change: string | null;
  private readonly code: Code;
  private games: Journal | undefined;
  private readonly unlock: () => void;

  constructor(
    readonly path: string,
    { words, plan, code, resume, allowChanges }: Opening,
  ) {
    onDisk(`create the folder ${path}`, () => fs.mkdirSync(path, { recursive: true }));
    const exists = [MANIFEST, GAMES].some((name) => fs.existsSync(join(path, name)));
    if (exists && !resume) {
      throw new InputError(`${path} already holds a run. Add --resume to continue it, or choose another folder.`);
    }
    this.code = code;
    this.manifest = exists ? readManifest(path) : { format: 1, ...code, resumedBy: [], words, plan };
    if (exists) refuseOtherRun(path, this.manifest, plan, code);
    this.change = changeOfCode(this.manifest.resumedBy.at(-1) ?? this.manifest, code);
    if (this.change && !allowChanges) {
      throw new InputError(
        `Cannot resume ${path} with ${this.change}: it may play differently. Add --allow-changes to go on, with the totals split, or choose another folder.`,
      );
    }
    this.unlock = takeLock(join(path, LOCK));
    try {
      if (!exists) writeJson(join(path, MANIFEST), this.manifest);
    } catch (error) {
      this.unlock();
      throw error;
    }
  }

  /** Yields the games played so far, then drops any torn line after them. Read it to its end before appending. */
  async *stored(): AsyncGenerator<GameRecord> {
    let length = 0;
    for await (const { record, end } of readRecords(this.path)) {
      length = end;
      yield record;
    }
    const file = join(this.path, GAMES);
    if (fs.existsSync(file)) onDisk(`write ${file}`, () => fs.truncateSync(file, length));
  }

  append(record: GameRecord): void {
    this.checkInPlace();
    if (!this.games) this.noteCode(record.index);
    this.games ??= new Journal(join(this.path, GAMES));
    this.games.write(`${JSON.stringify(record)}\n`);
  }

  checkInPlace(): void {
    if (fs.existsSync(join(this.path, MANIFEST)) && this.games?.isInPlace !== false) return;
    throw new InputError(
      `The run folder ${this.path}, or a file of it, was removed or replaced in mid-run, so its games are not being kept.`,
    );
  }

  /** A run that was refused before its first game must not stand in the way of the corrected command. */
  forgetIfEmpty(): void {
    if (!fs.existsSync(join(this.path, GAMES))) fs.rmSync(join(this.path, MANIFEST), { force: true });
  }

  close(): void {
    this.games?.close();
    this.unlock();
  }

  /** Records who plays from this game on. Later entries are of games that the user has deleted. */
  private noteCode(from: number): void {
    const { manifest, code } = this;
    const resumedBy = manifest.resumedBy.filter((entry) => entry.from < from);
    if (changeOfCode(resumedBy.at(-1) ?? manifest, code)) resumedBy.push({ ...code, from });
    if (isDeepStrictEqual(resumedBy, manifest.resumedBy)) return;
    manifest.resumedBy = resumedBy;
    writeJson(join(this.path, MANIFEST), manifest);
  }
}

function refuseOtherRun(path: string, stored: Manifest, plan: Manifest['plan'], { build }: Code): void {
  // Code is compared apart, though 0.1.0 kept fingerprints in the plan. Another build may write the same position otherwise.
  const ignored = stored.build === build ? [] : ['fingerprint', 'save'];
  const settingsOf = (each: object): unknown =>
    JSON.parse(
      JSON.stringify(each, (key, value: unknown) =>
        ignored.includes(key) && typeof value === 'string' ? undefined : value,
      ),
    );
  const difference = firstDifference(settingsOf(stored.plan), settingsOf(plan), '');
  if (!difference) return;
  const { path: setting, left, right } = difference;
  const values = left.length + right.length < 160 ? `was ${left} and is now ${right}` : 'has changed';
  throw new InputError(
    `Cannot resume ${path} with other settings: ${setting.slice(1)} ${values}. It was started with: ${commandLine(stored.words)}`,
  );
}
