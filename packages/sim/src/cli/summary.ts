import { nameOf, type FactionId } from '@arrakis/engine';
import { commandLine } from '../farm/command.js';
import type { Failure, Footer } from '../farm/farm.js';
import type { Part } from '../farm/parts.js';
import type { RunReport } from '../farm/run.js';
import { entryOf, fallbackCount, type SampleRow, type Totals } from '../farm/tally.js';
import { signature } from '../game/fault.js';
import type { Fault } from '../game/record.js';
import { count, duration, paragraphs, percent, plural, table } from './text.js';

const UNREACHED_SHOWN = 40;
const OTHER_GAMES_SHOWN = 8;

export function describeFault({ kind, step, when, bot, seat, message, stack = [] }: Omit<Fault, 'repeat'>): string {
  const culprit = bot === undefined ? '' : `, by the bot ${bot} as ${seat}`;
  return [
    `${kind} at step ${step}${when ? ` (${when})` : ''}${culprit}`,
    `  ${message}`,
    ...stack.map((frame) => `    ${frame}`),
  ].join('\n');
}

/** Failures that look alike are shown once, by the shortest game among them. */
export function describeFailures(failures: readonly Failure[]): string {
  const groups = new Map<string, Failure[]>();
  for (const failure of failures) entryOf(groups, `${failure.bot} ${signature(failure)}`, () => []).push(failure);
  const blocks = [...groups.values()]
    .sort((one, other) => other.length - one.length)
    .map((group) => {
      const shortest = group.reduce((best, failure) => (failure.step < best.step ? failure : best));
      const others = group.filter((failure) => failure !== shortest).map(({ game }) => game);
      const more = others.length > OTHER_GAMES_SHOWN ? ` and ${count(others.length - OTHER_GAMES_SHOWN)} more` : '';
      return [
        `Game ${shortest.game}: ${describeFault(shortest)}`,
        `  Repeat: ${shortest.command}`,
        `  Read:   ${commandLine(['replay', shortest.replay, '--actions'])}`,
        ...(others.length > 0
          ? [`  Alike:  game${others.length > 1 ? 's' : ''} ${others.slice(0, OTHER_GAMES_SHOWN).join(', ')}${more}`]
          : []),
      ].join('\n');
    });
  return paragraphs(...blocks);
}

function describeParts(parts: readonly Part[]): string {
  return paragraphs(
    'The code changed in the course of this run, so its totals mix versions. Apart, they are:',
    ...parts.map((part) =>
      paragraphs(
        `From game ${count(part.from)}, with ${part.change ?? `build ${part.build}`}: ${plural(part.games, 'game')}, ${count(part.games - part.finished)} failed.`,
        part.finished > 0 && describeWins(part),
      ),
    ),
  );
}

export function describeOutcome({
  games,
  failures,
  interrupted,
  wallSeconds,
  cpuSeconds,
  digest,
}: Totals & Footer): string {
  const outcome =
    failures.length > 0
      ? `FAILED: ${count(failures.length)} of ${plural(games, 'game')}`
      : `No faults in ${plural(games, 'game')}`;
  return `${interrupted ? 'Interrupted. ' : ''}${outcome}, in ${duration(wallSeconds)} (CPU ${duration(cpuSeconds)}). Digest ${digest}`;
}

export function describeEnding(report: Totals & Footer): string {
  return paragraphs(
    report.parts && describeParts(report.parts),
    describeFailures(report.failures),
    describeOutcome(report),
  );
}

export function sampleRows(samples: readonly SampleRow[]): string[][] {
  return [
    ['Sample', 'Games', 'Actions', 'Rejected', 'Drift', 'Invariants', 'Crashes', 'Stalls', 'Fallbacks'],
    ...samples.map((row) => [
      row.name,
      ...[row.games, row.actions, row.rejectedActions, row.drift, row.invariantViolations, row.crashes, row.stalls].map(
        count,
      ),
      count(fallbackCount(row)),
    ]),
  ];
}

/** Wins by faction and, if several played, by bot. */
export function winTables({ gamesByFaction, winShare, winRate, byBot }: Omit<Totals, 'coverage'>): string[][][] {
  const factions = (Object.keys(gamesByFaction) as FactionId[]).map((id) => [
    nameOf('faction', id),
    count(gamesByFaction[id] ?? 0),
    percent(winShare[id] ?? 0),
    percent(winRate[id] ?? 0),
  ]);
  const bots = Object.entries(byBot).map(([name, wins]) => [
    name,
    count(wins.seats),
    percent(wins.winShare),
    percent(wins.winRate),
  ]);
  return [
    [['Faction', 'Games', 'Win share', 'Win rate'], ...factions],
    ...(bots.length > 1 ? [[['Bot', 'Seats', 'Win share', 'Win rate'], ...bots]] : []),
  ];
}

function describeWins(totals: Omit<Totals, 'coverage'>): string {
  const victories = Object.entries(totals.victoryKinds).map(([kind, games]) => `${kind} ${count(games)}`);
  return paragraphs(...winTables(totals).map(table), `Victories: ${victories.join(', ')}`);
}

function describeCoverage({ games, coverage: { reached, total, unreached, powers } }: Totals): string {
  const listing = (heading: string, ids: readonly string[]): string => {
    const more = ids.length > UNREACHED_SHOWN ? ` and ${ids.length - UNREACHED_SHOWN} more (see --json)` : '';
    return ids.length === 0 || games === 1 ? '' : ` ${heading}: ${ids.slice(0, UNREACHED_SHOWN).join(', ')}${more}`;
  };
  return paragraphs(
    `Coverage: ${reached} of ${total} steps and actions.${listing('Never ran', unreached)}`,
    `Powers: ${powers.used} of ${powers.total} used.${listing('Never used', powers.unused)}`,
  );
}

export function describeFallbacks({ fallbacks }: Totals): string | false {
  const decisions = Object.entries(fallbacks).map(([decision, times]) => `${decision} ${count(times)}`);
  return decisions.length > 0 && `A pass or a random move stood in for a bot's policy at: ${decisions.join(', ')}`;
}

export function describeRun(report: RunReport): string {
  const { games, finished, samples } = report;
  const perGame = (total: number): string => `${(total / (games || 1)).toFixed(1)} a game`;
  return paragraphs(
    samples ? table(sampleRows(samples)) : finished > 0 && describeWins(report),
    table([
      ['Games finished', count(finished), `of ${count(games)}`],
      ['Actions', count(report.actions), perGame(report.actions)],
      ['Battles', count(report.battles), perGame(report.battles)],
      ['Mean last turn', report.meanLastTurn.toFixed(1)],
      ['Rejected actions', count(report.rejectedActions)],
      ['Drift', count(report.drift)],
      ['Invariant violations', count(report.invariantViolations)],
      ['Crashes', count(report.crashes)],
      ['Stalls', count(report.stalls)],
      ['Fallbacks', count(fallbackCount(report))],
    ]),
    describeFallbacks(report),
    describeCoverage(report),
    describeEnding(report),
    !report.passed &&
      !report.interrupted &&
      report.failures.length === 0 &&
      `FAILED: this suite allows no fallback. Games with one: ${samples?.flatMap(({ failed }) => failed).join(', ')}`,
  );
}
