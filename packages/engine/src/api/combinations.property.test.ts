import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FACTION_IDS } from '../data/factions.js';
import { legalModules, RULE_SETS } from '../data/modules.js';
import { randomStream } from '../kernel/random.js';
import { playRandomly } from '../testing/positions.js';
import { Game } from './game.js';
import { load, save } from './save.js';

const anyTable = fc.constantFrom(...RULE_SETS).chain((rules) =>
  fc.record({
    rules: fc.constant(rules),
    factions: fc.shuffledSubarray([...FACTION_IDS], { minLength: 2, maxLength: 6 }),
    modules: fc.shuffledSubarray(legalModules(rules)),
    turns: fc.constant(1),
  }),
);

test('SETUP-1 any factions with any legal modules make a game that plays a turn and still loads', () => {
  const property = fc.property(fc.noBias(anyTable), (config) => {
    const game = Game.create(config, 'any table', { events: false });
    playRandomly(game, randomStream('players'));
    expect(load(save(game.state))).toMatchObject({ ok: true });
  });
  fc.assert(property, { numRuns: 60, seed: 20191004 });
});
