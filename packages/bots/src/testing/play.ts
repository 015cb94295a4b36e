import {
  FACTION_IDS,
  firstAction,
  Game,
  legalModules,
  randomStream,
  scenario,
  shuffle,
  type FactionId,
  type GameConfig,
  type ScenarioDescription,
} from '@arrakis/engine';
import { playOn, toolsFor } from '@arrakis/table';
import type { Bot } from '../bot.js';
import { mustApply } from '../brutal/worlds.js';

export { mustApply, toolsFor };

/** Any factions, either rules, and every module on half the tables. */
export function randomTable(seed: string, players: number, turns = 10): GameConfig {
  const random = randomStream(seed);
  const rules = random() < 0.7 ? 'advanced' : 'basic';
  const modules = random() < 0.5 ? legalModules(rules) : [];
  return { rules, modules, turns, factions: shuffle(random, [...FACTION_IDS]).slice(0, players) };
}

/** Plays to the end. Throws if the engine refuses anything. */
export function playOut(
  game: Game,
  botAt: (seat: FactionId) => Bot,
  seed: string,
  beforeDecision?: (seat: FactionId) => void,
): Game {
  const watched = (seat: FactionId): Bot => ({
    ...botAt(seat),
    decide(view, tools) {
      beforeDecision?.(seat);
      return botAt(seat).decide(view, tools);
    },
  });
  let calls = 0;
  playOn(game, watched, { seed, until: () => ++calls > 40_000 });
  if (!game.result) throw new Error('The game does not end');
  return game;
}

/** The position, with every decision passed (or answered anyhow) until this seat is asked this one. */
export function positionAt(description: ScenarioDescription, seat: FactionId, decision: string): Game {
  const game = new Game(scenario(description));
  while (game.view(seat).prompt?.decision !== decision) {
    const asked = game.asked[0]!;
    if (!game.apply(asked, { type: 'pass' }).ok) mustApply(game, asked, firstAction(game.view(asked))!);
  }
  return game;
}
