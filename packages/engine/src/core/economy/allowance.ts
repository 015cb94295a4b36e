/** Paying for an ally (ALLY-12 to ALLY-14). The spice stays the giver's, set apart, until it is paid. */
import type { FactionId } from '../../data/factions.js';
import { factionName, its } from '../../data/names.js';
import { defineModule, type Play, type Sampling, type SeatView, type TableView } from '../../kernel/index.js';
import { disclosures } from '../../kernel/views.js';
import { count, seated, shape } from '../../state/atoms.js';
import { freeSpice, release, setApart } from '../../state/holds.js';
import { allyOf, sideOf } from '../../state/table.js';
import { allianceEnded } from '../alliances.js';
import { claimHold } from '../sampling.js';

export const allowanceRules = defineModule('allowance');

const MOST_ALLOWANCE = 100;

/** By giver. One that a seat cannot see is sampled as none. */
const allowance = allowanceRules.confidence('allowance', count, {});
/** By the purpose of the hold. */
const allyShare = allowanceRules.confidence('ally-share', shape({ payer: seated, amount: count }), {});

export const allowanceFrom = (reader: TableView, giver: FactionId): number => allowance.get(reader, giver) ?? 0;

function setAllowance(game: Play, giver: FactionId, amount: number): void {
  if (amount > 0) allowance.set(game, amount, sideOf(game.table, giver), giver);
  else allowance.clear(game, giver);
}

export function spendAllowance(game: Play, giver: FactionId, amount: number): void {
  setAllowance(game, giver, allowanceFrom(game, giver) - amount);
}

const allowanceSet = allowanceRules.event<{ seat: FactionId; amount: number }>(
  'allowance-set',
  'ALLY-13',
  ({ seat, amount }) =>
    `${factionName(seat)} will pay up to ${amount} spice toward ${its(seat)} ally's bids and shipments.`,
);

allowanceRules
  .tableAction('allowance', "Set your ally's allowance")
  .when(({ table, seat }) => allyOf(table, seat) !== null)
  .number('amount', { range: () => ({ min: 0, max: MOST_ALLOWANCE }) })
  .does((game, seat, { amount }) => {
    setAllowance(game, seat, amount);
    allowanceSet(game, { seat, amount }, sideOf(game.table, seat));
  });

allowanceRules.adjust(disclosures, 'ALLY-13', (shared, game, seat) => {
  const ally = allyOf(game.table, seat);
  if (ally) shared.allyFunds = Math.min(allowanceFrom(game, ally), freeSpice(game.secrets(ally)));
  return shared;
});

allowanceRules.on(allianceEnded, 'ALLY-13', (game, { seats }) => seats.forEach((seat) => allowance.clear(game, seat)));

const allyFunds = (view: SeatView): number => (allyOf(view.table, view.seat) ? view.shared.allyFunds : 0);

/** The most that a seat can pay for a bid or a shipment. */
export const meansOf = (view: SeatView): number => freeSpice(view.secrets) + allyFunds(view);

/** ALLY-14: the spec of an `allyPays` field. Left out, the ally pays only what the buyer cannot. */
export function allyPaysField<Fields>(priceOf: (view: SeatView, picked: Fields) => number): {
  label: string;
  when: (view: SeatView, picked: Fields) => boolean;
  range: (view: SeatView, picked: Fields) => { min: number; max: number };
  default: (view: SeatView, picked: Fields) => number;
} {
  const shortfall = (view: SeatView, picked: Fields): number =>
    Math.max(0, priceOf(view, picked) - freeSpice(view.secrets));
  return {
    label: "Your ally's share",
    when: (view, picked) => allyFunds(view) > 0 && priceOf(view, picked) > 0,
    range: (view, picked) => ({ min: shortfall(view, picked), max: Math.min(priceOf(view, picked), allyFunds(view)) }),
    default: (view, picked) => (allyFunds(view) > 0 ? shortfall(view, picked) : 0),
  };
}

export interface Split {
  price: number;
  allyPays: number;
}

/** Sets a price apart in the purses of a buyer and its ally. */
export function promiseSpice(game: Play, purpose: string, buyer: FactionId, { price, allyPays }: Split): void {
  const ally = allyOf(game.table, buyer);
  setApart(game.secrets(buyer), purpose, { spice: price - allyPays });
  if (!ally || allyPays === 0) return;
  setApart(game.secrets(ally), purpose, { spice: allyPays });
  allyShare.set(game, { payer: ally, amount: allyPays }, [buyer, ally], purpose);
}

/** Frees what `promiseSpice` set apart, and says how much that was. */
export function releaseSpice(game: Play, purpose: string, buyer: FactionId): Split {
  const share = allyShare.get(game, purpose);
  const allyPays = share ? release(game.secrets(share.payer), purpose) : 0;
  if (share) allyShare.clear(game, purpose);
  return { price: release(game.secrets(buyer), purpose) + allyPays, allyPays };
}

/** A seat that was not told the split assumes that the buyer pays it all. */
export function claimPromisedSpice(sampling: Sampling, purpose: string, buyer: FactionId, price: number): void {
  const share = allyShare.get(sampling.view, purpose);
  if (share) claimHold(sampling, share.payer, purpose, { spice: share.amount });
  claimHold(sampling, buyer, purpose, { spice: price - (share?.amount ?? 0) });
}
