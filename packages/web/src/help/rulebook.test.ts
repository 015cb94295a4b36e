import { CARDS } from '@arrakis/engine/internal';
import { expect, test } from 'vitest';
import { CARD_LORE } from '../lore/cards';
import { CHAPTERS, RULES, searchRules } from './rulebook';

const SOURCES = import.meta.glob<string>(['../**/*.{ts,tsx}', '!**/*.test.*'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

test('every rule in the chapters can be looked up, with the table that belongs to it', () => {
  const ids = CHAPTERS.flatMap(({ markdown }) => markdown.match(/(?<=^- \*\*)[A-Z]+-\d+/gm) ?? []);
  expect([...RULES.keys()]).toEqual(ids);
  expect(RULES.get('BATTLE-9')!.markdown).toContain('| 11 | Traitor calls. |');
  expect(RULES.get('BATTLE-9')!.markdown).not.toContain('**BATTLE-10**');
});

test('every rule that the table links to exists', () => {
  const linked = Object.values(SOURCES).flatMap((source) => source.match(/(?<=['"])[A-Z]+-\d+(?=['"])/g) ?? []);
  expect(linked.length).toBeGreaterThan(100);
  expect(linked.filter((id) => !RULES.has(id))).toEqual([]);
});

test('every treachery card has a face', () => {
  expect(Object.keys(CARD_LORE).sort()).toEqual(Object.keys(CARDS).sort());
});

test.each([
  ['storm 7', 'STORM-7'],
  [' ecaz-56 ', 'ECAZ-56'],
  ['lasgun shield explosion', 'BATTLE-23'],
  ['ornithoptors range', 'MOVE-5'],
])('a search for "%s" finds %s near the top', (query, id) => {
  expect(searchRules(query, 6).map((rule) => rule.id)).toContain(id);
});
