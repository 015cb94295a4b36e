import type { FactionId } from './factions.js';
import type { HouseRuleId } from './house-rules.js';
import { idsOf } from './ids.js';

/** Each optional module's name and what it adds, by id. */
export const MODULES = {
  'ixian-cards': { name: 'Ixian cards', adds: '14 more treachery cards' },
  sandtrout: { name: 'Sandtrout', adds: 'A spice card that ends all alliances and stops the next worm' },
  'cheap-hero-traitor': { name: 'Cheap Hero traitor', adds: 'A traitor card that matches every Cheap Hero' },
  'tech-tokens': { name: 'Tech tokens', adds: 'Three tokens that earn spice and together count as a stronghold' },
  'replacement-cards': { name: 'Replacement cards', adds: 'Poison Tooth and Artillery Strike' },
  'leader-skills': { name: 'Leader Skills', adds: 'A skill for one leader of each faction' },
  'stronghold-cards': { name: 'Stronghold Cards', adds: 'A battle advantage for holding a stronghold (Advanced only)' },
  'ecaz-cards': { name: 'Ecaz cards', adds: 'Recruits, Reinforcements and Harass & Withdraw' },
  discoveries: { name: 'Discoveries', adds: 'Hidden sites and stashes, and the Great Maker' },
  homeworlds: { name: 'Homeworlds', adds: 'Reserves stand on worlds that can be invaded' },
  'nexus-cards': { name: 'Nexus cards', adds: 'Secret one-use cards for factions without an ally' },
} as const;

/** Such as `tech-tokens`. */
export type ModuleId = keyof typeof MODULES;
/** The optional modules that a config may list. */
export const MODULE_IDS: readonly ModuleId[] = idsOf(MODULES);

export const RULE_SETS = ['basic', 'advanced'] as const;
/** The Basic game or the Advanced. */
export type RuleSet = (typeof RULE_SETS)[number];

/** What decides which components and rule modules are in a game. */
export interface Lineup {
  readonly rules: RuleSet;
  readonly factions: readonly FactionId[];
  readonly modules: readonly ModuleId[];
  readonly houseRules?: readonly HouseRuleId[];
}

const NONE: readonly string[] = [];

function isSameList(one = NONE, other = NONE): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

const isSameLineup = (one: Lineup, other: Lineup): boolean =>
  one.rules === other.rules &&
  isSameList(one.factions, other.factions) &&
  isSameList(one.modules, other.modules) &&
  isSameList(one.houseRules, other.houseRules);

/** Remembers what follows from the latest line-up. It goes by value, since each copy of a game has its own config. */
export function perLineup<T>(workOut: (lineup: Lineup) => T): (lineup: Lineup) => T {
  let latest: { lineup: Lineup; value: T } | undefined;
  return (asked) => {
    if (!latest || !isSameLineup(latest.lineup, asked)) {
      const lineup = {
        rules: asked.rules,
        factions: [...asked.factions],
        modules: [...asked.modules],
        houseRules: asked.houseRules?.slice(),
      };
      latest = { lineup, value: workOut(lineup) };
    }
    return latest.value;
  };
}

export type InPlay = (lineup: Lineup) => boolean;

export const always: InPlay = () => true;
export const advanced: InPlay = (lineup) => lineup.rules === 'advanced';
export const withFaction =
  (faction: FactionId): InPlay =>
  (lineup) =>
    lineup.factions.includes(faction);
export const withModule =
  (module: ModuleId): InPlay =>
  (lineup) =>
    lineup.modules.includes(module);
export const withHouseRule =
  (rule: HouseRuleId): InPlay =>
  (lineup) =>
    lineup.houseRules?.includes(rule) ?? false;
export const allOf =
  (...tests: InPlay[]): InPlay =>
  (lineup) =>
    tests.every((test) => test(lineup));
export const anyOf =
  (...tests: InPlay[]): InPlay =>
  (lineup) =>
    tests.some((test) => test(lineup));
export const withAdvanced = (faction: FactionId): InPlay => allOf(advanced, withFaction(faction));

/** The modules that may be used with these rules, in any combination (HOLD-1). */
export function legalModules(rules: RuleSet): ModuleId[] {
  return MODULE_IDS.filter((module) => rules === 'advanced' || module !== 'stronghold-cards');
}
