/** Saves. `load` is the only door for outside state. */
import { z } from 'zod';
import type { Rules } from '../kernel/rules.js';
import { sliceDefinitions, type SliceDefinition } from '../kernel/slices.js';
import { rulesFor } from '../ruleset.js';
import { withScope } from '../state/atoms.js';
import { configSchema } from '../state/config.js';
import { SAVE_FORMAT, stateSchema, type GameState } from '../state/state.js';
import { firstIssue, invalid, parseStored, type InputError, type Parsed } from './errors.js';
import { rehearse } from './rehearsal.js';
import { findViolations } from './violations.js';

const MOST_CHARACTERS = 1_000_000;

/** The state as JSON text. It holds every secret and the seed. */
export function save(state: GameState): string {
  return JSON.stringify(state);
}

function valueError({ schema }: SliceDefinition, value: unknown, path: string): InputError | null {
  const { error } = schema.safeParse(value);
  return error ? firstIssue(error, path) : null;
}

function slicesError(
  definitions: readonly SliceDefinition[],
  slices: Record<string, unknown>,
  path: string,
): InputError | null {
  const unknown = Object.keys(slices).find((name) => !definitions.some((definition) => definition.name === name));
  if (unknown !== undefined) return invalid(`${path}.${unknown}`, 'belongs to no module of this game');
  return (
    definitions
      .map((definition) => valueError(definition, slices[definition.name], `${path}.${definition.name}`))
      .find(Boolean) ?? null
  );
}

/** Checks the state that modules own against their own schemas. */
function moduleStateError({ table, secrets, hidden }: GameState, rules: Rules): InputError | null {
  const all = rules.wiring.plugs(sliceDefinitions).map(({ value }) => value);
  const at = (place: SliceDefinition['place']): SliceDefinition[] =>
    all.filter((definition) => definition.place === place);
  const listed = (place: SliceDefinition['place'], name: string, value: unknown, path: string): InputError | null => {
    const definition = at(place).find((each) => each.name === name);
    return definition
      ? valueError(definition, value, `${path}.value`)
      : invalid(path, 'belongs to no module of this game');
  };
  const errors = [
    slicesError(at('table'), table.slices, 'table.slices'),
    slicesError(at('hidden'), hidden.slices, 'hidden.slices'),
    ...Object.entries(secrets).map(([seat, { slices }]) =>
      slicesError(
        at('secrets').filter(({ owner }) => owner === null || owner === seat),
        slices,
        `secrets.${seat}.slices`,
      ),
    ),
    ...hidden.confidences.map(({ name, value }, index) =>
      listed('confidence', name, value, `hidden.confidences.${index}`),
    ),
    ...table.effects.map(({ id, value }, index) => listed('effect', id, value, `table.effects.${index}`)),
  ];
  return errors.find(Boolean) ?? null;
}

const misfit = (cause: string): InputError =>
  invalid('hidden.stack', `the pending work does not fit the rest of the save (${cause})`);

/** Pending work that refers to something absent makes the rules throw. That too is a fault of the save. */
function faultFrom(check: () => InputError | undefined): InputError | undefined {
  try {
    return check();
  } catch (error) {
    return misfit((error as Error).message);
  }
}

function rehearsalError(state: GameState): InputError | undefined {
  const [later] = findViolations(rehearse(state));
  return later && misfit(`it leads to ${later.message}`);
}

const withConfig = z.object({ table: z.object({ config: configSchema }) });

/** Checks a value that was parsed from JSON against the schemas and invariants, and hands it back as a state. */
export function checkAsItStands(value: unknown, stepwise = false): Parsed<{ state: GameState }> {
  const outline = withConfig.safeParse(value);
  if (!outline.success) return { ok: false, error: firstIssue(outline.error) };
  const { config } = outline.data.table;
  const rules = rulesFor(config);
  const state = value as GameState;
  const error = withScope({ seats: config.factions, frameProblem: (frame) => rules.frameProblem(frame) }, () => {
    const parsed = stateSchema.safeParse(value);
    return parsed.success ? moduleStateError(state, rules) : firstIssue(parsed.error);
  });
  if (error) return { ok: false, error };
  Object.assign(state.table.config, config);
  const inconsistency = faultFrom(() => findViolations(state, stepwise)[0]);
  return inconsistency ? { ok: false, error: inconsistency } : { ok: true, state };
}

/** For a state from outside, whose pending work is tried out too. */
export function checkState(value: unknown, stepwise = false): Parsed<{ state: GameState }> {
  const checked = checkAsItStands(value, stepwise);
  const error = checked.ok && faultFrom(() => rehearsalError(checked.state));
  return error ? { ok: false, error } : checked;
}

/** Refuses a save that is inconsistent anywhere, and names the path. */
export function load(json: string): Parsed<{ state: GameState }> {
  const stored = parseStored(json, 'save', SAVE_FORMAT, MOST_CHARACTERS);
  return stored.ok ? checkState(stored.value) : stored;
}

/** As `load`, for the save of a stepwise game: that may stand at a private question which asks nobody. */
export function loadStepwise(json: string): Parsed<{ state: GameState }> {
  const stored = parseStored(json, 'save', SAVE_FORMAT, MOST_CHARACTERS);
  return stored.ok ? checkState(stored.value, true) : stored;
}

/** As `load`, but several times quicker: the pending work is not tried out. For a save that is about to be played anyway. */
export function loadUnrehearsed(json: string): Parsed<{ state: GameState }> {
  const stored = parseStored(json, 'save', SAVE_FORMAT, MOST_CHARACTERS);
  return stored.ok ? checkAsItStands(stored.value) : stored;
}
