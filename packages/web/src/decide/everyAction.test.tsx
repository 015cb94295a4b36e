import { Game, randomStream, type FactionId } from '@arrakis/engine';
import { cleanup, render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { everyAction, explore, keyOf } from '../testing/explore';
import { click, completeForm, TestTable } from '../testing/tables';
import { DecisionPanel } from './DecisionPanel';
import { guidanceFor } from './guidance';

/** A location's id, or a value that was never meant to be read. */
const RAW = /\b[a-z-]+:\d|undefined|\bnull\b|NaN|\[object/;

async function playThroughTheForm(game: Game, seat: FactionId, type: string, key: string) {
  const table = new TestTable(game, seat);
  const { room, play } = table.state;
  const { container } = render(<DecisionPanel table={table} room={room!} play={play!} botPlaying={false} />);
  if (/^(ambassadors\/trigger|discoveries\/reveal) /.test(key)) expect(guidanceFor(play!.view), key).toBeDefined();
  const findOpener = () =>
    container.querySelector(
      `[data-optional="${type}"], [data-form="${type}"], [data-answer="${type}"], [data-deal="${type}"]:not([disabled])`,
    );
  // Accept is off for a moment after an offer appears.
  if (type === 'accept-deal') await expect.poll(findOpener, { timeout: 30_000 }).not.toBeNull();
  const opener = findOpener();
  if (opener) await click(opener);
  if (table.replies.length === 0) {
    expect(container.querySelector('form')?.dataset.action, key).toBe(type);
    expect(await completeForm(randomStream(key)), key).toBe(true);
  }
  expect(table.replies, key).toEqual([{ ok: true }]);
  expect.soft(container.textContent, key).not.toMatch(RAW);
  const labels = [...container.querySelectorAll('button, option, h2, .eyebrow')].map(({ textContent }) =>
    textContent.trim(),
  );
  expect
    .soft(
      labels.filter((label) => /^[a-z]/.test(label)),
      `ids shown for ${key}`,
    )
    .toEqual([]);
  cleanup();
}

test('every action of the engine is rendered, completed through its form and accepted', async () => {
  const unplayed = everyAction();
  for (const { game, prompt } of explore(unplayed)) {
    const { seat, actions, optional, decision } = prompt;
    for (const type of actions) {
      const key = keyOf(optional.includes(type) ? null : decision, type);
      if (unplayed.delete(key)) await playThroughTheForm(game.clone(), seat, type, key);
    }
  }
  expect([...unplayed], 'never reached: add a position that leads there to testing/situations.ts').toEqual([]);
});
