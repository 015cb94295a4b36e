import {
  FACTION_IDS,
  findId,
  HOUSE_RULE_SETS,
  legalModules,
  pick,
  randomStream,
  shuffle,
  type FactionId,
  type GameConfig,
  type HouseRuleSetId,
  type ModuleId,
} from '@arrakis/engine';
import type { Start } from '../game/deal.js';
import { InputError } from './error.js';
import { drawHouseRules, parseHouseRules, type HouseRuleChoice } from './house-rules.js';
import { parseFaction, parseModule } from './names.js';
import { flagName, type TableSettings } from './options.js';
import { readStart } from './start.js';

const BASE_FACTIONS = FACTION_IDS.slice(0, 6);

type Rules = GameConfig['rules'];

/** The tables that a run may draw. Every draw is legal. */
export interface Tables {
  rules: Rules[];
  /** Seats that `include` leaves free are filled from these. */
  pool: FactionId[];
  include: FactionId[];
  players: number[];
  modules: ModuleId[] | 'all' | 'random';
  /** What a set of house rules adds to the modules drawn. */
  setModules?: ModuleId[];
  houseRules?: HouseRuleChoice;
  turns?: number;
  /** With `--from`: the one position that every game starts from. */
  start?: Start;
}

export function parseTables(settings: TableSettings): Tables {
  if (settings.from !== undefined) return tablesFrom(settings.from, settings);
  if (settings.sameDeal) throw new InputError('--same-deal needs --from FILE: new games are dealt by their seeds.');
  const { houseRules, sets } = parseHouseRules(settings.houseRules ?? []);
  const word = keyword(settings.factions ?? ['random']);
  const anyFaction = FACTION_IDS.filter(
    (id) => settings.factions || sets.every((set) => HOUSE_RULE_SETS[set].pool.includes(id)),
  );
  const pool = word === 'random' ? anyFaction : word === 'base' ? [...BASE_FACTIONS] : factions(settings, 'factions');
  const include = factions(settings, 'include');
  const available = new Set([...pool, ...include]).size;
  if (available < 2) throw new InputError('--factions needs 2 to 6 factions, or base or random.');

  const wanted = settings.players ?? (word === 'random' ? 'random' : word === 'base' ? 6 : available);
  if (include.length > 6) throw new InputError(`--include names ${include.length} factions, but a table has 6 seats.`);
  if (wanted !== 'random' && wanted > 6) {
    throw new InputError(
      `--factions names ${wanted} factions, but a table has 6 seats. Add --players to draw from them.`,
    );
  }
  const players = (wanted === 'random' ? [2, 3, 4, 5, 6] : [wanted]).filter(
    (n) => n >= include.length && n <= available,
  );
  if (players.length === 0) {
    const cause =
      include.length > Number(wanted) ? `--include names ${include.length}` : `--factions names only ${available}`;
    throw new InputError(`--players is ${wanted}, but ${cause} factions.`);
  }

  const setModules = modulesOfSets(sets, settings);
  const modules = parseModules(settings.modules ?? [settings.factions || setModules ? 'none' : 'random']);
  return {
    rules: rulesAllowing(modules, rulesOfSets(sets, settings.rules ?? 'random')),
    pool,
    include,
    players,
    modules,
    setModules,
    houseRules,
    turns: settings.turns,
  };
}

function keyword(items: string[]): string | undefined {
  return items.length === 1 ? findId(items[0] ?? '', ['base', 'random', 'all', 'none']) : undefined;
}

function factions(settings: TableSettings, key: 'factions' | 'include'): FactionId[] {
  const ids = (settings[key] ?? []).map(parseFaction);
  const twice = ids.find((id, at) => ids.indexOf(id) !== at);
  if (twice) throw new InputError(`--${key} names ${twice} twice.`);
  return ids;
}

function parseModules(items: string[]): Tables['modules'] {
  const word = keyword(items);
  if (word === 'all' || word === 'random') return word;
  return word === 'none' ? [] : [...new Set(items.map(parseModule))];
}

function modulesOfSets(sets: HouseRuleSetId[], { modules }: TableSettings): ModuleId[] | undefined {
  const needed = sets.flatMap((set) => HOUSE_RULE_SETS[set].modules);
  if (needed.length === 0) return undefined;
  if (modules && keyword(modules) === 'none')
    throw new InputError(`--house-rules ${sets.join()} needs the modules ${needed.join(', ')}, so not --modules none.`);
  return needed;
}

function rulesOfSets(sets: HouseRuleSetId[], wanted: Rules | 'random'): Rules | 'random' {
  return sets.reduce((settled, set) => {
    const { rules } = HOUSE_RULE_SETS[set];
    if (settled === 'random' || settled === rules) return rules;
    throw new InputError(`The house rules ${set} need --rules ${rules}, not ${settled}.`);
  }, wanted);
}

function rulesAllowing(modules: Tables['modules'], wanted: Rules | 'random'): Rules[] {
  const advancedOnly = Array.isArray(modules) ? modules.find((id) => !legalModules('basic').includes(id)) : undefined;
  if (wanted === 'basic' && advancedOnly) throw new InputError(`The module ${advancedOnly} needs --rules advanced.`);
  if (wanted !== 'random') return [wanted];
  return advancedOnly ? ['advanced'] : ['basic', 'advanced'];
}

function tablesFrom(path: string, settings: TableSettings): Tables {
  const clash = (['rules', 'factions', 'include', 'players', 'modules', 'houseRules', 'turns'] as const).find(
    (key) => settings[key],
  );
  if (clash) throw new InputError(`--from fixes the whole table, so ${flagName(clash)} cannot be used with it.`);
  const start = readStart(path, settings.sameDeal ?? false);
  const { config } = start;
  return {
    rules: [config.rules],
    pool: [...config.factions],
    include: [],
    players: [config.factions.length],
    modules: [...config.modules],
    start,
  };
}

/** The tables as a run folder's plan has them. A scenario is there as the save that it makes. */
export function tablePlan({ start, ...tables }: Tables): object {
  return {
    ...tables,
    start: start && { config: start.config, save: start.save, sameDeal: start.sameDeal || undefined },
  };
}

/** Keeps the tables that two sides can share equally. */
export function evenTables(tables: Tables): Tables {
  const players = tables.players.filter((count) => count % 2 === 0);
  if (players.length === 0) {
    throw new InputError(`Two sides need an even number of players (2, 4 or 6), not ${tables.players.join(' or ')}.`);
  }
  return { ...tables, players };
}

/** The table of the game with this seed. */
export function drawConfig(tables: Tables, seed: string): GameConfig {
  if (tables.start) return tables.start.config;
  const random = randomStream(`${seed}/table`);
  const rules = pick(random, tables.rules);
  const players = pick(random, tables.players);
  const others = shuffle(
    random,
    tables.pool.filter((id) => !tables.include.includes(id)),
  );
  const seated = [...tables.include, ...others].slice(0, players);
  const factions = [...new Set([...tables.pool, ...tables.include])].filter((id) => seated.includes(id));
  const drawn = Array.isArray(tables.modules)
    ? tables.modules
    : legalModules(rules).filter(() => tables.modules === 'all' || random() < 0.5);
  const modules = [...new Set([...drawn, ...(tables.setModules ?? [])])];
  const houseRules = drawHouseRules(tables.houseRules ?? [], rules, seed);
  return {
    rules,
    factions,
    modules,
    ...(houseRules.length > 0 && { houseRules }),
    ...(tables.turns !== undefined && { turns: tables.turns }),
  };
}
