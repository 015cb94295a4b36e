/** Things announced in public that somebody may still answer. They nest, so `table.declared` is a stack. */
import { z } from 'zod';
import type { FactionId } from '../data/factions.js';
import type { PowerId } from '../data/powers.js';
import { cardId, count, extras, forceGroups, leaderId, locationId, powerId, seated, shape, tokens } from './atoms.js';

const common = { seat: seated, stopped: z.boolean() };

const power = shape({
  kind: z.literal('power'),
  ...common,
  power: powerId,
  /** The public choices of this use, in words, for those who may cancel it. */
  detail: z.string(),
});

const karama = shape({ kind: z.literal('karama'), ...common, card: cardId });

const shipment = shape({
  kind: z.literal('shipment'),
  ...common,
  route: z.string(),
  forces: forceGroups,
  to: locationId,
  price: count,
  offPlanet: z.boolean(),
  /** The cancellable powers it relies on, in the order of SHIP-9. */
  powers: z.array(powerId),
  /** Passed on to the payment. */
  marks: z.array(z.string()),
  /** Whether the shipper may declare another if this one is stopped (KARAMA-6, GUILD-15). */
  afresh: z.boolean(),
  extras,
});

const move = shape({
  kind: z.literal('move'),
  ...common,
  forces: forceGroups,
  to: locationId,
  /** The card that grants this move, spent only when it is made (CARD-17). */
  card: cardId.nullable(),
  extras,
});

const revival = shape({
  kind: z.literal('revival'),
  ...common,
  /** `ordinary` revivals use up the turn's limits; modules name their own ways. */
  way: z.string(),
  forces: tokens,
  free: tokens,
  leader: leaderId.nullable(),
  payer: seated,
  /** Null while only the payer and the receiver know it. */
  price: count.nullable(),
  powers: z.array(powerId),
});

const payment = shape({
  kind: z.literal('payment'),
  ...common,
  /** `lot`, `shipment`, `revival`, `support`, `bribe`, or the purpose of a card's or a power's own fee. */
  purpose: z.string().regex(/^[a-z-]{1,40}$/),
  price: count.nullable(),
  /** Who is paid unless a power says otherwise; null for the bank. */
  payee: seated.nullable(),
  /** Public facts that decide who is paid, such as `karama`. */
  marks: z.array(z.string()),
  /** Income powers that Karama has cancelled for this payment. */
  cancelled: z.array(powerId),
});

export const declared = z.discriminatedUnion('kind', [power, karama, shipment, move, revival, payment]);
/** Something announced in public that somebody may still answer. */
export type Declared = z.infer<typeof declared>;
export type DeclaredOf<Kind extends Declared['kind']> = Extract<Declared, { kind: Kind }>;
export type Shipment = DeclaredOf<'shipment'>;
export type Move = DeclaredOf<'move'>;
export type Revival = DeclaredOf<'revival'>;
export type Bill = Omit<DeclaredOf<'payment'>, 'kind' | 'stopped'>;

/** One part of a payment. */
export interface Receipt {
  to: FactionId | 'bank';
  amount: number;
  /** The cancellable power that earns it. */
  power: PowerId | null;
}

/** A price, with who pays it and who is paid. */
export interface Quote {
  price: number;
  payers: { from: FactionId; amount: number }[];
  receivers: Receipt[];
}
