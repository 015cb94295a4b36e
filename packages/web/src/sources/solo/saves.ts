import { Game, save, type FactionId, type GameConfig, type GameEvent } from '@arrakis/engine';
import { newMatch } from '@arrakis/table';
import { DEFAULT_ORDERS } from '@arrakis/table/protocol';
import { filledIn } from '@arrakis/table/recording';
import { createStore, del, set, update, values, type UseStore } from 'idb-keyval';
import { z } from 'zod';
import { askToPersist } from '../stored';
import { FORMAT, parseSave, summarySchema, type Save, type SaveSummary } from './format';

export interface NewGame {
  config: GameConfig;
  seat: FactionId;
  bots: Record<string, string>;
  paceMs: number;
  seed?: string;
  /** A position to begin from, with the chronicle that led to it. */
  from?: { game: Game; events: GameEvent[] };
}

export const randomId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

export function newSave({ config, seed = randomId(), from, ...choices }: NewGame): Save {
  const game = from?.game ?? Game.create(config, seed);
  const match = newMatch(game, seed, 1);
  if (from) match.start = save(game.state);
  const moves = filledIn(match, config, [{ act: null, events: from?.events ?? game.takeEvents() }]);
  const dealt = { position: save(game.state), match, moves };
  const fresh = { turn: game.state.table.turn, over: false, at: Date.now(), standIn: null, orders: DEFAULT_ORDERS };
  return { format: FORMAT, id: randomId(), ...choices, ...dealt, ...fresh };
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

const outdatedSchema = z.object({ id: z.string(), format: z.literal(1) });

export async function outdatedSaves(): Promise<string[]> {
  return (await values<unknown>(games())).flatMap((each) => outdatedSchema.safeParse(each).data?.id ?? []);
}

/** A save of format 1 holds no recording, and can get one only while its rules still play. A damaged one stays as it is. */
export async function upgradeSaves(): Promise<void> {
  for (const id of await outdatedSaves()) {
    const upgraded = (stored: unknown): object => ({ ...parseSave(stored), ...holderSchema.safeParse(stored).data });
    await update<unknown>(id, upgraded, games()).catch((error: unknown) =>
      console.error('A saved game was not upgraded.', error),
    );
  }
}
