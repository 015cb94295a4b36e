/** Names as people type them. Configs, scenarios and the command line all read them here. */
import { ALL_LOCATION_IDS, ALL_TERRITORY_IDS } from '../data/board.js';
import { CARD_IDS } from '../data/cards.js';
import { FACTION_IDS, type FactionId } from '../data/factions.js';
import { HOUSE_RULE_SET_IDS } from '../data/house-rule-sets.js';
import { HOUSE_RULE_IDS } from '../data/house-rules.js';
import { LEADER_IDS, TRAITOR_IDS } from '../data/leaders.js';
import { MODULE_IDS, RULE_SETS } from '../data/modules.js';
import { PHASES } from '../data/phases.js';
import { SPICE_CARD_IDS } from '../data/spice-cards.js';
import { isRecord } from '../kernel/domain.js';
import { checkDepth } from './errors.js';

/** What matters in a name: `Bene Gesserit` and `bene_gesserit` are the same. */
const plain = (name: string): string => name.toLowerCase().replace(/[\s._'’"-]/g, '');

const NICKNAMES = new Map<string, FactionId>([
  ['bg', 'bene-gesserit'],
  ['spacingguild', 'guild'],
  ['sg', 'guild'],
  ['corrino', 'emperor'],
  ['ix', 'ixians'],
  ['ixian', 'ixians'],
  ['bt', 'tleilaxu'],
  ['benetleilax', 'tleilaxu'],
  ['benetleilaxu', 'tleilaxu'],
  ['harkonnens', 'harkonnen'],
]);

/** The id that a person means, whatever their case, spaces and punctuation. A faction also goes by its nicknames. */
export function findId<Id extends string>(typed: string, ids: readonly Id[]): Id | undefined {
  const name = plain(typed);
  const faction = factionCalled(typed);
  return ids.find((id) => plain(id) === name) ?? ids.find((id) => id === faction);
}

function factionCalled(typed: string): FactionId | undefined {
  const name = plain(typed.trim().replace(/^(the|house)\s+/i, ''));
  return NICKNAMES.get(name) ?? FACTION_IDS.find((id) => plain(id) === name);
}

const IDS = new Map<string, string>(
  [
    RULE_SETS,
    MODULE_IDS,
    HOUSE_RULE_IDS,
    HOUSE_RULE_SET_IDS,
    PHASES,
    FACTION_IDS,
    CARD_IDS,
    LEADER_IDS,
    TRAITOR_IDS,
    SPICE_CARD_IDS,
    ALL_TERRITORY_IDS,
    ALL_LOCATION_IDS,
  ].flatMap((ids) => ids.map((id) => [plain(id), id] as const)),
);

const toId = (typed: string): string => IDS.get(plain(typed)) ?? factionCalled(typed) ?? typed;

function namesToIds(value: unknown, where: string): unknown {
  if (typeof value === 'string') return toId(value);
  if (Array.isArray(value)) return value.map((item) => namesToIds(item, where));
  if (!isRecord(value)) return value;
  const read = new Map<string, unknown>();
  for (const [key, inner] of Object.entries(value)) {
    const id = toId(key);
    if (read.has(id)) throw new Error(`${where}: ${id} is named twice`);
    read.set(id, namesToIds(inner, `${where}.${id}`));
  }
  return Object.fromEntries(read);
}

function fieldsWithIds(fields: unknown, where: string): unknown {
  if (!isRecord(fields)) return fields;
  const read = (field: string, value: unknown): unknown => {
    if (field === 'seed') return value;
    return field === 'pieces' ? fieldsWithIds(value, `${where}pieces.`) : namesToIds(value, where + field);
  };
  return Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, read(field, value)]));
}

/** A config or scenario with an id for each name in it. An unknown name stays, for the schema to refuse. */
export function withIds(input: unknown, what: string): unknown {
  checkDepth(input, what);
  return fieldsWithIds(input, `Bad ${what}: `);
}
