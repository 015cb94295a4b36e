/** A match's result in words, for the terminal and for the files that CI shows. */
import { nameOf, type FactionId } from '@arrakis/engine';
import { count, interval, percent, plural, signed } from '../cli/text.js';
import type { MatchReport } from './match.js';
import type { Score, Shares } from './scoreboard.js';
import { LLR_BOUND } from './statistics.js';

function describeVerdict({ sprt, llr, verdict }: MatchReport): string | null {
  if (!sprt || llr === null || !verdict) return null;
  const meaning = {
    H1: `H1 accepted: A's lead is nearer ${sprt.elo1} Elo than ${sprt.elo0}`,
    H0: `H0 accepted: A's lead is nearer ${sprt.elo0} Elo than ${sprt.elo1}`,
    inconclusive: 'inconclusive: more pairs are needed',
  }[verdict];
  return `Sequential test: ${meaning} (LLR ${llr.toFixed(2)}, bounds ±${LLR_BOUND.toFixed(2)}).`;
}

export function describeScore({ pairs, score, ci95, elo, eloCi95 }: Score): string {
  if (pairs === 0) return 'No pair was completed, so there is no score.';
  return `A scores ${percent(score)} (95% interval ${interval(ci95, percent)}) over ${plural(pairs, 'pair')}: ${signed(elo)} logistic Elo (${interval(eloCi95, signed)}).`;
}

export function describeGate({ gate }: MatchReport): string | null {
  return gate && `Gate ${gate.passed ? 'passed' : 'FAILED'}: the score had to be at least ${percent(gate.minScore)}.`;
}

export function matchSentences(report: MatchReport): string[] {
  const { pairs, failedPairs, pairCounts, forfeits } = report;
  return [
    describeScore(report),
    ...(report.parts ?? []).map((part) => `  From game ${count(part.from)}: ${describeScore(part)}`),
    report.sprt && pairs > 0 && 'The interval allows for stopping early.',
    pairs > 0 && pairCounts['0.500'] === pairs && 'No pair differed: these games cannot tell the two bots apart.',
    ...Object.entries({ A: forfeits.a, B: forfeits.b, 'The opponents': forfeits.opponents }).map(
      ([side, games]) => games > 0 && `${side} forfeited ${plural(games, 'game')} by failing.`,
    ),
    failedPairs > 0 && `Left out for a fault that was no bot's: ${plural(failedPairs, 'pair')}.`,
    describeVerdict(report),
    describeGate(report),
  ].filter((sentence) => typeof sentence === 'string');
}

/** A table of both bots' win shares by faction, with its heading. */
export function shareRows({ byFaction, shares }: MatchReport): string[][] {
  const row = (name: string, { games, a, b }: Shares): string[] => [name, count(games), percent(a), percent(b)];
  return [
    ['Win share as', 'Games each', 'A', 'B'],
    ...Object.entries(byFaction).map(([id, each]) => row(nameOf('faction', id as FactionId), each)),
    row('Any faction', shares),
  ];
}
