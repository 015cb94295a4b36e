/** What everyone sees. */
import { z } from 'zod';
import { SECTORS } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import { must } from '../data/ids.js';
import { PHASES, VICTORY_KINDS } from '../data/phases.js';
import {
  bySeat,
  cardId,
  count,
  forceGroups,
  leaderId,
  locationId,
  powerId,
  scalar,
  seated,
  shape,
  spiceCardId,
  territoryId,
  tokens,
  traitorId,
} from './atoms.js';
import { battle } from './battle.js';
import { configSchema } from './config.js';
import { declared } from './declared.js';
import { isIn } from './lists.js';

const sector = z.int().min(1).max(SECTORS);
const byLocation = <T>(value: z.ZodType<T>): z.ZodType<Partial<Record<string, T>>> =>
  z.partialRecord(locationId, value);

const factionStatus = shape({
  circle: sector,
  ally: seated.nullable(),
  /** The turn in which the present alliance formed (ALLY-10). */
  alliedOn: count,
  tanks: tokens,
  /** Spice waiting in front of the shield (ALLY-16). */
  bribes: count,
  handSize: count,
  /** Face Dancers count as traitor cards everywhere in the state. */
  traitorCount: count,
  shownTraitors: z.array(traitorId),
  /** How many cards have ever left this hand, and these traitors: what was said of them holds until one does. */
  cardsLost: count,
  traitorsLost: count,
  /** Cards that everyone knows to be in this hand. */
  knownCards: z.array(cardId),
  /** The bounds on this faction's spice that follow from public events. */
  spiceAtLeast: count,
  spiceAtMost: count,
  /** REVIVE-5, as far as public facts show it. `cycleOf` has the truth. */
  cycle: count,
  /** This turn: ordinary forces, the free ones among them, elite by any means, and ordinary leader revivals. */
  revived: shape({ forces: count, free: count, elite: count, leaders: count }),
  specialKaramaUsed: z.boolean(),
});
/** All that is public of one faction. */
export type FactionStatus = z.infer<typeof factionStatus>;

export const leaderStatus = shape({
  /** Who may play it or, while it is dead, revive it. Null while nobody may (Duke Vidal). */
  holder: seated.nullable(),
  /** Whom a captive returns to. */
  capturedFrom: seated.nullable(),
  ghola: z.boolean(),
  dead: z.boolean(),
  deaths: count,
  usedIn: territoryId.nullable(),
});
/** Who holds a leader, and whether it lives. */
export type LeaderStatus = z.infer<typeof leaderStatus>;

export const DURATIONS = ['move', 'shipment-turn', 'battle', 'phase', 'turn', 'game'] as const;
export type Duration = (typeof DURATIONS)[number];
const until = z.enum(DURATIONS);

const auction = shape({
  /** `row` for a card from the deck; modules name their own lots. */
  source: z.string(),
  seller: seated.nullable(),
  /** Whether the card lies in `hidden.lot`: not once it is delivered, nor while it stays in the seller's hand. */
  inPlace: z.boolean(),
  /** The card, if it is sold face up. */
  shown: cardId.nullable(),
  /** Who bids, starting with the opener. */
  bidders: z.array(seated),
  /** Index in `bidders` of the faction whose go it is. */
  go: count,
  top: shape({ seat: seated, amount: count }).nullable(),
  /** Who has passed since the top bid. */
  passed: z.array(seated),
});
/** The card up for auction, and the bidding so far. */
export type Auction = z.infer<typeof auction>;

const shipmentTurn = shape({
  seat: seated,
  /** `window` is the open window before the turn is under way. */
  stage: z.enum(['window', 'shipment', 'move', 'after-move']),
  moves: count,
  /** Territories this faction has shipped into, for the ally check (ALLY-9). */
  shippedInto: z.array(territoryId),
  /** The Karama that has bought this turn's shipment (KARAMA-14). */
  karama: shape({ seat: seated, card: cardId }).nullable(),
});
export type ShipmentTurn = z.infer<typeof shipmentTurn>;

const spiceDiscard = shape({ cards: z.array(spiceCardId), lastTerritory: territoryId.nullable() });

