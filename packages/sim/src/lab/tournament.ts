import { must } from '@arrakis/engine/host';
import { parseBot } from '../bots/spec.js';
import { flagWords, gameFlags } from '../farm/command.js';
import { Farm, playSettings, sharedPlan, type Footer, type Hooks } from '../farm/farm.js';
import type { Schedule } from '../farm/schedule.js';
import { Tally, type Totals } from '../farm/tally.js';
import { InputError } from '../input/error.js';
import { farmShape, parseOptions, whole, type FarmOptions } from '../input/options.js';
import { evenTables, parseTables, tablePlan } from '../input/table.js';
import { countScore, drawPair, inPairs, pairFixture, pairScore, type Pair } from './pairs.js';
import { rate, type Rating } from './ratings.js';
import { scoreEstimate, type Interval } from './statistics.js';

export interface TournamentOptions extends FarmOptions {
  /** For each two bots. */
  pairs?: number;
}

export interface TournamentReport extends Totals, Footer {
  /** Strongest first. The mean is zero. */
  ratings: (Rating & { bot: string })[];
  /** Each two bots once, scored for `a`. */
  crossTable: { a: string; b: string; pairs: number; score: number; ci95: Interval }[];
}

const tournamentShape = { ...farmShape, pairs: whole(1, 1_000_000).default(100) };
const MAX_ENTRANTS = 24;

/** Plays a match between every two bots, all on the same seeds. */
export async function tournament(
  names: readonly string[],
  options: TournamentOptions = {},
  hooks: Hooks = {},
): Promise<TournamentReport> {
  const settings = parseOptions(tournamentShape, options);
  if (names.length < 2 || names.length > MAX_ENTRANTS)
    throw new InputError(`A tournament needs 2 to ${MAX_ENTRANTS} bots.`);
  const bots = names.map(parseBot);
  const nameOf = (place: number): string => must(bots[place], 'an entrant').name;
  const twice = bots.find(({ name }, at) => bots.findIndex((other) => other.name === name) !== at);
  if (twice) throw new InputError(`The bot ${twice.name} is entered twice.`);
  const tables = evenTables(parseTables(settings));
  const meetings = bots.flatMap((_, a) =>
    [...bots.keys()].slice(a + 1).map((b) => ({ a, b, counts: new Map<number, number>() })),
  );

  // Every meeting plays a seed before any plays the next, so an interrupted tournament is still a fair one.
  const meetingAt = (index: number): (typeof meetings)[number] =>
    must(meetings[Math.floor(index / 2) % meetings.length], 'a meeting');
  const roundAt = (index: number): number => Math.floor(index / 2 / meetings.length);
  const pairAt = (index: number): Pair => drawPair(tables, `${settings.seed}/${roundAt(index)}`);
  const schedule: Schedule = {
    count: 2 * settings.pairs * meetings.length,
    bots,
    fixture: (index) => pairFixture(pairAt(index), index, meetingAt(index).a, meetingAt(index).b),
    repeat(index) {
      const { a, b } = meetingAt(index);
      return [
        'match',
        nameOf(a),
        nameOf(b),
        ...flagWords({ ...gameFlags(settings), only: 2 * roundAt(index) + (index % 2) }),
      ];
    },
  };
  const play = playSettings(settings, 'off', tables.start);
  const job = {
    play,
    bots,
    total: schedule.count,
    words: ['tournament', ...names, ...flagWords({ pairs: settings.pairs, ...gameFlags(settings) })],
    plan: {
      command: 'tournament' as const,
      ...sharedPlan(settings, play),
      pairs: settings.pairs,
      bots,
      ...tablePlan(tables),
    },
  };

  return Farm.work(settings, job, hooks, async (farm) => {
    const tally = new Tally();
    for await (const games of inPairs(farm.games(schedule))) {
      games.forEach((record) => tally.add(record));
      const score = pairScore(pairAt(games[0].index), games);
      if (score !== null) countScore(meetingAt(games[0].index).counts, score);
    }
    return {
      ratings: rate(bots.length, meetings)
        .map((rating, place) => ({ bot: nameOf(place), ...rating }))
        .sort((one, other) => other.elo - one.elo),
      crossTable: meetings.map(({ a, b, counts }) => ({
        a: nameOf(a),
        b: nameOf(b),
        pairs: [...counts.values()].reduce((sum, count) => sum + count, 0),
        ...scoreEstimate(counts),
      })),
      ...tally.totals(),
    };
  });
}
