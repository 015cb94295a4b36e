import { idsOf } from './ids.js';

/** A variant that a table may choose to play by. */
export interface HouseRule {
  /** Its id in the rulebook, such as `HOUSE-14`. */
  rule: string;
  name: string;
  does: string;
  /** It does nothing in the Basic game. */
  advanced: boolean;
}

const houseRules = {
  'shield-wall-stronghold': {
    rule: 'HOUSE-1',
    name: 'Shield Wall stronghold',
    does: 'From the fourth worm on, the Shield Wall counts as a stronghold for victory',
    advanced: false,
  },
  'no-default-victory': {
    rule: 'HOUSE-2',
    name: 'No default victory',
    does: 'If the turns run out, the most strongholds win, unless the Fremen have kept their sietches',
    advanced: false,
  },
  'harkonnen-mulligan': {
    rule: 'HOUSE-3',
    name: 'Harkonnen mulligan',
    does: 'The Harkonnen may redraw their traitors while two or more are their own leaders',
    advanced: false,
  },
  'faction-draw': {
    rule: 'HOUSE-4',
    name: 'Faction draw',
    does: 'Factions are dealt at random from a pool, and may be swapped by consent',
    advanced: false,
  },
  'nexus-breaks-alliances': {
    rule: 'HOUSE-5',
    name: 'Nexus breaks alliances',
    does: 'Every alliance ends as a Nexus begins',
    advanced: false,
  },
  'guild-share-returns': {
    rule: 'HOUSE-6',
    name: 'Guild share returns',
    does: "What the Guild pays toward its ally's shipment comes back to the Guild",
    advanced: false,
  },
  'advisors-beside-allies': {
    rule: 'HOUSE-7',
    name: 'Advisors beside allies',
    does: 'Bene Gesserit advisors may share a territory with their ally',
    advanced: true,
  },
  'allies-part-at-once': {
    rule: 'HOUSE-8',
    name: 'Allies part at once',
    does: 'Of two allies in one territory, the one who moves first must leave',
    advanced: true,
  },
  'battles-in-storm': {
    rule: 'HOUSE-9',
    name: 'Battles in the storm',
    does: 'Enemies in the same location fight even under the storm',
    advanced: false,
  },
  'fremen-cross-storm': {
    rule: 'HOUSE-10',
    name: 'Fremen cross the storm',
    does: 'The Fremen may move through or into the storm, at the cost of half the group',
    advanced: true,
  },
  'ornithopters-at-start': {
    rule: 'HOUSE-11',
    name: 'Ornithopters at the start',
    does: 'Ornithopters go to those who held Arrakeen or Carthag when Shipment and Movement began',
    advanced: false,
  },
  'karama-lasts-phase': {
    rule: 'HOUSE-12',
    name: 'Karama lasts the phase',
    does: 'A power cancelled by Karama stays cancelled until the phase ends',
    advanced: false,
  },
  'voice-names-cards': {
    rule: 'HOUSE-13',
    name: 'The Voice names cards',
    does: 'The Voice reaches a special weapon or defense only by naming it',
    advanced: false,
  },
  'storm-deck': {
    rule: 'HOUSE-14',
    name: 'Storm deck',
    does: 'After turn 1 a storm card always gives the distance, and nobody dials',
    advanced: false,
  },
  'advisors-wait': {
    rule: 'HOUSE-15',
    name: 'Advisors wait',
    does: 'Advisors left alone from the Battle phase on stay advisors until the next turn',
    advanced: true,
  },
  'atomics-discarded': {
    rule: 'HOUSE-16',
    name: 'Atomics discarded',
    does: 'Family Atomics is discarded when played, and can be drawn again',
    advanced: false,
  },
  'bribes-at-once': {
    rule: 'HOUSE-17',
    name: 'Bribes at once',
    does: 'A bribe can be spent as soon as it is paid',
    advanced: false,
  },
  'no-bribes': { rule: 'HOUSE-18', name: 'No bribes', does: 'No bribes, and no spice in deals', advanced: false },
  'fremen-ally-refund': {
    rule: 'HOUSE-19',
    name: 'Fremen ally refund',
    does: 'The Fremen may let their ally have its battle spice back at the Mentat Pause',
    advanced: true,
  },
  'production-on-collection': {
    rule: 'HOUSE-20',
    name: 'Production on collection',
    does: 'The Spice Production token pays when spice is collected, instead of for charity',
    advanced: false,
  },
} satisfies Record<string, HouseRule>;

/** Such as `storm-deck`. */
export type HouseRuleId = keyof typeof houseRules;
/** Every house rule, by id. */
export const HOUSE_RULES: Readonly<Record<HouseRuleId, HouseRule>> = houseRules;
/** The house rules that a config may list. */
export const HOUSE_RULE_IDS: readonly HouseRuleId[] = idsOf(houseRules);
