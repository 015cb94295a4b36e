import { Marked } from 'marked';
import { useMemo, type MouseEvent, type ReactElement } from 'react';
import { RULES } from './rulebook';

// The rules are plain Markdown, so anything that looks like a tag is text.
const markdown = new Marked({ renderer: { html: ({ text }) => text.replaceAll('<', '&lt;') } });

function render(source: string): string {
  return markdown
    .parse(source, { async: false })
    .replace(/(<strong>)?\b([A-Z]+-\d+)\b/g, (whole, defined: string | undefined, id: string) =>
      defined || !RULES.has(id) ? whole : `<a href="#/help/${id}" data-rule="${id}">${id}</a>`,
    )
    .replace(/<(\/?)h(\d)>/g, (_, slash: string, level: string) => `<${slash}h${Number(level) + 2}>`)
    .replaceAll('<table>', '<table tabindex="0">');
}

/** Renders a piece of the bundled rules, with every rule id a link. Never pass it a player's text. */
export function RuleText({ source, onRule }: { source: string; onRule(id: string): void }): ReactElement {
  const html = useMemo(() => ({ __html: render(source) }), [source]);
  const follow = (event: MouseEvent): void => {
    const id = event.target instanceof HTMLElement ? event.target.dataset.rule : undefined;
    if (!id) return;
    event.preventDefault();
    onRule(id);
  };
  return <div className="prose" onClick={follow} dangerouslySetInnerHTML={html} />;
}
