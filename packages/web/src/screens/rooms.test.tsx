import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { prefer } from '../sources/preferences';
import { credentialsFor, keepSeat, openRoom } from '../sources/room';
import { TableScreen } from '../table/TableScreen';
import { FEYD, TestRoom } from '../testing/rooms';
import { click } from '../testing/tables';
import { Home } from './Home';
import { Lobby } from './Lobby';
import RoomScreen from './RoomScreen';

afterEach(() => {
  cleanup();
  prefer({ name: '' });
  localStorage.clear();
  document.head.replaceChildren();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const button = (name: string | RegExp) => screen.getByRole('button', { name });
const fill = (label: string, value: string) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
const refusal = (code: string) => ({ ok: false as const, error: { code, message: `Refused: ${code}` } });
const keys = (age: string) => ({ room: 'r1', member: 'm1', secret: `${age} secret`, recovery: `${age}-key` });

function answerRequests(answer: (body: Record<string, unknown>) => object) {
  vi.stubGlobal('fetch', async (_path: string, { body }: { body: string }) => {
    const json = answer(JSON.parse(body));
    return new Response(JSON.stringify(json), { status: 'error' in json ? 400 : 200 });
  });
}

/** Every socket is refused at its hello, with this code. Gives the hellos. */
function refuseSockets(code: string) {
  const hellos: { secret?: string; build?: string }[] = [];
  class Socket extends EventTarget {
    constructor() {
      super();
      setTimeout(() => this.dispatchEvent(new Event('open')));
    }
    send(hello: string) {
      hellos.push(JSON.parse(hello));
      const data = JSON.stringify({ type: 'error', fatal: true, error: refusal(code).error });
      this.dispatchEvent(new MessageEvent('message', { data }));
    }
    close() {}
  }
  vi.stubGlobal('WebSocket', Socket);
  return hellos;
}

const showLobby = (table: TestRoom) => render(<Lobby table={table} room={table.state.room!} you={table.state.you!} />);

describe('a private message', () => {
  const openTab = (name: string) => fireEvent.mouseDown(screen.getByRole('tab', { name }));

  test('keeps its addressee and its words from the lobby to the table, and through another tab', async () => {
    const table = new TestRoom();
    showLobby(table);
    fill('Who hears it', FEYD.id);
    fill('Message', 'a secret');
    cleanup();
    render(<TableScreen table={table} />);
    for (const tab of ['Chat', 'Tracker', 'Chat']) openTab(tab);
    expect(screen.getByLabelText('Message').getAttribute('placeholder')).toBe('To Feyd, in private');
    await click(button('Whisper'));
    expect(table.sent).toEqual([{ type: 'chat', text: 'a secret', to: { member: FEYD.id } }]);
  });

  test('says so when its addressee has left', () => {
    const table = new TestRoom();
    showLobby(table);
    fill('Who hears it', FEYD.id);
    table.change({ room: { ...table.state.room!, members: table.state.room!.members.slice(0, 1) } });
    expect(screen.getByLabelText('Who hears it').textContent).toContain('To someone who has left');
  });
});

describe('a name', () => {
  const keptName = () => JSON.parse(localStorage.getItem('arrakis.preferences') ?? '{}').value?.name;

  test('is remembered only once the room has accepted it', async () => {
    const table = new TestRoom();
    showLobby(table);
    const rename = (name: string) => fireEvent.blur(screen.getByLabelText('Your name'), { target: { value: name } });
    rename('Paul');
    await waitFor(() => expect(keptName()).toBe('Paul'));
    table.reply = refusal('name-too-long');
    rename('x'.repeat(39));
    await screen.findByText('Refused: name-too-long');
    expect(keptName()).toBe('Paul');
  });

  test('that this server refuses does not keep its owner from opening a room', async () => {
    prefer({ name: 'x'.repeat(39) });
    answerRequests(({ name }) => (name ? refusal('name-too-long') : keys('new')));
    render(<Home />);
    await click(button(/Play with friends/));
    await waitFor(() => expect(location.hash).toBe('#/room/r1'));
  });

  test('is not lost when another tab changes another preference', () => {
    localStorage.setItem('arrakis.preferences', JSON.stringify({ format: 1, value: { name: 'Chani' } }));
    prefer({ sound: false });
    expect(keptName()).toBe('Chani');
  });
});

describe('a tab that has been signed out', () => {
  async function signedOut(meanwhile?: () => void) {
    keepSeat(keys('old'));
    const hellos = refuseSockets('not-a-member');
    render(<RoomScreen id="r1" />);
    const comeBack = await screen.findByRole('button', { name: /come in/i });
    meanwhile?.();
    await click(comeBack);
    await waitFor(() => expect(hellos).toHaveLength(2));
    return hellos[1]!.secret;
  }

  test('keeps the new keys that another tab has stored, and comes in with them', async () => {
    expect(await signedOut(() => keepSeat(keys('new')))).toBe('new secret');
    expect(credentialsFor('r1')).toMatchObject(keys('new'));
  });

  test('gets a new secret if its recovery key still works', async () => {
    answerRequests(({ recovery }) => ({ ...keys('new'), recovery }));
    expect(await signedOut()).toBe('new secret');
  });

  test('comes in as a guest if its recovery key is dead too', async () => {
    answerRequests(() => refusal('bad-recovery'));
    expect(await signedOut()).toBeUndefined();
    expect(credentialsFor('r1')).toBeUndefined();
  });
});

test('a room that fails for another reason offers no way to lose the seat', async () => {
  keepSeat(keys('old'));
  refuseSockets('set-aside');
  render(<RoomScreen id="r1" />);
  await screen.findByText('Refused: set-aside');
  expect(screen.queryByRole('button', { name: /come in/i })).toBeNull();
});

test('signing the other devices out says that the link is replaced, gives the new one, and holds for a rematch', async () => {
  keepSeat({ ...keys('old'), room: 'rematch' });
  answerRequests(() => keys('new'));
  render(<RoomScreen id="r1" recovery="old-key" />);
  await click(screen.getByLabelText(/Sign my other devices out.*replaces your recovery link/));
  await click(button('Take my seat'));
  expect((await screen.findByLabelText<HTMLInputElement>('Recovery link')).value).toMatch(/r1\/recover\/new-key$/);
  expect(credentialsFor('rematch')).toMatchObject({ secret: 'new secret', recovery: 'new-key' });
});

test('taking a seat asks the browser to keep it, and offers the recovery link', () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  const table = new TestRoom();
  keepSeat({ ...keys('new'), room: table.state.room!.id });
  expect(persist).toHaveBeenCalled();
  vi.unstubAllGlobals();
  showLobby(table);
  expect(screen.getByLabelText('Keeping your seat').contains(screen.getByLabelText('Recovery link'))).toBe(true);
});

test('in a rematch, a player who is not the host can go on without one who is not ready', async () => {
  const table = new TestRoom();
  table.change({ room: { ...table.state.room!, host: FEYD.id, isRematch: true } });
  showLobby(table);
  expect(button('Start the game')).toHaveProperty('disabled', true);
  await click(button('Remove Feyd'));
  expect(table.sent).toEqual([{ type: 'remove', member: FEYD.id }]);
});

test('a page names its build in its hello, and reloads when the server has a newer one', async () => {
  vi.spyOn(document, 'querySelector').mockReturnValue({ getAttribute: () => '/assets/index-old.js' } as never);
  const reload = vi.spyOn(location, 'reload').mockImplementation(() => undefined);
  vi.stubGlobal('fetch', async () => new Response('<script type="module" src="/assets/index-new.js"></script>'));
  const hellos = refuseSockets('stale-page');
  const table = openRoom('r1', 'secret');
  await waitFor(() => expect(reload).toHaveBeenCalledOnce()).finally(() => table.close());
  expect(hellos).toMatchObject([{ build: '/assets/index-old.js' }]);
});
