import { z } from 'zod';
import { cardId, count, extras, leaderId, seated, shape, territoryId, tokens } from './atoms.js';

const planLeader = z.union([leaderId, z.literal('cheap-hero')]).nullable();
/** What leads a plan: a leader, a Cheap Hero, or (null) nobody. */
export type PlanLeader = z.infer<typeof planLeader>;

export const plan = shape({
  leader: planLeader,
  weapon: cardId.nullable(),
  defense: cardId.nullable(),
  spice: count,
  dial: z.number().min(0).multipleOf(0.5),
  extras,
});
/** A revealed battle plan. */
export type Plan = z.infer<typeof plan>;

/** What some forces are each worth on the dial. `supported` is null where spice would gain them nothing. */
const forceWorth = shape({
  kind: z.enum(['regular', 'elite']),
  count,
  supported: z.number().nullable(),
  unsupported: z.number(),
});
/** What some forces are each worth on the dial, with a spice and without. `supported` is null where spice gains nothing. */
export type ForceWorth = z.infer<typeof forceWorth>;

const side = shape({
  /** The faction that makes the plan, and wins or loses. */
  lead: seated,
  /** Whose forces are dialed: the lead's, except in a joint battle (ECAZ-40). */
  dials: seated,
  /** Every faction whose forces stand or fall with this side. */
  members: z.array(seated).min(1),
  /** It has announced that it has no leader or Cheap Hero (BATTLE-15). */
  leaderless: z.boolean(),
  /** Null until both plans are revealed. */
  plan: plan.nullable(),
  /** The forces as they were worth when the plan was made. Empty until it is revealed. */
  worth: z.array(forceWorth),
  /** Who called the opposing leader as a traitor for this side. */
  callers: z.array(seated),
  leaderKilled: z.boolean(),
  total: z.number().nullable(),
  /** The matching set this side says it dialed, once that is settled (BATTLE-33). */
  dialed: tokens.nullable(),
  /** Played cards not yet kept or discarded. */
  cards: z.array(cardId),
  /** Played cards that have been kept. */
  kept: z.array(cardId),
});
/** One side of the battle being fought, as the table shows it. */
export type Side = z.infer<typeof side>;

export const battle = shape({
  territory: territoryId,
  /** `preparation` is steps 1 to 7 of BATTLE-9, `plans` step 8, `revealed` steps 9 to 11. */
  stage: z.enum(['preparation', 'plans', 'revealed', 'decided']),
  /** The aggressor, then the defender. */
  sides: z.tuple([side, side]),
  outcome: shape({
    kind: z.enum(['totals', 'traitor', 'two-traitors', 'explosion']),
    winner: seated.nullable(),
  }).nullable(),
});
/** The battle being fought. */
export type Battle = z.infer<typeof battle>;
