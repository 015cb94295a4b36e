/** Who sits where in a training game. */
import { pick, randomStream, shuffle } from '@arrakis/engine';
import type { BotSpec } from '../bots/spec.js';
import type { Fixture } from '../game/record.js';
import { drawConfig, type Tables } from '../input/table.js';

export interface League {
  learner: BotSpec;
  base: BotSpec;
  /** Earlier models of this run, and the bots that the user named. */
  past: readonly BotSpec[];
  opponents: readonly BotSpec[];
  /** Every game is against one of `opponents`. */
  onlyOpponents: boolean;
}

/** The shares of the games in which half the seats go to each kind of rival. In the rest the learner has every seat. */
const SHARES = { base: 0.25, past: 0.1, opponents: 0.3, baseBesideOpponents: 0.05 };

/** The learner is the first. */
export const botsOf = ({ learner, base, past, opponents }: League): BotSpec[] => [learner, base, ...past, ...opponents];

function rivalsFor({ base, past, opponents, onlyOpponents }: League, luck: number): readonly BotSpec[] {
  if (onlyOpponents) return opponents;
  if (luck < SHARES.past) return past;
  if (luck > 1 - (opponents.length > 0 ? SHARES.baseBesideOpponents : SHARES.base)) return [base];
  return luck < SHARES.past + SHARES.opponents ? opponents : [];
}

export function leagueFixture(league: League, tables: Tables, runSeed: string, index: number): Fixture {
  const seed = `${runSeed}/practice/${index}`;
  const config = drawConfig(tables, seed);
  const random = randomStream(`${seed}/league`);
  const rivals = rivalsFor(league, random());
  const rival = rivals.length > 0 ? botsOf(league).indexOf(pick(random, rivals)) : 0;
  const theirs = shuffle(random, [...config.factions]).slice(0, config.factions.length >> 1);
  const seats = config.factions.map((faction) => ({ bot: theirs.includes(faction) ? rival : 0, stream: '' }));
  return { index, seed, config, seats };
}
