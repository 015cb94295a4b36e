import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { FactionId } from '@arrakis/engine';
import { z } from 'zod';
import { failureOf, type Failure } from '../farm/farm.js';
import { readRecords, type Manifest } from '../farm/folder.js';
import { Parts, type Part } from '../farm/parts.js';
import { entryOf, Tally, type Totals } from '../farm/tally.js';
import type { GameRecord } from '../game/record.js';
import { parseStored, readJson } from '../input/files.js';

const ci95 = z.tuple([z.number(), z.number()]);
const numbers = z.record(z.string(), z.number());

/** The parts of `summary.json` that the games' records alone do not give. */
const summarySchema = z.object({
  format: z.literal(1),
  games: z.number(),
  interrupted: z.boolean(),
  a: z.string().optional(),
  b: z.string().optional(),
  score: z.number().optional(),
  ci95: ci95.optional(),
  verdict: z.string().nullish(),
  parts: z.array(z.object({ from: z.number(), score: z.number().optional(), ci95: ci95.optional() })).optional(),
  ratings: z.array(z.object({ bot: z.string(), elo: z.number(), ci95 })).optional(),
  confirmation: z.array(z.object({ against: z.string(), score: z.number(), ci95 })).optional(),
});

const checkpointSchema = z.object({
  format: z.literal(1),
  ranges: z.record(z.string(), z.object({ min: z.number(), max: z.number() })),
  curve: z.array(z.object({ games: z.number(), scores: numbers, weights: numbers })),
});

export interface TurnMean {
  faction: FactionId;
  turn: number;
  games: number;
  spice: number;
  strongholds: number;
}

/** All that the report says of a run folder. */
export interface Findings {
  manifest: Manifest;
  totals: Totals;
  failures: Failure[];
  /** Only where the run was resumed with other code. */
  parts?: Part[];
  turns: TurnMean[];
  /** Missing when the run has not ended. */
  summary?: z.infer<typeof summarySchema>;
  tuning?: z.infer<typeof checkpointSchema>;
}

function optionalFile<T>(path: string, schema: z.ZodType<T>): T | undefined {
  return existsSync(path) ? parseStored(schema, readJson(path, 'file'), path) : undefined;
}

/** Reads a folder in one pass. It may be unfinished, or still being written. */
export async function gatherFindings(
  folder: string,
  manifest: Manifest,
  onRecord: (record: GameRecord) => void,
): Promise<Findings> {
  const tally = new Tally();
  const failures: Failure[] = [];
  const parts = new Parts(manifest);
  const sums = new Map<FactionId, TurnMean[]>();
  for await (const { record } of readRecords(folder)) {
    onRecord(record);
    tally.add(record);
    if (manifest.resumedBy.length > 0) parts.add(record);
    if (record.fault) failures.push(failureOf(record, record.fault, join(folder, 'failures')));
    if (!record.result) continue;
    for (const { turn, spice, strongholds } of record.byTurn ?? []) {
      for (const [at, faction] of record.config.factions.entries()) {
        const sum = (entryOf(sums, faction, () => [])[turn] ??= { faction, turn, games: 0, spice: 0, strongholds: 0 });
        sum.games++;
        sum.spice += spice[at] ?? 0;
        sum.strongholds += strongholds[at] ?? 0;
      }
    }
  }
  const turns = [...sums.values()]
    .flat()
    .map((sum) => ({ ...sum, spice: sum.spice / sum.games, strongholds: sum.strongholds / sum.games }))
    .sort((one, other) => one.faction.localeCompare(other.faction) || one.turn - other.turn);
  const totals = tally.totals();
  const summary = optionalFile(join(folder, 'summary.json'), summarySchema);
  const tuning = optionalFile(join(folder, 'checkpoint.json'), checkpointSchema);
  return {
    manifest,
    totals,
    failures,
    parts: parts.totals(),
    turns,
    tuning,
    summary: summary?.games === totals.games ? summary : undefined,
  };
}