const blow = shape({
  pile: z.int().min(0).max(1),
  /** Worms that have come in this blow, in order: each may give a ride (FRE-9). */
  worms: z.array(shape({ territory: territoryId, card: spiceCardId.nullable(), ride: z.boolean() })),
  nexus: z.boolean(),
  /** The spice that this blow's territory card has just placed. */
  placed: shape({ location: locationId, amount: count }).nullable(),
});
export type Blow = z.infer<typeof blow>;

const result = shape({ winners: z.array(seated).min(1), turn: count, kind: z.enum(VICTORY_KINDS) });
/** Who won, on which turn and how. */
export type GameResult = z.infer<typeof result>;

export const table = shape({
  config: configSchema,
  turn: count,
  phase: z.enum(['setup', ...PHASES]),
  /** Null before the first storm. */
  storm: sector.nullable(),
  /** Known from step 2 of STORM-3 until the storm moves. */
  stormDistance: count.nullable(),
  dialers: z.array(seated).length(2),
  shieldWall: z.boolean(),
  /** Storm order (TURN-3). */
  order: z.array(seated),
  /** Who has yet to go in each step where factions act in turn. Powers reorder these queues. */
  rounds: z.array(shape({ name: z.string(), waiting: z.array(seated) })),
  factions: bySeat(factionStatus),
  /** Forces on the board and in reserves. */
  forces: forceGroups,
  spice: byLocation(z.int().min(1)),
  /** The location that the mobile stronghold and each revealed site hang from. */
  annexes: byLocation(locationId),
  /** Leaders as they appear. `veiled` counts those whose true state is a secret (HARK-9). */
  leaders: z.partialRecord(leaderId, leaderStatus),
  veiled: z.array(shape({ of: seated, by: seated, dead: z.boolean() })),
  piles: shape({ treachery: count, discard: count, row: count, traitors: count, spice: count }),
  /** Cards seen going to the discard pile since it was last shuffled, oldest first (INFO-5). */
  discarded: z.array(cardId),
  removedCards: z.array(cardId),
  /** Traitor cards set aside face up for good. */
  removedTraitors: z.array(traitorId),
  spiceDiscards: z.array(spiceDiscard).min(1).max(2),
  /** Spice cards lying face up outside the piles, and those that have left the game. */
  spiceAside: z.array(spiceCardId),
  spiceRemoved: z.array(spiceCardId),
  blow: blow.nullable(),
  /** Who opened the last card of this phase (BID-6). */
  lastOpener: seated.nullable(),
  auction: auction.nullable(),
  shipmentTurn: shipmentTurn.nullable(),
  battle: battle.nullable(),
  declared: z.array(declared),
  /** Powers that stay cancelled, for one faction's use or (null) everyone's. */
  suspended: z.array(shape({ power: powerId, seat: seated.nullable(), until })),
  /** Lasting effects that modules have begun. */
  effects: z.array(shape({ id: z.string(), seat: seated.nullable(), value: scalar, until })),
  /** Counts Prescience answers and promises, which bind in the order they were made (BATTLE-17). */
  commitments: count,
  slices: z.record(z.string(), z.unknown()),
  result: result.nullable(),
});
/** All that everyone sees. */
export type Table = z.infer<typeof table>;

/** All that is public of a seated faction. Throws for one that is not in the game. */
export function statusOf(current: Table, seat: FactionId): FactionStatus {
  return must(current.factions[seat], 'a seated faction');
}

/** A faction's ally, if it has one. */
export const allyOf = (current: Table, seat: FactionId): FactionId | null => current.factions[seat]?.ally ?? null;
export const isSeated = (current: Table, faction: FactionId): boolean => isIn(current.config.factions, faction);
export const isAdvanced = (current: Table): boolean => current.config.rules === 'advanced';

/** A faction and its ally, if it has one. */
export function sideOf(current: Table, seat: FactionId): FactionId[] {
  const ally = allyOf(current, seat);
  return ally ? [seat, ally] : [seat];
}

/** Whether these are two factions that are not allied. */
export const areEnemies = (current: Table, one: FactionId, other: FactionId): boolean =>
  one !== other && allyOf(current, one) !== other;
export const othersOf = (current: Table, seat: FactionId): FactionId[] =>
  current.order.filter((other) => other !== seat);
