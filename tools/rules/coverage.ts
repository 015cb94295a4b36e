/** Which rules and worked examples the titles of tests name. */
import ts from 'typescript';

/** The rule ids of one rules file, and its examples as `Example 5.2` (file 05, example 2). */
export function requirementsOf(fileName: string, text: string): string[] {
  const ids = [...text.matchAll(/^\s*- \*\*([A-Z]+-\d+)\*\*/gm)].map(([, id]) => id ?? '');
  const [, examples = ''] = text.split(/^## Examples$/m);
  const numbers = [...examples.matchAll(/^(\d+)\. /gm)].map(([, number]) => number);
  return [...ids, ...numbers.map((number) => `Example ${parseInt(fileName, 10)}.${number}`)];
}

/** `test(...)` and `test.each(...)(...)`, but not one that is skipped or yet to be written. */
function declaresTest(callee: ts.Expression): boolean {
  return /^(test|it)(\.(each|for)\b[\s\S]*[)`])?$/.test(callee.getText());
}

/** A table's title that begins with `%s` begins with the first cell of each row. */
function rowTitles(callee: ts.Expression, title: string): string[] {
  const [table] = ts.isCallExpression(callee) && /^.%s/.test(title) ? callee.arguments : [];
  if (!table || !ts.isArrayLiteralExpression(table)) return [];
  return table.elements.flatMap((row) => (ts.isArrayLiteralExpression(row) ? (row.elements[0]?.getText() ?? []) : []));
}

/** The titles of a file's tests. A comment or a `describe` proves nothing, so neither counts. */
export function titlesOf(source: string): string[] {
  const titles: string[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && declaresTest(node.expression) && node.arguments[0]) {
      const title = node.arguments[0].getText();
      titles.push(title, ...rowTitles(node.expression, title));
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('test.tsx', source, ts.ScriptTarget.Latest, true));
  return titles;
}

/** "Examples 5.1 and 5.2" names both. */
export function namedIn(title: string): string[] {
  const examples = [...title.matchAll(/Examples? (\d+\.\d+(?:(?:,| and|, and) \d+\.\d+)*)/g)].flatMap(
    ([, list = '']) => list.match(/\d+\.\d+/g) ?? [],
  );
  return [
    ...(title.match(/\b[A-Z]+-\d+\b/g) ?? []),
    ...examples.map((example) => `Example ${example.replace(/^0/, '')}`),
  ];
}
