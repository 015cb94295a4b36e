import { forPlayers } from './forPlayers';

export interface Chapter {
  file: string;
  title: string;
  markdown: string;
}

export interface Rule {
  id: string;
  chapter: Chapter;
  /** The second-level heading above it, and the nearest heading of any level. */
  topic: string;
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
  markdown: forPlayers(markdown),
}));

function rulesOf(chapter: Chapter): Rule[] {
  const rules: Rule[] = [];
  let section = chapter.title;
  let topic = section;
  let open: Rule | null = null;
  for (const line of chapter.markdown.split('\n')) {
    const id = /^- \*\*([A-Z]+-\d+)\*\*/.exec(line)?.[1];
    if (id) {
      open = { id, chapter, topic, section, markdown: line.slice(2) };
      rules.push(open);
    } else if (line.startsWith('#')) {
      if (line.startsWith('##')) section = line.replace(/^#+ /, '');
      if (line.startsWith('## ')) topic = section;
      open = null;
    } else if (open && /^(\||\s|$)/.test(line)) open.markdown += `\n${line}`;
    else open = null;
  }
  return rules;
}

export const RULES: ReadonlyMap<string, Rule> = new Map(CHAPTERS.flatMap(rulesOf).map((rule) => [rule.id, rule]));
