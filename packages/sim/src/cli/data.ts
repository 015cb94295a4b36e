import * as engine from '@arrakis/engine';
import { InputError } from '../input/error.js';
import { parseFaction, parseModule } from '../input/names.js';
import { list, oneOf, parseOptions } from '../input/options.js';
import { print } from './text.js';

const dataShape = {
  rules: oneOf(['basic', 'advanced']).default('advanced'),
  factions: list.default(['all']),
  modules: list.default(['all']),
};

/** A list of names, or one word for a whole set of them. */
function idsIn<Id>(items: string[], sets: Record<string, readonly Id[]>, parse: (name: string) => Id): Id[] {
  const word = items.length === 1 ? engine.findId(items[0] ?? '', Object.keys(sets)) : undefined;
  return [...new Set((word && sets[word]) || items.map(parse))];
}

function parseLineup(options: object): engine.Lineup {
  const settings = parseOptions(dataShape, options);
  const { rules } = settings;
  const legal = engine.legalModules(rules);
  const { FACTION_IDS: all } = engine;
  const factions = idsIn(settings.factions, { all, base: all.slice(0, 6) }, parseFaction);
  const modules = idsIn(settings.modules, { all: legal, none: [] }, parseModule);
  const advancedOnly = modules.find((id) => !legal.includes(id));
  if (advancedOnly) throw new InputError(`The module ${advancedOnly} needs --rules advanced.`);
  return { rules, factions, modules };
}

/** Prints what is printed in the box, for programs that cannot import the engine. */
export async function dataCommand(_: string[], { json, ...options }: Record<string, unknown>): Promise<number> {
  const lineup = parseLineup(options);
  const data = {
    format: 1,
    board: engine.BOARD,
    cards: engine.CARDS,
    spiceCards: engine.SPICE_CARDS,
    leaders: engine.LEADERS,
    factions: engine.FACTIONS,
    worlds: engine.WORLDS,
    modules: engine.MODULES,
    houseRules: engine.HOUSE_RULES,
    houseRuleSets: engine.HOUSE_RULE_SETS,
    powers: engine.POWERS,
    phases: engine.PHASES,
    game: { ...lineup, ...engine.componentsOf(lineup) },
  };
  print(data, json ?? !process.stdout.isTTY, () => JSON.stringify(data, null, 2));
  return 0;
}
