import { join } from 'node:path';
import type { FactionId } from '@arrakis/engine';
import { stringify } from 'csv-stringify/sync';
import { commandLine } from '../farm/command.js';
import { readManifest } from '../farm/folder.js';
import type { GameRecord } from '../game/record.js';
import { InputError } from '../input/error.js';
import { writeInPieces, writeWhole } from '../input/files.js';
import { shareInterval } from '../lab/statistics.js';
import { isTrainingFolder } from '../train/model-file.js';
import { gatherFindings, type Findings } from './findings.js';
import { reportPage } from './page.js';

type Row = (string | number | undefined)[];

const ROWS_A_PIECE = 1000;

/** A spreadsheet would run a cell that starts like a formula, unless it is marked as text. */
const csvOf = (rows: Row[]): string => stringify(rows, { escape_formulas: true });

const GAME_COLUMNS = [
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

function gameRow(record: GameRecord): Row {
  const { index, seed, config, bots, result, actions, battles, fault } = record;
  const table = [config.rules, config.factions.join('|'), config.modules.join('|'), bots.join('|')];
  const failure = [fault?.kind, fault?.message, fault?.repeat && commandLine(fault.repeat)];
  return [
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

function winRow(name: string, games: number, share: number, rate: number): Row {
  return [
    name,
    games,
    ...[share, ...shareInterval(share * games, games), rate].map((value) => Number(value.toFixed(5))),
  ];
}

function tablesOf({ totals, turns }: Findings): Record<string, Row[]> {
  const { gamesByFaction, winShare, winRate, byBot } = totals;
  const wins = ['win_share', 'ci95_low', 'ci95_high', 'win_rate'];
  const factions = Object.keys(gamesByFaction) as FactionId[];
  return {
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
  if (isTrainingFolder(folder))
    throw new InputError(
      `${folder} is a training folder. "train" itself writes ${join(folder, 'report.html')}, when it ends or is interrupted.`,
    );
  const [page, games] = [join(out, 'report.html'), join(out, 'games.csv')];
  const manifest = readManifest(folder);
  // The games are listed in the same pass that adds them up, since reading a large run is most of the work.
  const findings = await writeInPieces(games, async (write) => {
    const rows: Row[] = [GAME_COLUMNS];
    const found = await gatherFindings(folder, manifest, (record) => {
      if (rows.push(gameRow(record)) >= ROWS_A_PIECE) write(csvOf(rows.splice(0)));
    });
    write(csvOf(rows));
    writeWhole(page, reportPage(found));
    return found;
  });
  const files = [page, games];
  for (const [name, rows] of Object.entries(tablesOf(findings))) {
    files.push(join(out, name));
    writeWhole(join(out, name), csvOf(rows));
  }
  return { games: findings.totals.games, files };
}
