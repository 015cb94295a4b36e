import { RULES_VERSION, type Replay } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { positionAt } from '../testing/play.js';
import { gameAfter, walk } from './walk.js';

test('a walk goes past a question that is asked only for show, as the replay does', () => {
  const game = positionAt(
    {
      factions: ['fremen', 'tleilaxu'],
      phase: 'revival',
      leaders: { stilgar: 'dead' },
      tanks: { fremen: 2 },
      spice: { fremen: 1 },
    },
    'fremen',
    'revival/turn',
  );
  const start = game.clone().state;
  // The Fremen cannot pay, so only a table of people would ask them whether they will.
  const actions: Replay['actions'] = [
    { seat: 'fremen', action: { type: 'request-leader', leader: 'stilgar' } },
    { seat: 'tleilaxu', action: { type: 'price-leader', price: 9 } },
    { seat: 'fremen', action: { type: 'revive-forces', forces: { regular: 2 } } },
  ];
  for (const { seat, action } of actions) expect(game.apply(seat, action)).toMatchObject({ ok: true });
  const replay: Replay = {
    format: 1,
    rulesVersion: RULES_VERSION,
    config: start.table.config,
    seed: '',
    start,
    actions,
  };
  expect(Array.from(walk(replay), (halt) => halt.game.askingForShow)).toContain(true);
  expect(gameAfter(replay, actions.length).game.state.table).toEqual(game.state.table);
});
