import { closeSync, existsSync, mkdirSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { flagWords, gameFlags } from '../farm/command.js';
import { Farm, playSettings, type Footer, type Hooks } from '../farm/farm.js';
import { partOf, runShape, scheduleOf } from '../farm/run.js';
import { Tally, type Totals } from '../farm/tally.js';
import { InputError } from '../input/error.js';
import { onDisk } from '../input/files.js';
import { MAX_GAMES, parseOptions, text, whole } from '../input/options.js';

export interface ExportReport extends Totals, Footer {
  file: string;
  decisions: number;
}

const { redis, resume, only, suite, junit, ...playShape } = runShape;
const exportShape = { ...playShape, games: whole(1, MAX_GAMES).default(100), out: text.default('decisions.jsonl.gz') };

/** Plays the games that `arrakis run` would play with the same options, and writes their decisions. */
export async function exportDecisions(options: object, hooks: Hooks): Promise<ExportReport> {
  const { out, ...given } = parseOptions(exportShape, options);
  const settings = { ...given, resume: false };
  const file = out.endsWith('.gz') ? out : join(out, 'decisions.jsonl.gz');
  if (existsSync(file)) throw new InputError(`${file} already exists. Choose another --out, or delete it.`);
  const part = partOf('export', settings);
  const job = {
    play: { ...playSettings(settings, 'off', part.tables.start?.save), keepDecisions: true },
    total: part.games,
    words: ['export', ...flagWords({ games: part.games, ...gameFlags(settings), bots: settings.bots })],
    plan: { command: 'run' as const },
  };

  return Farm.work(settings, job, hooks, async (farm) => {
    const tally = new Tally();
    const partial = `${file}.partial`;
    const output = onDisk(`write ${file}`, () => {
      mkdirSync(dirname(file), { recursive: true });
      return openSync(partial, 'w');
    });
    // Each game is a gzip member of its own, packed by its worker. Readers treat a row of members as one stream.
    const write = (bytes: Uint8Array): void => onDisk(`write ${file}`, () => writeFileSync(output, bytes));
    let count = 0;
    try {
      for await (const { record, decisions } of farm.games(scheduleOf([part]))) {
        tally.add(record);
        if (!decisions) continue;
        write(decisions);
        count += record.actions;
      }
      if (count === 0) write(gzipSync(''));
    } finally {
      closeSync(output);
    }
    renameSync(partial, file);
    return { file, decisions: count, ...tally.totals() };
  });
}
