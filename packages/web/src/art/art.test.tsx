import { CARDS } from '@arrakis/engine';
import { cleanup, render } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { FAMILIES } from '../lore/pieces';
import { TreacheryCard } from './Cards';
import { PieceToken } from './Tokens';

afterEach(cleanup);

/** The letters that fit across a small card. */
const LINE = 10;

test('every card’s name can be broken into lines that fit a small card', () => {
  const parts = Object.keys(CARDS).flatMap((id) =>
    render(<TreacheryCard id={id} />)
      .container.querySelector('.card-name')!
      .textContent.split(/[ \u00ad-]/),
  );
  expect(parts).toContain('Reinforce');
  expect(parts.filter((part) => part.length > LINE)).toEqual([]);
});

test('the six Terror tokens, and one that lies face down, all look different', () => {
  const ids = [...Object.keys(FAMILIES.terror.members), null];
  const drawings = ids.map((id) => render(<PieceToken family="terror" id={id} />).container.innerHTML);
  expect(new Set(drawings).size).toBe(7);
});
