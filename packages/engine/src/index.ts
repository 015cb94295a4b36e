/** The engine's public API. Everything here is a promise to users: see docs/engine.md. */

// Playing a game
export type { InputError } from './api/errors.js';
export { applyAction, createGame, prompts, sampleWorld, view } from './api/functions.js';
export { Game, type ActionError } from './api/game.js';
export { parseReplay, type Replay } from './api/replay.js';
export { load, save } from './api/save.js';
export type { ScenarioDescription } from './api/scenario-description.js';
export { scenario } from './api/scenario.js';
export type { GameOptions } from './kernel/machine.js';
export { RULES_VERSION } from './ruleset.js';
export type { GameConfig } from './state/config.js';
export type { GameState } from './state/state.js';

// Views, and what they hold
export { attach, type ReadonlyView } from './api/functions.js';
export type { Prompt, SeatView, Shared, Shown, View } from './kernel/context.js';
export { suppose, type Supposition } from './read/suppose.js';
export type { Extras, ForceGroup, ForceKind, Tokens } from './state/atoms.js';
export type { Battle, ForceWorth, Plan, PlanLeader, Side } from './state/battle.js';
export type { Declared } from './state/declared.js';
export type { Json, Scalar } from './state/json.js';
export type { Secrets } from './state/secrets.js';
export type { Auction, FactionStatus, GameResult, LeaderStatus, Table } from './state/table.js';

// Actions and events
export { choices, describeEvent } from './api/functions.js';
export { actionLabel, firstAction, isLegal, randomAction, refusalOf } from './api/playing.js';
export { groupsOf } from './core/force-fields.js';
export type { ActionOf, ActionType, AnswerTo, ArgsOf, DecisionId, EventOf, EventType } from './ids.js';
export type { FieldChoices } from './kernel/choices.js';
export type { Action, GameEvent } from './kernel/context.js';
export {
  allocate,
  argsOf,
  closedAnswers,
  isEvent,
  legalActions,
  offeredTypes,
  optionsFor,
  takeForces,
  withDefaults,
} from './read/actions.js';

// Printed components
export {
  locationInfo,
  territoryInfo,
  type Location,
  type LocationId,
  type Territory,
  type TerritoryId,
} from './data/board.js';
export {
  CARDS,
  hasClass,
  isKarama,
  isShield,
  type Attack,
  type Card,
  type CardClass,
  type CardId,
  type Slot,
} from './data/cards.js';
export { FACTION_IDS, FACTIONS, type Faction, type FactionId } from './data/factions.js';
export { HOUSE_RULE_SET_IDS, HOUSE_RULE_SETS, type HouseRuleSet, type HouseRuleSetId } from './data/house-rule-sets.js';
export { HOUSE_RULE_IDS, HOUSE_RULES, type HouseRule, type HouseRuleId } from './data/house-rules.js';
export { LEADERS, type Leader, type LeaderId, type TraitorId } from './data/leaders.js';
export { legalModules, MODULE_IDS, MODULES, type Lineup, type ModuleId, type RuleSet } from './data/modules.js';
export { PHASES, type Phase, type TurnPhase } from './data/phases.js';
export { POWERS, type Power, type PowerId } from './data/powers.js';
export type { SpiceCard, SpiceCardId } from './data/spice-cards.js';
export { WORLDS, type World, type WorldId } from './data/worlds.js';
export {
  BOARD,
  bordersBetween,
  componentsOf,
  kills,
  SPICE_CARDS,
  type Board,
  type Components,
  type Place,
} from './read/components.js';

// Names
export { findId } from './api/typed-names.js';
export { forcesPhrase as describeForces } from './core/force-fields.js';
export type { Entity } from './data/names.js';
export { nameOf } from './read/components.js';

// The table
export { pendingBattles, stormComesByCard, stormStopsBattles } from './read/board.js';
export { declaredNow } from './core/declared.js';
export { inStorm, isSheltered, occupants, presence, strongholdsOf } from './core/presence.js';
export { waitingIn } from './core/rounds.js';
export { exposedToStorm } from './core/storm.js';
export { homeworldOf, type Homeworld } from './read/movement.js';
export type { Piece } from './core/pieces.js';
export { piecesOf } from './read/pieces.js';
export { countForces, forcesIn, reservesOf } from './state/forces.js';
export { allyOf, areEnemies, statusOf } from './state/table.js';

// Victory
export { countedStrongholds, goalOf, heirOf, resultOf, standingOf, type Goal, type Standing } from './read/victory.js';

// Shipping and moving
export {
  destinationsOf,
  entryTo,
  harvestOf,
  mayLand,
  reachOf,
  routesOf,
  type Entry,
  type Passage,
  type Reach,
  type Route,
} from './read/movement.js';

// Prices
export { leastBid } from './core/economy/auction.js';
export type { Quote, Receipt } from './core/economy/payment.js';
export {
  fareOf,
  lotOf,
  mayBid,
  meansOf,
  quoteAction,
  quoteBid,
  quoteRevival,
  quoteShipment,
  revivalsOf,
  type Fare,
  type Lot,
  type Revivals,
  type Reviving,
  type Shipping,
} from './read/prices.js';

// Battles
export { legalDials, matchingSets } from './core/battle/dial.js';
export type { PlanFields } from './core/battle/plan.js';
export type { Outcome } from './core/battle/result.js';
export type { PendingBattle } from './core/hooks/battle.js';
export type { Command } from './mechanisms/voice.js';
export {
  battleResult,
  battleTerms,
  callersAgainst,
  commandReaches,
  forceWorthOf,
  planOptions,
  planStrength,
  tieWinnerOf,
  type BattleResult,
  type BattleTerms,
  type Combatant,
  type PlanOptions,
  type PlanParts,
  type PlanStrength,
  type SideResult,
} from './read/battle.js';

// What a seat knows
export type { Confidences, Records } from './state/ids.generated.js';
export {
  cacheOf,
  confided,
  handLimit,
  isKwisatzHaderachAwake,
  knownHand,
  knownSpice,
  knownTraitors,
  leadersOf,
  livingLeaders,
  recordOf,
  seenCard,
  unseenCards,
  type LeaderState,
} from './read/knowledge.js';
export { freeCards, freeSpice } from './state/holds.js';

// Alliances, deals and promises
export type { Deal } from './core/talk/deals/offers.js';
export type { Terms } from './core/talk/deals/terms.js';
export type { Question, Statement } from './core/talk/statements/catalogue.js';
export {
  dealsOf,
  describeAnswer,
  describeProposal,
  keepsWord,
  mayAlly,
  subjectOf,
  type OfferedDeal,
} from './read/talk.js';

// Seeded chance
export { pick, randomStream, shuffle, type Random } from './kernel/random.js';
