/** The face-down cards that a power lets a faction see. No price rests on the card, so no offer gives it away. */
import { BOARD, isSheltered, lotOf, mayBid, seenCard, type SeatView, type Terms } from '@arrakis/engine';
import { range, sum } from '../../knowledge/lists.js';
import { surveyOf, type Player, type Stack } from '../../knowledge/survey.js';
import type { Mind } from '../weights.js';
import type { Proposal } from './proposal.js';
import { costOfPaying, isLastTurn, MOST_PAID, purseOf } from './spice.js';
import { isYetToShip } from './standing.js';

const FACE_DOWN = { 'auction-card': 'lot', 'spice-card': 'spice', 'storm-card': 'storm' } as const;
type FaceDown = keyof typeof FACE_DOWN;

export const isFaceDown = (what: Terms['disclose'][number]): what is FaceDown => what in FACE_DOWN;

/** The card for auction, to a faction with the spice for a serious bid. */
const LOT = 0.3;
const SERIOUS_BID = 8;
/** A force that is saved from storm or worm, and the share of one that knowing the next spice card saves. */
const FORCE = 0.3;
const WORM_DOUBT = 0.2;
const FURTHEST_STORM = 6;
/** What the seat loses by an enemy's knowing one of these cards. */
export const COST_OF_SHOWING = 0.15;

/** Knowing matters most where the storm is as likely to come as not. */
function stormDoubt({ table }: SeatView, { place }: Stack): number {
  if (table.storm === null || place.sector === null || isSheltered(table, place.id)) return 0;
  const distance = (place.sector - table.storm + BOARD.sectors) % BOARD.sectors;
  const chance = (FURTHEST_STORM + 1 - distance) / FURTHEST_STORM;
  return Math.max(0, chance * (1 - chance));
}

function wormDoubt({ table }: SeatView, { player, place }: Stack): number {
  const isProof = player.seat === 'fremen' || player.ally === 'fremen';
  return !isProof && place.territory === table.spiceDiscards[0]?.lastTerritory ? WORM_DOUBT : 0;
}

/** To a faction that has not seen it. A storm or spice card is of use only to forces that can still get away. */
function worthTo(view: SeatView, buyer: Player, what: FaceDown): number {
  const { table } = view;
  if (what === 'auction-card')
    return table.auction && purseOf(table, buyer.seat) >= SERIOUS_BID && mayBid(view, buyer.seat) ? LOT : 0;
  if (!isYetToShip(table, buyer) || isLastTurn(table)) return 0;
  const doubt = what === 'storm-card' ? stormDoubt : wormDoubt;
  return FORCE * sum(surveyOf(view).stacks, (stack) => (stack.player === buyer ? stack.count * doubt(view, stack) : 0));
}

export const worthOfCard = (view: SeatView, what: FaceDown): number =>
  seenCard(view, FACE_DOWN[what]) === null ? worthTo(view, surveyOf(view).me, what) : 0;

function cardsForSale({ view, table, seat }: Mind): FaceDown[] {
  if (table.phase === 'bidding') return lotOf(view)?.seenBy.includes(seat) ? ['auction-card'] : [];
  return (['storm-card', 'spice-card'] as const).filter((what) => view.secrets.peeks[FACE_DOWN[what]] !== null);
}

/** Each card that the seat has seen, to every enemy who would gain by it, for the most that it is worth to that one. */
export function* sales(mind: Mind): Iterable<Proposal> {
  const { view, table } = mind;
  for (const what of isLastTurn(table) ? [] : cardsForSale(mind)) {
    for (const buyer of surveyOf(view).players) {
      const worth = buyer.enemy ? worthTo(view, buyer, what) : 0;
      const pay = range(1, MOST_PAID).findLast((amount) => costOfPaying(purseOf(table, buyer.seat), amount) <= worth);
      if (pay) yield { to: buyer.seat, gives: { disclose: [what] }, asks: { pay } };
    }
  }
}
