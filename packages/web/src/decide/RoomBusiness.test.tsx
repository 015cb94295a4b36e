import { view as viewOf, scenario } from '@arrakis/engine';
import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { HelpProvider } from '../help/HelpProvider';
import { TestRoom } from '../testing/rooms';
import { DecisionPanel } from './DecisionPanel';

afterEach(cleanup);

function show(table: TestRoom) {
  const { room, play } = table.state;
  render(
    <HelpProvider>
      <DecisionPanel table={table} room={room!} play={play!} botPlaying={false} />
    </HelpProvider>,
  );
}

test('a host without a seat can put a bot on an idle one', async () => {
  const table = new TestRoom();
  const view = viewOf(scenario({ factions: ['atreides', 'harkonnen'] }), 'spectator');
  const waitingFor = [{ faction: 'harkonnen' as const, since: 0, idleAt: 1 }];
  table.change({ play: { ...table.state.play!, view, waitingFor }, you: { ...table.state.you!, seat: null } });
  show(table);
  fireEvent.click(screen.getByRole('button', { name: /Harkonnen seems to be away/ }));
  await waitFor(() => expect(table.sent).toEqual([{ type: 'replace-idle', faction: 'harkonnen' }]));
});

test('a request to go back names the move and counts down, and its asker can cancel it', async () => {
  const table = new TestRoom();
  const request = { turn: 2, phase: 'bidding', what: 'Atreides bid 4.', lapsesAt: Date.now() + 1_800_000 };
  table.change({ room: { ...table.state.room!, undoVote: { ...request, by: 'atreides', waitingFor: ['harkonnen'] } } });
  show(table);
  expect(screen.getByRole('alert').textContent).toMatch(/Atreides bid 4\..*lapses in 30 minutes/);
  fireEvent.click(screen.getByRole('button', { name: 'Cancel my request' }));
  await waitFor(() => expect(table.sent).toEqual([{ type: 'vote-undo', agree: false }]));
});

test('every answer says how much its player had been shown', async () => {
  const table = new TestRoom();
  table.change({ play: { ...table.state.play!, seen: 17 } });
  show(table);
  fireEvent.click(screen.getByRole('button', { name: 'Ship nothing' }));
  await waitFor(() => expect(table.sent).toMatchObject([{ type: 'act', seen: 17 }]));
});

test('a player may take the place of an absent host only once the table has had its time to object', async () => {
  const table = new TestRoom();
  const claim = (opensAt: number) =>
    table.change({ room: { ...table.state.room!, host: 'gone', hostClaim: { opensAt } } });
  claim(Date.now() + 120_000);
  show(table);
  expect(screen.getByRole('timer').textContent).toMatch(/take over in 2 minutes/);
  expect(screen.queryByRole('button', { name: 'Take over as host' })).toBeNull();
  cleanup();
  claim(Date.now());
  show(table);
  fireEvent.click(screen.getByRole('button', { name: 'Take over as host' }));
  await waitFor(() => expect(table.sent).toEqual([{ type: 'claim-host' }]));
});
