import {
  BOARD,
  SPICE_CARDS,
  CARDS,
  createGame,
  FACTION_IDS,
  Game,
  legalModules,
  view as plainView,
} from '@arrakis/engine';
import { describe, expect, test } from 'vitest';
import { createBot } from '../create.js';
import { playOut } from '../testing/play.js';
import { featureNames, OBSERVATION_SIZE } from './features/index.js';
import { observe } from './observe.js';
import { winChances, winChancesIn } from './value.js';

const medium = createBot('medium');

/** Positions from games of all 12 factions and every module: the first few of each decision, with the seat that is asked. */
const positions = [];
for (const [at, factions] of [FACTION_IDS.slice(0, 6), FACTION_IDS.slice(6), FACTION_IDS.slice(3, 9)].entries()) {
  const game = new Game(
    createGame({ rules: 'advanced', factions, modules: legalModules('advanced'), turns: 4 }, `o${at}`),
  );
  const met = new Set();
  playOut(
    game,
    () => medium,
    'bots',
    (seat) => {
      const key = `${seat} ${game.view(seat).prompt.decision} ${game.state.table.turn > 2}`;
      if (!met.has(key)) positions.push({ game: game.clone(), seat, view: plainView(game.state, seat) });
      met.add(key);
    },
  );
}

function* leaves(value, path) {
  if (typeof value !== 'object' || value === null) yield { path, value };
  else for (const [key, item] of Object.entries(value)) yield* leaves(item, [...path, key]);
}

const knownTo = ({ table, secrets, shared }) => [...leaves({ table, secrets, shared }, [])];

/** A path without its ids and places in lists. A confidence goes by its name. */
const kindOf = (view, path) =>
  path
    .map((key, at) => (path[at - 1] === 'confidences' ? view.shared.confidences[key].name : key))
    .map((key, at) =>
      /^\d+$/.test(key) || FACTION_IDS.includes(key) || ['leaders', 'spice'].includes(path[at - 1]) ? '*' : key,
    )
    .join('.');

function changed(view, path, value) {
  const copy = structuredClone(view);
  path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
  return copy;
}

const textOf = ({ indices, values }) =>
  indices
    .map((index, at) => `${index}:${values[at]}`)
    .sort()
    .join();

