import type { BotSpec } from '../bots/spec.js';
import type { Farm } from '../farm/farm.js';
import { evenTables } from '../input/table.js';
import { countScore, drawPair, pairFixture, pairScore, type Pair } from '../lab/pairs.js';
import { scoreEstimate } from '../lab/statistics.js';
import type { Syllabus } from './course.js';
import type { Trial } from './folder.js';

type Result = Pick<Trial, 'pairs' | 'score' | 'ci95'>;

/** Every trial has the same deals, so that two models differ by less luck. */
export async function playTrial(farm: Farm, model: BotSpec, syllabus: Syllabus): Promise<Result> {
  const { seed, start, pairs, tables, play, words } = syllabus;
  // An odd table has sides of unequal size, which the swap of a pair makes fair.
  const fairest = tables.players.some((count) => count % 2 === 0) ? evenTables(tables) : tables;
  const pairAt = (index: number): Pair => drawPair(fairest, `${seed}/trial/${index >> 1}`);
  const fixture = (index: number): ReturnType<typeof pairFixture> => pairFixture(pairAt(index), index, 0, 1);
  const games = await farm.together({ count: 2 * pairs, bots: [model, start], fixture, repeat: () => words }, play);
  const counts = new Map<number, number>();
  let scored = 0;
  for (let index = 0; index < games.length; index += 2) {
    const [one, other] = [games[index], games[index + 1]];
    const score = one && other ? pairScore(pairAt(index), [one.record, other.record]) : null;
    if (score === null) continue;
    countScore(counts, score);
    scored++;
  }
  return { pairs: scored, ...scoreEstimate(counts) };
}

/** More games nearly always make a better model, so a later one is passed over only if it scores below the best's interval. */
export const isKept = ({ score }: Result, best: Result | undefined): boolean => !best || score >= best.ci95[0];
