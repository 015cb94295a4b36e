import { HOUSE_RULES, type GameConfig } from '@arrakis/engine';
import MiniSearch from 'minisearch';
import { RULES, type Chapter, type Rule } from './rulebook';

const FILLER = new Set('a an are can do does how i is my of the to what when where who why work works'.split(' '));

/** Players' words for things that the rules call something else. */
const SYNONYMS: Partial<Record<string, string>> = {
  sandworm: 'worm',
  sandworms: 'worm',
  worms: 'worm',
  traitors: 'traitor',
  victory: 'win',
  winning: 'win',
  fight: 'battle',
  auction: 'bidding',
};

/** The rule that answers a one-word question, where it does not open a section of that name. */
const BASIC_RULES: Partial<Record<string, string>> = { win: 'WIN-4', worm: 'BLOW-4' };

/** The modules that bring each chapter into a game. A faction's chapter is named after it. */
const MODULES: Partial<Record<string, readonly string[]>> = {
  'ixian-cards': ['ixian-cards', 'sandtrout', 'cheap-hero-traitor'],
  'richese-cards': ['replacement-cards', 'richese'],
};

const subjectOf = ({ file }: Chapter): string => file.replace(/^\d+-|\.md$/g, '');
const isCore = ({ file }: Chapter): boolean => file.startsWith('0');

export const houseRulesOf = (config: GameConfig | null): Rule[] =>
  (config?.houseRules ?? []).flatMap((id) => RULES.get(HOUSE_RULES[id].rule) ?? []);

function isInPlay(rule: Rule, config: GameConfig | null): boolean {
  const { chapter } = rule;
  if (subjectOf(chapter) === 'house-rules') return houseRulesOf(config).includes(rule);
  if (!config || isCore(chapter)) return true;
  const present: readonly string[] = [...config.factions, ...(config.modules ?? [])];
  return (MODULES[subjectOf(chapter)] ?? [subjectOf(chapter)]).some((id) => present.includes(id));
}

function termsOf(text: string): string[] {
  const all = text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const telling = all.filter((word) => !FILLER.has(word));
  return (telling.length > 0 ? telling : all).map((word) => SYNONYMS[word] ?? word);
}

let index: MiniSearch<Rule> | undefined;

function matches(terms: string[]): Rule[] {
  if (!index) {
    index = new MiniSearch<Rule>({
      fields: ['markdown', 'section', 'chapter'],
      extractField: (rule, field) =>
        field === 'chapter' ? rule.chapter.title : rule[field as 'id' | 'section' | 'markdown'],
    });
    index.addAll([...RULES.values()]);
  }
  // A word that the expansions reuse is most often sought in its plain sense.
  const boostDocument = (id: string): number => (RULES.get(id)?.chapter.file.startsWith('0') ? 2 : 1);
  const options = { prefix: true, fuzzy: 0.15, boost: { section: 3, chapter: 1.5 }, boostDocument };
  const all = index.search(terms.join(' '), { ...options, combineWith: 'AND' });
  const hits = all.length > 0 ? all : index.search(terms.join(' '), options);
  return hits.flatMap((hit) => RULES.get(String(hit.id)) ?? []);
}

/** The core rules under a heading that names what is sought, in the rulebook's order. The closest heading wins. */
function sectionOn(terms: string[]): Rule[] {
  const named = [...RULES.values()].filter(
    ({ chapter, topic }) => isCore(chapter) && terms.every((term) => termsOf(topic).includes(term)),
  );
  const closest = named.toSorted((one, other) => one.topic.length - other.topic.length)[0];
  return named.filter(({ topic }) => topic === closest?.topic);
}

const names = ({ markdown }: Rule, { id }: Rule): boolean => new RegExp(`\\b${id}\\b`).test(markdown);

/**
 * The rule with that id, however it is typed, and this game's house rules that name it; or the basic rules on a subject,
 * then the best matches, with those not in this game last.
 */
export function searchRules(query: string, config: GameConfig | null = null, limit = 30): Rule[] {
  const exact = RULES.get(query.trim().toUpperCase().replace(/\s+/, '-'));
  if (exact) return [exact, ...houseRulesOf(config).filter((rule) => rule !== exact && names(rule, exact))];
  const terms = termsOf(query);
  if (terms.length === 0) return [];
  const basic = RULES.get(BASIC_RULES[terms.join(' ')] ?? '') ?? [];
  const found = [...new Set([basic, sectionOn(terms), matches(terms)].flat())];
  const isAbsent = (rule: Rule): number => Number(!isInPlay(rule, config));
  return found.sort((one, other) => isAbsent(one) - isAbsent(other)).slice(0, limit);
}
