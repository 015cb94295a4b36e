import { dirname, relative, sep } from 'node:path';
import { MEASURES, type Measure } from '@arrakis/bots/study';
import { nameOf } from '@arrakis/engine';
import { count, plural } from '../cli/text.js';
import { escapeMarkup as text } from '../report/escape.js';
import { framePage, section } from '../report/frame.js';
import { FACETS, type Example, type Facet, type Finding, type Why } from './findings.js';
import { clarityOf, commandFor, figure, figuresOf, labelOf, WORDINGS } from './words.js';

const OWN_STYLE = `
  section { overflow-x: auto; }
  tbody th[scope=row] { font-weight: 400; } tr.clear :is(th, td.figure) { font-weight: 700; }
  th.figure, td.figure { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
  th[scope=col] { padding-top: 14px; color: #6b5d4d; font-size: 13px; }
  summary { cursor: pointer; color: #6b5d4d; } details p { margin: 4px 0; }
`;

function exampleLine(measure: Measure, example: Example, page: string): string {
  const { replay, seat, side, turn, amount } = example;
  const href = relative(dirname(page), replay).split(sep).map(encodeURIComponent).join('/');
  const label = `${side.toUpperCase()} as ${nameOf('faction', seat)}, turn ${turn}: ${figure(measure, amount, true)}`;
  return `<p><a href="${text(href)}">${text(label)}</a><br><code>${text(commandFor(example))}</code></p>`;
}

function row(finding: Finding, page: string): string {
  const { measure, examples } = finding;
  const figures = figuresOf(finding).map((each) => `<td class="figure">${each}</td>`);
  const lines = examples.map((example) => exampleLine(measure, example, page));
  const shown =
    lines.length > 0 ? `<details><summary>${plural(lines.length, 'replay')}</summary>${lines.join('')}</details>` : '';
  const label = `<th scope="row">${text(labelOf(finding))}</th>`;
  return `<tr${clarityOf(finding) > 1 ? ' class="clear"' : ''}>${label}${figures.join('')}<td>${shown}</td></tr>`;
}

function measureSection(measure: Measure, { findings, page }: Why): string {
  const { title, kind, note } = WORDINGS[measure];
  const headings: Record<Facet, string> = { all: 'Whole game', kind, faction: 'Faction', turn: 'Turn' };
  const columns = ['A', 'B', 'A less B'].map((each) => `<th scope="col" class="figure">${each}</th>`).join('');
  const groups = FACETS.map((by) => {
    const rows = findings.filter((each) => each.measure === measure && each.by === by).map((each) => row(each, page));
    const head = `<tr><th scope="col">${headings[by]}</th>${columns}<th scope="col">Shown by</th></tr>`;
    return rows.length > 0 ? `<tbody>${head}${rows.join('\n')}</tbody>` : '';
  });
  return section(title, note, `<table>${groups.join('\n')}</table>`);
}

const HOW_TO_READ =
  'Each figure is a mean for one seat in one game. A row is bold if its 95% interval leaves zero out, as one in twenty ' +
  'does by chance. The web table opens a replay, and the command under it prints the position.';

export function whyPage(a: string, b: string, why: Why): string {
  return framePage({
    title: 'Where A gains on B',
    codes: [`A: ${a}`, `B: ${b}`],
    figures: { Pairs: count(why.pairs), ...(why.leftOut > 0 && { 'Left out': count(why.leftOut) }) },
    sections: [section('How to read it', HOW_TO_READ, '', true), ...MEASURES.map((each) => measureSection(each, why))],
    style: OWN_STYLE,
  });
}
