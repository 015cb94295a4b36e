import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../farm/run.js';
import { ROOT, scratch, SHORT } from '../testing/index.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

async function expectToPlay(bots, options) {
  const { finished, failures } = await run({ ...SHORT, check: 'off', failures: scratch().folder, bots, ...options });
  expect({ finished, failures }).toEqual({ finished: options.games, failures: [] });
}

test('the example that reads the board plays any table, and never asks for a bid, shipment, move or plan', async () => {
  const watched = `
    import warlord from ${JSON.stringify(join(ROOT, 'examples/warlord.ts'))};
    const OWN = /^(bidding.bid|auction-methods.(silent|once-around)|shipment.ship|move.move|plan.plan|prescience.answer)$/;
    const refuse = () => { throw new Error('delegated'); };
    export const decide = (view, tools) =>
      warlord.decide(view, OWN.test(view.prompt.decision) ? { ...tools, suggest: refuse } : tools);`;
  const table = { factions: 'random', players: 6, modules: 'random', turns: 3 };
  await expectToPlay(scratch().at('watched.mts', watched), { games: 4, ...table });
});

test('the example that searches plays', () => expectToPlay(join(ROOT, 'examples/seer.ts'), { games: 2 }));

test('the examples stay as short as the guide says', () => {
  expect(read('examples/warlord.ts').split('\n').length).toBeLessThan(200);
  expect(read('examples/seer.ts').split('\n').length).toBeLessThan(100);
});

test('every bot that the guide prints plays', async () => {
  const { at } = scratch();
  const printed = [...read('docs/write-a-bot.md').matchAll(/^```js\n([^]*?)^```/gm)];
  expect(printed).toHaveLength(3);
  const bots = printed.map(([, code], index) => at(`bot-${index}.mjs`, code));
  await expectToPlay(bots, { games: 2, players: 3 });
});
