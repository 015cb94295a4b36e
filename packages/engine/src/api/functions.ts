/** The engine as pure functions of plain JSON. None changes what it is given. */
import type { FactionId } from '../data/factions.js';
import { choicesFor } from '../kernel/answers.js';
import type { FieldChoices } from '../kernel/choices.js';
import type { GameEvent, Prompt, SeatView, View } from '../kernel/context.js';
import { AttachedView, plainView, spectatorView } from '../kernel/views.js';
import { RULE_MODULES, rulesFor } from '../ruleset.js';
import { cloneState } from '../state/clone.js';
import type { GameConfig } from '../state/config.js';
import type { DeepReadonly } from '../state/json.js';
import type { GameState } from '../state/state.js';
import { Game, type ActionError } from './game.js';
import { machineFor } from './start.js';

/** A view that may be read but not changed. Every view is one. */
export type ReadonlyView = DeepReadonly<View>;

/** A game at its first decision. Throws an error that names the cause if the config is not a legal game. */
export function createGame(config: GameConfig, seed: string): GameState {
  return Game.create(config, seed, { events: false }).state;
}

/** Who must or may act, the required prompts first. A finished game has none. */
export function prompts(state: GameState): Prompt[] {
  return new Game(state).prompts();
}

/**
 * The state after this seat's action, with its events, or why it is refused. `action` may be anything; `state` is
 * untouched.
 */
export function applyAction(
  state: GameState,
  seat: FactionId,
  action: unknown,
): { ok: true; state: GameState; events: GameEvent[] } | { ok: false; error: ActionError } {
  const game = new Game(cloneState(state));
  const applied = game.apply(seat, action);
  return applied.ok ? { ...applied, state: game.state } : applied;
}

/** A detached copy of what a seat or a spectator sees. */
export function view(state: GameState, seat: FactionId | 'spectator'): View {
  if (seat !== 'spectator' && !state.table.order.includes(seat)) throw new Error(`${seat} is not in this game`);
  const game = machineFor(state);
  return plainView(seat === 'spectator' ? spectatorView(game) : game.view(seat));
}

/**
 * A seat's plain view as a `SeatView`, which remembers costly answers: use it to ask many questions of one view, or to
 * hand a view to a bot. The view must not change afterwards. A live view is returned as it is.
 */
export function attach(seen: ReadonlyView): SeatView {
  return 'wiring' in seen
    ? (seen as unknown as SeatView)
    : new AttachedView(seen as View, rulesFor(seen.table.config).wiring);
}

/** The legal values of the first field that `partial` lacks or has wrong, starting with `type`. Null once it is a legal action. */
export function choices(seen: ReadonlyView, partial: Readonly<Record<string, unknown>> = {}): FieldChoices | null {
  if (seen.seat === 'spectator') return { field: 'type', label: 'Action', kind: 'one', of: 'action', options: [] };
  return choicesFor(rulesFor(seen.table.config), attach(seen), partial);
}

/** A state that looks the same to this seat, with all that it cannot know dealt afresh. */
export function sampleWorld(state: GameState, seat: FactionId, seed: string): GameState {
  return new Game(state, { events: false }).sampleWorld(seat, seed).state;
}

const WORDINGS = new Map(RULE_MODULES.flatMap((module) => [...module.wordings]));

/** An event in one plain sentence. */
export function describeEvent({ type, data }: GameEvent): string {
  const wording = WORDINGS.get(type);
  if (!wording) throw new Error(`There is no event "${type}"`);
  return wording(data);
}
