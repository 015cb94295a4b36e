/** The files that a CI system shows for a run or a match: JUnit XML, and a summary in Markdown. */
import { describeFailures, describeFallbacks, describeOutcome, sampleRows, winTables } from '../cli/summary.js';
import { paragraphs } from '../cli/text.js';
import type { Failure, Footer } from '../farm/farm.js';
import type { RunReport } from '../farm/run.js';
import type { SampleRow, Totals } from '../farm/tally.js';
import { writeWhole } from '../input/files.js';
import { text } from '../input/options.js';
import { describeGate, describeScore, matchSentences, shareRows } from '../lab/match-words.js';
import type { MatchReport } from '../lab/match.js';
import { junitXml, type TestCase } from './junit.js';
import { code, codeBlock, list, table } from './markdown.js';

export interface CiOptions {
  /** A file to write JUnit XML to. */
  junit?: string;
  /** A file to write a summary in Markdown to. */
  markdown?: string;
}

export const ciShape = { junit: text.optional(), markdown: text.optional() };

function describe({ game, step, kind, message, bot, stack = [], command }: Failure): string {
  return [`Game ${game}, step ${step}, ${kind}${bot ? ` (${bot})` : ''}: ${message}`, ...stack, command].join('\n');
}

function gamesCase(row: SampleRow, all: readonly Failure[]): TestCase {
  const failed = new Set(row.failed);
  const faults = all.filter(({ game }) => failed.has(game)).map(describe);
  const fallbacks = Object.entries(row.fallbacks).map(([decision, times]) => `Fallbacks at ${decision}: ${times}`);
  const message = `${failed.size} of ${row.games} games failed`;
  return {
    name: row.name,
    output: `${row.games} games, ${row.actions} actions, ${row.rejectedActions} rejected, ${row.drift} drift`,
    failure: failed.size > 0 ? { message, details: [...faults, ...fallbacks].join('\n\n') } : undefined,
  };
}

function summary(title: string, passed: boolean, report: Totals & Footer, body: (string | false)[]): string {
  const { interrupted, failures, parts } = report;
  return `${paragraphs(
    `## ${title}: ${interrupted ? 'interrupted' : passed ? 'passed' : 'FAILED'}`,
    ...body,
    parts && 'The code changed in the course of this run, so its totals mix versions.',
    failures.length > 0 && codeBlock(describeFailures(failures)),
    describeOutcome(report),
  )}\n`;
}

/** A test case for each sample. */
export function writeRunFiles(files: CiOptions, name: string, rows: readonly SampleRow[], report: RunReport): void {
  const cases = rows.map((row) => gamesCase(row, report.failures));
  const tables = [sampleRows(rows), ...(report.samples || report.finished === 0 ? [] : winTables(report))];
  const body = [...tables.map(table), describeFallbacks(report)];
  if (files.junit) writeWhole(files.junit, junitXml(name, cases, report));
  if (files.markdown) writeWhole(files.markdown, summary(name, report.passed, report, body));
}

/** A test case for the games and one for the score. They fail when the command does. */
export function writeMatchFiles(files: CiOptions, report: MatchReport): void {
  const { a, b, gate, failures, pairs } = report;
  const sentences = matchSentences(report);
  const missed = gate?.passed === false && describeGate(report);
  const cases = [
    gamesCase({ ...report, name: 'games', failed: failures.map(({ game }) => game) }, failures),
    {
      name: 'score',
      output: sentences.join('\n'),
      failure: missed ? { message: missed, details: describeScore(report) } : undefined,
    },
  ];
  const body = [list([`A: ${code(a)}`, `B: ${code(b)}`, ...sentences]), pairs > 0 && table(shareRows(report))];
  const passed = cases.every(({ failure }) => !failure);
  if (files.junit) writeWhole(files.junit, junitXml(`arrakis match ${a} ${b}`, cases, report));
  if (files.markdown) writeWhole(files.markdown, summary('arrakis match', passed, report, body));
}
