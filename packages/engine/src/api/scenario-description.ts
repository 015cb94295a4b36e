import { z } from 'zod';
import { ALL_LOCATION_IDS, ALL_TERRITORY_IDS, locationsOf, SECTORS } from '../data/board.js';
import { HOUSE_RULE_IDS } from '../data/house-rules.js';
import { MODULE_IDS, RULE_SETS } from '../data/modules.js';
import { PHASES } from '../data/phases.js';
import {
  bySeat,
  cardId,
  count,
  factionId,
  leaderId,
  seated,
  shape,
  spiceCardId,
  territoryId,
  traitorId,
} from '../state/atoms.js';
import { leaderStatus } from '../state/table.js';

/** A location, or a territory that has only one. */
export const toLocation = (id: string): string =>
  ALL_TERRITORY_IDS.includes(id) && locationsOf(id).length === 1 ? (locationsOf(id)[0] ?? id) : id;
const place = z.string().refine((id) => ALL_LOCATION_IDS.includes(toLocation(id)), {
  error: ({ input }) => `${String(input)} is not a location, such as pasty-mesa:7`,
});

/** A bare number is that many regular forces. */
const forces = z.union([
  count.transform((regular) => ({ regular })),
  shape({ regular: count, elite: count, advisor: count }).partial(),
]);

export const descriptionSchema = shape({
  rules: z.enum(RULE_SETS).default('basic'),
  /** Unless `circles` is given they sit in this order, which is storm order while the storm is in sector 1. */
  factions: z.array(factionId),
  modules: z.array(z.enum(MODULE_IDS)).default([]),
  houseRules: z.array(z.enum(HOUSE_RULE_IDS)).default([]),
  turns: count.optional(),
  circles: bySeat(count).optional(),
  seed: z.string().default('scenario'),

  /** The game stands at the start of this phase of this turn. */
  turn: count.min(1).default(2),
  phase: z.enum(PHASES).default('storm'),
  storm: count.min(1).max(SECTORS).default(1),
  shieldWall: z.boolean().default(true),
  dialers: z.array(seated).length(2).optional(),
  alliances: z.array(z.tuple([seated, seated])).default([]),
  /** By faction and location. Every force not named here or in `tanks` is in reserves. */
  forces: bySeat(z.record(place, forces)).default({}),
  tanks: bySeat(forces).default({}),
  /** Behind each shield. Default: the faction's starting spice. */
  spice: bySeat(count).default({}),
  boardSpice: z.record(place, count).default({}),
  /** Hands and traitors not named are empty. */
  hands: bySeat(z.array(cardId)).default({}),
  traitors: bySeat(z.array(traitorId)).default({}),
  /** Those of `traitors` that lie face up, such as revealed Face Dancers. */
  shownTraitors: bySeat(z.array(traitorId)).default({}),
  /** `dead` is short for one death. */
  leaders: z.partialRecord(leaderId, z.union([z.literal('dead'), leaderStatus.partial()])).default({}),
  cycles: bySeat(count).default({}),
  /** The top cards of each deck, topmost first. */
  treacheryDeck: z.array(cardId).default([]),
  traitorDeck: z.array(traitorId).default([]),
  spiceDeck: z.array(spiceCardId).default([]),
  /** Oldest first. */
  discards: z.array(cardId).default([]),
  /** The last territory of each spice discard pile. */
  lastTerritories: z.array(territoryId).max(2).default([]),
  /** The pieces of factions and modules, each under the key that its module documents. */
  pieces: z.record(z.string(), z.unknown()).default({}),
});

export type Description = z.output<typeof descriptionSchema>;

/** The input of `scenario`. */
export type ScenarioDescription = z.input<typeof descriptionSchema>;
