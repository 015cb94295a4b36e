import { FACTION_IDS } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { guarded } from '../../certain/index.js';
import { createBot } from '../../index.js';
import { drillsFrom, solves } from './drills.js';

const drills = [...drillsFrom('test', 30)];
const missedBy = (bot: Parameters<typeof solves>[0]) => drills.filter((drill) => !solves(bot, drill));

test('thirty drills have every kind at every table size, and every faction at some table', () => {
  const tables = drills.map(({ game }) => game.state.table.order);
  expect(new Set(drills.map(({ kind, phase }, at) => `${kind} ${phase} ${tables[at]!.length}`)).size).toBe(30);
  expect(new Set(tables.flat())).toEqual(new Set(FACTION_IDS));
});

test('a bot that never ships or moves misses every drill of the movement phase, and some battles', () => {
  const phases = missedBy(createBot('passive')).map(({ phase }) => phase);
  expect(phases.filter((phase) => phase === 'movement')).toHaveLength(15);
  expect(phases).toContain('battle');
});

test.each([
  ['hard', createBot('hard')],
  ['brutal', createBot('brutal@1')],
  ['medium, guarded,', guarded(createBot('medium'))],
  ['random, guarded,', guarded(createBot('random'))],
])('%s solves them all', (_, bot) => {
  expect(missedBy(bot).map(({ seed }) => seed)).toEqual([]);
});
