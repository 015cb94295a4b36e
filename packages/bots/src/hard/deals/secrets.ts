/** Hands and traitors. A price rests on how much is unseen and never on what it is, so a refusal tells nothing. */
import { knownHand, knownTraitors, pendingBattles, statusOf, type SeatView, type Terms } from '@arrakis/engine';
import { surveyOf, type Player } from '../../knowledge/survey.js';
import { sideLedBy } from '../../knowledge/table.js';
import type { Mind } from '../weights.js';
import { COST_OF_SHOWING, isFaceDown, worthOfCard } from './cards.js';

type Secret = Terms['disclose'][number];

/** What one enemy gains on another by seeing each card of a hand, and a traitor. More than two traitors add little. */
const CARD = 0.3;
const TRAITOR = 0.7;
const MOST_TRAITORS = 2;
/** With a battle between the two to come, they are worth this many times as much. */
const BEFORE_BATTLE = 2;
/** Whoever volunteers a secret has little to hide, so it is worth this share. */
const VOLUNTEERED = 0.5;

/** Whether the two have yet to make their plans for a battle with each other. */
function willFight({ table, seat }: SeatView, other: Player): boolean {
  if (table.phase !== 'battle' || (sideLedBy(table, other.seat) && sideLedBy(table, seat)?.plan)) return false;
  return pendingBattles(table).some(({ seats }) => seats.includes(seat) && seats.includes(other.seat));
}

/** How many of a faction's cards and traitors are known already. */
interface Seen {
  cards: number;
  traitors: number;
}

function worthOfUnseen({ table }: SeatView, { seat }: Player, what: Secret, seen: Seen): number {
  const { handSize, traitorCount } = statusOf(table, seat);
  if (what === 'hand') return CARD * (handSize - seen.cards);
  return what === 'traitors' ? TRAITOR * Math.min(MOST_TRAITORS, traitorCount - seen.traitors) : 0;
}

const seenBySeat = (view: SeatView, { seat }: Player): Seen => ({
  cards: knownHand(view, seat).length,
  traitors: knownTraitors(view, seat).length,
});

function seenByAll({ table }: SeatView, { seat }: Player): Seen {
  const { knownCards, shownTraitors } = statusOf(table, seat);
  return { cards: knownCards.length, traitors: shownTraitors.length };
}

/** What the seat gains by a secret that is offered to it. What it knows is worth nothing, so it never pays twice. */
export function worthOfSecret({ view }: Mind, owner: Player, what: Secret): number {
  if (isFaceDown(what)) return worthOfCard(view, what);
  const worth = VOLUNTEERED * worthOfUnseen(view, owner, what, seenBySeat(view, owner));
  return willFight(view, owner) ? BEFORE_BATTLE * worth : worth;
}

/** An ally sees anything for nothing but the traitors, which outlast an alliance: those it must swap for its own. */
export function costOfSecret({ view }: Mind, buyer: Player, what: Secret): number {
  if (!buyer.enemy) return what === 'traitors' ? VOLUNTEERED * TRAITOR : 0;
  const { me } = surveyOf(view);
  const cost = Math.max(COST_OF_SHOWING, worthOfUnseen(view, me, what, seenByAll(view, me)));
  return willFight(view, buyer) ? BEFORE_BATTLE * cost : cost;
}
