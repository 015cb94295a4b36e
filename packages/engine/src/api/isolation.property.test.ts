import { expect, test } from 'vitest';
import { pick, randomStream } from '../kernel/random.js';
import type { GameState } from '../state/state.js';
import { oneOfEachDecision, playRandomly, randomConfig, randomTurn } from '../testing/positions.js';
import { applyAction, choices, prompts, sampleWorld, view } from './functions.js';
import { Game } from './game.js';
import { randomAction } from './playing.js';
import { save } from './save.js';

/** Every object within a value that could be changed, with a path to it. */
function changeable(value: unknown, path = '', found = new Map<object, string>()): Map<object, string> {
  if (typeof value !== 'object' || value === null) return found;
  if (!Object.isFrozen(value)) found.set(value, path);
  for (const key in value) changeable(value[key], `${path}.${key}`, found);
  return found;
}

const shared = (one: Map<object, string>, other: Map<object, string>): string[] =>
  [...one].filter(([object]) => other.has(object)).map(([, path]) => path);

function handedOut(state: GameState) {
  const random = randomStream('handed out');
  const game = new Game(state);
  const [seat, action] = randomTurn(game, random);
  const seen = view(state, seat);
  const type = pick(random, seen.prompt!.actions);
  return {
    world: sampleWorld(state, seat, 'world'),
    clone: game.clone().state,
    views: [seen, view(state, 'spectator')],
    prompts: prompts(state),
    choices: choices(game.view(seat), { type }),
    actions: [action, randomAction(game.view(seat), random, type)],
    applied: applyAction(state, seat, action),
    events: game.apply(seat, action),
  };
}

// What two separate games both hand out is the engine's own: printed data, or a constant of some rule.
test('samples, clones, views, prompts, choices and events share nothing changeable with the game or the engine', () => {
  for (const position of oneOfEachDecision()) {
    const [state, twin] = [structuredClone(position), structuredClone(position)];
    const real = changeable(state);
    const handed = changeable(handedOut(state));
    expect(shared(handed, changeable(state, '', real))).toEqual([]);
    expect(shared(handed, changeable(handedOut(twin)))).toEqual([]);
  }
});

test('two games never share anything changeable, at any decision', () => {
  const found = new Set<string>();
  for (let index = 1; index <= 4; index++) {
    const config = { ...randomConfig(index), turns: 3 };
    const [game, twin] = [Game.create(config, 'seed'), Game.create(config, 'seed')];
    const random = randomStream('players');
    while (!game.result) {
      for (const path of shared(changeable(game.state), changeable([twin.state, config]))) found.add(path);
      const turn = randomTurn(game, random);
      for (const each of [game, twin]) each.apply(...turn);
    }
  }
  expect([...found]).toEqual([]);
});

test('a search may shorten its sampled world, and the real game keeps its turns', () => {
  const game = Game.create(randomConfig(1), 'seed');
  const before = save(game.state);
  const world = game.sampleWorld(game.asked[0]!, 'world');
  world.state.table.config.turns = 1;
  playRandomly(world, randomStream('players'));
  expect([world.result!.turn, save(game.state)]).toEqual([1, before]);
});
