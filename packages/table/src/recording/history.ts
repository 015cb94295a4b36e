/** The recording of a room or a solo game, which is stored in its moves. */
import { Game, load, RULES_VERSION, type GameConfig, type Replay } from '@arrakis/engine';
import type { Match, Move } from '../sitting/match.js';
import { packRecording } from './packing.js';
import { Recorder } from './recorder.js';

type Opening = Pick<Match, 'rulesVersion' | 'seed' | 'start'>;

function startOf({ start }: Opening): Replay['start'] {
  const loaded = start === undefined ? undefined : load(start);
  if (loaded && !loaded.ok) throw new Error(`The game's first position does not load: ${loaded.error.message}`);
  return loaded?.state;
}

/** It shows every secret. */
export function replayOf(match: Opening, config: GameConfig, history: readonly Move[], bots: Replay['bots']): Replay {
  const { rulesVersion, seed } = match;
  const actions = history.flatMap(({ act }) => (act ? [{ seat: act.seat, action: act.action }] : []));
  const recording = packRecording({ seed, actions }, history);
  return {
    format: 1,
    rulesVersion,
    config,
    seed,
    start: startOf(match),
    actions,
    bots,
    ...(recording && { recording }),
  };
}

/**
 * Gives scenes to the first moves of a game that was begun without them, by playing those again. It yields after each,
 * so that a server can see to other things. Returns the moves that it filled in: none, if they no longer play as they did.
 */
export function* fillIn(match: Opening, config: GameConfig, history: readonly Move[]): Generator<void, Move[]> {
  if (match.rulesVersion !== RULES_VERSION || history[0]?.scene) return [];
  const start = startOf(match);
  const game = start ? new Game(start) : Game.create(config, match.seed);
  const recorder = new Recorder();
  const filled: Move[] = [];
  for (const move of history) {
    if (move.scene) break;
    const outcome = move.act && game.apply(move.act.seat, move.act.action);
    if (outcome && !outcome.ok) return [];
    filled.push({ ...move, scene: recorder.record(game, move.events) });
    yield;
  }
  return filled;
}

/** The whole history, with `fillIn` done in one go. */
export function filledIn(match: Opening, config: GameConfig, history: readonly Move[]): Move[] {
  const filling = fillIn(match, config, history);
  let step = filling.next();
  while (!step.done) step = filling.next();
  return [...step.value, ...history.slice(step.value.length)];
}
