import { load, save, scenario, type GameState, type ScenarioDescription } from '@arrakis/engine';
import type { Start } from '../game/deal.js';
import { InputError, messageOf } from './error.js';
import { isObject, readJson } from './files.js';

/** Reads the save or scenario that `--from` names. */
export function readStart(path: string, sameDeal: boolean): Start {
  const data = readJson(path, 'save or scenario');
  const description = isObject(data) && 'table' in data ? undefined : readScenario(path);
  const state = description === undefined ? loadSave(data, path) : stage(description, path);
  if (state.table.result) throw new InputError(`The game in ${path} is already over.`);
  return {
    config: state.table.config,
    save: save(state),
    scenario: description,
    sameDeal,
  };
}

function loadSave(data: unknown, path: string): GameState {
  const loaded = load(JSON.stringify(data));
  if (!loaded.ok) throw new InputError(`The save ${path} is refused: ${loaded.error.message}`);
  return loaded.state;
}

/** As plain JSON. The seed is text and every count is a number, with or without quotes around it. */
function readScenario(path: string): string {
  return JSON.stringify(readJson(path, 'scenario', String), (key, value: unknown) =>
    key !== 'seed' && typeof value === 'string' && /^\s*-?\d+(\.\d{1,2})?\s*$/.test(value) ? Number(value) : value,
  );
}

function stage(description: string, path: string): GameState {
  try {
    // scenario() checks its description in full.
    return scenario(JSON.parse(description) as ScenarioDescription);
  } catch (error) {
    throw new InputError(`${path} is neither a save nor a valid scenario: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}
