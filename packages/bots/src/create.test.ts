import { applyAction, createGame, prompts, save } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { BOT_NAMES, botAction, createBot, declaredWeights, SPARRING_NAMES } from './index.js';

test('an unknown name is refused with the names there are', () => {
  expect(() => createBot('genius')).toThrow(/no bot "genius".*random, passive, easy, medium, swift, hard/);
  expect(() => createBot('constructor')).toThrow(/no bot/);
  expect(() => createBot('medium@50')).toThrow(/takes no budget/);
});

test('a name is read as people type it', () => {
  expect(declaredWeights(' Medium ')).toEqual(declaredWeights('medium'));
});

test('an unknown weight, or one out of bounds, is refused', () => {
  expect(() => createBot('medium', { valour: 1 })).toThrow(/no weight "valour"/);
  expect(() => createBot('medium', { force: 1000 })).toThrow(/must be from/);
  expect(() => createBot('medium', { force: NaN })).toThrow(/must be from/);
});

test.each([...BOT_NAMES, ...SPARRING_NAMES])('each weight of %s lies within its bounds', (name) => {
  for (const { value, min, max } of Object.values(declaredWeights(name)))
    expect(min <= value && value <= max).toBe(true);
});

test('botAction answers the prompt, repeatably, and leaves the state alone', () => {
  const state = createGame({ rules: 'advanced', factions: ['atreides', 'guild'], modules: [] }, 'one');
  const before = save(state);
  const { seat } = prompts(state)[0]!;
  const action = botAction('random', state, seat, 'seed');
  expect(botAction('random', state, seat, 'seed')).toEqual(action);
  expect(applyAction(state, seat, action).ok).toBe(true);
  expect(save(state)).toBe(before);
  expect(() => botAction('easy', state, 'fremen', 'seed')).toThrow(/no decision/);
});
