import { nameOf, type FactionId } from '@arrakis/engine';
import { count, percent, plural } from '../cli/text.js';
import { commandLine } from '../farm/command.js';
import { shareInterval } from '../lab/statistics.js';
import { barChart, columnChart, intervalChart, lineChart, type Estimate } from './charts.js';
import { escapeMarkup as text } from './escape.js';
import type { Findings } from './findings.js';
import { framePage, section } from './frame.js';

const FAILURES_SHOWN = 200;
const WEIGHTS_SHOWN = 8;

function share(label: string, value: number, games: number): Estimate {
  return { label, value, ci95: shareInterval(value * games, games) };
}

const bestFirst = (estimates: Estimate[]): Estimate[] => estimates.sort((one, other) => other.value - one.value);

function partSections({ parts = [], summary }: Findings): string[] {
  return parts.map(({ from, build, change, games, finished, byBot }) => {
    const { score, ci95 } = summary?.parts?.find((part) => part.from === from) ?? {};
    const estimates =
      summary?.a !== undefined && score !== undefined && ci95
        ? [{ label: summary.a, value: score, ci95 }]
        : Object.entries(byBot).map(([name, { winShare, seats }]) => share(name, winShare, seats));
    return section(
      `From game ${from} on`,
      `${plural(games, 'game')}, ${count(games - finished)} failed, with ${change ?? `build ${build}`}. The other figures mix these versions.`,
      estimates.length > 0 ? intervalChart(bestFirst(estimates), ci95 ? 'Score' : 'Win share', '%') : '',
    );
  });
}

function contestSections({ summary }: Findings): string[] {
  const { a, b, score, ci95, verdict, ratings, confirmation } = summary ?? {};
  const sections: string[] = [];
  if (a !== undefined && score !== undefined && ci95) {
    const note = `${a} against ${b}, with its 95% interval. Half is an even match.${verdict ? ` Sequential test: ${verdict}.` : ''}`;
    sections.push(section('Score', note, intervalChart([{ label: a, value: score, ci95 }], 'Score', '%')));
  }
  if (ratings) {
    const estimates = ratings.map((rating) => ({ label: rating.bot, value: rating.elo, ci95: rating.ci95 }));
    sections.push(section('Ratings', 'With 95% intervals. The mean is zero.', intervalChart(estimates, 'Elo', '')));
  }
  if (confirmation?.length) {
    const estimates = confirmation.map((result) => ({ label: result.against, value: result.score, ci95: result.ci95 }));
    sections.push(
      section(
        'Confirmation',
        'The tuned weights against each of these, on fresh seeds.',
        intervalChart(estimates, 'Score', '%'),
      ),
    );
  }
  return sections;
}

function tuningSections({ tuning }: Findings): string[] {
  if (!tuning) return [];
  const { curve, ranges } = tuning;
  const scores = curve.flatMap(({ games, scores: all }) =>
    Object.entries(all).map(([series, y]) => ({ series, x: games, y })),
  );
  const paths = Object.entries(ranges).map(([series, { min, max }]) =>
    curve.map(({ games, weights }) => ({ series, x: games, y: ((weights[series] ?? min) - min) / (max - min) })),
  );
  const travel = (path: { y: number }[]): number => Math.abs((path.at(-1)?.y ?? 0) - (path[0]?.y ?? 0));
  const moved = paths.sort((one, other) => travel(other) - travel(one)).slice(0, WEIGHTS_SHOWN);
  return [
    ...(scores.length > 0
      ? [
          section(
            'Tuning: score',
            'The probes against each fixed opponent.',
            lineChart(scores, 'Games', 'Score', [0, 1]),
          ),
        ]
      : []),
    section(
      'Tuning: weights',
      'Those that moved most, each within its own range.',
      lineChart(moved.flat(), 'Games', 'Place in range', [0, 1]),
    ),
  ];
}

