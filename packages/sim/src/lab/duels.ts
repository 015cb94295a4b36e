import { join } from 'node:path';
import { must } from '@arrakis/engine/host';
import type { BotSpec } from '../bots/spec.js';
import { weightsFile } from '../bots/weights.js';
import { flagWords, gameFlags } from '../farm/command.js';
import type { Farm } from '../farm/farm.js';
import type { Schedule } from '../farm/schedule.js';
import { Tally } from '../farm/tally.js';
import { writeJson } from '../input/files.js';
import type { FarmSettings } from '../input/options.js';
import type { Tables } from '../input/table.js';
import { drawPair, inPairs, pairFixture, pairScore, type Pair } from './pairs.js';

/** Pair number `pair` of `arrakis match A B --seed seed`. */
export interface Duel {
  a: BotSpec;
  b: BotSpec;
  seed: string;
  pair: number;
}

/** Plays pairs whose bots differ from one to the next, as tuning needs. */
export class Arena {
  readonly tally = new Tally();

  constructor(
    private readonly farm: Farm,
    private readonly settings: FarmSettings,
    private readonly tables: Tables,
  ) {}

  /** A's score in each duel, null where the engine failed. Shorter than `duels` when the run is interrupted. */
  async play(duels: readonly Duel[]): Promise<(number | null)[]> {
    const bots = [...new Set(duels.flatMap(({ a, b }) => [a, b]))];
    const duelAt = (index: number): Duel => must(duels[Math.floor(index / 2)], 'a duel');
    const pairOf = ({ seed, pair }: Duel): Pair => drawPair(this.tables, `${seed}/${pair}`);
    const schedule: Schedule = {
      count: 2 * duels.length,
      bots,
      fixture: (index) =>
        pairFixture(pairOf(duelAt(index)), index, bots.indexOf(duelAt(index).a), bots.indexOf(duelAt(index).b)),
      repeat: (index) => this.repeat(duelAt(index), index % 2),
    };
    const scores: (number | null)[] = [];
    for await (const games of inPairs(this.farm.games(schedule))) {
      games.forEach((record) => this.tally.add(record));
      scores.push(pairScore(pairOf(duelAt(2 * scores.length)), games));
    }
    return scores;
  }

  /** Weights that exist only in the tuner are written beside the failure, so that its command can name them. */
  private repeat({ a, b, seed, pair }: Duel, game: number): string[] {
    const names = [a, b].map(({ name, source, weights }) => {
      if (!weights) return name;
      const path = join(
        this.farm.failureFolder,
        `weights-${seed.split('/').at(-1)}-${pair}-${name.replace(/\W+/g, '-')}.json`,
      );
      writeJson(path, weightsFile(source, weights));
      return `${source}:${path}`;
    });
    return ['match', ...names, ...flagWords({ ...gameFlags(this.settings), seed, only: 2 * pair + game })];
  }
}
