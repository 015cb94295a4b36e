/** Who is how near to winning. */
import type { ReadonlyView } from '../api/functions.js';
import { finalResult, lastTurnResult } from '../core/hooks/turn.js';
import { occupies, sideControls } from '../core/presence.js';
import {
  countedStrongholds as territoriesCounted,
  hasStrongholdVictory,
  strongholdCount,
  strongholdsNeeded,
  strongholdsOffBoard,
} from '../core/victory.js';
import { locationsOf, PRINTED_STRONGHOLDS, type TerritoryId } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import { isOfPair, STRONGHOLDS_TO_SHARE } from '../factions/ecaz/occupy.js';
import { Wiring } from '../kernel/wiring.js';
import { resultOnBoard } from '../phases/mentat.js';
import type { ForceGroup } from '../state/atoms.js';
import { without } from '../state/lists.js';
import { sideOf, type GameResult } from '../state/table.js';
import { readerOf, seatOf } from './reader.js';
import { suppose } from './suppose.js';

/** The territories that count toward victory now: the strongholds on the board, and any that a house rule adds. */
export const countedStrongholds = (view: ReadonlyView): readonly TerritoryId[] => territoriesCounted(readerOf(view));

/** What a faction's side must do to win by strongholds. */
export interface Goal {
  needed: number;
  /** What it already has that counts as a stronghold without being a place, such as the three tech tokens. */
  offBoard: number;
  /** For Ecaz and its ally, the strongholds that win if both stand in each; otherwise null. */
  shared: number | null;
}

/** What the side of any faction needs to win, by default the view's own. */
export function goalOf(view: ReadonlyView, seat?: FactionId): Goal {
  const reader = readerOf(view);
  const faction = seatOf(reader, seat);
  return {
    needed: strongholdsNeeded(reader.table, faction),
    offBoard: strongholdsOffBoard(reader, faction),
    shared: isOfPair(reader.table, faction) ? STRONGHOLDS_TO_SHARE : null,
  };
}

/** How near a side is to winning by strongholds. */
export interface Standing extends Goal {
  /** The strongholds that the side occupies with no enemy there, and with one. */
  held: TerritoryId[];
  contested: TerritoryId[];
  /** What counts toward `needed`. */
  count: number;
  /** Whether that would win at a Mentat Pause. */
  wins: boolean;
}

/** The strongholds of any faction's side, by default the view's own, and whether they are enough. */
export function standingOf(view: ReadonlyView, seat?: FactionId): Standing {
  const reader = readerOf(view);
  const { table } = reader;
  const faction = seatOf(reader, seat);
  const present = territoriesCounted(reader).filter((each) =>
    sideOf(table, faction).some((member) => occupies(table, member, each)),
  );
  const held = present.filter((each) => sideControls(table, faction, each));
  return {
    ...goalOf(reader, faction),
    held,
    contested: without(present, held),
    count: strongholdCount(reader, faction),
    wins: hasStrongholdVictory(reader, faction),
  };
}

/**
 * Who would win if victory were checked now; null if the game would go on. On the last turn that takes in the special
 * victories. The Bene Gesserit's prediction counts only in a view that knows it.
 */
export function resultOf(view: ReadonlyView): GameResult | null {
  const reader = readerOf(view);
  const result = resultOnBoard(reader);
  return result && finalResult(reader, result, null);
}

/** It depends on the line-up alone. */
const heirs = new WeakMap<Wiring, FactionId | null>();

/** The faction whose side wins if the turns run out with every stronghold disputed; null if the most strongholds win. */
export function heirOf(view: ReadonlyView): FactionId | null {
  const reader = readerOf(view);
  if (!heirs.has(reader.wiring)) {
    const forces = PRINTED_STRONGHOLDS.flatMap(locationsOf).flatMap((location) =>
      reader.table.order.map((faction): ForceGroup => ({ faction, location, kind: 'regular', count: 1 })),
    );
    const deadlock = readerOf(suppose(reader, { forces, alliances: [] }));
    heirs.set(reader.wiring, lastTurnResult(deadlock, null, null)?.winners[0] ?? null);
  }
  return heirs.get(reader.wiring) ?? null;
}
