/** Answering an offer. Every reason given rests on the terms and the board alone. */
import { freeSpice, recordOf, subjectOf, type Deal, type Question, type Statement, type Terms } from '@arrakis/engine';
import { askingForLoan } from '@arrakis/table';
import type { Wish } from '../../bot.js';
import { distinct, sum } from '../../knowledge/lists.js';
import { areAllied, playerIn, surveyOf, type Player } from '../../knowledge/survey.js';
import { answerOffer } from '../../medium/deals.js';
import { mindOf } from '../../playbook.js';
import { joined } from '../../weights.js';
import { THOROUGH } from '../effort.js';
import type { Mind } from '../weights.js';
import { isFaceDown } from './cards.js';
import { worthOfAttack } from './hire.js';
import { dealingsOf } from './history.js';
import { worthOfStayingOut } from './pacts.js';
import { costOfSecret, worthOfSecret } from './secrets.js';
import { costOfPaying, isLastTurn, MOST_PAID, purseOf, spiceFor, worthOfPayment } from './spice.js';
import { isNearVictory } from './standing.js';
import { costOfWord, optionsOn } from './word.js';

/** After declining this many offers of one faction, it stops listening for the turn. */
const MOST_OFFERS = 5;
/** The least that its word costs an enemy, who may plan around it, and the most that it gives up for an ally. */
const OWN_WORD = 0.4;
const FAVOUR = 0.5;

const isEmpty = ({ pay, disclose, promises }: Terms): boolean => pay + disclose.length + promises.length === 0;
const alone = (said: Statement): Question => ({ statements: [said], join: 'and' });
const offererOf = ({ view }: Mind, { from }: Deal): Player => playerIn(surveyOf(view).players, from);

/** Promises that are cheap one by one could leave it no good option together, so each side gets one deal's worth. */
function hasGivenWord({ view, seat }: Mind, other: Player): boolean {
  const { players } = surveyOf(view);
  const promises = recordOf(view, 'promises') ?? [];
  return promises.some(
    (each) => each.seat === seat && each.to !== null && areAllied(other, playerIn(players, each.to)),
  );
}

/** Why the seat would take no such deal, whatever else came with it. */
function objection(mind: Mind, deal: Deal): string | null {
  const { view, table, seat } = mind;
  const { from, gives, asks } = deal;
  const other = offererOf(mind, deal);
  const { offers, paid } = dealingsOf(view, from, seat);
  const asksWord = asks.promises.length > 0;
  const asksFavour = asksWord || asks.disclose.some((what) => !isFaceDown(what));
  if (isEmpty(asks))
    return isEmpty(gives) && !other.enemy ? `I understand only a request such as ‘${askingForLoan(5)}’.` : null;
  if (offers > MOST_OFFERS) return 'I have heard enough of your offers for this turn.';
  if (paid > 0 && paid + asks.pay > MOST_PAID) return 'I have paid you enough for this turn.';
  if (asksWord && hasGivenWord(mind, other)) return 'Your side has my word on one thing already.';
  if (!other.enemy) return null;
  if (asksFavour && isNearVictory(other)) return 'You are too near victory for me to help you.';
  if (asks.promises.some((said) => subjectOf(view, alone(said)) === 'plan'))
    return 'No enemy has a say in my battle plan.';
  return gives.pay > 0 && isLastTurn(table) ? 'The game ends before I could spend your spice.' : null;
}

/** The promises are priced together, by the best option that keeps them all. */
function forgoneBy(mind: Mind, promises: readonly Statement[]): number {
  // A promise may rule out all of the few options that a brisk search keeps.
  const thorough = mindOf(mind.view, mind.tools, joined(mind.weights, { effort: THOROUGH }));
  const about = (said: Statement): string => subjectOf(mind.view, alone(said));
  const forgone = sum(distinct(promises.map(about)), (subject) => {
    const question: Question = { statements: promises.filter((said) => about(said) === subject), join: 'and' };
    return costOfWord(mind, optionsOn(thorough, question), question, true);
  });
  return (100 * forgone) / mind.weights.game;
}

/** All but the seat's own promises, and the offerer's to stay away. */
function balanceOf(mind: Mind, other: Player, { gives, asks }: Deal): number {
  const { view, table, seat } = mind;
  // It sells at a price that anyone could work out, but pays by what it really has.
  const purse = asks.pay > 0 ? freeSpice(view.secrets) : purseOf(table, seat);
  const gained =
    worthOfPayment(purse, gives.pay) +
    sum(gives.disclose, (what) => worthOfSecret(mind, other, what)) +
    Math.max(0, ...gives.promises.map((said) => worthOfAttack(mind, other, said)));
  return gained - costOfPaying(purse, asks.pay) - sum(asks.disclose, (what) => costOfSecret(mind, other, what));
}

function isGood(mind: Mind, deal: Deal): boolean {
  const { gives, asks, text } = deal;
  const other = offererOf(mind, deal);
  const balance = balanceOf(mind, other, deal);
  // Purses are small, and spice paid out now is not made good by spice that comes at the turn's end.
  if (asks.pay > MOST_PAID) return false;
  // To accept would be to put its name to the words.
  if (text && other.enemy && isEmpty(asks)) return balance > 0;
  if (asks.promises.length === 0) return balance >= 0;
  if (!other.enemy) return balance + FAVOUR >= forgoneBy(mind, asks.promises);

  const { me } = surveyOf(mind.view);
  const raid = worthOfStayingOut(mind, me, other, asks.promises);
  if (raid === null) {
    const spare = balance - OWN_WORD * asks.promises.length;
    return spare >= 0 && spare >= forgoneBy(mind, asks.promises);
  }
  // An enemy's word to stay away buys only the like, for it would be sold by those who never meant to come.
  const spared = worthOfStayingOut(mind, other, me, gives.promises) ?? 0;
  return balance >= Math.max(0, raid - spared);
}

/** An enemy who offers too little for secrets is told their price, and need not use up its offers in guessing. */
function quote(mind: Mind, deal: Deal): string | null {
  const { pay, disclose, promises } = deal.asks;
  const other = offererOf(mind, deal);
  const isSale = other.enemy && disclose.length > 0 && pay + promises.length === 0;
  if (!isSale || isLastTurn(mind.table) || isGood(mind, deal)) return null;
  const cost = sum(disclose, (what) => costOfSecret(mind, other, what));
  return `I will not show my secrets for that. My price is ${spiceFor(purseOf(mind.table, mind.seat), cost)} spice.`;
}

export const answerDeal = (mind: Mind): Wish | null =>
  answerOffer(
    mind.view,
    (deal) => isGood(mind, deal),
    (deal) => objection(mind, deal) ?? quote(mind, deal),
  );
