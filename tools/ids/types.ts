/** Writes zod schemas and the compiler's types as TypeScript source, in the engine's own names where they fit. */
import ts from 'typescript';
import { CARD_IDS } from '../../packages/engine/src/data/cards.js';
import { FACTION_IDS } from '../../packages/engine/src/data/factions.js';
import { LEADER_IDS, TRAITOR_IDS } from '../../packages/engine/src/data/leaders.js';
import { POWER_IDS } from '../../packages/engine/src/data/powers.js';
import { WORLD_IDS } from '../../packages/engine/src/data/worlds.js';
import { ALL_LOCATION_IDS, ALL_TERRITORY_IDS } from '../../packages/engine/src/data/board.js';
import { SPICE_CARD_IDS } from '../../packages/engine/src/data/spice-cards.js';
import { forceGroup, tokens } from '../../packages/engine/src/state/atoms.js';
import { battle, plan } from '../../packages/engine/src/state/battle.js';

/** A list that holds another must come before it. */
const ID_LISTS: [name: string, ids: readonly string[]][] = [
  ['LocationId', ALL_LOCATION_IDS],
  ['TerritoryId', ALL_TERRITORY_IDS],
  ['SpiceCardId', SPICE_CARD_IDS],
  ['LeaderId', LEADER_IDS],
  ['TraitorId', TRAITOR_IDS],
  ['CardId', CARD_IDS],
  ['PowerId', POWER_IDS],
  ['FactionId', FACTION_IDS],
  ['WorldId', WORLD_IDS],
];

const keyOf = (names: readonly string[]): string => names.toSorted().join();

const SHAPES = new Map(
  Object.entries({ ForceGroup: forceGroup, Tokens: tokens, Plan: plan, Side: battle.shape.sides.def.items[0] }).map(
    ([name, { shape }]) => [keyOf(Object.keys(shape)), name],
  ),
);

export const literal = (value: unknown): string => JSON.stringify(value);

export function unionOf(members: readonly string[]): string {
  let rest = [...new Set(members)];
  for (const [name, ids] of [...ID_LISTS, ['boolean', [false, true]] as const]) {
    const listed = ids.map(literal);
    if (listed.every((id) => rest.includes(id))) rest = [name, ...rest.filter((each) => !listed.includes(each))];
  }
  return rest.sort().join(' | ') || 'never';
}

export interface Property {
  name: string;
  type: string;
  optional: boolean;
}

export function objectOf(properties: readonly Property[]): string {
  const named = properties.every(({ optional }) => !optional) && SHAPES.get(keyOf(properties.map(({ name }) => name)));
  if (properties.length === 0) return 'Record<string, never>';
  return (
    named ||
    `{ ${properties.map(({ name, type, optional }) => `${literal(name)}${optional ? '?' : ''}: ${type}`).join('; ')} }`
  );
}

/** As much of JSON Schema as zod writes for the engine's state. */
export interface Schema {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  prefixItems?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema;
}

export function fromSchema(schema: Schema): string {
  const { type, items, prefixItems, properties, required = [], propertyNames, additionalProperties = {} } = schema;
  const members = schema.anyOf ?? schema.oneOf;
  if (members) return unionOf(members.map(fromSchema));
  if (schema.enum) return unionOf(schema.enum.map(literal));
  if ('const' in schema) return literal(schema.const);
  if (prefixItems) return `[${prefixItems.map(fromSchema).join(', ')}]`;
  if (items) return `(${fromSchema(items)})[]`;
  if (propertyNames) return `Partial<Record<${fromSchema(propertyNames)}, ${fromSchema(additionalProperties)}>>`;
  if (!properties) return unionOf([type ?? 'unknown'].flat().map((each) => (each === 'integer' ? 'number' : each)));
  return objectOf(
    Object.entries(properties).map(([name, each]) => ({
      name,
      type: fromSchema(each),
      optional: !required.includes(name),
    })),
  );
}

export function fromType(checker: ts.TypeChecker, type: ts.Type): string {
  const write = (inner: ts.Type): string => fromType(checker, inner);
  if (type.isUnion()) return unionOf(type.types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined)).map(write));
  if (!(type.flags & ts.TypeFlags.StructuredType))
    return type.flags & ts.TypeFlags.NonPrimitive ? objectOf([]) : checker.typeToString(type);
  if (checker.isArrayLikeType(type)) {
    const items = checker.getTypeArguments(type as ts.TypeReference).map(write);
    return checker.isTupleType(type) ? `[${items.join(', ')}]` : `(${items.join()})[]`;
  }
  const indexed = type.getStringIndexType();
  if (indexed) return `Partial<Record<string, ${write(indexed)}>>`;
  const properties = type.getProperties().map((symbol) => ({
    name: symbol.name,
    type: write(checker.getTypeOfSymbol(symbol)),
    optional: (symbol.flags & ts.SymbolFlags.Optional) !== 0,
  }));
  return objectOf(properties.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name)));
}
