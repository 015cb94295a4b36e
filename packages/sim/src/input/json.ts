/** JSON as people type it, with comments and trailing commas. */
import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { quoted } from './error.js';

/** Far deeper than any of our files, and far short of what would overflow the call stack. */
const MOST_DEPTH = 100;
const TOO_DEEP = `it is nested more than ${MOST_DEPTH} deep`;

/** Gets each number as it is written, before any digit can be lost. */
export type NumberReader = (digits: string) => unknown;

/** Throws a SyntaxError that names the line. A key that is given twice is one. */
export function parseJson(text: string, readNumber: NumberReader = Number): unknown {
  const faultAt = (offset: number, cause: string): SyntaxError =>
    new SyntaxError(`${cause} on line ${text.slice(0, offset).split('\n').length}`);

  function valueOf({ type, value, offset, length, children = [] }: Node, depth: number): unknown {
    if (depth > MOST_DEPTH) throw new SyntaxError(TOO_DEEP);
    if (type === 'number') return readNumber(text.slice(offset, offset + length));
    if (type === 'array') return children.map((item) => valueOf(item, depth + 1));
    if (type !== 'object') return value;
    const fields = new Map<string, unknown>();
    for (const property of children) {
      const [key, field] = property.children as [Node, Node];
      if (fields.has(key.value)) throw faultAt(key.offset, `${quoted(key.value)} is given again`);
      fields.set(key.value, valueOf(field, depth + 1));
    }
    return Object.fromEntries(fields);
  }

  const errors: ParseError[] = [];
  let tree: Node | undefined;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true });
  } catch (error) {
    throw error instanceof RangeError ? new SyntaxError(TOO_DEEP) : error;
  }
  if (text.trim() === '') throw new SyntaxError('it is empty');
  const [first] = errors;
  if (!first) return valueOf(tree as Node, 0);
  const cause = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw faultAt(first.offset, `${cause} at ${quoted(text.slice(first.offset, first.offset + first.length), 24)}`);
}
