import { cleanup, fireEvent, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { click, sitAt } from '../testing/tables';

afterEach(cleanup);

function afterSomeBids() {
  const table = sitAt('guild', { factions: ['guild', 'emperor'], phase: 'bidding', hands: { guild: ['kulon'] } });
  for (const amount of [1, 2, 3, 4]) table.play(amount % 2 ? 'guild' : 'emperor', { type: 'bid', amount });
  return table;
}

test('the hand is the next stop after the map, and the chronicle is one stop whose links the arrows reach', () => {
  afterSomeBids();
  const stops = [...document.querySelectorAll('button:not([tabindex="-1"]), [tabindex="0"]')];
  const first = stops.findIndex((stop) => stop.closest('.hand'));
  expect(stops[first - 1]!.closest('.map')).not.toBeNull();
  expect(stops.filter((stop) => stop.closest('.chronicle-scroll'))).toHaveLength(1);
  fireEvent.keyDown(document.querySelector('.chronicle-scroll')!, { key: 'ArrowLeft' });
  expect(document.activeElement).toBe([...document.querySelectorAll('.chronicle .rule-link')].at(-1));
});

test.each([
  ['the decision', '#decision'],
  ['the map', '.map'],
  ['your hand', '.hand'],
  ['the records', '.records'],
])('a shortcut leads to %s', async (name, region) => {
  afterSomeBids();
  await click(screen.getByRole('button', { name: `Skip to ${name}` }));
  expect(document.activeElement!.closest(region)).not.toBeNull();
});

test('closing an inspector whose opener has gone returns the focus to the decision', async () => {
  const table = sitAt('choam', { factions: ['choam', 'guild'], phase: 'movement', hands: { choam: ['kulon'] } });
  table.passUntil('shipment/ship');
  const card = document.querySelector<HTMLElement>('.hand button')!;
  card.focus();
  await click(card);
  table.play('choam', { type: 'kulon' });
  expect(card.isConnected).toBe(false);
  fireEvent.keyDown(screen.getByRole('dialog'), { key: 'Escape' });
  await expect.poll(() => document.activeElement?.id).toBe('decision');
});
