import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { flagWords, gameFlags } from '../farm/command.js';
import { Farm, playSettings, type Footer, type Hooks } from '../farm/farm.js';
import { partOf, runShape, scheduleOf } from '../farm/run.js';
import { Tally, type Totals } from '../farm/tally.js';
import { FaultError } from '../game/fault.js';
import { InputError } from '../input/error.js';
import { writeInPieces } from '../input/files.js';
import { flagName, MAX_GAMES, parseOptions, text, whole } from '../input/options.js';
import { notedFault, readReplay, replaysAt, rulesWarning } from '../replay/review.js';
import { decisionLines } from './decisions.js';

interface Exported {
  file: string;
  decisions: number;
}

const DEFAULT_FILE = 'decisions.jsonl.gz';
const outShape = { out: text.default(DEFAULT_FILE) };
const { redis, resume, allowChanges, only, suite, junit, markdown, ...playShape } = runShape;
const exportShape = { ...playShape, ...outShape, games: whole(1, MAX_GAMES).default(100) };

/** Each game is a gzip member of its own. Readers treat a row of members as one stream. */
type Keep = (member: Uint8Array, decisions: number) => void;

/** The file appears whole or not at all. */
async function writeDecisions(out: string, produce: (keep: Keep) => Promise<void> | void): Promise<Exported> {
  const file = out.endsWith('.gz') ? out : join(out, DEFAULT_FILE);
  if (existsSync(file)) throw new InputError(`${file} already exists. Choose another --out, or delete it.`);
  let decisions = 0;
  await writeInPieces(file, async (write) => {
    await produce((member, count) => {
      write(member);
      decisions += count;
    });
    if (decisions === 0) write(gzipSync(''));
  });
  return { file, decisions };
}

/** Plays the games that `arrakis run` would play with the same options, and writes their decisions. */
export async function exportDecisions(options: object, hooks: Hooks): Promise<Exported & Totals & Footer> {
  const { out, ...given } = parseOptions(exportShape, options);
  const settings = { ...given, resume: false, allowChanges: false };
  const part = partOf('export', settings);
  const job = {
    play: { ...playSettings(settings, 'off', part.tables.start), keepDecisions: true },
    bots: part.seating.bots,
    total: part.games,
    words: ['export', ...flagWords({ games: part.games, ...gameFlags(settings), bots: settings.bots })],
    plan: { command: 'run' as const },
  };

  return Farm.work(settings, job, hooks, async (farm) => {
    const tally = new Tally();
    const exported = await writeDecisions(out, async (keep) => {
      for await (const { record, decisions } of farm.games(scheduleOf([part]))) {
        tally.add(record);
        if (decisions) keep(decisions, record.actions);
      }
    });
    return { ...exported, ...tally.totals() };
  });
}

/** Writes the decisions of stored games, whoever played them. Those that failed or are not over are left out. */
export async function exportReplays(
  paths: readonly string[],
  options: object,
): Promise<Exported & { games: number; unfinished: number }> {
  const clash = Object.keys(options).find((key) => key !== 'out');
  if (clash) throw new InputError(`Replays are games already played, so ${flagName(clash)} cannot be used with them.`);
  const files = paths.flatMap(replaysAt);
  let games = 0;
  const exported = await writeDecisions(parseOptions(outShape, options).out, (keep) => {
    for (const file of files) {
      const replay = readReplay(file);
      if (notedFault(replay)) continue;
      try {
        const lines = decisionLines(replay, games);
        if (lines === null) continue;
        keep(gzipSync(lines), replay.actions.length);
        games++;
      } catch (error) {
        if (!(error instanceof FaultError)) throw error;
        throw new InputError(`The replay ${file} does not play: ${error.message} ${rulesWarning(replay) ?? ''}`.trim());
      }
    }
  });
  return { ...exported, games, unfinished: files.length - games };
}
