/**
 * Copies that know the state's shape, and share nothing with the original. Search clones a game for every rollout, so this is a hot path.
 * Fields are spelled out in the order of a new game's: V8 gives a spread copy a layout of its own, and code that meets many layouts is slow.
 */
import type { FactionId } from '../data/factions.js';
import type { Frame } from './atoms.js';
import type { Config } from './config.js';
import type { Hidden, StreamState } from './hidden.js';
import { copyGroups } from './forces.js';
import { copyJson } from './json.js';
import type { Secrets } from './secrets.js';
import type { GameState } from './state.js';
import type { FactionStatus, LeaderStatus, Table } from './table.js';

function copyValues<Key extends string, T>(
  record: Partial<Record<Key, T>>,
  copy: (value: T) => T,
): Partial<Record<Key, T>> {
  const copies = { ...record };
  for (const key in copies) copies[key] = copy(copies[key] as T);
  return copies;
}

export function cloneFaction(status: FactionStatus): FactionStatus {
  const { tanks, revived } = status;
  return {
    circle: status.circle,
    ally: status.ally,
    alliedOn: status.alliedOn,
    tanks: { regular: tanks.regular, elite: tanks.elite },
    bribes: status.bribes,
    handSize: status.handSize,
    traitorCount: status.traitorCount,
    shownTraitors: status.shownTraitors.slice(),
    cardsLost: status.cardsLost,
    traitorsLost: status.traitorsLost,
    knownCards: status.knownCards.slice(),
    spiceAtLeast: status.spiceAtLeast,
    spiceAtMost: status.spiceAtMost,
    cycle: status.cycle,
    revived: { forces: revived.forces, free: revived.free, elite: revived.elite, leaders: revived.leaders },
    specialKaramaUsed: status.specialKaramaUsed,
  };
}

function cloneLeader({ holder, capturedFrom, ghola, dead, deaths, usedIn }: LeaderStatus): LeaderStatus {
  return { holder, capturedFrom, ghola, dead, deaths, usedIn };
}

function cloneConfig(config: Config): Config {
  const copy = { ...config, factions: config.factions.slice(), modules: config.modules.slice() };
  if (config.houseRules) copy.houseRules = config.houseRules.slice();
  if (config.circles) copy.circles = { ...config.circles };
  return copy;
}

export function cloneTable(table: Table): Table {
  const { piles } = table;
  return {
    config: cloneConfig(table.config),
    turn: table.turn,
    phase: table.phase,
    storm: table.storm,
    stormDistance: table.stormDistance,
    dialers: table.dialers.slice(),
    shieldWall: table.shieldWall,
    order: table.order.slice(),
    rounds: copyJson(table.rounds),
    factions: copyValues(table.factions, cloneFaction),
    forces: copyGroups(table.forces),
    spice: { ...table.spice },
    annexes: { ...table.annexes },
    leaders: copyValues(table.leaders, cloneLeader),
    veiled: copyJson(table.veiled),
    piles: {
      treachery: piles.treachery,
      discard: piles.discard,
      row: piles.row,
      traitors: piles.traitors,
      spice: piles.spice,
    },
    discarded: table.discarded.slice(),
    removedCards: table.removedCards.slice(),
    removedTraitors: table.removedTraitors.slice(),
    spiceDiscards: table.spiceDiscards.map(({ cards, lastTerritory }) => ({ cards: cards.slice(), lastTerritory })),
    spiceAside: table.spiceAside.slice(),
    spiceRemoved: table.spiceRemoved.slice(),
    blow: copyJson(table.blow),
    lastOpener: table.lastOpener,
    auction: copyJson(table.auction),
    shipmentTurn: copyJson(table.shipmentTurn),
    battle: copyJson(table.battle),
    declared: copyJson(table.declared),
    suspended: table.suspended.map(({ power, seat, until }) => ({ power, seat, until })),
    effects: table.effects.map(({ id, seat, value, until }) => ({ id, seat, value, until })),
    commitments: table.commitments,
    slices: copyJson(table.slices),
    result: copyJson(table.result),
  };
}

/** A copy that shares every part with `table`, for supposing: replace a part, never change one. */
export function shareTable(table: Table): Table {
  return {
    config: table.config,
    turn: table.turn,
    phase: table.phase,
    storm: table.storm,
    stormDistance: table.stormDistance,
    dialers: table.dialers,
    shieldWall: table.shieldWall,
    order: table.order,
    rounds: table.rounds,
    factions: table.factions,
    forces: table.forces,
    spice: table.spice,
    annexes: table.annexes,
    leaders: table.leaders,
    veiled: table.veiled,
    piles: table.piles,
    discarded: table.discarded,
    removedCards: table.removedCards,
    removedTraitors: table.removedTraitors,
    spiceDiscards: table.spiceDiscards,
    spiceAside: table.spiceAside,
    spiceRemoved: table.spiceRemoved,
    blow: table.blow,
    lastOpener: table.lastOpener,
    auction: table.auction,
    shipmentTurn: table.shipmentTurn,
    battle: table.battle,
    declared: table.declared,
    suspended: table.suspended,
    effects: table.effects,
    commitments: table.commitments,
    slices: table.slices,
    result: table.result,
  };
}

export function cloneSecrets(secrets: Secrets): Secrets {
  const { peeks } = secrets;
  return {
    spice: secrets.spice,
    hand: secrets.hand.slice(),
    traitors: secrets.traitors.slice(),
    returnedTraitors: secrets.returnedTraitors.slice(),
    holds: copyJson(secrets.holds),
    sealed: copyJson(secrets.sealed),
    peeks: { lot: peeks.lot, spice: peeks.spice, storm: peeks.storm },
    seenCards: copyJson(secrets.seenCards),
    seenTraitors: copyJson(secrets.seenTraitors),
    seenSpice: copyJson(secrets.seenSpice),
    slices: copyJson(secrets.slices),
  };
}

export const cloneFrame = ({ step, args, cursor }: Frame): Frame => ({ step, args: copyJson(args), cursor });

const cloneStream = ({ c, s0, s1, s2 }: StreamState): StreamState => ({ c, s0, s1, s2 });

function cloneHidden(hidden: Hidden): Hidden {
  return {
    seed: hidden.seed,
    streams: copyValues(hidden.streams, cloneStream) as Hidden['streams'],
    stack: hidden.stack.map(cloneFrame),
    treachery: hidden.treachery.slice(),
    discard: hidden.discard.slice(),
    row: hidden.row.slice(),
    lot: hidden.lot,
    traitors: hidden.traitors.slice(),
    spice: hidden.spice.slice(),
    stormCard: hidden.stormCard,
    confidences: copyJson(hidden.confidences),
    slices: copyJson(hidden.slices),
  };
}

export function cloneState(state: GameState): GameState {
  return {
    format: state.format,
    table: cloneTable(state.table),
    secrets: copyValues<FactionId, Secrets>(state.secrets, cloneSecrets),
    hidden: cloneHidden(state.hidden),
  };
}
