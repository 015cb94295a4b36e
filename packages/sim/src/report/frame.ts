import { escapeMarkup as text } from './escape.js';

const STYLE = `
  body { margin: 0 auto; max-width: 1180px; padding: 24px; font: 15px/1.5 system-ui, sans-serif; color: #2a2118; background: #faf6ef; }
  h1 { margin: 0 0 4px; } h2 { margin: 0; font-size: 17px; }
  code { font-size: 13px; overflow-wrap: anywhere; }
  dl { display: flex; flex-wrap: wrap; gap: 12px 36px; margin: 20px 0; }
  dt, section > p { color: #6b5d4d; font-size: 13px; margin: 0; } dd { margin: 0; font-size: 24px; font-weight: 600; }
  main { display: grid; gap: 16px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 480px), 1fr)); }
  section { background: white; border: 1px solid #e5dccb; border-radius: 8px; padding: 16px; min-width: 0; }
  section > p { margin-bottom: 10px; } section.wide { grid-column: 1 / -1; } figure { margin: 0; }
  ul { columns: 260px; margin: 0; padding-left: 18px; }
  table { border-collapse: collapse; width: 100%; }
  th, td { border-top: 1px solid #e5dccb; padding: 6px 12px 6px 0; text-align: left; vertical-align: top; }
  td:last-child { overflow-wrap: anywhere; } td code { user-select: all; color: #6b5d4d; }
`;

export function section(title: string, note: string, body: string, wide = false): string {
  return `<section${wide ? ' class="wide"' : ''}><h2>${text(title)}</h2><p>${text(note)}</p>${body}</section>`;
}

interface Page {
  title: string;
  /** Lines in a fixed font under the title, such as the command. */
  codes: readonly string[];
  figures: Readonly<Record<string, string>>;
  sections: readonly string[];
  /** Rules for what only this page has. */
  style?: string;
}

/** One page that loads nothing and runs nothing. */
export function framePage({ title, codes, figures, sections, style = '' }: Page): string {
  const terms = Object.entries(figures).map(
    ([name, value]) => `<div><dt>${text(name)}</dt><dd>${text(value)}</dd></div>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(title)}</title>
<style>${STYLE}${style}</style>
</head>
<body>
<h1>${text(title)}</h1>
${codes.map((code) => `<code>${text(code)}</code>`).join('<br>')}
<dl>${terms.join('')}</dl>
<main>
${sections.join('\n')}
</main>
</body>
</html>
`;
}
