/** All that a rule module may use of the layers below it. See "Adding a power" in docs/architecture.md. */

// The kernel: `defineModule`, hooks of your own, refusals, randomness.
export * from './kernel/index.js';

// Printed components, their names, and when a module is in play.
export * from './data/board.js';
export * from './data/cards.js';
export * from './data/factions.js';
export * from './data/ids.js';
export * from './data/leaders.js';
export * from './data/modules.js';
export * from './data/names.js';
export * from './data/phases.js';
export * from './data/powers.js';
export * from './data/spice-cards.js';
export * from './data/worlds.js';

// Schemas for arguments and slices, and the custody of pieces.
export * from './state/atoms.js';
export * from './state/battle.js';
export * from './state/clone.js';
export * from './state/declared.js';
export * from './state/forces.js';
export * from './state/hands.js';
export * from './state/holds.js';
export * from './state/invariants.js';
export * from './state/json.js';
export * from './state/lists.js';
export * from './state/secrets.js';
export * from './state/spice.js';
export * from './state/table.js';
export * from './state/traitors.js';

// The hooks of the turn, the storm, the economy and a battle.
export * from './core/hooks/battle.js';
export * from './core/hooks/economy.js';
export * from './core/hooks/storm.js';
export * from './core/hooks/turn.js';
export * from './phases/setup.js';

// Powers, cards and the board.
export * from './core/alliances.js';
export * from './core/cards.js';
export * from './core/commitments.js';
export * from './core/custody.js';
export * from './core/declared.js';
export * from './core/force-fields.js';
export * from './core/karama.js';
export * from './core/leaders.js';
export * from './core/losses.js';
export * from './core/peeks.js';
export * from './core/pending.js';
export * from './core/pieces.js';
export * from './core/powers.js';
export * from './core/presence.js';
export * from './core/rounds.js';
export * from './core/sampling.js';
export * from './core/storm.js';
export * from './core/victory.js';
export * from './core/windows.js';
export * from './core/worms.js';

// Prices, auctions and revival.
export * from './core/economy/allowance.js';
export * from './core/economy/auction.js';
export * from './core/economy/bribes.js';
export * from './core/economy/cycle.js';
export * from './core/economy/payment.js';
export * from './core/economy/revival.js';
export * from './phases/collection.js';
export * from './phases/revival.js';

// Shipments and moves.
export * from './core/movement/arrival.js';
export * from './core/movement/move-action.js';
export * from './core/movement/move.js';
export * from './core/movement/routes.js';
export * from './core/movement/ship-action.js';
export * from './core/movement/shipment.js';
export * from './phases/movement.js';

// Battles.
export * from './core/battle/dial.js';
export * from './core/battle/plan.js';
export * from './core/battle/result.js';
export * from './core/battle/sides.js';
export * from './core/battle/traitors.js';
export * from './phases/battle/cards.js';
export * from './phases/battle/outcome.js';

// Questions and promises.
export * from './core/talk/statements/arranging.js';
export * from './core/talk/statements/catalogue.js';
export * from './core/talk/statements/facts.js';
export * from './core/talk/statements/fields.js';
export * from './core/talk/statements/promise-kinds.js';
export * from './core/talk/statements/promises.js';
