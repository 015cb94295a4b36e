import type { FactionId } from '@arrakis/engine';
import { entryOf, perFaction } from '../farm/tally.js';
import type { GameRecord } from '../game/record.js';
import { countScore, pairScore, seatsOfA, shareOf, type Pair } from './pairs.js';
import { eloOf, scoreEstimate, stoppedEstimate, type Interval } from './statistics.js';

/** The win share of A and of B, each over `games` games as the same factions. */
export interface Shares {
  games: number;
  a: number;
  b: number;
}

export interface Score {
  /** Pairs that count. One in which the engine failed does not. */
  pairs: number;
  failedPairs: number;
  /** The games of those pairs that each side lost by a failure of its own. With `focus`, the opponents are a third. */
  forfeits: { a: number; b: number; opponents: number };
  /** How many pairs gave A each mean score. */
  pairCounts: Record<string, number>;
  score: number;
  ci95: Interval;
  /** Logistic Elo. */
  elo: number;
  eloCi95: Interval;
  /** Per seat held. */
  shares: Shares;
  byFaction: Partial<Record<FactionId, Shares>>;
}

const noShares = (): Shares => ({ games: 0, a: 0, b: 0 });
const meanShares = ({ games, a, b }: Shares): Shares => ({ games, a: a / (games || 1), b: b / (games || 1) });

/** Adds up the pairs of a match. */
export class Scoreboard {
  readonly counts = new Map<number, number>();
  pairs = 0;
  private failedPairs = 0;
  private readonly forfeits = { a: 0, b: 0, opponents: 0 };
  private readonly factions = new Map<FactionId, Shares>();
  private readonly shares = noShares();

  constructor(
    private readonly focus: boolean,
    /** Whether the score decides when the match stops. */
    private readonly sequential: boolean,
  ) {}

  add(pair: Pair, games: [GameRecord, GameRecord]): void {
    const [first, second] = games;
    const swapped = pairScore(pair, games);
    if (swapped === null) return void this.failedPairs++;
    const share = (game: GameRecord, seats: FactionId[]): number => shareOf(pair, game, seats) ?? 0;
    this.pairs++;
    countScore(this.counts, this.focus ? (share(first, pair.home) + 1 - share(second, pair.home)) / 2 : swapped);
    for (const [at, { fault }] of games.entries()) if (fault?.seat) this.forfeits[this.sideOf(pair, at, fault.seat)]++;
    for (const faction of this.focus ? pair.home : pair.config.factions) {
      const [asA, asB] = seatsOfA(pair, 0).includes(faction) ? [first, second] : [second, first];
      for (const shares of [this.shares, entryOf(this.factions, faction, noShares)]) {
        shares.games++;
        shares.a += share(asA, [faction]);
        shares.b += share(asB, [faction]);
      }
    }
  }

  score(): Score {
    const { score, ci95 } = (this.sequential ? stoppedEstimate : scoreEstimate)(this.counts);
    return {
      pairs: this.pairs,
      failedPairs: this.failedPairs,
      forfeits: { ...this.forfeits },
      pairCounts: Object.fromEntries(
        [...this.counts].sort(([one], [other]) => one - other).map(([at, count]) => [at.toFixed(3), count]),
      ),
      score,
      ci95,
      elo: eloOf(score),
      eloCi95: [eloOf(ci95[0]), eloOf(ci95[1])],
      shares: meanShares(this.shares),
      byFaction: perFaction(this.factions, meanShares),
    };
  }

  private sideOf(pair: Pair, game: number, seat: FactionId): keyof Score['forfeits'] {
    if (this.focus && !pair.home.includes(seat)) return 'opponents';
    return seatsOfA(pair, game).includes(seat) ? 'a' : 'b';
  }
}
