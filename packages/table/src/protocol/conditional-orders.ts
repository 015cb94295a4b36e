import { POWERS, type Action, type DecisionId, type PowerId } from '@arrakis/engine';
import { z } from 'zod';

/** What may change under an order, and so stop it. */
const CONDITIONS = [
  'turn',
  'ally',
  'hand',
  'card',
  'known-card',
  'battle',
  'destination',
  'strongholds',
  'board',
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** The engine checks the fields. */
export const actionSchema = z.looseObject({ type: z.string().max(64) }) as unknown as z.ZodType<Action, Action>;

/** Questions that come up again and again. An order may repeat any answer to these, and a pass to any other. */
export const ROUTINE_DECISIONS: readonly DecisionId[] = [
  'advisors/flip-on-arrival',
  'advisors/intrusion',
  'captives/capture',
  'extortion/demand',
  'extra-revivals/offer',
  'fremen/grant-revivals',
  'junction/offer',
  'navigators/when',
  'revival-grants/discount',
  'revival-grants/limit',
  'skills-at-work/hide',
  'spiritual-advisors/accompany',
  'technology/offer',
];

const powerId = z.enum(Object.keys(POWERS) as PowerId[]);

/** An order that rests on how the game stood when it was left. */
export const conditionalOrderSchema = z.discriminatedUnion('kind', [
  z
    .strictObject({
      kind: z.literal('bid'),
      most: z.int().min(0).max(99),
      on: z.enum(['this-card', 'unseen-cards']).describe('`unseen-cards` goes on until the seat has bought one'),
    })
    .describe('Raise by the least amount up to this price, then pass'),
  z
    .strictObject({ kind: z.literal('pass'), inBattles: z.boolean().optional().describe('One’s own battles too') })
    .describe('Pass every chance to play a card until something changes'),
  z
    .strictObject({ kind: z.literal('karama'), power: powerId })
    .describe('Cancel an enemy’s use of this power. In a battle, only in one’s own'),
  z
    .strictObject({
      kind: z.literal('answer'),
      decision: z.string().max(64),
      action: actionSchema,
      repeat: z.boolean().optional().describe('Each time, and not just the next time this turn'),
      unless: z
        .array(z.enum(CONDITIONS))
        .max(CONDITIONS.length)
        .optional()
        .describe('More things that must not change'),
    })
    .describe('Answer an open decision, such as `shipment/ship`, when it comes'),
]);
export type ConditionalOrder = z.infer<typeof conditionalOrderSchema>;

/** A new order takes the place of one with the same id. */
export function idOf(order: ConditionalOrder): string {
  if (order.kind === 'karama') return `karama/${order.power}`;
  return order.kind === 'answer' ? order.decision : order.kind;
}

/** What stops an order. One that can answer a private question rests on public facts alone. */
export function conditionsOf(order: ConditionalOrder): Condition[] {
  switch (order.kind) {
    case 'bid':
      return order.on === 'this-card' ? ['card', 'hand', 'known-card'] : ['turn', 'hand', 'known-card', 'ally'];
    case 'pass':
      return order.inBattles ? ['hand', 'ally'] : ['hand', 'ally', 'battle'];
    case 'karama':
      return ['hand', 'ally'];
    case 'answer':
      return [...(order.repeat ? [] : (['turn', 'destination'] as const)), 'ally', ...(order.unless ?? [])];
  }
}

export const leftOrderSchema = z.object({
  id: z.string(),
  order: conditionalOrderSchema,
  stopped: z.string().nullable().describe('Why it no longer holds. It is listed until the seat next acts'),
});
export type LeftOrder = z.infer<typeof leftOrderSchema>;
