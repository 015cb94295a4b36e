// The rules are written for programmers too. This takes out what only they need.
import { HOUSE_RULES, type HouseRuleId } from '@arrakis/engine';

const PROVENANCE = / ?\[(?:ruling|FAQ)[^\]]*\]/g;
const ID_IN_HEADING = /^(#.*) \(`.*`\)$/gm;
const HOUSE_RULE_ID = /(?<=^- \*\*HOUSE-\d+\*\* )`([a-z-]+)`/gm;
const TABLE = /^(?: *\|.*\n?)+/gm;
const NAME_COLUMN = /^ *(name|leader|card|token|statement) *$/i;

const spelledOut = (id: string): string =>
  id
    .replace(/`/g, '')
    .replace(/-/g, ' ')
    .replace(/[a-z]/, (first) => first.toUpperCase());

/** Drops a table's column of ids, or turns it into names if it has no other. */
function withoutIds(table: string): string {
  const rows = table.split('\n').map((line) => line.split('|'));
  const [head = []] = rows;
  const column = head.findIndex((cell) => /^ *id *$/i.test(cell));
  if (column < 0) return table;
  const named = head.some((cell) => NAME_COLUMN.test(cell));
  const reworded = (cells: string[], row: number): string[] => {
    const id = cells[column];
    if (named) return cells.toSpliced(column, 1);
    return id === undefined || row === 1 ? cells : cells.with(column, row === 0 ? ' Name ' : spelledOut(id));
  };
  return rows.map((cells, row) => reworded(cells, row).join('|')).join('\n');
}

export const forPlayers = (markdown: string): string =>
  markdown
    .replace(PROVENANCE, '')
    .replace(ID_IN_HEADING, '$1')
    .replace(HOUSE_RULE_ID, (_, id: HouseRuleId) => `**${HOUSE_RULES[id].name}**`)
    .replace(TABLE, withoutIds);
