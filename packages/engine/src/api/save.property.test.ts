import { expect, test } from 'vitest';
import { FACTION_IDS, type FactionId } from '../data/factions.js';
import { legalModules, RULE_SETS } from '../data/modules.js';
import { pick, type Random } from '../kernel/random.js';
import type { GameState } from '../state/state.js';
import { atRandomPositions, positions } from '../testing/positions.js';
import { load, save } from './save.js';

const absentFrom = ({ table }: GameState): FactionId => FACTION_IDS.find((faction) => !table.order.includes(faction))!;

/** Each spoils a state, and gives the start of the path that `load` must name. */
const CORRUPTIONS: Record<string, (state: GameState, seat: FactionId, random: Random) => string> = {
  'negative spice': (state, seat) => ((state.secrets[seat]!.spice = -1), `secrets.${seat}.spice`),
  'an absent faction in the turn order': (state) => ((state.table.order[0] = absentFrom(state)), 'table.order.0'),
  'a faction twice in the turn order': ({ table }) => ((table.order[0] = table.order[1]!), 'table.order'),
  'a one-sided alliance': ({ table }, seat) => {
    const status = table.factions[seat]!;
    status.ally = status.ally ? null : table.order.find((other) => other !== seat)!;
    return 'table.factions.';
  },
  'a card in two places': ({ hidden, table }) => {
    hidden.discard.push('lasgun');
    table.piles.discard++;
    return 'hidden.treachery';
  },
  'a vanished force': ({ table }) => {
    table.forces.splice(
      table.forces.findIndex(({ kind }) => kind !== 'no-field'),
      1,
    );
    return 'table.forces';
  },
  'a missing leader': ({ table }) => {
    table.leaders = Object.fromEntries(Object.entries(table.leaders).slice(1));
    return 'table.leaders';
  },
  'an unknown step': ({ hidden }) => (
    hidden.stack.unshift({ step: 'no/such-step', args: {}, cursor: null }),
    'hidden.stack.0.step'
  ),
  'an absent faction in pending work': (state) => {
    const index = 1;
    state.hidden.stack.splice(index, 0, { step: 'alliances/end', args: { seat: absentFrom(state) }, cursor: null });
    return `hidden.stack.${index}.args.seat`;
  },
  'an absent faction in work kept for later': (state) => {
    const proceed = [{ step: 'alliances/end', args: { seat: absentFrom(state) }, cursor: null }];
    state.hidden.stack.splice(1, 0, {
      step: 'karama/resolve-power',
      args: { lasts: null, proceed, otherwise: [] },
      cursor: null,
    });
    return 'hidden.stack.1.args.proceed.0.args.seat';
  },
  'no pending work': ({ hidden }) => ((hidden.stack = []), ''),
  'a declaration that nothing will resolve': ({ table }, seat) => {
    table.declared.unshift({ kind: 'karama', seat, stopped: false, card: 'karama' });
    return 'table.declared';
  },
  'a slice of no module': ({ table }) => ((table.slices.stowaway = 1), 'table.slices.stowaway'),
};

test.each(Object.entries(CORRUPTIONS))('load refuses a save with %s, and names the path', (_, corrupt) => {
  atRandomPositions(25, (state, random) => {
    const path = corrupt(state, pick(random, state.table.order), random);
    const loaded = load(save(state));
    if (loaded.ok) throw new Error('The save was accepted');
    expect(loaded.error.path.startsWith(path) && loaded.error.path !== '', loaded.error.message).toBe(true);
    expect(loaded.error.message).toContain(loaded.error.path);
  });
});

function leavesOf(value: unknown, path: string[] = []): string[][] {
  return typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]))
    : [path];
}

test('load refuses a value of the wrong type anywhere in a save, and names where', () => {
  atRandomPositions(400, (position, random) => {
    // Frames can share their arguments, so only a parsed copy is spoiled in just one place.
    const state = JSON.parse(save(position));
    const path = pick(random, leavesOf(state));
    const holder = path.slice(0, -1).reduce((inner, key) => inner[key], state as never) as Record<string, unknown>;
    holder[path.at(-1)!] = [{ spoiled: true }];
    const loaded = load(save(state));
    if (loaded.ok) throw new Error(`The save was accepted with ${path.join('.')} spoiled`);
    // A null that could be a list is blamed for its first item.
    expect(
      `${path.join('.')}.0.`.startsWith(`${loaded.error.path}.`),
      `${path.join('.')}: ${loaded.error.message}`,
    ).toBe(true);
  });
});

test('a save loads as it was, also with a byte order mark or laid out by an editor', () => {
  const state = positions().at(-1)!;
  for (const text of [save(state), `\uFEFF${save(state)}`, JSON.stringify(state, null, 2).replaceAll('\n', '\r\n')]) {
    expect(load(text)).toEqual({ ok: true, state });
  }
});

test.each([
  ['{"format":1,', 'not-json'],
  ['[]', 'unknown-format'],
  ['{"format":2}', 'unknown-format'],
  ['{"format":1}', 'invalid'],
  [`"${'x'.repeat(1_000_001)}"`, 'too-large'],
])('load refuses what is no save of this version (%#)', (text, code) => {
  expect(load(text)).toMatchObject({ ok: false, error: { code } });
});

test.each(RULE_SETS)('the positions of the property tests have every faction and module of the %s game', (rules) => {
  const configs = positions()
    .map(({ table }) => table.config)
    .filter((config) => config.rules === rules);
  expect(new Set(configs.flatMap(({ factions }) => factions))).toEqual(new Set(FACTION_IDS));
  expect(new Set(configs.flatMap(({ modules }) => modules))).toEqual(new Set(legalModules(rules)));
});
