import type { ChatMessage } from '@arrakis/table/protocol';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { button, panel } from '../testing/looking';
import { FEYD, TestRoom } from '../testing/rooms';
import { click, sitAt } from '../testing/tables';
import { TableScreen } from './TableScreen';

afterEach(() => {
  cleanup();
  vi.unstubAllGlobals();
});

const notices = () => [...document.querySelectorAll('[aria-label="Notices"] li')].map(({ textContent }) => textContent);

describe('news of a deal', () => {
  function declined() {
    const table = sitAt('guild', { factions: ['guild', 'emperor'], phase: 'movement' }, { emperor: 'medium' });
    table.play('guild', { type: 'offer-deal', to: 'emperor', theyPay: 2 });
    table.play('emperor', { type: 'decline-deal', from: 'guild', reason: 'You offer me nothing for it.' });
    return table;
  }

  test('says why a bot declines, and gives way to the deal that follows', () => {
    const table = declined();
    expect(notices()).toEqual([expect.stringMatching(/declined.*You offer me nothing for it/)]);
    table.play('guild', { type: 'offer-deal', to: 'emperor', pay: 2, text: 'keep out of Tuek’s' });
    table.play('emperor', { type: 'accept-deal', from: 'guild' });
    expect(notices()).toEqual([expect.stringContaining('made a deal')]);
    expect(screen.getByLabelText('In force').textContent).toContain('keep out of Tuek’s');
  });

  test('goes once the decision that it stood beside is made', async () => {
    declined();
    await click(button('Ship nothing'));
    expect(notices()).toEqual([]);
  });

  test('when dismissed, leaves the focus on the decision', async () => {
    declined();
    const dismiss = screen.getByRole('button', { name: 'Dismiss the notices' });
    dismiss.focus();
    await click(dismiss);
    await expect.poll(() => document.activeElement?.id).toBe('decision');
  });
});

describe('a bot’s offer', () => {
  function asked() {
    const position = { factions: ['guild', 'emperor', 'fremen'], phase: 'movement', alliances: [['guild', 'emperor']] };
    const table = sitAt('guild', position as Parameters<typeof sitAt>[1], { emperor: 'hard' });
    table.play('emperor', { type: 'offer-deal', to: 'guild', text: 'Lend me 4 spice' });
    return table;
  }

  test('for spice is granted with one click, which sets the allowance and accepts', async () => {
    asked();
    const allow = screen.getByRole<HTMLButtonElement>('button', { name: 'Allow 4 spice' });
    await expect.poll(() => allow.disabled, { timeout: 30_000 }).toBe(false);
    await click(allow);
    await expect.poll(notices).toEqual([expect.stringContaining('made a deal')]);
    expect(screen.getByLabelText('In force').textContent).toContain('up to 4 spice');
  });

  test('that lapses leaves no notice to dismiss', () => {
    asked().play('emperor', { type: 'withdraw-deal', to: 'guild' });
    expect(notices()).toEqual([]);
    expect(screen.queryByRole('button', { name: 'Decline' })).toBeNull();
  });
});

test('a power that a Karama stops is told to its owner', () => {
  const table = sitAt('atreides', {
    factions: ['atreides', 'emperor'],
    phase: 'battle',
    forces: { atreides: { carthag: 3 }, emperor: { carthag: 3 } },
    hands: { emperor: ['karama'] },
  });
  table.passUntil('atreides-prescience/ask');
  table.play('atreides', { type: 'prescience', element: 'weapon' });
  table.play('emperor', { type: 'karama-cancel' });
  expect(notices()).toEqual([expect.stringMatching(/Emperor cancelled.*Prescience/)]);
});

test('whoever loses Duke Vidal is told to whom, and why', () => {
  const table = sitAt('ecaz', {
    rules: 'advanced',
    factions: ['ecaz', 'moritani', 'guild'],
    phase: 'movement',
    forces: { moritani: { carthag: 1, arrakeen: 1 }, guild: { carthag: 1, arrakeen: 1 } },
    leaders: { 'duke-prad-vidal': { holder: 'ecaz' } },
  });
  while (table.game.state.table.phase === 'movement') table.play(table.game.asked[0]!, { type: 'pass' });
  expect(notices()).toContainEqual(expect.stringMatching(/Moritani gained Duke Vidal from Ecaz, for the battles/));
});

test('while the Tleilaxu think about a leader, the asker sees that they are awaited', async () => {
  const table = sitAt('guild', {
    factions: ['guild', 'tleilaxu'],
    phase: 'revival',
    leaders: { 'staban-tuek': 'dead' },
  });
  table.passUntil('revival/turn');
  // As in a room, which holds the reply until they have answered.
  table.send = () => new Promise(() => undefined);
  await click(button(/^Ask the Tleilaxu/));
  expect(panel()).toContain('Waiting for the Tleilaxu');
});

test('a card for sale that a deal has shown lies face up', () => {
  const table = sitAt('guild', { factions: ['guild', 'atreides'], phase: 'bidding', treacheryDeck: ['lasgun'] });
  const lot = () => screen.getByLabelText('The auction').textContent;
  expect(lot()).not.toContain('Lasgun');
  table.play('guild', { type: 'offer-deal', to: 'atreides', pay: 1, theyDisclose: ['auction-card'] });
  table.play('atreides', { type: 'accept-deal', from: 'guild' });
  expect(lot()).toContain('Lasgun');
});

test('a message keeps its badge until it has been on the screen', () => {
  let report: (entries: { isIntersecting: boolean }[]) => void = () => undefined;
  class Observer {
    constructor(callback: typeof report) {
      report = callback;
    }
    observe() {}
    disconnect() {}
  }
  vi.stubGlobal('IntersectionObserver', Observer);
  const table = new TestRoom();
  const message: ChatMessage = {
    from: FEYD.id,
    name: 'Feyd',
    seat: null,
    channel: 'table',
    to: null,
    text: 'Hm',
    at: 0,
  };
  table.change({ chat: [message] });
  render(<TableScreen table={table} />);
  const tab = () => screen.getByRole('tab', { name: /Chat/ });
  expect(tab().textContent).toBe('Chat1');
  fireEvent.mouseDown(tab());
  expect(screen.getByRole('button', { name: 'Unread messages: 1' })).toBeDefined();
  act(() => report([{ isIntersecting: true }]));
  expect(tab().textContent).toBe('Chat');
});
