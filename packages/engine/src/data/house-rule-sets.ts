import { FACTION_IDS, type FactionId } from './factions.js';
import type { HouseRuleId } from './house-rules.js';
import { idsOf } from './ids.js';
import type { ModuleId, RuleSet } from './modules.js';

/** House rules that are played together, with the rules and modules that they are played on. */
export interface HouseRuleSet {
  name: string;
  playedBy: string;
  rules: RuleSet;
  modules: readonly ModuleId[];
  houseRules: readonly HouseRuleId[];
  /** The factions that its players choose from, where a host is left to choose. */
  pool: readonly FactionId[];
}

const sets = {
  tournament: {
    name: 'Tournament',
    playedBy: "The designers' online tournament",
    rules: 'advanced',
    modules: ['ixian-cards', 'sandtrout', 'cheap-hero-traitor', 'tech-tokens'],
    houseRules: ['shield-wall-stronghold'],
    pool: ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen', 'ixians', 'tleilaxu'],
  },
  classic: {
    name: 'Classic',
    playedBy: 'The "Server Classic" set of online play',
    rules: 'advanced',
    modules: [],
    houseRules: [
      'shield-wall-stronghold',
      'harkonnen-mulligan',
      'guild-share-returns',
      'advisors-beside-allies',
      'battles-in-storm',
      'fremen-cross-storm',
      'karama-lasts-phase',
      'voice-names-cards',
    ],
    pool: FACTION_IDS,
  },
  revised: {
    name: 'Revised',
    playedBy: 'The unofficial revised rulebook, version 2.3, in part',
    rules: 'advanced',
    modules: [],
    houseRules: ['advisors-beside-allies', 'allies-part-at-once', 'storm-deck'],
    pool: FACTION_IDS,
  },
} satisfies Record<string, HouseRuleSet>;

/** Such as `classic`. */
export type HouseRuleSetId = keyof typeof sets;
/** The named sets of house rules, by id. */
export const HOUSE_RULE_SETS: Readonly<Record<HouseRuleSetId, HouseRuleSet>> = sets;
/** The ids of the named sets. */
export const HOUSE_RULE_SET_IDS: readonly HouseRuleSetId[] = idsOf(sets);
