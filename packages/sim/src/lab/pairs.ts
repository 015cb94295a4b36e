import { pick, randomStream, shuffle, type FactionId } from '@arrakis/engine';
import type { Fixture, GameRecord } from '../game/record.js';
import { drawConfig, type Tables } from '../input/table.js';

/** One seed, played twice. In game 0, A holds `home` and B the other seats; in game 1 they swap. */
export interface Pair {
  seed: string;
  config: Fixture['config'];
  home: FactionId[];
}

export function drawPair(tables: Tables, seed: string): Pair {
  const config = drawConfig(tables, seed);
  const home = shuffle(randomStream(`${seed}/sides`), [...config.factions]).slice(0, config.factions.length / 2);
  return { seed, config, home };
}

/** For `--focus`: `home` is the one seat that A and B take in turn. It is an `--include` faction, if there is one. */
export function drawFocusPair(tables: Tables, seed: string): Pair {
  const config = drawConfig(tables, seed);
  return {
    seed,
    config,
    home: [pick(randomStream(`${seed}/sides`), tables.include.length > 0 ? tables.include : config.factions)],
  };
}

export function seatsOfA({ config, home }: Pair, index: number): FactionId[] {
  return config.factions.filter((faction) => home.includes(faction) === (index % 2 === 0));
}

/** The two sides have random streams of their own, so a bot against itself plays two different games. */
export function pairFixture(pair: Pair, index: number, a: number, b: number): Fixture {
  const ofA = seatsOfA(pair, index);
  const seats = pair.config.factions.map((faction) =>
    ofA.includes(faction) ? { bot: a, stream: 'A' } : { bot: b, stream: 'B' },
  );
  return { index, seed: pair.seed, config: pair.config, seats };
}

/** Who won a game of this pair. A bot's own failure forfeits it to the other side. Null if the engine failed. */
function winnersOf({ config, home }: Pair, { result, fault }: GameRecord): readonly FactionId[] | null {
  if (result) return result.winners;
  const culprit = fault?.seat;
  return culprit ? config.factions.filter((seat) => home.includes(seat) !== home.includes(culprit)) : null;
}

/** The share of a game's winners that sit in these seats, or null if the engine failed. */
export function shareOf(pair: Pair, game: GameRecord, seats: readonly FactionId[]): number | null {
  const winners = winnersOf(pair, game);
  return winners && seats.reduce((sum, seat) => sum + (winners.includes(seat) ? 1 / winners.length : 0), 0);
}

/** Groups games two by two. A last game without its partner is left out. */
export async function* inPairs(games: AsyncIterable<{ record: GameRecord }>): AsyncGenerator<[GameRecord, GameRecord]> {
  let first: GameRecord | undefined;
  for await (const { record } of games) {
    if (first) yield [first, record];
    first = first ? undefined : record;
  }
}

/** A's mean score over a pair. Null if the engine failed in either game: the other alone would favour whoever had the better seats. */
export function pairScore(pair: Pair, [first, second]: [GameRecord, GameRecord]): number | null {
  const [one, other] = [shareOf(pair, first, seatsOfA(pair, 0)), shareOf(pair, second, seatsOfA(pair, 1))];
  return one === null || other === null ? null : (one + other) / 2;
}

export function countScore(counts: Map<number, number>, score: number): void {
  // Thirds add up with rounding errors, which must not make buckets of their own.
  const bucket = Math.round(score * 1e9) / 1e9;
  counts.set(bucket, (counts.get(bucket) ?? 0) + 1);
}
