/** The moments and values of charity, bidding and spice collection. */
import { z } from 'zod';
import type { LocationId } from '../../data/board.js';
import type { FactionId } from '../../data/factions.js';
import type { PowerId } from '../../data/powers.js';
import { defineModule, query, signal, type SeatView } from '../../kernel/index.js';
import { count, locationId, noArgs, seated, shape, type ForceGroup } from '../../state/atoms.js';

export const economyMoments = defineModule('economy-moments');

/** A claim of 0 cannot be made. `payer` owes the ordinary part (null: the bank); the bonus is always the bank's. */
export interface CharityQuote {
  ordinary: number;
  bonus: number;
  payer: FactionId | null;
  /** The cancellable power that the claim relies on. */
  power: PowerId | null;
}

/** What the bank adds whenever this faction collects charity (HOME-14). */
export const charityBonus = query<number, FactionId>('charity-bonus').inOrder('HOME-14');
export const charityTerms = query<CharityQuote, null, SeatView>('charity').inOrder(
  'BG-14',
  'CHOAM-7',
  'CHOAM-11',
  'CHOAM-5',
);
export const charityPaid = economyMoments.moment('charity-paid', shape({ seat: seated, amount: count }), ['TECH-6']);

/** RICH-4: what comes before and after the row. */
export const beforeRow = economyMoments.moment('before-row', noArgs, ['RICH-18', 'RICH-6', 'RICH-9']);
export const rowSize = query<number>('row-size').inOrder('RICH-5');
/** A handler may deal the row itself; otherwise BID-3 does. */
export const dealRow = economyMoments.moment('deal-row', shape({ size: count }), ['IX-3', 'HOME-83', 'BID-3']);
export const afterRow = economyMoments.moment('after-row', noArgs, ['IX-3', 'RICH-7']);
/** `table.auction` is the lot. */
export const lotOffered = economyMoments.moment('lot-offered', noArgs, ['IX-21', 'ATR-2', 'HOME-59']);
export const bidOrder = query<FactionId[]>('bid-order').inOrder('RCARD-10');
export const mayBid = query<boolean, FactionId>('may-bid').inOrder('RICH-21');
export const lotSold = economyMoments.moment('lot-sold', shape({ seat: seated, price: count, source: z.string() }), [
  'ATR-3',
  'IX-19',
  'NEXUS-57',
  'HARK-4',
  'HOME-62',
]);

export interface Share {
  seat: FactionId;
  amount: number;
}

/** What each of these forces can take. */
export const collectionRate = query<number, ForceGroup>('collection-rate').inOrder('IX-7');
export const beforePile = economyMoments.moment('before-pile', shape({ location: locationId }), ['ECAZ-47']);
/** What Ecaz and its ally have left to split, out of what they take from a pile (ECAZ-47, DISC-26). */
export const spiceToSplit = query<number, LocationId>('spice-to-split').inOrder('DISC-26');
export const pileShares = query<Share[], LocationId>('pile-shares').inOrder('ECAZ-47', 'DISC-26');
export const strongholdIncome = query<number, FactionId>('stronghold-income').inOrder('ECAZ-61');
export const pilesCollected = economyMoments.moment('piles-collected', noArgs, [
  'ECAZ-48',
  'COLLECT-5',
  'DISC-23',
  'HOME-48',
  'HOME-65',
  'HOME-60',
  'HOME-101',
]);
/** `from` is the pile's location or an occupied world, and null for any other income from the bank. */
export const spiceCollected = signal<Share & { from: LocationId | null }>('spice-collected').inOrder(
  'HOME-60',
  'HOME-65',
  'HOUSE-20',
);
