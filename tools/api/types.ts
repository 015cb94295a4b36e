/** Prints the types that the source only derives, as from a schema, in the names that users can import. */
import ts from 'typescript';

/** A longer list of ids says less than `arrakis data` or an editor does. */
const MOST_IDS = 40;

const isLiteral = (type: ts.Type): boolean => type.isStringLiteral() || type.isNumberLiteral();

export class TypePrinter {
  private readonly names = new Map<ts.Type, string>();
  /** The longest first, so that each union is named by its largest part. */
  private readonly unions: { name: string; members: readonly ts.Type[] }[] = [];

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly exported: ReadonlyMap<ts.Symbol, string>,
  ) {
    for (const [symbol, name] of exported) {
      const type = symbol.flags & ts.SymbolFlags.Type ? checker.getDeclaredTypeOfSymbol(symbol) : undefined;
      if (type?.isUnion()) this.unions.push({ name, members: type.types });
      else if (type && type.flags & ts.TypeFlags.Object && !this.names.has(type)) this.names.set(type, name);
    }
    this.unions.sort((a, b) => b.members.length - a.members.length);
  }

  /** Whether its source text can be read without the module around it: it derives nothing and extends nothing hidden. */
  standsAlone(node: ts.Node): boolean {
    if (ts.isTypeQueryNode(node)) return false;
    if (
      ts.isTypeOperatorNode(node) &&
      node.operator === ts.SyntaxKind.KeyOfKeyword &&
      ts.isTypeAliasDeclaration(node.parent)
    )
      return false;
    const base = ts.isExpressionWithTypeArguments(node) && this.checker.getSymbolAtLocation(node.expression);
    if (base && !this.isExported(base)) return false;
    return !node.forEachChild((child) => !this.standsAlone(child));
  }

  print(type: ts.Type): string {
    return this.names.get(type) ?? (type.isUnion() ? this.union(type.types, this.unions) : this.spellOut(type));
  }

  /** What the type is made of, even if it has a name. */
  spellOut(type: ts.Type): string {
    const { checker } = this;
    if (type.isUnion()) {
      const smaller = this.unions.filter(({ members }) => members.length < type.types.length);
      return this.union(type.types, smaller);
    }
    if (checker.isArrayType(type) || checker.isTupleType(type)) {
      const items = checker.getTypeArguments(type as ts.TypeReference).map((item) => this.print(item));
      const prefix = checker.typeToString(type).startsWith('readonly ') ? 'readonly ' : '';
      return prefix + (checker.isTupleType(type) ? `[${items.join(', ')}]` : `(${items.join()})[]`);
    }
    const isOwnObject = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) && !isFromLanguage(type);
    if (isOwnObject && type.getCallSignatures().length === 0) return this.object(type);
    return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
  }

  private union(types: readonly ts.Type[], known: typeof this.unions): string {
    let rest = types;
    const parts: string[] = [];
    for (const { name, members } of known) {
      if (!members.every((member) => rest.includes(member))) continue;
      rest = rest.filter((member) => !members.includes(member));
      parts.push(name);
    }
    const [ids, others] = [rest.filter(isLiteral), rest.filter((each) => !isLiteral(each))];
    const listed = ids.map((id) => this.print(id)).sort();
    parts.push(...(ids.length > MOST_IDS ? [...listed.slice(0, 3), `'…${ids.length - 3} more'`] : listed));
    const isNothing = (each: ts.Type): number => Number(!!(each.flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined)));
    parts.push(...others.toSorted((a, b) => isNothing(a) - isNothing(b)).map((each) => this.print(each)));
    return parts.join(' | ').replace('false | true', 'boolean');
  }

  private object(type: ts.Type): string {
    const { checker } = this;
    const properties = checker.getPropertiesOfType(type);
    const valueOf = (property: ts.Symbol): string =>
      this.print(checker.getTypeOfSymbol(property)).replace(/ \| undefined(?=( \| null)?$)/, '');
    const [first] = properties;
    const keys = properties.map(({ name }) => checker.getStringLiteralType(name));
    const byId = this.unions.find(
      ({ members }) => members.length === keys.length && keys.every((key) => members.includes(key)),
    );
    if (first && byId) {
      const record = `Record<${byId.name}, ${valueOf(first)}>`;
      return first.flags & ts.SymbolFlags.Optional ? `Partial<${record}>` : record;
    }
    const indexes = checker
      .getIndexInfosOfType(type)
      .map(({ keyType, type: value }) => `[key: ${this.print(keyType)}]: ${this.print(value)};`);
    const fields = properties.map((property) => {
      const comment = ts.displayPartsToString(property.getDocumentationComment(checker)).replaceAll('\n', ' ');
      const optional = property.flags & ts.SymbolFlags.Optional ? '?' : '';
      return `${comment && `\n/** ${comment} */\n`}'${property.name}'${optional}: ${valueOf(property)};`;
    });
    return `{ ${[...fields, ...indexes].join(' ')} }`;
  }

  isExported(symbol: ts.Symbol): boolean {
    return this.exported.has(resolved(this.checker, symbol));
  }
}

/** A `Promise`, a `Float32Array` and the like. */
const isFromLanguage = ({ symbol }: ts.Type): boolean =>
  !!(symbol?.flags & ts.SymbolFlags.Interface) && isForeign(symbol);

export const isForeign = (symbol: ts.Symbol): boolean =>
  !!symbol.declarations?.some((node) => node.getSourceFile().fileName.includes('/node_modules/'));

export const resolved = (checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
