import { RULES_VERSION, type FactionId, type GameConfig } from '@arrakis/engine';
import { actionSchema, DEFAULT_ORDERS, factionId, ordersSchema } from '@arrakis/server/protocol';
import { createStore, del, get, set, values, type UseStore } from 'idb-keyval';
import { z } from 'zod';

const FORMAT = 1;

const summarySchema = z.object({ id: z.string(), seat: factionId, turn: z.int(), over: z.boolean(), at: z.number() });
export type SaveSummary = z.infer<typeof summarySchema>;

/** A solo game is its seed and its actions, which also gives undo and the replay. The engine checks both. */
const saveSchema = summarySchema.extend({
  format: z.literal(FORMAT),
  rulesVersion: z.int(),
  config: z.custom<GameConfig>(),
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

export function newSave({ seed = randomId(), ...game }: NewGame): Save {
  const fresh = { turn: 0, over: false, at: Date.now(), standIn: null, orders: DEFAULT_ORDERS, actions: [] };
  return { format: FORMAT, rulesVersion: RULES_VERSION, id: randomId(), seed, ...game, ...fresh };
}

export function parseSave(stored: unknown): Save {
  if (stored === undefined)
    throw new Error('This browser has no such game. Solo games stay in the browser that began them.');
  const versions = z.object({ format: z.int(), rulesVersion: z.int() }).safeParse(stored).data;
  if (versions && (versions.format !== FORMAT || versions.rulesVersion !== RULES_VERSION)) {
    throw new Error(
      'Another version of Arrakis saved this game, and this one cannot continue it. The save is untouched.',
    );
  }
  const parsed = saveSchema.safeParse(stored);
  if (!parsed.success) throw new Error(`This saved game is damaged. ${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

let shelf: UseStore | undefined;
const games = (): UseStore => (shelf ??= createStore('arrakis', 'solo-games'));

export const loadSave = async (id: string): Promise<Save> => parseSave(await get(id, games()));
export const storeSave = (save: Save): Promise<void> => set(save.id, { ...save, at: Date.now() }, games());
export const deleteSave = (id: string): Promise<void> => del(id, games());

export async function createSave(game: NewGame): Promise<string> {
  const save = newSave(game);
  await storeSave(save);
  return save.id;
}

export async function listSaves(): Promise<SaveSummary[]> {
  const stored = await values<unknown>(games());
  return stored.flatMap((each) => summarySchema.safeParse(each).data ?? []).sort((a, b) => b.at - a.at);
}
