/** Positions and moves that the tests of Richese and its cards share. */
import { Game } from '../api/game.js';
import { load, save } from '../api/save.js';
import type { ScenarioDescription } from '../api/scenario-description.js';
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import type { GameState } from '../state/state.js';
import { play, type TestTable } from './table.js';

export type Setup = Partial<ScenarioDescription>;

/** Hands that are full, of cards that nobody is asked about. */
export const SHIELDS: CardId[] = ['shield', 'shield', 'shield', 'shield'];
export const SNOOPERS: CardId[] = ['snooper', 'snooper', 'snooper', 'snooper'];

export const ONCE_AROUND = 'auction-methods/once-around';
export const SILENT = 'auction-methods/silent';

export const bidding = (setup: Setup = {}): TestTable =>
  play({ factions: ['guild', 'emperor', 'richese'], phase: 'bidding', ...setup });

export const shipping = (setup: Setup = {}): TestTable =>
  play({ factions: ['richese', 'emperor', 'harkonnen'], phase: 'movement', ...setup });

export const announce = (game: TestTable, place: 'first' | 'last'): TestTable =>
  game.until('cache-lot/announce').act('richese', { type: 'announce-cache-lot', place });

/** Plays on to a cache lot of Stone Burner, and starts the bidding. */
export function cacheLot(game: TestTable, method: 'once-around' | 'silent', direction?: string): TestTable {
  return game
    .until('cache-lot/pick')
    .act('richese', { type: 'sell-from-cache', card: 'stone-burner' })
    .act('richese', { type: 'auction-method', method, direction });
}

export const bid = (game: TestTable, seat: FactionId, amount: number, allyPays?: number): TestTable =>
  game.act(seat, { type: 'bid', amount, allyPays });

export const cancel = (game: TestTable, seat: FactionId): TestTable =>
  game.until('karama/window', seat).act(seat, { type: 'karama-cancel' });

export const rowSize = (game: TestTable): unknown =>
  game.playUntil(() => game.eventsOf('row-dealt').length > 0).eventsOf('row-dealt')[0]?.size;

/** Worlds sampled for a seat, each checked by loading it. */
export function worldsFor(game: TestTable, seat: FactionId, count = 8): GameState[] {
  return Array.from({ length: count }, (_, index) => {
    const loaded = load(save(new Game(game.state).sampleWorld(seat, `world ${index}`).state));
    if (!loaded.ok) throw new Error(`A sampled world does not load: ${loaded.error.message}`);
    return loaded.state;
  });
}

/** Why a save is refused after this change to it. */
export function loadError(game: TestTable, corrupt: (state: GameState) => void): string | null {
  const state = structuredClone(game.state);
  corrupt(state);
  const loaded = load(JSON.stringify(state));
  return loaded.ok ? null : loaded.error.message;
}
