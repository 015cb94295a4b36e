/** The engine's public API. Everything here is a promise to users: see docs/engine.md. */
export type { InputError } from './api/errors.js';
export {
  applyAction,
  choices,
  createGame,
  describeEvent,
  prompts,
  sampleWorld,
  view,
  type ReadonlyView,
} from './api/functions.js';
export { Game, type ActionError } from './api/game.js';
export { parseReplay, type Replay } from './api/replay.js';
export { load, save } from './api/save.js';
export type { ScenarioDescription } from './api/scenario-description.js';
export { scenario } from './api/scenario.js';
export { findId } from './api/typed-names.js';
export { FACTION_IDS, type FactionId } from './data/factions.js';
export { MODULE_IDS, type ModuleId } from './data/modules.js';
export type { FieldChoices } from './kernel/choices.js';
export type { Action, GameEvent, Prompt, SeatView, View } from './kernel/context.js';
export type { GameOptions } from './kernel/machine.js';
export { RULES_VERSION } from './ruleset.js';
export type { GameConfig } from './state/config.js';
export type { GameState } from './state/state.js';
export type { GameResult } from './state/table.js';
