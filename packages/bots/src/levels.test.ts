import { Game, save, view } from '@arrakis/engine';
import { describe, expect, test } from 'vitest';
import { BOT_NAMES, createBot } from './index.js';
import { playOut, randomTable, toolsFor } from './testing/play.js';

const NAMES = BOT_NAMES.map((name) => (name === 'brutal' ? 'brutal@4' : name));

describe.each(NAMES)('%s', (name) => {
  const bot = createBot(name);
  const turns = name.startsWith('brutal') ? 2 : 5;

  test('sends only legal actions, at random tables of every size', () => {
    for (const players of [2, 3, 4, 5, 6]) {
      const seed = `legal/${name}/${players}`;
      const game = Game.create(randomTable(seed, players, turns), seed, { events: false });
      expect(playOut(game, () => bot, seed).result).not.toBeNull();
    }
  });

  test.each([
    { players: 5, turns: 2 },
    { players: 2, turns: 5 },
  ])(
    'acts the same in two states of $players that look the same to its seat, and changes neither',
    ({ players, turns }) => {
      const seed = `fair/${name}`;
      const config = { ...randomTable(seed, players, turns), rules: 'advanced' as const };
      const game = Game.create(config, seed, { events: false });
      const medium = createBot('medium');
      let [compared, differing] = [0, 0];
      playOut(
        game,
        () => medium,
        seed,
        (seat) => {
          // Bids are most of a game, so only some are compared.
          if (game.view(seat).prompt?.decision === 'bidding/bid' && compared++ % 5 > 0) return;
          const twin = game.sampleWorld(seat, `twin/${compared}`);
          const before = save(game.state);
          expect(view(twin.state, seat)).toEqual(view(game.state, seat));
          differing += Number(JSON.stringify(twin.state.secrets) !== JSON.stringify(game.state.secrets));
          const [here, there] = [game, twin].map((each) => [
            // The twin's bot reads a plain copy of its view.
            bot.decide(each === game ? each.view(seat) : view(each.state, seat), toolsFor(each, seat, 'tools')),
            bot.offer?.(view(each.state, seat), toolsFor(each, seat, 'tools')),
          ]);
          expect(there).toEqual(here);
          expect(save(game.state)).toBe(before);
        },
      );
      expect(differing).toBeGreaterThan(30);
    },
  );
});
