import { Game, RULES_VERSION, save, type FactionId, type GameConfig, type GameEvent } from '@arrakis/engine';
import { actionSchema, DEFAULT_ORDERS, factionId, ordersSchema } from '@arrakis/table/protocol';
import { createStore, del, set, update, values, type UseStore } from 'idb-keyval';
import { z } from 'zod';
import { isFor } from '../localRoom';
import { askToPersist } from '../stored';

const FORMAT = 1;

const summarySchema = z.object({ id: z.string(), seat: factionId, turn: z.int(), over: z.boolean(), at: z.number() });
export type SaveSummary = z.infer<typeof summarySchema>;

const eventSchema = z.looseObject({ type: z.string() }) as unknown as z.ZodType<GameEvent>;

/** A game goes on from `position`, which outlives a change of rules. The actions serve only undo and the replay. */
const saveSchema = summarySchema.extend({
  format: z.literal(FORMAT),
  /** The engine's own save, which `load` checks. */
  position: z.string(),
  /** The chronicle, as this seat saw it. */
  events: z.array(eventSchema),
  /** The rules that the game began under. */
  rulesVersion: z.int(),
  seed: z.string(),
  bots: z.record(z.string(), z.string()),
  /** The bot that the player has handed the seat to. */
  standIn: z.string().nullable(),
  paceMs: z.int().min(0),
  orders: ordersSchema,
  /** `own` marks what the player chose in person: undo goes back to those. */
  actions: z.array(z.object({ seat: factionId, action: actionSchema, own: z.boolean() })),
});
export type Save = z.infer<typeof saveSchema>;

export interface NewGame {
  config: GameConfig;
  seat: FactionId;
  bots: Record<string, string>;
  paceMs: number;
  seed?: string;
}

const randomId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

export function newSave({ config, seed = randomId(), ...choices }: NewGame): Save {
  const game = Game.create(config, seed);
  const dealt = { position: save(game.state), events: game.takeEvents().filter((event) => isFor(choices.seat, event)) };
  const fresh = { turn: 0, over: false, at: Date.now(), standIn: null, orders: DEFAULT_ORDERS, actions: [] };
  return { format: FORMAT, rulesVersion: RULES_VERSION, id: randomId(), seed, ...choices, ...dealt, ...fresh };
}

export function parseSave(stored: unknown): Save {
  if (stored === undefined)
    throw new Error('This browser has no such game. Solo games stay in the browser that began them.');
  const format = z.object({ format: z.int() }).safeParse(stored).data?.format ?? FORMAT;
  if (format !== FORMAT) {
    throw new Error(
      `Another version of Arrakis saved this game in format ${format}, and this one reads format ${FORMAT}. The save is untouched.`,
    );
  }
  const parsed = saveSchema.safeParse(stored);
  if (!parsed.success) throw new Error(`This saved game is damaged. ${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

let shelf: UseStore | undefined;
const games = (): UseStore => (shelf ??= createStore('arrakis', 'solo-games'));

/** A save that one tab has opened. */
export interface HeldSave {
  save: Save;
  /** Fails, with nothing written, once another tab has opened or deleted the game. */
  store(game: Save): Promise<void>;
}

export const OPEN_ELSEWHERE = 'This game is now open in another tab.';

const holderSchema = z.object({ holder: z.string() });

/** Takes a game over from whichever tab had it. Each check and its write are one transaction. */
export async function holdSave(id: string): Promise<HeldSave> {
  const holder = randomId();
  let save!: Save;
  await update<unknown>(
    id,
    (stored) => {
      save = parseSave(stored);
      return { ...(stored as object), holder };
    },
    games(),
  );
  const swapIn = (game: Save) => (stored: unknown) => {
    if (stored === undefined) throw new Error('This game has been deleted in another tab.');
    if (holderSchema.safeParse(stored).data?.holder !== holder) throw new Error(OPEN_ELSEWHERE);
    return { ...game, at: Date.now(), holder };
  };
  return { save, store: (game) => update<unknown>(id, swapIn(game), games()) };
}

export const deleteSave = (id: string): Promise<void> => del(id, games());

export async function createSave(game: NewGame): Promise<string> {
  const fresh = newSave(game);
  await set(fresh.id, fresh, games());
  askToPersist();
  return fresh.id;
}

export async function listSaves(): Promise<SaveSummary[]> {
  const stored = await values<unknown>(games());
  return stored.flatMap((each) => summarySchema.safeParse(each).data ?? []).sort((a, b) => b.at - a.at);
}
