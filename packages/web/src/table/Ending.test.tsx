import { Game, scenario, view } from '@arrakis/engine';
import { cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { TestRoom } from '../testing/rooms';
import { click } from '../testing/tables';
import { TableScreen } from './TableScreen';

afterEach(cleanup);

test('the end of a game offers to undo the last decision, where that is free', async () => {
  const game = new Game(scenario({ factions: ['atreides', 'harkonnen'], turn: 2, turns: 2, phase: 'movement' }));
  while (!game.result) game.apply(game.asked[0]!, { type: 'pass' });
  const table = new TestRoom();
  const play = { ...table.state.play!, view: view(game.state, 'atreides'), waitingFor: [], canUndo: true };
  table.change({ play, room: { ...table.state.room!, status: 'finished' } });
  render(<TableScreen table={table} />);
  await click(screen.getByRole('button', { name: 'Undo my last decision' }));
  expect(table.sent).toEqual([{ type: 'undo' }]);
});
