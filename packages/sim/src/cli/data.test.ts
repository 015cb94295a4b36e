import { BOARD, createGame } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { arrakis } from '../testing/index.js';

const data = async (...flags) => JSON.parse((await arrakis(['data', ...flags])).stdout);

test('data prints the components, and every id in a deck can be looked up', async () => {
  const { board, cards, leaders, spiceCards, factions, game } = await data();
  expect(board).toEqual(BOARD);
  expect([board.territories.length, Object.keys(factions).length]).toEqual([42, 12]);
  expect(leaders.stilgar).toMatchObject({ name: 'Stilgar', faction: 'fremen', strength: 7 });
  expect([...game.treacheryDeck, ...game.cache].filter((id) => !cards[id])).toEqual([]);
  expect(game.spiceDeck.filter((id) => !spiceCards[id])).toEqual([]);
  expect(game.leaders.filter((id) => !leaders[id])).toEqual([]);
});

test('data gives the decks of the game that its flags describe', async () => {
  const { game } = await data('--rules', 'basic', '--factions', 'Fremen,the Guild', '--modules', 'none');
  const { hidden, secrets } = createGame({ rules: 'basic', factions: ['fremen', 'guild'], modules: [] }, 'data');
  const dealt = [...hidden.treachery, ...secrets.fremen.hand, ...secrets.guild.hand];
  expect(game.treacheryDeck.toSorted()).toEqual(dealt.toSorted());
  expect(game.leaders).toHaveLength(10);
  expect(await arrakis(['data', '--factions', 'sardaukar'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Unknown faction'),
  });
});
