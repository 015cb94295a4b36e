/** One party's terms in a deal (ALLY-17): their fields, whether they can be met, and how they read. */
import { z } from 'zod';
import type { FactionId } from '../../../data/factions.js';
import { listOf, saidOf } from '../../../data/names.js';
import type { Picked } from '../../../kernel/action.js';
import { refuse, type ActionBuilder, type Refusal, type SeatView, type TableView } from '../../../kernel/index.js';
import { supposing } from '../../../kernel/views.js';
import { count, shape } from '../../../state/atoms.js';
import { freeSpice } from '../../../state/holds.js';
import { areEnemies } from '../../../state/table.js';
import { bribesBarred } from '../../economy/bribes.js';
import { partingRefusal } from '../../commitments.js';
import { hasPeeked, type Peek } from '../../peeks.js';
import { HOLDINGS } from '../showing.js';
import { alone, answerWords, kindOf, statement } from '../statements/catalogue.js';
import { MOST_SPICE_NAMED } from '../statements/fact-kinds.js';
import { statementIn, withStatement } from '../statements/fields.js';
import { askableKinds, canPromise, isAskable, type Word } from '../statements/promises.js';

const DISCLOSURES = [...HOLDINGS, 'auction-card', 'spice-card', 'storm-card'] as const;
export type Disclosure = (typeof DISCLOSURES)[number];

export const PEEK_DISCLOSED: Partial<Record<Disclosure, Peek>> = {
  'auction-card': 'lot',
  'spice-card': 'spice',
  'storm-card': 'storm',
};

export const terms = shape({
  pay: count,
  disclose: z.array(z.enum(DISCLOSURES)),
  promises: z.array(statement).max(2),
});
/** One party's side of a deal. */
export type Terms = z.infer<typeof terms>;

export const isEmpty = ({ pay, disclose, promises }: Terms): boolean => pay + disclose.length + promises.length === 0;
export const wordsGiven = ({ promises }: Terms): Word[] =>
  promises.map((said) => ({ question: alone(said), answer: true }));

const mayPay = (reader: TableView, seat: FactionId, other: FactionId): boolean =>
  areEnemies(reader.table, seat, other) && !bribesBarred(reader, false, null);

function disclosable(reader: TableView, seat: FactionId): Disclosure[] {
  return DISCLOSURES.filter((what) => {
    const peek = PEEK_DISCLOSED[what];
    return !peek || hasPeeked(reader, seat, peek);
  });
}

/** Whether the rules allow this faction these terms now, on public facts. */
export function areAllowed(reader: TableView, seat: FactionId, other: FactionId, given: Terms): boolean {
  return (
    (given.pay === 0 || mayPay(reader, seat, other)) &&
    given.disclose.every((what) => disclosable(reader, seat).includes(what)) &&
    given.promises.every(({ id }) => isAskable(reader, seat, kindOf(reader, id)))
  );
}

/** ALLY-18: why the seat cannot meet terms of its own that are allowed, if it cannot. */
export function termsRefusal(view: SeatView, own: Terms): Refusal | null {
  const { secrets } = view;
  if (own.pay > freeSpice(secrets))
    return refuse('cannot-pay', () => `The deal costs ${own.pay} spice and you have ${freeSpice(secrets)}`);
  const parting = own.pay > 0 ? partingRefusal(view, { spice: own.pay }) : null;
  if (parting || own.promises.length === 0) return parting;
  const afterPaying = supposing(view, { secrets: { ...secrets, spice: secrets.spice - own.pay } });
  return canPromise(afterPaying, wordsGiven(own)) ? null : refuse('cannot-promise', 'You could not keep that promise');
}

const FIELDS = {
  own: { pay: 'pay', disclose: 'disclose', promises: ['promise', 'alsoPromise'], subject: 'You' },
  theirs: { pay: 'theyPay', disclose: 'theyDisclose', promises: ['theyPromise', 'theyAlsoPromise'], subject: 'They' },
} as const;
type Party = keyof typeof FIELDS;

/** One party's terms, as far as they have been filled in. */
export function termsIn(reader: TableView, picked: object, party: Party): Terms {
  const { pay, disclose, promises } = FIELDS[party];
  const fields = picked as Picked;
  const chosen = (fields[disclose] ?? []) as Disclosure[];
  return {
    pay: fields[pay] as number,
    disclose: DISCLOSURES.filter((what) => chosen.includes(what)),
    promises: promises.flatMap((name) => statementIn(reader, picked, name) ?? []),
  };
}

/** The offerer's own terms are tested as they are filled in. The other party's rest on secrets until it accepts. */
export function withTerms<Args, Fields extends { to: FactionId }>(
  action: ActionBuilder<Args, Fields>,
  party: Party,
): ActionBuilder<Args, Fields> {
  const { pay, disclose, promises, subject } = FIELDS[party];
  const about = (view: SeatView, { to }: Fields): FactionId => (party === 'own' ? view.seat : to);
  const ownRefusal = (view: SeatView, picked: object): Refusal | null =>
    party === 'own' ? termsRefusal(view, termsIn(view, picked, party)) : null;
  const promisable = (view: SeatView, picked: Fields): string[] =>
    askableKinds(view, about(view, picked)).flatMap(({ id, group }) => (group === 'fact' ? [] : [id]));

  action.number(pay, {
    label: `${subject} pay`,
    when: (view, { to }) => mayPay(view, view.seat, to),
    default: 0,
    range: ({ secrets }) => ({ min: 0, max: party === 'own' ? freeSpice(secrets) : MOST_SPICE_NAMED }),
    refuse: ownRefusal,
  });
  action.some(disclose, {
    of: 'word',
    label: `${subject} disclose`,
    default: () => [],
    from: (view, picked) => {
      const options = disclosable(view, about(view, picked));
      return { options, min: 0, max: options.length };
    },
  });
  for (const name of promises) {
    const isFirst = name === promises[0];
    withStatement(action, name, {
      label: `${subject} ${isFirst ? '' : 'also '}promise`,
      about,
      when: (view, picked) =>
        isFirst ? promisable(view, picked).length > 0 : statementIn(view, picked, promises[0]) !== null,
      options: (view, picked) => [null, ...promisable(view, picked)],
      refuse: ownRefusal,
    });
  }
  return action;
}

const DISCLOSURE_NAMES: Record<Disclosure, string> = {
  spice: 'its spice',
  hand: 'its hand',
  traitors: 'its traitors',
  'auction-card': 'the card for auction',
  'spice-card': 'the next spice card',
  'storm-card': 'the storm card',
};

/** Empty if the party gives nothing. */
export function termsWords(reader: TableView, seat: FactionId, { pay, disclose, promises }: Terms): string {
  const parts = [
    ...(pay > 0 ? [`pays ${pay} spice`] : []),
    ...(disclose.length > 0 ? [`discloses ${listOf(disclose.map((what) => DISCLOSURE_NAMES[what]))}`] : []),
    ...promises.map((said) => answerWords(reader, alone(said))),
  ];
  return parts.length > 0 ? `${saidOf(seat, listOf(parts))}` : '';
}
