import { load, save, scenario, type GameState, type ScenarioDescription } from '@arrakis/engine';
import type { Start } from '../game/deal.js';
import { InputError, messageOf } from './error.js';
import { isObject, readJson } from './files.js';

/** Reads the save or scenario that `--from` names. */
export function readStart(path: string, sameDeal: boolean): Start {
  const data = readJson(path, 'save or scenario');
  const isSave = isObject(data) && 'table' in data;
  const state = isSave ? loadSave(data, path) : stage(data, path);
  if (state.table.result) throw new InputError(`The game in ${path} is already over.`);
  return {
    config: state.table.config,
    save: save(state),
    scenario: isSave ? undefined : JSON.stringify(data),
    sameDeal,
  };
}

function loadSave(data: object, path: string): GameState {
  const loaded = load(JSON.stringify(data));
  if (!loaded.ok) throw new InputError(`The save ${path} is refused: ${loaded.error.message}`);
  return loaded.state;
}

function stage(data: unknown, path: string): GameState {
  try {
    // scenario() checks its description in full.
    return scenario(data as ScenarioDescription);
  } catch (error) {
    throw new InputError(`${path} is neither a save nor a valid scenario: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}
