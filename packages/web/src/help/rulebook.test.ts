import { CARDS, type GameConfig } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { CARD_LORE } from '../lore/cards';
import { CHAPTERS, RULES } from './rulebook';
import { searchRules } from './search';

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
  // A digest's name, such as SHA-256, has the shape of a rule's id.
  const linked = Object.values(SOURCES).flatMap((source) => source.match(/(?<=['"])(?!SHA-)[A-Z]+-\d+(?=['"])/g) ?? []);
  expect(linked.length).toBeGreaterThan(100);
  // The name of a hash has the shape of a rule's id.
  expect(linked.filter((id) => !RULES.has(id) && id !== 'SHA-256')).toEqual([]);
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
  expect(searchRules(query, null, 6).map((rule) => rule.id)).toContain(id);
});

test.each([
  ['Karama', 'KARAMA-1'],
  ['sandworm', 'BLOW-4'],
  ['How do I win?', 'WIN-4'],
  ['traitor', 'BATTLE-19'],
])('a search for "%s" begins with the basic rule, %s', (query, id) => {
  expect(searchRules(query)[0]?.id).toBe(id);
});

test('a search for Karama lists all its own rules first, in order', () => {
  const own = [...RULES.keys()].filter((id) => id.startsWith('KARAMA-'));
  expect(searchRules('karama', null, own.length).map(({ id }) => id)).toEqual(own);
});

test('the rules of factions and modules that are not in the game come last', () => {
  const first = (factions: GameConfig['factions']) =>
    searchRules('face dancer', { rules: 'basic', factions, modules: [] }, 200).map(({ id }) => id.startsWith('TLX-'));
  expect(first(['tleilaxu', 'guild'])[0]).toBe(true);
  expect(first(['moritani', 'guild'])[0]).toBe(false);
});

test('players are shown no marks of provenance and no ids', () => {
  for (const { markdown, file } of CHAPTERS) expect(markdown, file).not.toMatch(/\[(ruling|FAQ)|\| *id *\||^#.*`/im);
  expect(CHAPTERS.map(({ markdown }) => markdown).join()).toMatch(/^\| *Thufir Hawat *\| *5 *\|$/m);
});
