import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import type { ChatMessage } from '@arrakis/table/protocol';
import { Lobby } from '../screens/Lobby';
import { watchLooking } from '../sources/looking';
import { FEYD, TestRoom } from '../testing/rooms';

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const showLobby = (table: TestRoom) => render(<Lobby table={table} room={table.state.room!} you={table.state.you!} />);

test('muting hides a member’s words but not the room’s notices, and unmuting brings them back', () => {
  const table = new TestRoom();
  const said: ChatMessage = {
    from: FEYD.id,
    name: FEYD.name,
    seat: null,
    channel: 'table',
    to: null,
    text: 'Rude',
    at: 0,
  };
  const chat = [said, { ...said, channel: 'notice' as const, text: 'took the seat back.' }];
  showLobby(table);
  const log = screen.getByRole('log');
  table.change({ chat, you: { ...table.state.you!, muted: [FEYD.id] } });
  expect(log.textContent!.trim()).toBe('Feyd took the seat back.');
  table.change({ you: { ...table.state.you!, muted: [] } });
  expect(log.textContent).toContain('Rude');
});

test('the lobby offers the bots that the server’s operator has added', async () => {
  const limits = { messageBytes: 1, nameLength: 1, chatLength: 1 };
  vi.stubGlobal('fetch', async () => Response.json({ protocol: 1, rulesVersion: 1, bots: ['easy', 'mentat'], limits }));
  const table = new TestRoom();
  const room = table.state.room!;
  table.change({ room: { ...room, seats: room.seats.map((seat) => ({ ...seat, member: null })) } });
  showLobby(table);
  expect(await screen.findAllByRole('option', { name: 'Bot mentat' })).toHaveLength(2);
});

test('a player is away while the tab is hidden, or has long been left alone', () => {
  vi.useFakeTimers();
  const told: boolean[] = [];
  const closed = new AbortController();
  watchLooking((away) => told.push(away), closed.signal);
  vi.runAllTimers();
  fireEvent.keyDown(document.body);
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  fireEvent(document, new Event('visibilitychange'));
  expect(told).toEqual([true, false, true]);
  closed.abort();
  expect(vi.getTimerCount()).toBe(0);
});
