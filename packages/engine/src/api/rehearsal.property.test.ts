import { expect, test } from 'vitest';
import { below, pick, randomStream, type Random } from '../kernel/random.js';
import { rulesFor } from '../ruleset.js';
import type { Frame } from '../state/atoms.js';
import type { GameState } from '../state/state.js';
import { decisionAt, randomTurn } from '../testing/positions.js';
import { everyQuestion } from '../testing/private-questions.js';
import { play } from '../testing/table.js';
import { Game } from './game.js';
import { load, save } from './save.js';

const ACTIONS_ON = 40;
const SAVES_OF_EACH_KIND = 100;

/** A frame from elsewhere, of a step that this game has. */
function strayFrame(state: GameState, random: Random): Frame {
  const { steps } = rulesFor(state.table.config);
  for (;;) {
    const frame = pick(random, pick(random, everyQuestion()).hidden.stack);
    if (steps.has(frame.step)) return frame;
  }
}

/** Each changes the stack at an index above its bottom. */
const CHANGES: Record<string, (stack: Frame[], index: number, state: GameState, random: Random) => unknown> = {
  'swapped for another': (stack, index, state, random) => (stack[index] = strayFrame(state, random)),
  added: (stack, index, state, random) => stack.splice(index, 0, strayFrame(state, random)),
  dropped: (stack, index) => stack.splice(index, 1),
  'moved down': (stack, index, _, random) => stack.splice(1 + below(random, index), 0, ...stack.splice(index, 1)),
  'given to other seats': (stack, index, { table }, random) => {
    const seats = new RegExp(`"(${table.order.join('|')})"`, 'g');
    const reseat = (frame: Frame) => JSON.stringify(frame).replace(seats, () => `"${pick(random, table.order)}"`);
    stack.splice(index, Infinity, ...stack.slice(index).map((frame) => JSON.parse(reseat(frame))));
  },
};

test.each(Object.entries(CHANGES))('a save with a frame %s is refused, or else plays on', (name, change) => {
  const random = randomStream(name);
  const outcomes = { refused: 0, played: 0 };
  for (let tried = 0; tried < SAVES_OF_EACH_KIND; tried++) {
    const state = JSON.parse(save(pick(random, everyQuestion())));
    const { stack } = state.hidden;
    change(stack, 1 + below(random, stack.length - 1), state, random);
    const loaded = load(save(state));
    outcomes[loaded.ok ? 'played' : 'refused']++;
    if (!loaded.ok) continue;
    const game = new Game(loaded.state, { events: false });
    for (let played = 0; played < ACTIONS_ON && !game.result; played++)
      expect(game.apply(...randomTurn(game, random)).ok).toBe(true);
  }
  expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(0);
});

test.each([
  ['battle', 'played-cards/settle', 'Expected a battle'],
  ['auction', 'bidding/bid', 'Expected an auction'],
  ['declaration', 'karama/window', 'Expected a declared power'],
])('load refuses a frame whose %s is missing', (_, step, cause) => {
  const { state } = play({ factions: ['emperor', 'guild'], phase: 'movement' });
  state.hidden.stack.splice(1, 0, { step, args: {}, cursor: null });
  expect(load(save(state)).error).toMatchObject({ path: 'hidden.stack', message: expect.stringContaining(cause) });
});

test('a save that asks twice about one Discovery token reveals it once', () => {
  const state = JSON.parse(save(everyQuestion().find((each) => decisionAt(each) === 'discoveries/reveal')!));
  state.hidden.stack.push(state.hidden.stack.at(-1));
  const game = new Game(load(save(state)).state);
  const { seat, location } = state.hidden.stack.at(-1).args;
  const asksAboutIt = () =>
    decisionAt(game.state) === 'discoveries/reveal' && game.view(game.asked[0]).prompt.args.location === location;
  expect(game.apply(seat, { type: 'reveal-discovery' }).ok).toBe(true);
  const random = randomStream('twice');
  while (game.state.hidden.stack.length >= state.hidden.stack.length) game.apply(...randomTurn(game, random));
  expect(asksAboutIt()).toBe(false);
});
