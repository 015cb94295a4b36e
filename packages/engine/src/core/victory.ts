import type { TerritoryId } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import type { VictoryKind } from '../data/phases.js';
import type { TableView } from '../kernel/index.js';
import { allyOf, sideOf, type GameResult, type Table } from '../state/table.js';
import { strongholdsCounted, victoryTerritories, winsByStrongholds } from './hooks/turn.js';
import { sideControls, strongholdsOf } from './presence.js';

export const countedStrongholds = (reader: TableView): readonly TerritoryId[] =>
  victoryTerritories(reader, strongholdsOf(reader.table), null);

/** WIN-2 and WIN-3: for this faction's whole side. */
export function strongholdCount(reader: TableView, faction: FactionId): number {
  const { table } = reader;
  return strongholdsCounted(
    reader,
    countedStrongholds(reader).filter((territory) => sideControls(table, faction, territory)).length,
    faction,
  );
}

/** What counts toward victory without being a place on the board. */
export const strongholdsOffBoard = (reader: TableView, faction: FactionId): number =>
  strongholdsCounted(reader, 0, faction);

/** WIN-4 and WIN-5. */
export const strongholdsNeeded = (table: Table, faction: FactionId): number =>
  allyOf(table, faction) || table.order.length === 2 ? 4 : 3;

export function hasStrongholdVictory(reader: TableView, faction: FactionId): boolean {
  return winsByStrongholds(
    reader,
    strongholdCount(reader, faction) >= strongholdsNeeded(reader.table, faction),
    faction,
  );
}

export const victoryFor = (table: Table, faction: FactionId, kind: VictoryKind): GameResult => ({
  winners: sideOf(table, faction),
  turn: table.turn,
  kind,
});
