import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import { afterEach, describe, expect, test } from 'vitest';
import { button, onMap, panel, quote, type } from '../testing/looking';
import { click, sitAt } from '../testing/tables';

afterEach(cleanup);

const submit = () => act(async () => void fireEvent.submit(document.querySelector('.action-form')!));

describe('one gesture answers one question', () => {
  const shipping = () =>
    sitAt('emperor', { factions: ['emperor', 'guild'], phase: 'movement', forces: { emperor: { arrakeen: 3 } } });

  test('a double click on “Ship nothing” leaves the move to be decided', async () => {
    const table = shipping();
    await act(async () => void fireEvent.click(button('Ship nothing'), { detail: 1 }));
    await act(async () => void fireEvent.click(button('Do not move'), { detail: 2 }));
    expect(table.state.play!.view.prompt?.decision).toBe('move/move');
  });

  test('a held Enter presses nothing, but quick clicks on a stepper all count', async () => {
    shipping();
    expect(fireEvent.keyDown(button('Ship nothing'), { key: 'Enter', repeat: true })).toBe(false);
    await click(onMap('arrakeen:10'));
    for (const detail of [1, 2]) fireEvent.click(button('Forces: more'), { detail });
    expect(button('Ship 3 forces to Arrakeen')).toBeDefined();
  });
});

test.each(['44', '2.5', '', 'four', '1e1', '-1'])('nothing is sent while a bid reads “%s”', async (typed) => {
  const table = sitAt('emperor', { factions: ['emperor', 'guild'], phase: 'bidding', spice: { emperor: 10 } });
  type('Amount', typed);
  await submit();
  fireEvent.blur(screen.getByRole('spinbutton'));
  await submit();
  expect(table.sent).toEqual([]);
  expect(document.querySelector('.action-form .error')).not.toBeNull();
  type('Amount', 4);
  await submit();
  expect(table.sent).toMatchObject([{ type: 'bid', amount: 4 }]);
});

describe('a battle plan', () => {
  const battle = (seat: 'atreides' | 'guild', hands: Record<string, string[]>) =>
    sitAt(seat, {
      factions: [seat, 'emperor'],
      phase: 'battle',
      forces: { [seat]: { carthag: 6 }, emperor: { carthag: 4 } },
      hands,
    });

  function foresee(element: string, card: string, hand: string[]) {
    const table = battle('atreides', { atreides: hand, emperor: [card] });
    table.passUntil('atreides-prescience/ask');
    table.play('atreides', { type: 'prescience', element });
    table.play('emperor', { type: 'answer-card', answer: card });
    table.passUntil('plan/plan');
  }

  test('loses its hint as soon as it is changed', async () => {
    const table = battle('guild', {});
    table.passUntil('plan/plan');
    table.hint = { action: { type: 'plan', leader: 'staban-tuek', dial: 5 }, reason: 'Beats Emperor every time' };
    await click(button('Hint'));
    expect(panel()).toContain('Beats Emperor');
    type('Dial', 0);
    expect(panel()).not.toContain('Beats Emperor');
    expect(button('Submit plan: dial 0')).toBeDefined();
  });

  test('warns of a Lasgun against a Shield that has been foreseen, and lists it among the losses', async () => {
    foresee('defense', 'shield', ['lasgun']);
    await click(button(/Thufir Hawat/));
    expect(panel()).not.toContain('explodes');
    await click(button('Lasgun'));
    expect(panel()).toContain('explodes');
    expect(quote()).toContain('If you lose, it costs: your 6 forces and Lasgun');
  });

  test('warns of a foreseen weapon until it is stopped', async () => {
    foresee('weapon', 'chaumas', ['snooper']);
    await click(button(/Thufir Hawat/));
    expect(panel()).toContain('Nothing in this plan stops the Chaumas');
    await click(button('Snooper'));
    expect(panel()).not.toContain('Nothing in this plan');
  });
});

test('assassinating a leader who is dead is warned of', () => {
  const table = sitAt('moritani', {
    rules: 'advanced',
    factions: ['moritani', 'emperor'],
    phase: 'battle',
    forces: { moritani: { carthag: 1 }, emperor: { carthag: 4 } },
    traitors: { moritani: ['caid'] },
    leaders: { caid: 'dead' },
  });
  table.passUntil('plan/plan');
  table.play('moritani', { type: 'plan', leader: 'vando-terboli', dial: 0 });
  table.play('emperor', { type: 'plan', leader: 'hasimir-fenring', dial: 0 });
  table.passUntil('assassinate-leaders/ask');
  expect(panel()).toContain('Caid is already dead');
});

test('an allowance stays in sight, and its form opens at it', async () => {
  const table = sitAt('guild', {
    factions: ['guild', 'fremen', 'emperor'],
    phase: 'movement',
    alliances: [['guild', 'fremen']],
  });
  table.play('guild', { type: 'allowance', amount: 4 });
  table.play('fremen', { type: 'allowance', amount: 2 });
  await click(document.querySelector('[data-optional="allowance"]')!);
  expect(screen.getByRole<HTMLInputElement>('spinbutton', { name: 'Amount' }).value).toBe('4');
  expect(screen.getByLabelText('In force').textContent).toMatch(/for Fremen: up to 4.*from Fremen: up to 2/);
});

test('a question that comes while a deal is being written is shown, and the deal is kept', async () => {
  const table = sitAt('guild', { factions: ['emperor', 'guild'], phase: 'bidding' });
  await click(document.querySelector('[data-optional="offer-deal"]')!);
  const terms = () => screen.getByRole<HTMLInputElement>('textbox', { name: /Other terms/ });
  fireEvent.change(terms(), { target: { value: 'peace' } });
  table.play('emperor', { type: 'bid', amount: 1 });
  expect(document.getElementById('decision-title')!.textContent).toBe(table.state.play!.view.prompt!.title);
  await click(document.querySelector('[data-answer="pass"]')!);
  expect(table.sent).toEqual([{ type: 'pass' }]);
  expect(terms().value).toBe('peace');
});

test('a refused place is named once', async () => {
  sitAt('emperor', { factions: ['emperor', 'guild'], phase: 'movement' });
  await click(onMap('meridian:1'));
  expect(document.querySelector('.action-form .error')!.textContent.match(/Meridian/g)).toHaveLength(1);
});

describe('an Ambassador', () => {
  const placing = (spice: number) =>
    sitAt('ecaz', { factions: ['ecaz', 'guild'], phase: 'revival', spice: { ecaz: spice } }).passUntil(
      'ambassadors/place',
    );

  test('that cannot be paid for says so', () => {
    placing(0);
    expect(panel()).toContain('Place an Ambassador is not open to you. That costs 1 spice and you have 0.');
  });

  test('is quoted', async () => {
    placing(3);
    await click(button('Ecaz'));
    await click(onMap('arrakeen:10'));
    expect(quote()).toEqual(['Price: 1 spice', 'You pay: 1', 'To the bank: 1', 'Left behind your shield: 2']);
  });
});

test('the Emperor’s extra revivals are quoted', async () => {
  const table = sitAt('guild', {
    factions: ['guild', 'emperor', 'fremen'],
    phase: 'revival',
    alliances: [['guild', 'emperor']],
    tanks: { guild: 6 },
  });
  table.play('emperor', { type: 'offer-revivals', amount: 6 });
  await click(button("Revive with the Emperor's spice"));
  type('Forces', 2);
  expect(quote()).toEqual(expect.arrayContaining(['Price: 4 spice', 'Your ally, Emperor, pays: 4']));
});
