import { nameOf, type FactionId } from '@arrakis/engine';
import { splitList } from '../input/names.js';
import { match, type MatchReport } from '../lab/match.js';
import type { Score, Shares } from '../lab/scoreboard.js';
import { LLR_BOUND } from '../lab/statistics.js';
import { tournament, type TournamentReport } from '../lab/tournament.js';
import { tune, type TuneReport } from '../lab/tune.js';
import { describeEnding } from './summary.js';
import { exitStatus, withTerminal } from './terminal.js';
import { count, interval, paragraphs, percent, plural, print, signed, table } from './text.js';

type Options = Record<string, unknown>;

function describeVerdict({ sprt, llr, verdict }: MatchReport): string | null {
  if (!sprt || llr === null || !verdict) return null;
  const meaning = {
    H1: `H1 accepted: A's lead is nearer ${sprt.elo1} Elo than ${sprt.elo0}`,
    H0: `H0 accepted: A's lead is nearer ${sprt.elo0} Elo than ${sprt.elo1}`,
    inconclusive: 'inconclusive: more pairs are needed',
  }[verdict];
  return `Sequential test: ${meaning} (LLR ${llr.toFixed(2)}, bounds ±${LLR_BOUND.toFixed(2)}).`;
}

function describeScore({ pairs, score, ci95, elo, eloCi95 }: Score): string {
  if (pairs === 0) return 'No pair was completed, so there is no score.';
  return `A scores ${percent(score)} (95% interval ${interval(ci95, percent)}) over ${plural(pairs, 'pair')}: ${signed(elo)} logistic Elo (${interval(eloCi95, signed)}).`;
}

function describeMatch(report: MatchReport): string {
  const { a, b, pairs, failedPairs, pairCounts, forfeits, gate } = report;
  const row = (name: string, shares: Shares): string[] => [
    name,
    count(shares.games),
    percent(shares.a),
    percent(shares.b),
  ];
  const lines = [
    `A: ${a}\nB: ${b}`,
    describeScore(report),
    ...(report.parts ?? []).map((part) => `  From game ${count(part.from)}: ${describeScore(part)}`),
    report.sprt && pairs > 0 && 'The interval allows for stopping early.',
    pairs > 0 && pairCounts['0.500'] === pairs && 'No pair differed: these games cannot tell the two bots apart.',
    ...Object.entries({ A: forfeits.a, B: forfeits.b, 'The opponents': forfeits.opponents }).map(
      ([side, games]) => games > 0 && `${side} forfeited ${plural(games, 'game')} by failing.`,
    ),
    failedPairs > 0 && `Left out for a fault that was no bot's: ${plural(failedPairs, 'pair')}.`,
    describeVerdict(report),
    gate && `Gate ${gate.passed ? 'passed' : 'FAILED'}: the score had to be at least ${percent(gate.minScore)}.`,
  ];
  return paragraphs(
    pairs > 0 &&
      table([
        ['Win share as', 'Games each', 'A', 'B'],
        ...Object.entries(report.byFaction).map(([id, shares]) => row(nameOf('faction', id as FactionId), shares)),
        row('Any faction', report.shares),
      ]),
    lines.filter(Boolean).join('\n'),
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
