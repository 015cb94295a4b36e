/** Records a game after the fact, by playing its actions again. */
import { Game, RULES_VERSION, save, type GameEvent, type GameState, type Replay } from '@arrakis/engine';
import { Recorder, type Scene } from './recorder.js';

interface PlayedAgain {
  /** The setup, and then each action that could be played. */
  moves: { events: GameEvent[]; scene: Scene }[];
  /** Why it ends early, as the replay of a fault does. */
  fault: string | null;
}

/** Throws if the replay is of other rules: it might still play, but not as it did. */
export function playAgain(replay: Replay): PlayedAgain {
  const { rulesVersion, config, seed, start, actions } = replay;
  if (rulesVersion !== RULES_VERSION) {
    const age = rulesVersion > RULES_VERSION ? 'newer' : 'older';
    throw new Error(
      `It was played under ${age} rules (version ${rulesVersion}) than these (version ${RULES_VERSION}), and holds no recording. ` +
        `A release with rules version ${rulesVersion} can add one, with "arrakis record".`,
    );
  }
  const game = start ? new Game(JSON.parse(save(start)) as GameState) : Game.create(config, seed);
  const recorder = new Recorder();
  const setup = game.takeEvents();
  const moves = [{ events: setup, scene: recorder.record(game, setup) }];
  let fault: string | null = null;
  try {
    for (const { seat, action } of actions) {
      const outcome = game.apply(seat, action);
      if (!outcome.ok) throw new Error(outcome.error.message);
      moves.push({ events: outcome.events, scene: recorder.record(game, outcome.events) });
    }
  } catch (error) {
    const failed = actions[moves.length - 1];
    const cause = error instanceof Error ? error.message : String(error);
    fault = `The replay stops at action ${moves.length} (${failed?.seat}: ${failed?.action.type}). ${cause}`;
  }
  return { moves, fault };
}
