/** The smallest schemas, from which state, step arguments and slices are built. */
import { z } from 'zod';
import { ALL_LOCATION_IDS, ALL_TERRITORY_IDS } from '../data/board.js';
import { CARD_IDS } from '../data/cards.js';
import { FACTION_IDS, type FactionId } from '../data/factions.js';
import { LEADER_IDS, TRAITOR_IDS } from '../data/leaders.js';
import { POWER_IDS } from '../data/powers.js';
import { SPICE_CARD_IDS } from '../data/spice-cards.js';

/** A piece of work still to be done. `cursor` is how far a window or a moment has got. */
export interface Frame {
  readonly step: string;
  readonly args: object;
  readonly cursor: string | null;
}

export interface Problem {
  path: PropertyKey[];
  message: string;
}

/** What a schema cannot know by itself: who is seated, and which steps this game has. */
export interface Scope {
  seats: readonly FactionId[];
  frameProblem(frame: Frame): Problem | null;
}

let scope: Scope | null = null;

/** zod hands no context to refinements, so `seated` and `frame` read it from here during a synchronous parse. */
export function withScope<T>(current: Scope, parse: () => T): T {
  const outer = scope;
  scope = current;
  try {
    return parse();
  } finally {
    scope = outer;
  }
}

const idOf = <Id extends string>(ids: readonly Id[], what: string): z.ZodType<Id, Id> =>
  z.enum(ids, { error: ({ input }) => `${JSON.stringify(input)} is not ${what}` }) as z.ZodType as z.ZodType<Id, Id>;

export const count = z.int().min(0);
export const factionId = idOf(FACTION_IDS, `a faction (${FACTION_IDS.join(', ')})`);
export const seated = factionId.refine((id) => scope?.seats.includes(id) ?? true, {
  error: ({ input }) => `${String(input)} is not seated in this game`,
});
export const cardId = idOf(CARD_IDS, 'a treachery card');
export const leaderId = idOf(LEADER_IDS, 'a leader');
export const traitorId = idOf(TRAITOR_IDS, 'a traitor card');
export const powerId = idOf(POWER_IDS, 'a power');
export const spiceCardId = idOf(SPICE_CARD_IDS, 'a spice card');
export const locationId = idOf(ALL_LOCATION_IDS, 'a location');
export const territoryId = idOf(ALL_TERRITORY_IDS, 'a territory');
export const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);

export const frame: z.ZodType<Frame> = z
  .strictObject({ step: z.string(), args: z.record(z.string(), z.unknown()), cursor: z.string().nullable() })
  .superRefine((value, context) => {
    const problem = scope?.frameProblem(value);
    if (problem) context.addIssue({ code: 'custom', ...problem });
  });
export const frames = z.array(frame);

/** A strict object: saves hold no unknown keys. */
export const shape = z.strictObject;
export const noArgs = shape({});
export const oneSeat = shape({ seat: seated });

export function bySeat<T, Input>(
  value: z.ZodType<T, Input>,
): z.ZodType<Partial<Record<FactionId, T>>, Partial<Record<FactionId, Input>>> {
  return z.partialRecord(seated, value);
}

/** An advisor is a regular token turned over. A face-down No-Field counts as a force but is none of the 20. */
export const FORCE_KINDS = ['regular', 'elite', 'advisor', 'no-field'] as const;
/** An advisor is a regular force turned over. A face-down No-Field token counts as one force. */
export type ForceKind = (typeof FORCE_KINDS)[number];
const forceKind = z.enum(FORCE_KINDS);

/** Some forces of one faction and kind in one location. */
export const forceGroup = shape({ faction: seated, location: locationId, kind: forceKind, count: z.int().min(1) });
/** Some forces of one faction and kind in one location. */
export type ForceGroup = z.infer<typeof forceGroup>;
export const forceGroups = z.array(forceGroup);

/** Force tokens counted by kind, wherever they are. */
export const tokens = shape({ regular: count, elite: count });
/** Forces counted by kind, wherever they are. */
export type Tokens = z.infer<typeof tokens>;

/** The values of the fields that modules have added to an action. */
export const extras = z.record(z.string(), scalar);
/** The values of the fields that modules have added to an action. */
export type Extras = z.infer<typeof extras>;
