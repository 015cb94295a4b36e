/** Offering, answering and withdrawing a deal, and releasing its promises (ALLY-17 to ALLY-20). */
import { z } from 'zod';
import type { CardId } from '../../../data/cards.js';
import type { FactionId } from '../../../data/factions.js';
import { must } from '../../../data/ids.js';
import type { TraitorId } from '../../../data/leaders.js';
import { cardNames, factionName, its, leaderName, listOf, saidAgain } from '../../../data/names.js';
import { defineModule, refuse, type Play, type SeatView, type TableView } from '../../../kernel/index.js';
import type { ConfidenceAccess } from '../../../kernel/slices.js';
import { count, seated, shape } from '../../../state/atoms.js';
import { freeSpice, release, setApart } from '../../../state/holds.js';
import { copyJson } from '../../../state/json.js';
import { distinct } from '../../../state/lists.js';
import { othersOf } from '../../../state/table.js';
import { payBribe } from '../../economy/bribes.js';
import { passOnPeek, peeksEnded } from '../../peeks.js';
import { claimHold, claimSpice } from '../../sampling.js';
import { letSee, type Holding } from '../showing.js';
import { testimonies } from '../statements/arranging.js';
import { alone, answerWords } from '../statements/catalogue.js';
import { endPromises, isPromise, makePromise, promisesMade, testimonyOf, type Pledge } from '../statements/promises.js';
import { noteAcceptance, noteOffer } from './dealings.js';
import {
  areAllowed,
  isEmpty,
  PEEK_DISCLOSED,
  terms,
  termsIn,
  termsRefusal,
  termsWords,
  withTerms,
  wordsGiven,
  type Terms,
} from './terms.js';

export const dealsRules = defineModule('deals');

const MOST_TEXT = 300;

const deal = shape({ from: seated, to: seated, gives: terms, asks: terms, text: z.string().max(MOST_TEXT) });
/** An offer: what `from` gives, and what it asks of `to`. */
export type Deal = z.infer<typeof deal>;

/** `occasion` tells the turn and the cards that the terms refer to from later ones. */
const offer = deal.extend({ occasion: z.string() });
type Offer = z.infer<typeof offer>;

/** An offer between two other factions is sampled as none. */
const standing: ConfidenceAccess<Offer> = dealsRules.confidence('deal-offer', offer, {
  known(sampling) {
    for (const { from, gives } of standingOffers(sampling.view)) claimSpice(sampling, from, gives.pay);
  },
});
const keyOf = (from: FactionId, to: FactionId): string => `${from} ${to}`;

/** For a view, those that the seat has made or been made. */
export const standingOffers = (reader: TableView): Offer[] => standing.all(reader).map(({ value }) => value);

const offerBetween = (reader: TableView, from: FactionId, to: FactionId): Offer =>
  must(standing.get(reader, keyOf(from, to)), 'a standing offer');

function occasionOf({ table }: TableView, { gives, asks }: Deal): string {
  const peeks = [...gives.disclose, ...asks.disclose].flatMap((what) => PEEK_DISCLOSED[what] ?? []);
  const turn = gives.promises.length + asks.promises.length > 0 ? [table.turn] : [];
  return [...turn, ...peeks.map((peek) => peeksEnded.of(table)[peek])].join();
}

/** The terms in one line. The free text is quoted, so that it cannot pass for a term or break the line. */
export function dealWords(reader: TableView, { from, to, gives, asks, text }: Deal): string {
  const parts = [termsWords(reader, from, gives), termsWords(reader, to, asks), text && JSON.stringify(text)];
  return parts.filter(Boolean).join('; ');
}

type Told = Deal & { words: string };
const told = (reader: TableView, { from, to, gives, asks, text }: Deal): Told => {
  const plain = { from, to, gives, asks, text };
  return { ...plain, words: dealWords(reader, plain) };
};

const offered = dealsRules.event<Told>(
  'deal-offered',
  'ALLY-17',
  ({ from, to, words }) => `${factionName(from)} offered ${factionName(to)} a deal: ${words}.`,
);

