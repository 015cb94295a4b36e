/** An exported name as the reference shows it: the source's own types and comments, without any implementation. */
import ts from 'typescript';
import { isForeign, resolved, type TypePrinter } from './types.js';

const NAMED_TYPE = ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias;

export class Declarations {
  /** The project's own types that the declarations so far have named. */
  readonly mentioned = new Set<ts.Symbol>();

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly types: TypePrinter,
  ) {}

  of(name: string, node: ts.Declaration): string {
    if (ts.isFunctionDeclaration(node)) return `function ${name}${this.signature(node)};`;
    if (ts.isClassDeclaration(node)) return `class ${name} ${this.classBody(node)}`;
    if (ts.isVariableDeclaration(node)) return this.variable(name, node);
    if (!ts.isInterfaceDeclaration(node) && !ts.isTypeAliasDeclaration(node))
      throw new Error(`The reference cannot show ${name}, a ${ts.SyntaxKind[node.kind]}`);
    if (this.types.standsAlone(node))
      return this.written(node)
        .replace(/^export /, '')
        .replace(node.name.text, name);
    return `type ${name} = ${this.types.spellOut(this.checker.getTypeAtLocation(node.name))};`;
  }

  private variable(name: string, node: ts.VariableDeclaration): string {
    const { initializer } = node;
    if (initializer && ts.isArrowFunction(initializer)) return `function ${name}${this.signature(initializer)};`;
    const written = node.type && this.types.standsAlone(node.type) && this.written(node.type);
    return `const ${name}: ${written || this.types.print(this.checker.getTypeAtLocation(node))};`;
  }

  private classBody({ heritageClauses = ts.factory.createNodeArray(), members }: ts.ClassDeclaration): string {
    const shown = members.filter(isPublic).map((member) => {
      const comments = ts.getJSDocCommentsAndTags(member).map((comment) => comment.getText());
      const head = `${isStatic(member) ? 'static ' : ''}${member.name?.getText() ?? 'constructor'}`;
      if (ts.isConstructorDeclaration(member)) return [...comments, `${head}(${this.parameters(member)});`];
      if (ts.isMethodDeclaration(member)) return [...comments, `${head}${this.signature(member)};`];
      return [...comments, `readonly ${head}: ${this.typeOf(member as ts.PropertyDeclaration)};`];
    });
    return `${heritageClauses.map((clause) => clause.getText()).join(' ')} {\n${shown.flat().join('\n')}\n}`;
  }

  private signature(node: ts.SignatureDeclaration): string {
    const generics = node.typeParameters ? `<${node.typeParameters.map((each) => each.getText()).join(', ')}>` : '';
    const inferred = this.checker.getSignatureFromDeclaration(node)?.getReturnType();
    const returned = node.type ? this.written(node.type) : inferred && this.types.print(inferred);
    return `${generics}(${this.parameters(node)}): ${returned}`;
  }

  private parameters({ parameters }: ts.SignatureDeclaration): string {
    const shown = parameters.map((parameter) => {
      const { dotDotDotToken, name, questionToken, initializer } = parameter;
      const called = ts.isIdentifier(name) ? name.text : nameForPattern(parameter);
      return `${dotDotDotToken ? '...' : ''}${called}${questionToken || initializer ? '?' : ''}: ${this.typeOf(parameter)}`;
    });
    return shown.join(', ');
  }

  private typeOf(node: ts.ParameterDeclaration | ts.PropertyDeclaration): string {
    return node.type ? this.written(node.type) : this.types.print(this.checker.getTypeAtLocation(node));
  }

  private written(source: ts.Node): string {
    const visit = (node: ts.Node): void => {
      const named = ts.isTypeReferenceNode(node) && this.checker.getSymbolAtLocation(node.typeName);
      const symbol = named && resolved(this.checker, named);
      if (symbol && symbol.flags & NAMED_TYPE && !isForeign(symbol)) this.mentioned.add(symbol);
      node.forEachChild(visit);
    };
    visit(source);
    return source.getText();
  }
}

const hasModifier = (member: ts.ClassElement, flag: ts.ModifierFlags): boolean =>
  (ts.getCombinedModifierFlags(member) & flag) !== 0;
const isStatic = (member: ts.ClassElement): boolean => hasModifier(member, ts.ModifierFlags.Static);
const isPublic = (member: ts.ClassElement): boolean =>
  !hasModifier(member, ts.ModifierFlags.NonPublicAccessibilityModifier) && !member.name?.getText().startsWith('#');

/** A destructured parameter has no name, so it gets the last word of its type's: `view` for a `ReadonlyView`. */
function nameForPattern({ type }: ts.ParameterDeclaration): string {
  const [, word = 'options'] = /^\w*?([A-Z][a-z]+)\b/.exec(type?.getText() ?? '') ?? [];
  return word.toLowerCase();
}
