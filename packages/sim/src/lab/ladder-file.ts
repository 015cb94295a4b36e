/** A ladder as it is stored: its table, its bots, and the pairs that each two have played. Ratings follow from those. */
import { existsSync } from 'node:fs';
import { z } from 'zod';
import { InputError } from '../input/error.js';
import { parseStored, readJson } from '../input/files.js';
import { rate, type Meeting, type Rating } from './ratings.js';

export const MAX_RUNGS = 100;

const count = z.int().nonnegative();

const rungSchema = z.object({
  /** As it was named when it last played. */
  bot: z.string(),
  /** Of its code, model and weights. A bot that changes is a new entrant, and the old one keeps its rating. */
  fingerprint: z.string(),
});
export type Rung = z.infer<typeof rungSchema>;

const meetingSchema = z.object({
  /** Places among the rungs. */
  a: count,
  b: count,
  /** The seeds used, which counts the pairs that were left out too. */
  played: count,
  /** Each mean score of `a`, with the number of pairs that had it. */
  scores: z.array(z.tuple([z.number().min(0).max(1), z.int().positive()])),
});
export type StoredMeeting = z.infer<typeof meetingSchema>;

const ladderSchema = z
  .object({
    format: z.literal(1),
    /** The build that played the last games. */
    build: z.string(),
    /** The options that decide the games, as they were first given. */
    options: z.record(z.string(), z.unknown()),
    /** A hash of the position that `--from` named. */
    start: z.string().optional(),
    pairs: z.int().positive(),
    rungs: z.array(rungSchema).max(MAX_RUNGS),
    meetings: z.array(meetingSchema),
  })
  .refine(
    ({ rungs, meetings }) => meetings.every(({ a, b }) => a < b && b < rungs.length),
    'a meeting must name two of its rungs, the earlier first',
  );
export type Ladder = z.infer<typeof ladderSchema>;

export function readLadder(path: string): Ladder | null {
  if (!existsSync(path)) return null;
  const data = readJson(path, 'ladder');
  if (!z.object({ rungs: z.unknown().nonoptional() }).safeParse(data).success && !isNewer(data))
    throw new InputError(`${path} is not a ladder. The file comes first, as in: ladder ratings.json easy medium`);
  return parseStored(ladderSchema, data, `The ladder ${path}`);
}

const isNewer = (data: unknown): boolean => z.object({ format: z.number().gt(1) }).safeParse(data).success;

export const pairsOf = ({ scores }: StoredMeeting): number => scores.reduce((sum, [, pairs]) => sum + pairs, 0);

/** A name for each rung. Later versions of one bot are told apart by number. */
export function labelsOf({ rungs }: Ladder): string[] {
  return rungs.map(({ bot }, place) => {
    const version = rungs.slice(0, place + 1).filter((rung) => rung.bot === bot).length;
    return version > 1 ? `${bot} #${version}` : bot;
  });
}

/** By rung. The first is always 0, so that a newcomer does not shift the scale. Null until games link a bot to it. */
export function ratingsOf({ rungs, meetings }: Ladder): (Rating | null)[] {
  const played = meetings.filter((meeting) => pairsOf(meeting) > 0);
  const reached = new Set([0]);
  for (const place of reached) for (const { a, b } of played) if (a === place || b === place) reached.add(a).add(b);
  const linked = [...reached];
  const among = played
    .filter(({ a }) => reached.has(a))
    .map(({ a, b, scores }): Meeting => ({ a: linked.indexOf(a), b: linked.indexOf(b), counts: new Map(scores) }));
  const ratings: Rating[] = among.length > 0 ? rate(linked.length, among, 'first') : [{ elo: 0, ci95: [0, 0] }];
  return rungs.map((_, place) => ratings[linked.indexOf(place)] ?? null);
}
