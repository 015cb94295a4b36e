/** What is printed on the board and the cards. None of it depends on a position. */
import { getsThrough } from '../core/battle/result.js';
import { distancesFrom, NO_ROUTE } from '../core/movement/routes.js';
import { powerTitle } from '../core/powers.js';
import {
  ALL_TERRITORY_IDS,
  CIRCLES,
  CITIES,
  locationInfo,
  LOCATIONS,
  PRINTED_STRONGHOLDS,
  SECTORS,
  TERRITORIES,
  territoryInfo,
  type Location,
  type LocationId,
  type Territory,
  type TerritoryId,
} from '../data/board.js';
import { CARD_IDS, CARDS, cardsInPlay, treacheryDeck, type CardId } from '../data/cards.js';
import { FACTION_IDS, FACTIONS, type FactionId } from '../data/factions.js';
import { HOUSE_RULE_SET_IDS, HOUSE_RULE_SETS } from '../data/house-rule-sets.js';
import { HOUSE_RULE_IDS, HOUSE_RULES } from '../data/house-rules.js';
import { LEADERS, leadersInPlay, traitorsInPlay, type LeaderId, type TraitorId } from '../data/leaders.js';
import { MODULE_IDS, MODULES, type Lineup } from '../data/modules.js';
import { nameOf as entityName, type Entity } from '../data/names.js';
import { PHASE_NAMES, PHASES, type Phase } from '../data/phases.js';
import { POWERS, type PowerId } from '../data/powers.js';
import { SPICE_CARD_IDS, spiceCardInfo, spiceDeck, type SpiceCard, type SpiceCardId } from '../data/spice-cards.js';
import { eliteCount, WORLDS, worldsInPlay, type WorldId } from '../data/worlds.js';
import { STRONGHOLD_INCOME } from '../phases/collection.js';
import type { Scalar } from '../state/json.js';
import type { Table } from '../state/table.js';

/** The map of Arrakis. */
export interface Board {
  /** Sectors are numbered from 1, in the storm's direction. */
  readonly sectors: number;
  /** The sectors of the six player circles. */
  readonly circles: readonly number[];
  /** The 42 printed territories. */
  readonly territories: readonly Territory[];
  /** Their 86 locations: a location is the part of a territory in one sector. */
  readonly locations: readonly Location[];
  /** The places that are not on the map, each with one location: annexes, Homeworlds and `reserves`. */
  readonly unprinted: readonly Territory[];
  /** The five printed strongholds. `strongholdsOf` adds those that come into play. */
  readonly strongholds: readonly TerritoryId[];
  /** The strongholds that give ornithopters and the higher collection rate. */
  readonly cities: readonly TerritoryId[];
  /** What a stronghold pays its occupier each turn in the Advanced game. */
  readonly income: Readonly<Partial<Record<TerritoryId, number>>>;
}

/** The map of Arrakis. `locationInfo` and `territoryInfo` look a place up by its id. */
export const BOARD: Board = {
  sectors: SECTORS,
  circles: CIRCLES,
  territories: TERRITORIES,
  locations: LOCATIONS,
  unprinted: ALL_TERRITORY_IDS.slice(TERRITORIES.length).map(territoryInfo),
  strongholds: PRINTED_STRONGHOLDS,
  cities: CITIES,
  income: Object.fromEntries(STRONGHOLD_INCOME),
};

/** Every spice card of every module, by id. A territory card has its territory's id. */
export const SPICE_CARDS: Readonly<Record<SpiceCardId, SpiceCard>> = Object.fromEntries(
  SPICE_CARD_IDS.map((id) => [id, spiceCardInfo(id)]),
);

function freeze(value: unknown): void {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(freeze);
}

// The rules read these same objects, so a bot that sorted one in place would change the real game.
freeze([
  BOARD,
  BOARD.unprinted.map(({ id }) => locationInfo(id)),
  SPICE_CARDS,
  CARDS,
  LEADERS,
  FACTIONS,
  WORLDS,
  POWERS,
  MODULES,
]);
freeze([FACTION_IDS, MODULE_IDS, PHASES]);
freeze([HOUSE_RULES, HOUSE_RULE_IDS, HOUSE_RULE_SETS, HOUSE_RULE_SET_IDS]);

/** The components of one game. A list of cards has an entry for each copy. */
export interface Components {
  readonly treacheryDeck: readonly CardId[];
  /** The Richese cache, which is no part of the deck. */
  readonly cache: readonly CardId[];
  readonly spiceDeck: readonly SpiceCardId[];
  readonly traitorDeck: readonly TraitorId[];
  readonly leaders: readonly LeaderId[];
  readonly worlds: readonly WorldId[];
  /** How many of each seated faction's 20 forces are starred. */
  readonly elite: Readonly<Partial<Record<FactionId, number>>>;
}

/** What is in the box for a game of these rules, factions and modules, such as `view.table.config`. */
export function componentsOf(lineup: Lineup): Components {
  const deck = treacheryDeck(lineup);
  return {
    treacheryDeck: deck,
    cache: cardsInPlay(lineup).slice(deck.length),
    spiceDeck: [...spiceDeck(lineup)],
    traitorDeck: [...traitorsInPlay(lineup)],
    leaders: [...leadersInPlay(lineup)],
    worlds: [...worldsInPlay(lineup)],
    elite: Object.fromEntries(lineup.factions.map((faction) => [faction, eliteCount(lineup, faction)])),
  };
}

/** A location, by id or as `locationInfo` gives it. */
export type Place = LocationId | Location;

export const placeOf = (place: Place): Location => (typeof place === 'string' ? locationInfo(place) : place);

const CALM_BOARD = { storm: null, annexes: {} } as Table;
const calmDistances: (Uint8Array | undefined)[] = [];

/**
 * The fewest borders between two printed locations, with no storm and nobody in the way; Infinity for a place that is
 * not printed. `reachOf` answers for a position.
 */
export function bordersBetween(from: Place, to: Place): number {
  const { id, index } = placeOf(from);
  const borders = (calmDistances[index] ??= distancesFrom(CALM_BOARD, id, []))[placeOf(to).index] ?? NO_ROUTE;
  return borders === NO_ROUTE ? Infinity : borders;
}

/** Bots ask this in their inner loops, so it is worked out once: for each weapon, the defenses that it gets past. */
const PASSES = new Map<CardId | null, Set<CardId | null>>(
  CARD_IDS.map((weapon) => {
    const passes = (defense: CardId | null): boolean =>
      getsThrough(CARDS[weapon].attacks ?? [], (defense && CARDS[defense].stops) ?? []);
    return [weapon, new Set([null, ...CARD_IDS].filter(passes))];
  }),
);

/** Whether this weapon, as printed, kills a leader who has this defense. Null is an empty slot. */
export const kills = (weapon: CardId | null, defense: CardId | null): boolean =>
  PASSES.get(weapon)?.has(defense) ?? false;

/** The printed name of a thing, given its kind: a field's `of` from `choices`, a phase or a power. */
export function nameOf(kind: Entity | 'phase' | 'power', id: Scalar): string {
  if (kind === 'phase') return PHASE_NAMES[id as Phase];
  return kind === 'power' ? powerTitle(id as PowerId) : entityName(kind, id);
}
