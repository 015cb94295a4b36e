/** Copies that know the state's shape. Search clones a game for every rollout, so this is a hot path. */
import type { FactionId } from '../data/factions.js';
import type { Hidden } from './hidden.js';
import { copyJson } from './json.js';
import type { Secrets } from './secrets.js';
import type { GameState } from './state.js';
import type { FactionStatus, Table } from './table.js';

function copyValues<Key extends string, T>(
  record: Partial<Record<Key, T>>,
  copy: (value: T) => T,
): Partial<Record<Key, T>> {
  const copies = { ...record };
  for (const key in copies) copies[key] = copy(copies[key] as T);
  return copies;
}

function cloneFaction(status: FactionStatus): FactionStatus {
  return {
    ...status,
    tanks: { ...status.tanks },
    shownTraitors: status.shownTraitors.slice(),
    knownCards: status.knownCards.slice(),
    revived: { ...status.revived },
  };
}

/** `config` never changes, so copies share it. */
export function cloneTable(table: Table): Table {
  return {
    ...table,
    dialers: table.dialers.slice(),
    order: table.order.slice(),
    rounds: copyJson(table.rounds),
    factions: copyValues(table.factions, cloneFaction),
    forces: table.forces.map((group) => ({ ...group })),
    spice: { ...table.spice },
    annexes: { ...table.annexes },
    leaders: copyValues(table.leaders, (status) => ({ ...status })),
    veiled: copyJson(table.veiled),
    piles: { ...table.piles },
    discarded: table.discarded.slice(),
    removedCards: table.removedCards.slice(),
    removedTraitors: table.removedTraitors.slice(),
    spiceDiscards: table.spiceDiscards.map((pile) => ({ ...pile, cards: pile.cards.slice() })),
    spiceAside: table.spiceAside.slice(),
    spiceRemoved: table.spiceRemoved.slice(),
    blow: copyJson(table.blow),
    auction: copyJson(table.auction),
    shipmentTurn: copyJson(table.shipmentTurn),
    battle: copyJson(table.battle),
    declared: copyJson(table.declared),
    suspended: table.suspended.map((entry) => ({ ...entry })),
    effects: table.effects.map((entry) => ({ ...entry })),
    slices: copyJson(table.slices),
    result: copyJson(table.result),
  };
}

export function cloneSecrets(secrets: Secrets): Secrets {
  return {
    ...secrets,
    hand: secrets.hand.slice(),
    traitors: secrets.traitors.slice(),
    returnedTraitors: secrets.returnedTraitors.slice(),
    holds: copyJson(secrets.holds),
    sealed: copyJson(secrets.sealed),
    peeks: { ...secrets.peeks },
    seenCards: copyJson(secrets.seenCards),
    seenTraitors: copyJson(secrets.seenTraitors),
    seenSpice: copyJson(secrets.seenSpice),
    slices: copyJson(secrets.slices),
  };
}

/** A frame and a stream's state are replaced, never changed, so copies share them. */
function cloneHidden(hidden: Hidden): Hidden {
  return {
    ...hidden,
    streams: { ...hidden.streams },
    stack: hidden.stack.slice(),
    treachery: hidden.treachery.slice(),
    discard: hidden.discard.slice(),
    row: hidden.row.slice(),
    traitors: hidden.traitors.slice(),
    spice: hidden.spice.slice(),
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
