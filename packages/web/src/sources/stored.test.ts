import { afterEach, expect, test } from 'vitest';
import { keepSeat, keptSeats } from './room';
import { writeStored } from './stored';

afterEach(() => localStorage.clear());

const seat = { room: 'e485e940638aa8f954eb0332', member: 'a1b2c3d4', secret: 's'.repeat(32), recovery: 'r'.repeat(32) };

test('the seats that a browser kept in format 1 are read, and outlive the next one kept', () => {
  localStorage.setItem('arrakis.seats', JSON.stringify({ format: 1, value: [{ ...seat, at: 1 }] }));
  keepSeat({ ...seat, room: 'another' });
  expect(keptSeats()).toEqual([expect.objectContaining({ room: 'another' }), { ...seat, at: 1 }]);
});

test('what a later version stored is never overwritten', () => {
  const later = JSON.stringify({ format: 2, value: 'precious' });
  localStorage.setItem('arrakis.seats', later);
  expect(writeStored('seats', [])).toBe(false);
  expect(localStorage.getItem('arrakis.seats')).toBe(later);
});
