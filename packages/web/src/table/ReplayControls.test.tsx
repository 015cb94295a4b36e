import { act, cleanup, render, screen } from '@testing-library/react';
import { nameOf, RULES_VERSION, scenario } from '@arrakis/engine';
import { afterEach, expect, test, vi } from 'vitest';
import { parseRecording } from '../sources/recording';
import { ReplayTable } from '../sources/ReplayTable';
import { click } from '../testing/tables';
import { ReplayControls } from './ReplayControls';
import { TableScreen } from './TableScreen';

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

/** Two bids for a card that nobody has seen. */
function watchAuction() {
  const start = scenario({ factions: ['guild', 'emperor'], phase: 'bidding' });
  const actions = (['guild', 'emperor'] as const).map((seat, index) => ({
    seat,
    action: { type: 'bid', amount: index + 1 },
  }));
  const replay = { format: 1, rulesVersion: RULES_VERSION, config: start.table.config, seed: 'lot', start, actions };
  const table = new ReplayTable(parseRecording(JSON.stringify(replay)));
  render(<TableScreen table={table} controls={<ReplayControls table={table} onEject={() => undefined} />} />);
  return { table, lot: nameOf('card', start.hidden.lot).slice(0, 4) };
}

test('a replay that has played to its end stays where it is stepped back to', async () => {
  const { table } = watchAuction();
  vi.useFakeTimers();
  const wait = () => act(() => void vi.advanceTimersByTime(5_000));
  await click(screen.getByRole('button', { name: 'Play' }));
  wait();
  wait();
  expect(table.position).toBe(2);
  await click(screen.getByRole('button', { name: 'Step back' }));
  wait();
  expect(table.position).toBe(1);
});

test('the card for sale is face up with everything open, and face down to a spectator', () => {
  const { table, lot } = watchAuction();
  expect(screen.getByLabelText('The auction').textContent).toContain(lot);
  act(() => table.seek(0, 'spectator'));
  expect(screen.getByLabelText('The auction').textContent).not.toContain(lot);
});
