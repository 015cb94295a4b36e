/** The chance that storm or worm kills forces before they can next move. */
import {
  allyOf,
  BOARD,
  isSheltered,
  seenCard,
  SPICE_CARDS,
  stormComesByCard,
  type Location,
  type SeatView,
} from '@arrakis/engine';
import { isAdvanced } from './table.js';

/** By distance: the chance that two dials of 1 to 3 reach it. */
const DIALS_REACH = [0, 1, 1, 8 / 9, 6 / 9, 3 / 9, 1 / 9];
const WORM_CHANCE = 0.28;

function stormChance(view: SeatView, { sector, id }: Location): number {
  const { table } = view;
  if (table.storm === null || sector === null) return 0;
  const distance = (sector - table.storm + BOARD.sectors) % BOARD.sectors;
  if (distance === 0 || distance >= DIALS_REACH.length || isSheltered(table, id)) return 0;
  const seen = seenCard(view, 'storm');
  if (seen !== null) return distance <= seen ? 1 : 0;
  return stormComesByCard(table) ? (7 - distance) / 6 : (DIALS_REACH[distance] ?? 0);
}

function wormChance(view: SeatView, { territory }: Location): number {
  const pile = view.table.spiceDiscards.findIndex(({ lastTerritory }) => lastTerritory === territory);
  if (pile < 0) return 0;
  const seen = seenCard(view, 'spice');
  return pile === 0 && seen !== null ? Number(SPICE_CARDS[seen]?.kind === 'worm') : WORM_CHANCE;
}

/** The share of this seat's forces that it should expect to lose by staying there. */
export function hazardAt(view: SeatView, place: Location): number {
  const { table, seat } = view;
  if (table.turn >= table.config.turns) return 0;
  const storm = stormChance(view, place) * (seat === 'fremen' && isAdvanced(table) ? 0.55 : 1);
  const wormProof = place.terrain !== 'sand' || seat === 'fremen' || allyOf(table, seat) === 'fremen';
  return wormProof ? storm : storm + (1 - storm) * wormChance(view, place);
}
