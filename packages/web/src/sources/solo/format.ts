/** A solo game as a browser stores it. */
import { Game, load, RULES_VERSION, type GameEvent } from '@arrakis/engine';
import { matchSchema, newMatch, type Move } from '@arrakis/table';
import { actionSchema, factionId, storedOrdersSchema } from '@arrakis/table/protocol';
import { filledIn } from '@arrakis/table/recording';
import { z } from 'zod';

export const FORMAT = 2;

export const summarySchema = z.object({
  id: z.string(),
  seat: factionId,
  turn: z.int(),
  over: z.boolean(),
  at: z.number(),
});
export type SaveSummary = z.infer<typeof summarySchema>;

const events = z.array(z.looseObject({ type: z.string() })) as unknown as z.ZodType<GameEvent[]>;
const move = z.looseObject({ act: z.looseObject({ seat: factionId, action: actionSchema }).nullable(), events });

const commonSchema = summarySchema.extend({
  /** The engine's own save, which `load` checks. The game goes on from it, so it outlives a change of rules. */
  position: z.string(),
  bots: z.record(z.string(), z.string()),
  /** The bot that the player has handed the seat to. */
  standIn: z.string().nullable(),
  paceMs: z.int().min(0),
  orders: storedOrdersSchema,
});

const saveSchema = commonSchema.extend({
  format: z.literal(FORMAT),
  match: matchSchema,
  moves: z.array(move) as unknown as z.ZodType<Move[]>,
});
export type Save = z.infer<typeof saveSchema>;

const firstSchema = commonSchema.extend({
  /** The chronicle, as the player saw it. */
  events,
  rulesVersion: z.int(),
  seed: z.string(),
  /** `own` marks what the player chose in person. */
  actions: z.array(z.object({ seat: factionId, action: actionSchema, own: z.boolean() })),
});
type First = z.infer<typeof firstSchema>;

export function gameAt(position: string): Game {
  const loaded = load(position);
  if (!loaded.ok) throw new Error(`This saved game cannot be opened, and is untouched. ${loaded.error.message}`);
  return new Game(loaded.state);
}

/** Format 1 does not say which move each event came of. Playing the game again tells, if it still plays. */
function movesOf({ actions, seed, rulesVersion, events: chronicle }: First, { state }: Game): Move[] {
  const again = rulesVersion === RULES_VERSION ? Game.create(state.table.config, seed) : null;
  const moves: Move[] = [{ act: null, events: again?.takeEvents() ?? [] }];
  let plays = again !== null;
  for (const { seat, action, own } of actions) {
    const { turn, phase } = (again?.state ?? state).table;
    const inPrivate = again?.askingInPrivate ?? false;
    const outcome = again?.apply(seat, action);
    plays &&= outcome?.ok === true;
    moves.push({
      act: { seat, action, by: own ? 'person' : 'bot', inPrivate, turn, phase },
      events: outcome?.ok ? outcome.events : [],
    });
  }
  if (plays) return moves;
  return moves.map(({ act }, index) => ({ act, events: index === actions.length ? chronicle : [] }));
}

function fromFirst(first: First): Save {
  const { actions, events, seed, rulesVersion, ...common } = first;
  const game = gameAt(first.position);
  const moves = movesOf(first, game);
  const match = newMatch(game, seed, moves.length, rulesVersion);
  return { ...common, format: FORMAT, match, moves: filledIn(match, game.state.table.config, moves) };
}

function parsed<T>(schema: z.ZodType<T>, stored: unknown): T {
  const { data, error } = schema.safeParse(stored);
  if (error) throw new Error(`This saved game is damaged. ${z.prettifyError(error)}`);
  return data;
}

export function parseSave(stored: unknown): Save {
  if (stored === undefined)
    throw new Error('This browser has no such game. Solo games stay in the browser that began them.');
  const format = z.object({ format: z.int() }).safeParse(stored).data?.format ?? FORMAT;
  if (format === 1) return fromFirst(parsed(firstSchema, stored));
  if (format === FORMAT) return parsed(saveSchema, stored);
  throw new Error(
    `Another version of Arrakis saved this game in format ${format}, and this one reads up to format ${FORMAT}. The save is untouched.`,
  );
}
