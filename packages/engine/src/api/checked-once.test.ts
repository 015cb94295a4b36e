import { expect, test } from 'vitest';
import { Game, isLegal, scenario } from '../index.js';

function aboutToShip() {
  const game = new Game(
    scenario({ factions: ['emperor', 'harkonnen'], phase: 'movement', spice: { emperor: 5, harkonnen: 5 } }),
  );
  const [seat] = game.asked;
  const action = { type: 'ship', to: 'polar-sink', forces: { 'reserves/regular': 1 } };
  expect(isLegal(game.view(seat), action)).toBe(true);
  return { game, seat, action };
}

test.each([
  ['a count', (action) => (action.forces['reserves/regular'] = 9), 'cannot-pay'],
  ['a field', (action) => (action.to = 'nowhere'), 'not-an-option'],
  ['a field less', (action) => delete action.forces, 'missing-field'],
  ['a field more', (action) => (action.gift = 1), 'unknown-field'],
  ['its type', (action) => (action.type = 'move'), 'not-available'],
])('an action that was found legal is checked again after a change of %s', (_, change, code) => {
  const { game, seat, action } = aboutToShip();
  change(action);
  expect(game.apply(seat, action).error?.code).toBe(code);
});
