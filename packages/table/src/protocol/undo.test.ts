import { setImmediate as nextRound } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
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

test('a game does not keep the games before it in memory', async () => {
  let game = Game.create(FULL_TABLES[0]!, 'memory');
  const first = new WeakRef(game);
  const random = randomStream('memory');
  const step = () => {
    const seat = game.asked[0]!;
    const applied = applyWithUndo(game, seat, plain(randomAction(game.view(seat), random)!));
    if (!applied.ok) throw new Error(applied.error.message);
    game = applied.game;
  };
  for (let steps = 0; steps < 20; steps++) step();

  await nextRound();
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect([first.deref() === undefined, game.result]).toEqual([true, null]);
});
