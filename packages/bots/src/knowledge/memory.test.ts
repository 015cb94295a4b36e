import { Game, randomStream, type GameConfig } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { createBot, playOn, type Bot } from '../index.js';
import { randomTable } from '../testing/play.js';

const THOUGHTFUL = [
  'nexus/go',
  'nexus/answer',
  'shipment/ship',
  'move/move',
  'plan/plan',
  'bene-gesserit-voice/command',
];

const tables: [string, Partial<GameConfig>][] = [
  ['the base factions', { factions: ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'] }],
  ['the Ixians and Tleilaxu', { factions: ['ixians', 'tleilaxu', 'moritani', 'fremen', 'guild', 'harkonnen'] }],
  ['factions that bend the terms', { factions: ['richese', 'choam', 'ecaz', 'fremen', 'guild', 'harkonnen'] }],
];

test.each(tables)('hard scores its options the same with its memory as without, among %s', (name, table) => {
  const hard = createBot('hard');
  let compared = 0;
  const watched: Bot = {
    ...hard,
    decide(view, tools) {
      const { decision } = view.prompt!;
      if (THOUGHTFUL.includes(decision)) {
        // A plain copy of the view shares nothing that was worked out for this decision.
        const adviceWith = (memory?: Map<unknown, unknown>) =>
          hard.explain!(JSON.parse(JSON.stringify(view)), { ...tools, random: randomStream('luck'), memory });
        expect(adviceWith(tools.memory)).toEqual(adviceWith());
        compared++;
      }
      return hard.decide(view, tools);
    },
  };
  for (const seed of ['a', 'b']) {
    const config = { ...randomTable(name, 6, 5), rules: 'advanced' as const, modules: [], ...table };
    playOn(Game.create(config, seed, { events: false }), watched, { seed });
  }
  expect(compared).toBeGreaterThan(80);
});
