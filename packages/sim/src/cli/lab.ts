import { splitList } from '../input/names.js';
import { match, type MatchReport } from '../lab/match.js';
import { matchSentences, shareRows } from '../lab/match-words.js';
import { tournament, type TournamentReport } from '../lab/tournament.js';
import { tune, type TuneReport } from '../lab/tune.js';
import { describeWhy } from '../why/words.js';
import { describeEnding } from './summary.js';
import { exitStatus, withTerminal } from './terminal.js';
import { interval, paragraphs, percent, plural, print, signed, table } from './text.js';

type Options = Record<string, unknown>;

function describeMatch(report: MatchReport): string {
  return paragraphs(
    report.pairs > 0 && table(shareRows(report)),
    [`A: ${report.a}`, `B: ${report.b}`, ...matchSentences(report)].join('\n'),
    report.why && describeWhy(report.why),
    describeEnding(report),
  );
}

export async function matchCommand([a = '', b = '']: string[], { json, ...options }: Options): Promise<number> {
  const report = await withTerminal((hooks) => match(a, b, options, hooks));
  print(report, json, () => describeMatch(report));
  return exitStatus(report, report.gate?.passed);
}

function describeTournament(report: TournamentReport): string {
  const { ratings, crossTable } = report;
  const cell = (row: string, column: string): string => {
    const meeting = crossTable.find(({ a, b }) => (a === row && b === column) || (a === column && b === row));
    return meeting?.pairs ? percent(meeting.a === row ? meeting.score : 1 - meeting.score) : '-';
  };
  return paragraphs(
    table([
      ['Bot', 'Elo', '95% interval', ...ratings.map((_, at) => `v ${at + 1}`)],
      ...ratings.map(({ bot, elo, ci95 }, at) => [
        `${at + 1}. ${bot}`,
        signed(elo),
        interval(ci95, signed),
        ...ratings.map((other) => cell(bot, other.bot)),
      ]),
    ]),
    describeEnding(report),
  );
}

export async function tournamentCommand(args: string[], { json, ...options }: Options): Promise<number> {
  const names = args.length === 1 ? args.flatMap(splitList) : args;
  const report = await withTerminal((hooks) => tournament(names, options, hooks));
  print(report, json, () => describeTournament(report));
  return exitStatus(report);
}

function describeTuning(report: TuneReport): string {
  const { start, weights, confirmation, weightsFile, checkpoint, interrupted } = report;
  const moved = Object.keys(weights).filter((name) => weights[name] !== start[name]);
  const unwritten = interrupted ? 'Continue with --resume' : 'No gain was confirmed, so no weights file was written';
  return paragraphs(
    moved.length > 0 &&
      table([['Weight', 'Start', 'Tuned'], ...moved.map((name) => [name, String(start[name]), String(weights[name])])]),
    confirmation
      .map(
        ({ against, pairs, score, ci95 }) =>
          `Against ${against} on fresh seeds: ${percent(score)} (95% interval ${interval(ci95, percent)}) over ${plural(pairs, 'pair')}.`,
      )
      .join('\n'),
    weightsFile ? `Wrote ${weightsFile}.` : `${unwritten}. The weights so far are in ${checkpoint}.`,
    describeEnding(report),
  );
}

export async function tuneCommand([bot = '']: string[], { json, ...options }: Options): Promise<number> {
  const report = await withTerminal((hooks) => tune(bot, options, hooks));
  print(report, json, () => describeTuning(report));
  return exitStatus(report, report.confirmed);
}
