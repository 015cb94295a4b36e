/** Alliances, deals, promises and Truthtrance. */
import type { ReadonlyView } from '../api/functions.js';
import { mayAlly as areFreeToAlly } from '../core/alliances.js';
import { dealIn, dealWords, standingOffers, type Deal } from '../core/talk/deals/offers.js';
import { termsRefusal } from '../core/talk/deals/terms.js';
import { answerWords, groupOf, type Deeds, type Question } from '../core/talk/statements/catalogue.js';
import { statementIn } from '../core/talk/statements/fields.js';
import { allows } from '../core/talk/statements/promises.js';
import type { LocationId } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import { saidOf } from '../data/names.js';
import type { Action } from '../kernel/context.js';
import { totalOf, type Allocation } from '../kernel/domain.js';
import { explain } from '../kernel/refusal.js';
import { readerOf } from './reader.js';

/** Whether the rules let these two factions become allies, should both want to. */
export const mayAlly = (view: ReadonlyView, one: FactionId, other: FactionId): boolean =>
  areFreeToAlly(readerOf(view), one, other);

/** An offer that still stands. */
export interface OfferedDeal extends Deal {
  /** The terms in one line. */
  words: string;
  /** For an offer to this seat: why it cannot meet its own terms now, if it cannot. */
  obstacle: string | null;
}

/** The offers that the view's seat has made or been made, and that still stand. */
export function dealsOf(view: ReadonlyView): OfferedDeal[] {
  const reader = readerOf(view);
  return standingOffers(reader).map(({ occasion: _occasion, ...deal }) => {
    const refusal = deal.to === reader.seat ? termsRefusal(reader, deal.asks) : null;
    return { ...deal, words: dealWords(reader, deal), obstacle: refusal && explain(refusal).message };
  });
}

/** What is so if a question has this answer: "holds the Lasgun" or, given whom it is about, "Guild holds the Lasgun". */
export function describeAnswer(view: ReadonlyView, question: Question, answer: boolean, about?: FactionId): string {
  const predicate = answerWords(readerOf(view), question, answer);
  return about ? saidOf(about, predicate) : predicate;
}

/** The terms of a whole `offer-deal` action in one line, or the question of a `truthtrance`. Null for any other. */
export function describeProposal(view: ReadonlyView, action: Action): string | null {
  const reader = readerOf(view);
  if (action.type === 'offer-deal') {
    const fields = { pay: 0, theyPay: 0, ...action, to: action.to as FactionId, text: String(action.text ?? '') };
    return dealWords(reader, dealIn(reader, reader.seat, fields));
  }
  if (action.type !== 'truthtrance') return null;
  const statements = ['statement', 'second'].flatMap((name) => statementIn(reader, action, name) ?? []);
  const asked = answerWords(reader, { statements, join: action.join === 'or' ? 'or' : 'and' });
  return `Is it true that ${saidOf(action.target as FactionId, asked)}?`;
}

/** What a question is about: a present fact, or the faction's coming battle plan, shipment or move. */
export const subjectOf = (view: ReadonlyView, question: Question): 'fact' | 'plan' | 'shipment' | 'move' =>
  groupOf(readerOf(view), question);

/** Whether this plan, shipment, move or pass of the seat's own would make that the true answer to a question about it. */
export function keepsWord(view: ReadonlyView, question: Question, answer: boolean, action: Action): boolean {
  const reader = readerOf(view);
  const { to = null, forces = {} } = action as { to?: LocationId; forces?: Allocation };
  // A No-Field token is shipped with no forces named, and counts as one.
  const journey = { to, forces: to === null ? 0 : Math.max(1, totalOf(forces)) };
  return allows(
    reader,
    { question, answer },
    groupOf(reader, question) === 'plan' ? (action as Deeds['plan']) : journey,
  );
}
