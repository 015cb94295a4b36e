/** Who sits where in a training game. */
import { pick, randomStream, shuffle } from '@arrakis/engine';
import type { BotSpec } from '../bots/spec.js';
import type { Fixture } from '../game/record.js';
import { drawConfig, type Tables } from '../input/table.js';

export interface League {
  learner: BotSpec;
  /** Earlier models of this run, and bots that never change. */
  past: readonly BotSpec[];
  opponents: readonly BotSpec[];
}

/** The shares of the games in which half the seats go to an opponent, and to a past self. In the rest it has every seat. */
const SHARES = { opponents: 0.3, past: 0.1 };

/** The learner is the first. */
export const botsOf = ({ learner, past, opponents }: League): BotSpec[] => [learner, ...past, ...opponents];

export function leagueFixture(league: League, tables: Tables, runSeed: string, index: number): Fixture {
  const seed = `${runSeed}/practice/${index}`;
  const config = drawConfig(tables, seed);
  const random = randomStream(`${seed}/league`);
  const luck = random();
  const rivals = luck < SHARES.opponents ? league.opponents : luck < SHARES.opponents + SHARES.past ? league.past : [];
  const rival = rivals.length > 0 ? botsOf(league).indexOf(pick(random, rivals)) : 0;
  const theirs = shuffle(random, [...config.factions]).slice(0, config.factions.length >> 1);
  const seats = config.factions.map((faction) => ({ bot: theirs.includes(faction) ? rival : 0, stream: '' }));
  return { index, seed, config, seats };
}
