import { Game } from '@arrakis/engine';
import { randomAction, randomStream } from '@arrakis/engine/internal';
import { expect, test } from 'vitest';
import { after, findPosition, FULL_TABLES, plain, someAction, viewOf } from '../testing/positions.js';
import { applyWithUndo } from './undo.js';

test('whether an action can be undone is the same whatever the other seats hold', () => {
  const seen = { reversible: 0, windowInOneWorldOnly: 0 };
  for (const [index, config] of FULL_TABLES.entries()) {
    const game = Game.create(config, `undo-${index}`);
    const random = randomStream(`undo-${index}`);
    for (let step = 0, [seat] = game.asked; seat; step++, [seat] = game.asked) {
      const action = plain(randomAction(game.view(seat), random)!);
      if (game.view(seat).prompt!.kind === 'open') {
        const real = applyWithUndo(game, seat, action);
        const other = applyWithUndo(game.sampleWorld(seat, `world-${step}`), seat, action);
        if (!real.ok || !other.ok) throw new Error('A legal action was refused');
        expect(other.reversible, JSON.stringify(action)).toBe(real.reversible);
        if (real.reversible) seen.reversible++;
        if (real.game.askingInPrivate !== other.game.askingInPrivate) seen.windowInOneWorldOnly++;
      }
      game.apply(seat, action);
    }
  }
  expect(seen.reversible).toBeGreaterThan(50);
  expect(seen.windowInOneWorldOnly).toBeGreaterThan(10);
});

test('a battle plan can be taken back until the other is in, and the game it was tried on is untouched', () => {
  const { state, found } = findPosition(
    (game) => game.state.table.battle?.stage === 'plans' && game.asked.length === 2 && [...game.asked],
  );
  const game = new Game(plain(state));
  const [first, second] = found.map((seat) => [seat, someAction(viewOf(game, seat))] as const);
  expect(applyWithUndo(game, ...first!)).toMatchObject({ reversible: true });
  expect(applyWithUndo(after(game, ...first!), ...second!)).toMatchObject({ reversible: false });
  expect(game.state).toEqual(state);
});