const offerTo = dealsRules
  .tableAction('offer-deal', 'Offer a deal')
  .assured()
  .one('to', { of: 'faction', options: ({ table, seat }) => othersOf(table, seat) });

export function dealIn(reader: TableView, from: FactionId, picked: { to: FactionId; text: string }): Deal {
  const [gives, asks] = [termsIn(reader, picked, 'own'), termsIn(reader, picked, 'theirs')];
  return { from, to: picked.to, gives, asks, text: picked.text.trim() };
}

withTerms(withTerms(offerTo, 'own'), 'theirs')
  .text('text', { label: 'Other terms, which are not enforced', maxLength: MOST_TEXT })
  .whole((view, picked) => {
    const { gives, asks, text } = dealIn(view, view.seat, picked);
    return isEmpty(gives) && isEmpty(asks) && !text ? refuse('no-terms', 'A deal needs at least one term') : null;
  })
  .does((game, seat, picked) => {
    const made = dealIn(game, seat, picked);
    standing.set(game, { ...made, occasion: occasionOf(game, made) }, [seat, made.to], keyOf(seat, made.to));
    noteOffer(game, seat, made.to);
    offered(game, told(game, made), [seat, made.to]);
  });

const withdrawn = dealsRules.event<{ from: FactionId; to: FactionId }>(
  'deal-withdrawn',
  'ALLY-20',
  ({ from, to }) => `${factionName(from)} withdrew ${its(from)} offer to ${factionName(to)}.`,
);

function withdraw(game: Play, from: FactionId, to: FactionId): void {
  standing.clear(game, keyOf(from, to));
  withdrawn(game, { from, to }, [from, to]);
}

const offeredTo = (view: SeatView): FactionId[] =>
  standingOffers(view)
    .filter(({ from }) => from === view.seat)
    .map(({ to }) => to);
const offeredBy = (view: SeatView): FactionId[] =>
  standingOffers(view)
    .filter(({ to }) => to === view.seat)
    .map(({ from }) => from);

dealsRules
  .tableAction('withdraw-deal', 'Withdraw your offer')
  .one('to', { of: 'faction', options: offeredTo })
  .does((game, seat, { to }) => withdraw(game, seat, to));

function stillStands(game: Play, made: Offer): boolean {
  const { from, to, gives, asks } = made;
  return (
    made.occasion === occasionOf(game, made) &&
    areAllowed(game, from, to, gives) &&
    areAllowed(game, to, from, asks) &&
    termsRefusal(game.view(from), gives) === null
  );
}

dealsRules.upkeep('ALLY-20', (game) => {
  if (!standing.any(game)) return;
  for (const made of standingOffers(game)) if (!stillStands(game, made)) withdraw(game, made.from, made.to);
});

dealsRules.adjust(testimonies, 'ALLY-20', (all, _, { world }) => [
  ...all,
  ...standingOffers(world).flatMap(({ from, gives }) =>
    wordsGiven(gives).map((word) => testimonyOf(from, word, () => termsRefusal(world.view(from), gives) === null)),
  ),
]);

const declined = dealsRules.event<{ from: FactionId; to: FactionId; reason?: string }>(
  'deal-declined',
  'ALLY-17',
  ({ from, to, reason }) =>
    `${factionName(to)} declined the offer from ${factionName(from)}${reason ? `: “${reason}”` : '.'}`,
);

dealsRules
  .tableAction('decline-deal', 'Decline an offer')
  .one('from', { of: 'faction', options: offeredBy })
  .text('reason', { label: 'Why', maxLength: MOST_TEXT })
  .does((game, to, { from, reason }) => {
    standing.clear(game, keyOf(from, to));
    declined(game, { from, to, ...(reason.trim() && { reason: reason.trim() }) }, [from, to]);
  });

