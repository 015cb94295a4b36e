/** The API reference, as Markdown, from each entry's own `index.ts`: its `// Heading` comments make the sections. */
import { join } from 'node:path';
import ts from 'typescript';
import { Declarations } from './declarations.js';
import { resolved, TypePrinter } from './types.js';

export interface Entry {
  /** As users import it. */
  specifier: string;
  file: string;
  /** Markdown that stands under the title. */
  introduction: string;
}

interface Export {
  section: string;
  name: string;
  symbol: ts.Symbol;
}

function exportsOf(checker: ts.TypeChecker, source: ts.SourceFile | undefined): Export[] {
  let section = '';
  return (source?.statements ?? []).flatMap((statement) => {
    const clause = ts.isExportDeclaration(statement) ? statement.exportClause : undefined;
    if (!clause || !ts.isNamedExports(clause))
      throw new Error(`An entry only lists names, unlike: ${statement.getText()}`);
    section = /^\/\/ (.+)$/m.exec(statement.getFullText().slice(0, statement.getLeadingTriviaWidth()))?.[1] ?? section;
    return clause.elements.flatMap(({ name }) => {
      const symbol = checker.getSymbolAtLocation(name);
      return symbol ? [{ section, name: name.text, symbol: resolved(checker, symbol) }] : [];
    });
  });
}

/** One page for each entry. Packages are read from their source, so nothing need be built. */
export function referencePages(root: string, entries: readonly Entry[]): string[] {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile);
  const paths = { '@arrakis/*': ['./packages/*/src/index.ts'], '@arrakis/engine/*': ['./packages/engine/src/*.ts'] };
  const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, types: ['node'], paths }, root);
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    { ...options, pathsBasePath: root },
  );
  const checker = program.getTypeChecker();
  const listed = entries.map(({ file }) => exportsOf(checker, program.getSourceFile(file)));
  const types = new TypePrinter(checker, new Map(listed.flat().map(({ symbol, name }) => [symbol, name])));

  function describe(declarations: Declarations, { name, symbol }: Omit<Export, 'section'>): string {
    const code = (symbol.declarations ?? []).map((node) => declarations.of(name, node)).join('\n');
    if (!code) throw new Error(`${name} is exported, but declared nowhere`);
    const comment = ts.displayPartsToString(symbol.getDocumentationComment(checker));
    return [`### ${name}`, comment, `\`\`\`ts\n${code}\n\`\`\``].join('\n\n');
  }

  return entries.map(({ specifier, introduction }, at) => {
    const all = listed[at] ?? [];
    const isValue = ({ symbol }: Export): number => Number(!!(symbol.flags & ts.SymbolFlags.Value));
    const sections = [...new Set(all.map(({ section }) => section))].map((title) => ({
      title: title || 'Exports',
      members: all
        .filter(({ section }) => section === title)
        .sort((a, b) => isValue(b) - isValue(a) || a.name.localeCompare(b.name, 'en')),
    }));
    const anchor = anchors();
    const contents = sections.map(({ title, members }) => {
      const head = `[${title}](#${anchor(title)})`;
      return `- **${head}:** ${members.map(({ name }) => `[\`${name}\`](#${anchor(name)})`).join(', ')}`;
    });
    const declarations = new Declarations(checker, types);
    const body = sections.flatMap(({ title, members }) => [
      `## ${title}`,
      ...members.map((each) => describe(declarations, each)),
    ]);
    // Describing one of these may mention more, which the loop then reaches too.
    const supporting: string[] = [];
    for (const symbol of declarations.mentioned)
      if (!types.isExported(symbol)) supporting.push(describe(declarations, { name: symbol.name, symbol }));
    if (supporting.length > 0)
      body.push('## Supporting types', 'These are named above, but not exported.', ...supporting.sort());
    return [`# \`${specifier}\``, introduction, contents.join('\n'), ...body].join('\n\n');
  });
}

/** Names headings, in the order of the page, as GitHub does: `view` and then `View` are `view` and `view-1`. */
function anchors(): (heading: string) => string {
  const used = new Map<string, number>();
  return (heading) => {
    const slug = heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
    const before = used.get(slug) ?? 0;
    used.set(slug, before + 1);
    return before === 0 ? slug : `${slug}-${before}`;
  };
}
