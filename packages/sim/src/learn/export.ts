import { EXPORT_FORMATS } from '../farm/batch.js';
import { flagWords, gameFlags } from '../farm/command.js';
import { Farm, playSettings, type Footer, type Hooks } from '../farm/farm.js';
import { partOf, runShape, scheduleOf } from '../farm/run.js';
import { Tally, type Totals } from '../farm/tally.js';
import { FaultError } from '../game/fault.js';
import { InputError } from '../input/error.js';
import { flagName, MAX_GAMES, oneOf, parseOptions, text, whole } from '../input/options.js';
import { notedFault, readReplay, replaysAt, rulesWarning } from '../replay/review.js';
import { targetOf, writeDecisions } from './export-files.js';
import { recordReplay } from './recorders.js';

interface Exported {
  file: string;
  decisions: number;
}

const outShape = { out: text.optional(), format: oneOf(EXPORT_FORMATS).optional() };
const { redis, resume, allowChanges, only, suite, junit, markdown, ...playShape } = runShape;
const exportShape = { ...playShape, ...outShape, games: whole(1, MAX_GAMES).default(100) };

/** Plays the games that `arrakis run` would play with the same options, and writes their decisions. */
export async function exportDecisions(options: object, hooks: Hooks): Promise<Exported & Totals & Footer> {
  const { out, format, ...given } = parseOptions(exportShape, options);
  const target = targetOf({ out, format });
  const settings = { ...given, resume: false, allowChanges: false };
  const part = partOf('export', settings);
  const job = {
    play: { ...playSettings(settings, 'off', part.tables.start), keepDecisions: target.format },
    bots: part.seating.bots,
    total: part.games,
    words: ['export', ...flagWords({ games: part.games, ...gameFlags(settings), bots: settings.bots })],
    plan: { command: 'run' as const },
  };

  return Farm.work(settings, job, hooks, async (farm) => {
    const tally = new Tally();
    const written = await writeDecisions(target, async (keep) => {
      for await (const { record, decisions } of farm.games(scheduleOf([part]))) {
        tally.add(record);
        if (decisions) keep(decisions);
      }
    });
    return { file: target.file, decisions: written, ...tally.totals() };
  });
}

/** Writes the decisions of stored games, whoever played them. Those that failed or are not over are left out. */
export async function exportReplays(
  paths: readonly string[],
  options: object,
): Promise<Exported & { games: number; unfinished: number }> {
  const clash = Object.keys(options).find((key) => !(key in outShape));
  if (clash) throw new InputError(`Replays are games already played, so ${flagName(clash)} cannot be used with them.`);
  const files = paths.flatMap(replaysAt);
  let games = 0;
  const target = targetOf(parseOptions(outShape, options));
  const written = await writeDecisions(target, (keep) => {
    for (const file of files) {
      const replay = readReplay(file);
      if (notedFault(replay)) continue;
      try {
        const decisions = recordReplay(replay, target.format, games);
        if (!decisions) continue;
        keep(decisions);
        games++;
      } catch (error) {
        if (!(error instanceof FaultError)) throw error;
        throw new InputError(`The replay ${file} does not play: ${error.message} ${rulesWarning(replay) ?? ''}`.trim());
      }
    }
  });
  return { file: target.file, decisions: written, games, unfinished: files.length - games };
}
