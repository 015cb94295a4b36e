import {
  FACTION_IDS,
  Game,
  scenario,
  type FactionId,
  type GameConfig,
  type ScenarioDescription,
} from '@arrakis/engine';
import { firstAction, legalModules, randomStream, shuffle } from '@arrakis/engine/internal';
import type { Bot, BotTools } from '../bot.js';
import { mustApply } from '../brutal/worlds.js';

export { mustApply };

export function toolsFor(game: Game, seat: FactionId, seed: string): BotTools {
  const random = randomStream(seed);
  return { random, sampleWorld: () => game.sampleWorld(seat, String(random())) };
}

/** Any factions, either rules, and every module on half the tables. */
export function randomTable(seed: string, players: number, turns = 10): GameConfig {
  const random = randomStream(seed);
  const rules = random() < 0.7 ? 'advanced' : 'basic';
  const modules = random() < 0.5 ? legalModules(rules) : [];
  return { rules, modules, turns, factions: shuffle(random, [...FACTION_IDS]).slice(0, players) };
}

/** Plays to the end, with a round of optional actions in each phase. Throws if the engine refuses anything. */
export function playOut(
  game: Game,
  botAt: (seat: FactionId) => Bot,
  seed: string,
  beforeDecision?: (seat: FactionId) => void,
): Game {
  const tools = new Map(game.state.table.order.map((seat) => [seat, toolsFor(game, seat, `${seed}/${seat}`)]));
  let phase = '';
  for (let actions = 0; !game.result; actions++) {
    if (actions > 20_000) throw new Error('The game does not end');
    const { table } = game.state;
    for (const seat of table.phase === phase ? [] : [...table.order]) {
      const action = !game.result && botAt(seat).offer?.(game.view(seat), tools.get(seat)!);
      if (action) mustApply(game, seat, action);
    }
    phase = table.phase;
    const [seat] = game.asked;
    if (!seat) break;
    beforeDecision?.(seat);
    mustApply(game, seat, botAt(seat).decide(game.view(seat), tools.get(seat)!));
  }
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
