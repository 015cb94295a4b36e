import { createBot } from '@arrakis/bots';
import { Game, randomStream, type Action, type FactionId } from '@arrakis/engine';
import { cleanup, render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { everyAction, explore, keyOf } from '../testing/explore';
import { click, TestTable } from '../testing/tables';
import { DecisionPanel } from './DecisionPanel';

/** Takes the hint and confirms it. The game must then stand as if the hinted action had been played. */
async function follow(game: Game, seat: FactionId, action: Action, key: string) {
  const table = new TestTable(game.clone(), seat);
  table.hint = { action, reason: null };
  const { room, play } = table.state;
  const { container } = render(<DecisionPanel table={table} room={room!} play={play!} botPlaying={false} />);
  await click(container.querySelector('[aria-label="Hint"]')!);
  await click(container.querySelector('[data-hinted="true"]') ?? container.querySelector('.confirm > .primary')!);
  const expected = game.clone();
  expected.apply(seat, action);
  expect
    .soft(JSON.stringify(table.game.state) === JSON.stringify(expected.state), `${key}: ${JSON.stringify(action)}`)
    .toBe(true);
  cleanup();
}

test('at every decision, the hint can be played as it is filled in', async () => {
  const bot = createBot('hard');
  const unreached = new Set([...everyAction()].filter((key) => key.includes(' ') && !key.endsWith(' pass')));
  for (const { game, prompt } of explore(unreached)) {
    const { seat, actions, decision } = prompt;
    if (actions.filter((type) => unreached.delete(keyOf(decision, type))).length === 0) continue;
    const tools = { random: randomStream('hint'), sampleWorld: () => game.sampleWorld(seat, 'hint') };
    await follow(game, seat, JSON.parse(JSON.stringify(bot.decide(game.view(seat), tools))), decision!);
  }
  expect([...unreached]).toEqual([]);
});
