import { Game, unseenCards, type ScenarioDescription } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { createBot } from '../index.js';
import { othersOf } from '../knowledge/table.js';
import { likelihoodsOf, unseenIn } from '../learning/hands.js';
import { shippedFor } from '../learning/shipped/networks.js';
import { playOut, positionAt, randomTable, toolsFor } from '../testing/play.js';

const OPEN: ScenarioDescription = {
  rules: 'advanced',
  factions: ['emperor', 'harkonnen', 'guild', 'fremen', 'atreides', 'bene-gesserit'],
  phase: 'movement',
  forces: { emperor: { arrakeen: 6 }, harkonnen: { carthag: 5, 'tueks-sietch': 3 } },
};

function worldsSampled(name: string, game: Game): number {
  const tools = toolsFor(game, 'emperor', 'seed');
  let worlds = 0;
  createBot(name).decide(game.view('emperor'), { ...tools, sampleWorld: () => (worlds++, tools.sampleWorld()) });
  return worlds;
}

test('a larger budget tries a shipment in more worlds, and the least tries none', () => {
  const game = positionAt(OPEN, 'emperor', 'shipment/ship');
  const [least, some, more] = ['brutal@1', 'brutal@12', 'brutal@48'].map((name) => worldsSampled(name, game));
  expect(least).toBe(0);
  expect(some).toBeGreaterThan(0);
  expect(more).toBeGreaterThan(2 * some!);
});

test('a hint gives the share of the win that the playouts found', () => {
  const game = positionAt(OPEN, 'emperor', 'shipment/ship');
  const [hint] = createBot('brutal').explain!(game.view('emperor'), toolsFor(game, 'emperor', 'seed'));
  expect(hint!.reason).toMatch(/about \d+% of the win$/);
});

test.each([2, 6])('at a table of %i its beliefs guess unseen cards better than counting does', (players) => {
  const bot = createBot('brutal@1');
  let [gain, cards] = [0, 0];
  for (let index = 0; index < 72 / players; index++) {
    const seed = `beliefs/${players}/${index}`;
    const game = Game.create({ ...randomTable(seed, players, 4), rules: 'advanced', modules: [] }, seed);
    playOut(
      game,
      () => bot,
      seed,
      (seat) => {
        const view = game.view(seat);
        if (view.prompt?.decision !== 'shipment/ship') return;
        const pool = unseenCards(view);
        for (const holder of othersOf(view.table, seat)) {
          const likelihood = likelihoodsOf(shippedFor(view.table).hands, view, holder);
          const mean = pool.reduce((sum, card) => sum + likelihood(card), 0) / pool.length;
          for (const card of unseenIn(game, view, holder)) {
            gain += Math.log(likelihood(card) / mean);
            cards++;
          }
        }
      },
    );
  }
  expect(cards).toBeGreaterThan(200);
  expect(gain / cards).toBeGreaterThan(0.005);
});
