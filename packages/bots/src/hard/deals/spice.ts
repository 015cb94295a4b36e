/** Deals are priced in points of win chance. The figures follow what `winChances` makes of positions between `hard` bots. */
import { statusOf, type FactionId, type Table } from '@arrakis/engine';

/** One spice in an empty purse, what each spice there takes off that, and the least that it falls to. */
const SPICE = { first: 0.33, fall: 0.012, least: 0.05 };
/** What a spice costs its payer by making an enemy richer. */
const ENRICHING = 0.05;
/** Spice from a deal cannot be spent before the turn's end. */
const DELAYED = 0.9;

/** How far a purse usually lies from its public least to its public most, and the most that is guessed above the least. */
const UNSEEN = { share: 0.3, most: 12 };

/** A purse as anyone could guess it. Offers and quotes rest on this, so that none tells what is behind a shield. */
export function purseOf(table: Table, faction: FactionId): number {
  const { spiceAtLeast, spiceAtMost } = statusOf(table, faction);
  return spiceAtLeast + Math.min(UNSEEN.most, Math.round(UNSEEN.share * (spiceAtMost - spiceAtLeast)));
}

const worthAt = (purse: number): number => Math.max(SPICE.least, SPICE.first - SPICE.fall * purse);

export const costOfPaying = (purse: number, amount: number): number =>
  amount * (worthAt(purse - amount / 2) + ENRICHING);

export const worthOfPayment = (purse: number, amount: number): number => amount * DELAYED * worthAt(purse);

/** The least spice that makes up for so many points. */
export const spiceFor = (purse: number, points: number): number => Math.ceil(points / worthOfPayment(purse, 1));

/** The most that the seat pays one faction in a turn, for offers that it did not think of itself. */
export const MOST_PAID = 3;

export const isLastTurn = ({ turn, config }: Table): boolean => turn >= config.turns;
