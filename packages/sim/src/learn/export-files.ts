/** Joins what was recorded of each game into one file. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { FACTION_IDS } from '@arrakis/engine';
import type { Decisions, ExportFormat } from '../farm/batch.js';
import { entryOf } from '../farm/tally.js';
import { InputError } from '../input/error.js';
import { writeInPieces } from '../input/files.js';
import { Npz } from './npz.js';
import { noDecisions } from './recorders.js';
import { rowSpec, snakeCase } from './rows.js';

export interface Target {
  file: string;
  format: ExportFormat;
}

/** Hands over the games in order. */
type Produce = (keep: (game: Decisions) => void) => Promise<void> | void;

const DEFAULT_FILES = { jsonl: 'decisions.jsonl.gz', npz: 'decisions.npz' };

/** `out` is a file, whose ending gives the format, or else a folder. */
export function targetOf({ out = '.', format: asked }: { out?: string; format?: ExportFormat }): Target {
  const ending = /\.npz$/i.test(out) ? 'npz' : /\.gz$/i.test(out) ? 'jsonl' : undefined;
  if (ending && asked && ending !== asked)
    throw new InputError(`--format is ${asked}, but the name ${out} says ${ending}.`);
  const format = ending ?? asked ?? 'jsonl';
  const file = ending ? out : join(out, DEFAULT_FILES[format]);
  if (existsSync(file)) throw new InputError(`${file} already exists. Choose another --out, or delete it.`);
  return { file, format };
}

function writeLines(file: string, produce: Produce): Promise<void> {
  return writeInPieces(file, async (write) => {
    let isEmpty = true;
    await produce(({ lines }) => {
      if (lines) write(lines);
      isEmpty = false;
    });
    if (isEmpty) write(gzipSync(''));
  });
}

function writeArrays(file: string, produce: Produce): Promise<void> {
  const bots = new Map<string, number>();
  /** Each game's offsets count from 0, and the file's go on from game to game. */
  const ends = new Map<string, bigint>();

  function appendOffsets(npz: Npz, name: string, offsets: Iterable<number>): void {
    const end = ends.get(name);
    const moved = BigInt64Array.from(offsets, (offset) => BigInt(offset) + (end ?? 0n));
    ends.set(name, moved.at(-1) ?? 0n);
    npz.append(name, end === undefined ? moved : moved.subarray(1));
  }

  function append(npz: Npz, { arrays = {}, bots: players = [] }: Decisions): void {
    npz.append(
      'bots',
      Int32Array.from(players, (bot) => entryOf(bots, bot, () => bots.size)),
    );
    for (const [name, numbers] of Object.entries(arrays)) {
      if (name.endsWith('Offsets')) appendOffsets(npz, snakeCase(name), numbers);
      else npz.append(snakeCase(name), numbers, name === 'shares' ? FACTION_IDS.length : undefined);
    }
  }

  return Npz.write(file, async (npz) => {
    npz.append('format', Int32Array.of(1));
    // So that every array is there, also if no game is.
    append(npz, noDecisions());
    await produce((game) => append(npz, game));
    const { observationNames, candidateNames, factions, decisions } = rowSpec();
    const names = {
      observationNames,
      candidateNames,
      factionNames: factions,
      decisionNames: decisions,
      botNames: [...bots.keys()],
    };
    for (const [name, texts] of Object.entries(names)) npz.setTexts(snakeCase(name), texts);
  });
}

/** The file appears whole or not at all. Returns how many decisions it holds. */
export async function writeDecisions({ file, format }: Target, produce: Produce): Promise<number> {
  let decisions = 0;
  await (format === 'npz' ? writeArrays : writeLines)(file, (keep) =>
    produce((game) => {
      keep(game);
      decisions += game.count;
    }),
  );
  return decisions;
}
