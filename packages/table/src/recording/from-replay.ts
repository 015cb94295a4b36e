/** Records a game after the fact, by playing its actions again. */
import { Game, RULES_VERSION, save, type GameEvent, type GameState, type Replay } from '@arrakis/engine';
import { Recorder, type Scene } from './recorder.js';

interface PlayedAgain {
  /** The setup, and then each action that could be played. */
  moves: { events: GameEvent[]; scene: Scene }[];
  /** Why it ends early, as the replay of a fault does. */
  fault: string | null;
}

/**
 * Shows `visit` the game after its setup and after each action, and returns why it ends early, if it does. Throws if
 * the replay is of other rules: it might still play, but not as it did.
 */
export function playThrough(replay: Replay, visit: (game: Game, events: GameEvent[]) => void): string | null {
  const { rulesVersion, config, seed, start, actions } = replay;
  if (rulesVersion !== RULES_VERSION) {
    const age = rulesVersion > RULES_VERSION ? 'newer' : 'older';
    throw new Error(
      `It was played under ${age} rules (version ${rulesVersion}) than these (version ${RULES_VERSION}), and holds no recording. ` +
        `A release with rules version ${rulesVersion} can add one, with "arrakis record".`,
    );
  }
  const game = start ? new Game(JSON.parse(save(start)) as GameState) : Game.create(config, seed);
  visit(game, game.takeEvents());
  for (const [played, { seat, action }] of actions.entries()) {
    try {
      const outcome = game.apply(seat, action);
      if (!outcome.ok) throw new Error(outcome.error.message);
      visit(game, outcome.events);
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      return `The replay stops at action ${played + 1} (${seat}: ${action.type}). ${cause}`;
    }
  }
  return null;
}

export function playAgain(replay: Replay): PlayedAgain {
  const recorder = new Recorder();
  const moves: PlayedAgain['moves'] = [];
  const fault = playThrough(replay, (game, events) => moves.push({ events, scene: recorder.record(game, events) }));
  return { moves, fault };
}
