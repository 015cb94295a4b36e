/** GitHub's Markdown. Bots' names and messages are users' text, and must not become markup, links or mentions. */
import { printable } from '../cli/text.js';

/** For our own sentences, which hold none of the users' text. */
export const list = (sentences: readonly string[]): string => sentences.map((each) => `- ${each.trim()}`).join('\n');

/** More backticks than any row of them in the text. */
function fenceFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, row) => Math.max(most, row.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

export function code(text: string): string {
  const line = printable(text).replace(/\s/g, ' ');
  const fence = fenceFor(line, 1);
  return line.includes('`') ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

export function codeBlock(text: string): string {
  const fence = fenceFor(text, 3);
  return `${fence}text\n${printable(text)}\n${fence}`;
}

const PLAIN_WORDS = /^[a-z\d ,&%'-]*$|^[\d.,%]+$/i;

/** The first row is the heading. The first column is set to the left, and the others to the right. */
export function table([heading = [], ...rows]: readonly (readonly string[])[]): string {
  const cell = (text: string): string => (PLAIN_WORDS.test(text) ? text : code(text).replaceAll('|', '\\|'));
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const rule = heading.map((_, column) => (column === 0 ? ':--' : '--:'));
  return [heading, rule, ...rows.map((row) => row.map(cell))].map(line).join('\n');
}
