import * as fs from 'node:fs';
import { join } from 'node:path';
import { RULES_VERSION } from '@arrakis/engine';
import { z } from 'zod';
import { firstDifference } from '../game/difference.js';
import { recordSchema, type GameRecord } from '../game/record.js';
import { InputError } from '../input/error.js';
import { onDisk, parseStored, readJson, writeJson } from '../input/files.js';
import { buildId } from './build-id.js';
import { commandLine } from './command.js';
import { takeLock } from './lock.js';

const manifestSchema = z.object({
  format: z.literal(1),
  rulesVersion: z.number(),
  build: z.string(),
  /** Each other build that has added games, with the first of them. */
  resumedBy: z.array(z.object({ build: z.string(), rulesVersion: z.number(), from: z.number() })).default([]),
  /** The arguments that started the run, without those that say where it is played or kept. */
  words: z.array(z.string()),
  /** Everything that decides the games, with files read and names resolved. */
  plan: z.looseObject({ command: z.enum(['run', 'match', 'tournament', 'tune']) }),
});
export type Manifest = z.infer<typeof manifestSchema>;

const MANIFEST = 'run.json';
const GAMES = 'games.jsonl';
const LOCK = 'lock';

const thisBuild = (): Pick<Manifest, 'rulesVersion' | 'build'> => ({ rulesVersion: RULES_VERSION, build: buildId() });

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

/** A run folder open for writing. Records are appended in game order, so it always holds the start of the run. */
export class RunFolder {
  private games: number | undefined;
  private readonly manifest: Manifest;

  constructor(
    readonly path: string,
    { words, plan }: Pick<Manifest, 'words' | 'plan'>,
    resume: boolean,
  ) {
    onDisk(`create the folder ${path}`, () => fs.mkdirSync(path, { recursive: true }));
    const exists = [MANIFEST, GAMES].some((name) => fs.existsSync(join(path, name)));
    if (exists && !resume) {
      throw new InputError(`${path} already holds a run. Add --resume to continue it, or choose another folder.`);
    }
    const fresh: Manifest = { format: 1, ...thisBuild(), resumedBy: [], words, plan };
    this.manifest = exists ? readManifest(path) : fresh;
    if (exists) refuseOtherRun(path, this.manifest, plan);
    takeLock(join(path, LOCK));
    if (!exists) writeJson(join(path, MANIFEST), fresh);
  }

  /** What to tell the user if the folder was begun by other code than this. */
  get warning(): string | null {
    const { build, rulesVersion } = this.manifest;
    if (build === buildId()) return null;
    const rules = rulesVersion === RULES_VERSION ? '' : `, under rules version ${rulesVersion} (now ${RULES_VERSION})`;
    return `${this.path} was begun by another build${rules}, which may have played differently.`;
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
    const { manifest } = this;
    if ((manifest.resumedBy.at(-1) ?? manifest).build !== buildId()) {
      manifest.resumedBy.push({ ...thisBuild(), from: record.index });
      writeJson(join(this.path, MANIFEST), manifest);
    }
    const file = join(this.path, GAMES);
    onDisk(`write ${file}`, () => {
      this.games ??= fs.openSync(file, 'a');
      fs.writeFileSync(this.games, `${JSON.stringify(record)}\n`);
    });
  }

  /** A run that was refused before its first game must not stand in the way of the corrected command. */
  forgetIfEmpty(): void {
    if (!fs.existsSync(join(this.path, GAMES))) fs.rmSync(join(this.path, MANIFEST), { force: true });
  }

  close(): void {
    if (this.games !== undefined) fs.closeSync(this.games);
    fs.rmSync(join(this.path, LOCK), { force: true });
  }
}

function refuseOtherRun(path: string, stored: Manifest, plan: Manifest['plan']): void {
  const difference = firstDifference(stored.plan, JSON.parse(JSON.stringify(plan)), '');
  if (!difference) return;
  const { path: setting, left, right } = difference;
  const values = left.length + right.length < 160 ? `was ${left} and is now ${right}` : 'has changed';
  throw new InputError(
    `Cannot resume ${path} with other settings: ${setting.slice(1)} ${values}. It was started with: ${commandLine(stored.words)}`,
  );
}
