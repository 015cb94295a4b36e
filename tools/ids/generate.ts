/** The source of the engine's typed ids, from its rule modules. */
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';
import { z } from 'zod';
import type { Entity } from '../../packages/engine/src/data/names.js';
import type { AnyAction, Field } from '../../packages/engine/src/kernel/action.js';
import { sliceDefinitions, type SliceDefinition } from '../../packages/engine/src/kernel/slices.js';
import { freeActions, stepDefinitions, tableActions } from '../../packages/engine/src/kernel/steps.js';
import type { Socket } from '../../packages/engine/src/kernel/wiring.js';
import { RULE_MODULES } from '../../packages/engine/src/ruleset.js';
import { fromSchema, fromType, literal, objectOf, unionOf, type Property, type Schema } from './types.js';

const engineFile = (path: string): string =>
  fileURLToPath(new URL(`../../packages/engine/src/${path}`, import.meta.url));

export const IDS_FILE = engineFile('state/ids.generated.ts');

const HEAD = `// Generated from the rule modules by \`npx vitest run tools/ids -u\`. Do not edit.
import type { LocationId, TerritoryId } from '../data/board.js';
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import type { LeaderId, TraitorId } from '../data/leaders.js';
import type { PowerId } from '../data/powers.js';
import type { SpiceCardId } from '../data/spice-cards.js';
import type { WorldId } from '../data/worlds.js';
import type { ForceGroup, Tokens } from './atoms.js';
import type { Plan, PlanLeader, Side } from './battle.js';
import type { Scalar } from './json.js';`;

const PLUGS = RULE_MODULES.flatMap(({ plugs }) => plugs);
const pluggedInto = <T>(wanted: Socket<T>): T[] =>
  PLUGS.filter(({ socket }) => socket === wanted).map(({ value }) => value as T);

const typeOf = (schema: z.ZodType): string =>
  fromSchema(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Schema);

const ENTITY_TYPES: Record<Entity, string> = {
  faction: 'FactionId',
  card: 'CardId',
  leader: "TraitorId | 'cheap-hero'",
  territory: 'TerritoryId',
  location: 'LocationId',
  'spice-card': 'SpiceCardId',
  forces: 'string',
  action: 'string',
  sentence: 'string',
  word: 'string',
};

/** Any other field of leaders may hold a traitor card. */
const PLAN_LEADERS = ['plan leader', 'answer-leader answer'];

function fieldType({ kind, of, options, default: fallback }: Field): string {
  switch (kind) {
    case 'one':
      if (of === 'word') return options ? unionOf(options.map(literal)) : 'Scalar';
      // Whether an empty slot is among the options depends on the position.
      return ENTITY_TYPES[of] + (fallback || of === 'card' || of === 'leader' ? ' | null' : '');
    case 'some':
    case 'path':
      return `(${ENTITY_TYPES[of]})[]`;
    case 'allocation':
      return 'Record<string, number>';
    case 'number':
      return 'number';
    case 'text':
      return 'string';
  }
}

function actionType({ type, fields, additions }: AnyAction): string {
  const added = pluggedInto(additions).flatMap((addition) => addition.fields);
  const property = (field: Field): Property => ({
    name: field.name,
    type: PLAN_LEADERS.includes(`${type} ${field.name}`) ? 'PlanLeader' : fieldType(field),
    optional: field.default !== undefined || added.includes(field),
  });
  const byName = added.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return objectOf([{ name: 'type', type: literal(type), optional: false }, ...[...fields, ...byName].map(property)]);
}

/** An event's data has a type but no schema, so the compiler is asked. */
function eventTypes(): [string, string][] {
  const options = {
    strict: true,
    types: [],
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    lib: ['lib.es2023.d.ts'],
    resolveJsonModule: true,
  };
  const program = ts.createProgram([engineFile('ruleset.ts')], options);
  const checker = program.getTypeChecker();
  const found: [string, string][] = [];
  const visit = (node: ts.Node): void => {
    ts.forEachChild(node, visit);
    if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return;
    const [[name], [data] = []] = [node.arguments, node.typeArguments];
    if (node.expression.name.text === 'event' && name && ts.isStringLiteral(name) && data)
      found.push([name.text, fromType(checker, checker.getTypeFromTypeNode(data))]);
  };
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  const missed = RULE_MODULES.flatMap(({ wordings }) => [...wordings.keys()]).filter(
    (type) => !found.some(([name]) => name === type),
  );
  if (missed.length > 0) throw new Error(`Write these events as event<Data>('type', ...): ${missed.join(', ')}`);
  return found;
}

function table(comment: string, name: string, rows: readonly (readonly [string, string])[]): string {
  const keys = [...new Set(rows.map(([key]) => key))].sort();
  const typeFor = (wanted: string): string => unionOf(rows.filter(([key]) => key === wanted).map(([, type]) => type));
  return `/** ${comment} */\nexport interface ${name} {\n${keys.map((key) => `${literal(key)}: ${typeFor(key)};`).join('\n')}\n}`;
}

export async function generateIds(): Promise<string> {
  const decisions = pluggedInto(stepDefinitions).filter((step) => step.kind === 'decision' || step.kind === 'window');
  const actions = [...decisions.map((each) => each.actions), freeActions, tableActions].flatMap(pluggedInto);
  const kept = (...places: SliceDefinition['place'][]): [string, string][] =>
    pluggedInto(sliceDefinitions)
      .filter(({ place }) => places.includes(place))
      .map(({ name, schema }) => [name, typeOf(schema)]);
  const answers = decisions.flatMap(({ id, actions: socket }) =>
    pluggedInto(socket).map(({ type }) => [id, literal(type)] as const),
  );
  const source = [
    HEAD,
    table(
      'The arguments of each decision.',
      'Decisions',
      decisions.map(({ id, schema }) => [id, typeOf(schema)]),
    ),
    table('The types of action that answer each decision.', 'Answers', answers),
    table(
      'The fields of each type of action.',
      'Actions',
      actions.map((each) => [each.type, actionType(each)]),
    ),
    table('The data of each type of event.', 'Events', eventTypes()),
    table('What modules keep on the table or behind a shield.', 'Records', kept('table', 'secrets')),
    table('What modules confide to a few seats.', 'Confidences', kept('confidence')),
  ].join('\n\n');
  return format(source, { ...(await resolveConfig(IDS_FILE)), filepath: IDS_FILE });
}