function gameSections({ totals, turns }: Findings): string[] {
  if (totals.finished === 0) return [];
  const factions = Object.entries(totals.winShare).map(([id, value]) =>
    share(nameOf('faction', id), value, totals.gamesByFaction[id as FactionId] ?? 0),
  );
  const bots = Object.entries(totals.byBot).map(([name, { winShare, seats }]) => share(name, winShare, seats));
  const kinds = Object.entries(totals.victoryKinds).map(([label, value]) => ({ label, value }));
  const byTurn = (title: string, key: 'spice' | 'strongholds'): string => {
    const points = turns.map((mean) => ({ series: nameOf('faction', mean.faction), x: mean.turn, y: mean[key] }));
    return section(
      `${title} by turn`,
      'The mean at the end of the turn, over the games that reached it.',
      lineChart(points, 'Turn', title),
    );
  };
  return [
    section(
      'Win share by faction',
      'Over the games it played, with shared wins split, and 95% intervals.',
      intervalChart(bestFirst(factions), 'Win share', '%'),
    ),
    section(
      'Win share by bot',
      'Over the seats it held, with 95% intervals.',
      intervalChart(bestFirst(bots), 'Win share', '%'),
    ),
    section('Victory kinds', 'How the games were won.', barChart(kinds, 'Games')),
    section(
      'Game length',
      'The turn in which each game ended.',
      columnChart(
        Object.entries(totals.lastTurns).map(([turn, y]) => ({ x: Number(turn), y })),
        'Last turn',
        'Games',
      ),
    ),
    ...(turns.length > 0 ? [byTurn('Spice', 'spice'), byTurn('Strongholds', 'strongholds')] : []),
  ];
}

const idList = (ids: readonly string[]): string =>
  `<ul>${ids.map((id) => `<li><code>${text(id)}</code></li>`).join('')}</ul>`;

function powerSection({ totals: { coverage } }: Findings): string {
  const { used, total, unused } = coverage.powers;
  const note = `${used} of the ${total} powers in play were used.${unused.length > 0 ? ' These never were:' : ''}`;
  return section('Powers', note, idList(unused), true);
}

function coverageSection({ totals: { coverage } }: Findings): string {
  const note = `${coverage.reached} of the ${coverage.total} steps and actions in play ran.${coverage.unreached.length > 0 ? ' These never did:' : ''}`;
  return section('Coverage', note, idList(coverage.unreached), true);
}

function failureSection({ failures }: Findings): string {
  if (failures.length === 0) return section('Failures', 'None.', '', true);
  const rows = failures.slice(0, FAILURES_SHOWN).map(({ game, step, kind, bot = '', message, command }) => {
    const cells = [game, step, kind, text(bot), `${text(message)}<br><code>${text(command)}</code>`];
    return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
  });
  const head = '<tr><th>Game</th><th>Step</th><th>Kind</th><th>Bot</th><th>Message and repeat command</th></tr>';
  const note =
    failures.length > FAILURES_SHOWN
      ? `The first ${FAILURES_SHOWN} of ${count(failures.length)}. games.csv has them all.`
      : 'Each command plays that game alone.';
  return section('Failures', note, `<table>${head}${rows.join('')}</table>`, true);
}

export function reportPage(findings: Findings): string {
  const { manifest, totals, failures, summary } = findings;
  const figures = {
    Games: count(totals.games),
    Failures: count(failures.length),
    'Actions a game': (totals.actions / (totals.games || 1)).toFixed(0),
    'Battles a game': (totals.battles / (totals.games || 1)).toFixed(1),
    'Mean last turn': totals.meanLastTurn.toFixed(1),
    Coverage: percent(totals.coverage.reached / (totals.coverage.total || 1)),
  };
  const sections = [
    partSections,
    contestSections,
    tuningSections,
    gameSections,
    failureSection,
    powerSection,
    coverageSection,
  ].flatMap((make) => make(findings));
  return framePage({
    title: `Arrakis ${manifest.plan.command} report${summary && !summary.interrupted ? '' : ' (unfinished)'}`,
    codes: [commandLine(manifest.words), `Digest ${totals.digest}`],
    figures,
    sections,
  });
}
