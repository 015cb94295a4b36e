import { interned } from '../data/ids.js';
import { setup } from '../core/hooks/turn.js';
import { Machine, type GameOptions } from '../kernel/machine.js';
import { sliceDefinitions } from '../kernel/slices.js';
import type { Wiring } from '../kernel/wiring.js';
import { beginTurn } from '../phases/turn.js';
import { rulesFor } from '../ruleset.js';
import { configSchema, type Config, type GameConfig } from '../state/config.js';
import { initialState } from '../state/initial.js';
import { secretsOf, type GameState } from '../state/state.js';
import { parseOrThrow } from './errors.js';
import { withSetsSpeltOut } from './house-rule-sets.js';
import { withIds } from './typed-names.js';

export const machineFor = (state: GameState, options?: GameOptions): Machine =>
  new Machine(state, rulesFor(state.table.config), options);

/** Gives each slice that the state lacks its starting value. */
export function addSlices(state: GameState, wiring: Wiring): void {
  const { table, hidden } = state;
  for (const { value: definition } of wiring.plugs(sliceDefinitions)) {
    const { name, place, owner, initial } = definition;
    if (place === 'table' || place === 'hidden') addSlice(place === 'table' ? table : hidden, name, initial);
    else if (place === 'secrets')
      for (const seat of owner ? [owner] : table.config.factions) addSlice(secretsOf(state, seat), name, initial);
  }
}

function addSlice({ slices }: { slices: Record<string, unknown> }, name: string, initial: () => unknown): void {
  if (!(name in slices)) slices[name] = initial();
}

/** A new game, run as far as its first decision. */
export function startGame(config: GameConfig, seed: string, options?: GameOptions): Machine {
  if (typeof seed !== 'string') throw new Error('Bad seed: a seed is a string');
  const { rules, factions, modules, houseRules, turns, circles } = parseOrThrow(
    configSchema,
    withSetsSpeltOut(withIds(config, 'game config'), 'game config'),
    'game config',
  );
  const settings: Config = {
    rules: interned(rules),
    factions: factions.map(interned),
    modules: modules.map(interned),
    turns,
  };
  if (houseRules?.length) settings.houseRules = houseRules.map(interned);
  if (circles) settings.circles = circles;
  const machine = machineFor(initialState(settings, seed), options);
  addSlices(machine.state, machine.wiring);
  machine.next(setup({}), beginTurn({}));
  machine.advance();
  return machine;
}
