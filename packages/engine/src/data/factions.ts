import { idsOf } from './ids.js';

/** A faction's sheet, as printed. */
export interface Faction {
  name: string;
  spice: number;
  freeRevivals: number;
  handLimit: number;
  /** Starred forces among the 20, and whether the Basic game has them too. */
  elite?: { name: string; count: number; inBasic: boolean };
  regularName?: string;
  /** Fixed starting forces. Chosen placements belong to the faction's module. */
  start?: { location: string; regular: number; elite?: number };
}

const factions = {
  atreides: {
    name: 'Atreides',
    spice: 10,
    freeRevivals: 2,
    handLimit: 4,
    start: { location: 'arrakeen:10', regular: 10 },
  },
  'bene-gesserit': { name: 'Bene Gesserit', spice: 5, freeRevivals: 1, handLimit: 4 },
  emperor: {
    name: 'Emperor',
    spice: 10,
    freeRevivals: 1,
    handLimit: 4,
    elite: { name: 'Sardaukar', count: 5, inBasic: false },
  },
  fremen: {
    name: 'Fremen',
    spice: 3,
    freeRevivals: 3,
    handLimit: 4,
    elite: { name: 'Fedaykin', count: 3, inBasic: false },
  },
  guild: { name: 'Guild', spice: 5, freeRevivals: 1, handLimit: 4, start: { location: 'tueks-sietch:5', regular: 5 } },
  harkonnen: {
    name: 'Harkonnen',
    spice: 10,
    freeRevivals: 2,
    handLimit: 8,
    start: { location: 'carthag:11', regular: 10 },
  },
  ixians: {
    name: 'Ixians',
    spice: 10,
    freeRevivals: 1,
    handLimit: 4,
    elite: { name: 'Cyborg', count: 7, inBasic: true },
    regularName: 'Suboid',
    start: { location: 'hidden-mobile-stronghold', regular: 3, elite: 3 },
  },
  tleilaxu: { name: 'Tleilaxu', spice: 5, freeRevivals: 2, handLimit: 4 },
  choam: { name: 'CHOAM', spice: 2, freeRevivals: 0, handLimit: 5 },
  richese: { name: 'Richese', spice: 5, freeRevivals: 2, handLimit: 4 },
  ecaz: {
    name: 'Ecaz',
    spice: 12,
    freeRevivals: 2,
    handLimit: 4,
    start: { location: 'imperial-basin:10', regular: 6 },
  },
  moritani: { name: 'Moritani', spice: 12, freeRevivals: 2, handLimit: 4 },
} satisfies Record<string, Faction>;

/** Such as `atreides`. It also names that faction's seat. */
export type FactionId = keyof typeof factions;
/** Each faction's printed sheet, by id. */
export const FACTIONS: Readonly<Record<FactionId, Faction>> = factions;
/** The twelve factions: the base game's six, then two for each expansion. */
export const FACTION_IDS: readonly FactionId[] = idsOf(factions);
export const BASE_FACTIONS: readonly FactionId[] = FACTION_IDS.slice(0, 6);
export const FORCES_PER_FACTION = 20;