describe('observe', () => {
  test('changes with each thing that the seat knows', () => {
    const samples = new Map();
    for (const { view } of positions)
      for (const leaf of knownTo(view)) {
        const kind = kindOf(view, leaf.path);
        const known = samples.get(kind) ?? samples.set(kind, { view, ...leaf, others: new Set() }).get(kind);
        known.others.add(leaf.value);
        if (known.value === null && leaf.value !== null) Object.assign(known, { view, ...leaf });
      }
    const tried = [];
    for (const [kind, { view, path, value, others }] of samples) {
      // Another line-up is another game, not another position.
      if (/^table\.(config\.(rules|factions|modules)|order)\b/.test(kind) || value === null) continue;
      const ids = [view.table.order, Object.keys(CARDS), BOARD.strongholds, Object.keys(SPICE_CARDS)].find((list) =>
        list.includes(value),
      );
      const words = ids ?? [...others].filter((each) => typeof each === 'string');
      const other = { number: value + 1, boolean: !value, string: words.find((each) => each !== value) }[typeof value];
      if (other === undefined) continue;
      expect.soft(textOf(observe(changed(view, path, other))), kind).not.toBe(textOf(observe(view)));
      tried.push(kind);
    }
    expect(tried.length).toBeGreaterThan(150);
    expect(tried).toEqual(
      expect.arrayContaining([
        'secrets.peeks.storm',
        'secrets.peeks.lot',
        'secrets.peeks.spice',
        'secrets.traitors.*',
        'shared.confidences.prediction.value.turn',
        'shared.confidences.prediction.value.faction',
        'secrets.slices.terror-faces.*.token',
      ]),
    );
  });

  test('changes with the answer to Prescience, and tells "no card" from no answer', () => {
    const isAnswer = ({ name }) => name === 'prescience-answer';
    const { view } = positions.find((each) => each.view.shared.confidences.some(isAnswer));
    const answer = { ...view.shared.confidences.find(isAnswer), key: 'weapon' };
    const told = [[], ...[null, 'crysknife', 'chaumas'].map((value) => [{ ...answer, value }])];
    const seen = told.map((confidences) => textOf(observe({ ...view, shared: { ...view.shared, confidences } })));
    expect(new Set(seen).size).toBe(told.length);
  });

  test('does not change with what the seat does not know, and is the same from a plain view', () => {
    let differing = 0;
    for (const { game, seat, view } of positions.filter((_, at) => at % 3 === 0)) {
      const other = game.sampleWorld(seat, 'other');
      differing += Number(JSON.stringify(other.state.secrets) !== JSON.stringify(game.state.secrets));
      expect(textOf(observe(other.view(seat)))).toBe(textOf(observe(view)));
      expect(winChances(other.view(seat))).toEqual(winChances(view));
    }
    expect(differing).toBeGreaterThan(50);
  });

  test('gives each index once, within its size, with a finite value', () => {
    for (const { view } of positions.filter((_, at) => at % 10 === 0)) {
      const { indices, values } = observe(view);
      expect(new Set(indices).size).toBe(values.length);
      expect(Math.max(...indices)).toBeLessThan(OBSERVATION_SIZE);
      expect(values.every(Number.isFinite)).toBe(true);
    }
  });

  test('features keep their names and their order, and new ones come last', async () => {
    const { observation, candidate } = featureNames();
    const names = [...observation, ...candidate];
    expect(new Set(names).size).toBe(names.length);
    // Each line is a run of features that differ only in their last part, with the index of its first.
    const runs = (list) =>
      list
        .map((name, index) => ({
          index,
          group: name.slice(0, name.lastIndexOf('/')),
          last: name.slice(name.lastIndexOf('/') + 1),
        }))
        .filter(({ last }) => !/\+\d$/.test(last) && !/^\d\d+$/.test(last))
        .map(({ index, group, last }, at, all) =>
          all[at - 1]?.group === group ? ` ${last}` : `\n${index} ${group}: ${last}`,
        )
        .join('');
    await expect(`${runs(observation)}\n${runs(candidate)}\n`).toMatchFileSnapshot('features/order.snap');
  });
});

describe('winChances', () => {
  const total = (chances) => Object.values(chances).reduce((sum, each) => sum + each, 0);

  test('sum to 1 over the seated factions, from a view and in a whole world', () => {
    for (const { game, view } of positions.filter((_, at) => at % 10 === 0))
      for (const chances of [winChances(view), winChancesIn(game)]) {
        expect(Object.keys(chances)).toEqual(view.table.config.factions);
        expect(total(chances)).toBeCloseTo(1, 9);
      }
  });

  test('favour a faction that holds three strongholds when all have moved', () => {
    const { view } = positions.find(
      (each) => each.view.table.phase === 'battle' && !each.view.table.factions[each.seat].ally,
    );
    const forces = ['arrakeen:10', 'carthag:11', 'sietch-tabr:14'].map((location) => ({
      faction: view.seat,
      location,
      kind: 'regular',
      count: 5,
    }));
    expect(winChances({ ...view, table: { ...view.table, forces } })[view.seat]).toBeGreaterThan(0.8);
  });

  test('are the result once the game is over, and are refused for a spectator', () => {
    const game = playOut(positions[0].game.clone(), () => medium, 'end');
    const { winners } = game.result;
    expect(winChances(game.view(positions[0].seat))[winners[0]]).toBe(1 / winners.length);
    expect(() => winChances(plainView(game.state, 'spectator'))).toThrow(/spectator/);
  });
});
