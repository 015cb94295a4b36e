import { join } from 'node:path';
import type { FactionId } from '@arrakis/engine';
import { stringify } from 'csv-stringify/sync';
import { commandLine } from '../farm/command.js';
import { readRecords } from '../farm/folder.js';
import { writeInPieces, writeWhole } from '../input/files.js';
import { shareInterval } from '../lab/statistics.js';
import { gatherFindings, type Findings } from './findings.js';
import { reportPage } from './page.js';

type Row = (string | number | undefined)[];
type Rows = Iterable<Row> | AsyncIterable<Row>;

async function* gameRows(folder: string): AsyncGenerator<Row> {
  yield [
    'game',
    'seed',
    'rules',
    'factions',
    'modules',
    'bots',
    'winners',
    'victory',
    'last_turn',
    'actions',
    'battles',
    'fault',
    'message',
    'repeat',
    'house_rules',
  ];
  for await (const { record } of readRecords(folder)) {
    const { index, seed, config, bots, result, actions, battles, fault } = record;
    const table = [config.rules, config.factions.join('|'), config.modules.join('|'), bots.join('|')];
    const failure = [fault?.kind, fault?.message, fault?.repeat && commandLine(fault.repeat)];
    yield [
      index,
      seed,
      ...table,
      result?.winners.join('|'),
      result?.kind,
      result?.turn,
      actions,
      battles,
      ...failure,
      config.houseRules?.join('|'),
    ];
  }
}

function winRow(name: string, games: number, share: number, rate: number): Row {
  return [
    name,
    games,
    ...[share, ...shareInterval(share * games, games), rate].map((value) => Number(value.toFixed(5))),
  ];
}

function tablesOf(folder: string, { totals, turns }: Findings): Record<string, Rows> {
  const { gamesByFaction, winShare, winRate, byBot } = totals;
  const wins = ['win_share', 'ci95_low', 'ci95_high', 'win_rate'];
  const factions = Object.keys(gamesByFaction) as FactionId[];
  return {
    'games.csv': gameRows(folder),
    'factions.csv': [
      ['faction', 'games', ...wins],
      ...factions.map((id) => winRow(id, gamesByFaction[id] ?? 0, winShare[id] ?? 0, winRate[id] ?? 0)),
    ],
    'bots.csv': [
      ['bot', 'seats', ...wins],
      ...Object.entries(byBot).map(([name, bot]) => winRow(name, bot.seats, bot.winShare, bot.winRate)),
    ],
    'turns.csv': [
      ['faction', 'turn', 'games', 'mean_spice', 'mean_strongholds'],
      ...turns.map(({ faction, turn, games, spice, strongholds }) => [faction, turn, games, spice, strongholds]),
    ],
  };
}

/** Writes `report.html` and the CSV tables for a run folder. */
export async function writeReport(folder: string, out: string): Promise<{ games: number; files: string[] }> {
  const findings = await gatherFindings(folder);
  const page = join(out, 'report.html');
  writeWhole(page, reportPage(findings));
  const files = [page];
  for (const [name, rows] of Object.entries(tablesOf(folder, findings))) {
    files.push(join(out, name));
    await writeInPieces(join(out, name), async (write) => {
      // A spreadsheet would run a cell that starts like a formula, unless it is marked as text.
      for await (const row of rows) write(stringify([row], { escape_formulas: true }));
    });
  }
  return { games: findings.totals.games, files };
}
