/** The stance of forces that can be advisors (BG-17, BG-22), for the powers and cards that flip them. */
import {
  allyIsThere,
  defineModule,
  distinct,
  factionName,
  forcesIn,
  inStorm,
  isFull,
  query,
  relocate,
  territoryName,
  territoryOf,
  withAdvanced,
  type FactionId,
  type Play,
  type Table,
  type TableView,
  type TerritoryId,
} from '../authoring.js';

export const stance = defineModule('stance', withAdvanced('bene-gesserit'));

export type Stance = 'advisors' | 'fighters';

/** How many forces may accompany a shipment as far as the Polar Sink (HOME-75). */
export const advisorsToPolarSink = query<number>('advisors-to-polar-sink').inOrder('HOME-75');

/** Whether advisors that are left alone stay advisors for now, against BG-24. */
export const loneAdvisorsWait = query<boolean>('lone-advisors-wait').inOrder('HOUSE-15');

export function territoriesWithAdvisors(table: Table): TerritoryId[] {
  const territories: TerritoryId[] = [];
  for (const { kind, location } of table.forces) if (kind === 'advisor') territories.push(territoryOf(location));
  return distinct(territories);
}

/** BG-22, apart from the lock. */
export function mayFightIn(reader: TableView, seat: FactionId, territory: TerritoryId): boolean {
  const advisors = forcesIn(reader.table, territory, seat).filter(({ kind }) => kind === 'advisor');
  if (advisors.length === 0 || advisors.some(({ location }) => inStorm(reader.table, location))) return false;
  return !allyIsThere(reader, seat, territory) && !isFull(reader, seat, territory);
}

const flipped = stance.event<{ seat: FactionId; territory: TerritoryId; stance: Stance; rule: string }>(
  'stance-flipped',
  ({ rule }) => rule,
  ({ seat, territory, stance: to }) => `The ${factionName(seat)} forces in ${territoryName(territory)} became ${to}.`,
);

export function flip(game: Play, seat: FactionId, territory: TerritoryId, to: Stance, rule: string): void {
  const kind = to === 'advisors' ? 'advisor' : 'regular';
  const changing = forcesIn(game.table, territory, seat).filter((group) => group.kind !== kind);
  for (const group of changing) relocate(game.table, group, group.location, kind);
  if (changing.length > 0) flipped(game, { seat, territory, stance: to, rule });
}
