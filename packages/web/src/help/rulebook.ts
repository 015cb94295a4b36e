import MiniSearch from 'minisearch';

export interface Chapter {
  file: string;
  title: string;
  markdown: string;
}

export interface Rule {
  id: string;
  chapter: Chapter;
  section: string;
  /** The rule's list item, with the tables that follow it. */
  markdown: string;
}

const FILES = import.meta.glob<string>('../../../../docs/rules/[0-9]*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const CHAPTERS: Chapter[] = Object.entries(FILES).map(([path, markdown]) => ({
  file: path.slice(path.lastIndexOf('/') + 1),
  title: (/^# (.*)$/m.exec(markdown)?.[1] ?? path).replace(/ \(`.*`\)/, ''),
  markdown,
}));

function rulesOf(chapter: Chapter): Rule[] {
  const rules: Rule[] = [];
  let section = chapter.title;
  let open: Rule | null = null;
  for (const line of chapter.markdown.split('\n')) {
    const id = /^- \*\*([A-Z]+-\d+)\*\*/.exec(line)?.[1];
    if (id) {
      open = { id, chapter, section, markdown: line.slice(2) };
      rules.push(open);
    } else if (line.startsWith('#')) {
      if (line.startsWith('##')) section = line.replace(/^#+ /, '');
      open = null;
    } else if (open && /^(\||\s|$)/.test(line)) open.markdown += `\n${line}`;
    else open = null;
  }
  return rules;
}

export const RULES: ReadonlyMap<string, Rule> = new Map(CHAPTERS.flatMap(rulesOf).map((rule) => [rule.id, rule]));

let index: MiniSearch<Rule> | undefined;

/** The rules that best match some words, or the one with that id however it is typed. */
export function searchRules(query: string, limit = 30): Rule[] {
  const exact = RULES.get(query.trim().toUpperCase().replace(/\s+/, '-'));
  if (exact) return [exact];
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
  const all = index.search(query, { ...options, combineWith: 'AND' });
  const hits = all.length > 0 ? all : index.search(query, options);
  return hits.slice(0, limit).flatMap((hit) => RULES.get(String(hit.id)) ?? []);
}