const disclosed = dealsRules.event<{ seat: FactionId; spice?: number; hand?: CardId[]; traitors?: TraitorId[] }>(
  'disclosed',
  'ALLY-17',
  ({ seat, spice, hand, traitors }) => {
    const held = hand
      ? cardNames(hand)
      : traitors
        ? `the traitors ${listOf(traitors.map(leaderName), 'of no card')}`
        : '';
    return `${factionName(seat)} disclosed that ${saidAgain(seat, 'holds')} ${held || `${spice} spice`}.`;
  },
);

function giveTerms(game: Play, seat: FactionId, other: FactionId, given: Terms): void {
  for (const what of given.disclose) {
    const peek = PEEK_DISCLOSED[what];
    if (peek) {
      passOnPeek(game, seat, other, peek, 'ALLY-17');
      continue;
    }
    const held = game.secrets(seat)[what as Holding];
    letSee(game, seat, other, what as Holding);
    disclosed(game, { seat, [what]: typeof held === 'number' ? held : held.toSorted() }, [seat, other]);
  }
  for (const word of wordsGiven(given)) makePromise(game, { seat, to: other, ...copyJson(word) });
}

/** One payment may stop to ask somebody (SKILL-22), so each party's spice is held until its own is made. */
const payment = shape({ seat: seated, to: seated, amount: count.min(1), hold: z.string() });
type Payment = z.infer<typeof payment>;

const payTerm = dealsRules.step('pay', payment, (game, { seat, to, amount, hold }) => {
  const secrets = game.secrets(seat);
  release(secrets, hold);
  payBribe(game, seat, to, Math.min(amount, freeSpice(secrets)));
});

dealsRules.sampler('known', (sampling) => {
  for (const { step, args } of sampling.world.hidden.stack) {
    const { seat, hold, amount } = args as Payment;
    if (step === payTerm.id) claimHold(sampling, seat, hold, { spice: amount });
  }
});

const accepted = dealsRules.event<Told>(
  'deal-made',
  'ALLY-18',
  ({ from, to, words }) => `${factionName(from)} and ${factionName(to)} made a deal: ${words}.`,
);

dealsRules
  .tableAction('accept-deal', 'Accept an offer')
  .one('from', {
    of: 'faction',
    options: offeredBy,
    refuse: (view, { from }) => termsRefusal(view, offerBetween(view, from, view.seat).asks),
  })
  .does((game, to, { from }) => {
    const made = offerBetween(game, from, to);
    const hold = `deal-${game.table.declared.length}`;
    standing.clear(game, keyOf(from, to));
    noteAcceptance(game, from, to, made.asks.pay);
    accepted(game, told(game, made));
    for (const [seat, other, given] of [
      [from, to, made.gives],
      [to, from, made.asks],
    ] as const) {
      giveTerms(game, seat, other, given);
      if (given.pay === 0) continue;
      setApart(game.secrets(seat), hold, { spice: given.pay });
      game.next(payTerm({ seat, to: other, amount: given.pay, hold }));
    }
  });

const promiseWords = (reader: TableView, { seat, question, answer }: Pledge): string =>
  `${factionName(seat)} ${answerWords(reader, question, answer)}`;

const released = dealsRules.event<{ seat: FactionId; words: string }>(
  'promise-released',
  'ALLY-18',
  ({ seat, words }) => `${factionName(seat)} released the promise that ${words}.`,
);

dealsRules
  .tableAction('release-promise', 'Release a promise made to you')
  .one('promise', {
    of: 'sentence',
    options: (view) =>
      distinct(
        promisesMade.of(view.table).flatMap((each) => (each.to === view.seat ? [promiseWords(view, each)] : [])),
      ),
  })
  .does((game, seat, { promise }) => {
    endPromises(game, (each) => each.to === seat && promiseWords(game, each) === promise);
    released(game, { seat, words: promise });
  });

dealsRules.invariant((game, report) => {
  game.confidences.forEach(({ name, key, value }, index) => {
    if (name !== standing.name) return;
    const { from, to, gives, asks } = value as Offer;
    const sound = [...gives.promises, ...asks.promises].every((said) => isPromise(game, alone(said)));
    if (!sound || from === to || key !== keyOf(from, to))
      report(`hidden.confidences.${index}.value`, 'is no offer in this game');
  });
});
