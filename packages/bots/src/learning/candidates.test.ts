import { createGame, Game, isLegal, pick, view as plainView, withDefaults } from '@arrakis/engine';
import { isTalk } from '@arrakis/table';
import { expect, test } from 'vitest';
import { createBot } from '../create.js';
import { mustApply, playOut, positionAt, randomTable } from '../testing/play.js';
import { candidates, describeCandidates } from './candidates.js';
import { CANDIDATE_SIZE } from './features/index.js';

const hard = createBot('hard');
const text = (view, action) => JSON.stringify(Object.entries(withDefaults(view, action)).sort());

/** Calls back at every decision of these games, with the choice that `hard` makes there. */
function watch(seeds, visit) {
  for (const seed of seeds) {
    const game = new Game(createGame(randomTable(seed, 6, 5), seed), { events: false });
    const watched = {
      ...hard,
      interests: hard.interests,
      decide(view, tools) {
        const action = hard.decide(view, tools);
        visit(view, action, game);
        return action;
      },
    };
    playOut(game, () => watched, seed);
  }
}

const seeds = (name, count) => Array.from({ length: count }, (_, at) => `${name}/${at}`);

test('every decision has candidates, each legal and listed once', () => {
  const decisions = new Set();
  watch(seeds('legal', 3), (view) => {
    const found = candidates(view);
    decisions.add(view.prompt.decision);
    expect(found.length, view.prompt.decision).toBeGreaterThan(0);
    expect(found.filter((action) => !isLegal(view, action))).toEqual([]);
    expect(new Set(found.map((action) => JSON.stringify(action))).size).toBe(found.length);
  });
  expect(decisions.size).toBeGreaterThan(25);
});

test('with no modules, where one amount is checked for a whole group, every candidate is still legal', () => {
  const chancer = {
    decide(view, tools) {
      const found = candidates(view);
      expect(found.filter((action) => !isLegal(view, action))).toEqual([]);
      return pick(tools.random, found);
    },
  };
  for (const seed of seeds('groups', 3))
    playOut(new Game(createGame({ ...randomTable(seed, 6, 3), modules: [] }, seed)), () => chancer, seed);
});

test('a plain view has the same candidates as a live one, with features that tell them apart', () => {
  let asked = 0;
  watch(seeds('plain', 1), (view, _, game) => {
    if (asked++ % 5 !== 0) return;
    const described = describeCandidates(plainView(game.state, view.seat));
    expect(described.map(({ action }) => action)).toEqual(candidates(view));
    const last = described.at(-1);
    expect(new Set(last.indices).size).toBe(last.values.length);
    expect(last.indices.every((index) => index < CANDIDATE_SIZE) && last.values.every(Number.isFinite)).toBe(true);
    if (described.length > 1)
      expect([last.indices, last.values]).not.toEqual([described[0].indices, described[0].values]);
  });
});

test("hard's bid, shipment, move and plan are each among the candidates 95 times in 100", () => {
  const tally = { 'bidding/bid': [], 'shipment/ship': [], 'move/move': [], 'plan/plan': [] };
  watch(seeds('cover', 7), (view, action) => {
    if (!tally[view.prompt.decision]) return;
    const near = candidates(view).filter((each) =>
      ['type', 'to', 'leader', 'dial'].every((key) => each[key] === action[key]),
    );
    tally[view.prompt.decision].push(near.some((each) => text(view, each) === text(view, action)));
  });
  for (const [decision, found] of Object.entries(tally)) {
    expect.soft(found.length, decision).toBeGreaterThan(100);
    expect.soft(found.filter(Boolean).length / found.length, decision).toBeGreaterThanOrEqual(0.95);
  }
});

test('a player of random candidates finishes its games, and is never offered a deal or a bribe', () => {
  const offered = new Set();
  const chancer = {
    decide(view, tools) {
      const found = candidates(view);
      if (view.prompt.kind === 'window') for (const { type } of found) offered.add(type);
      return pick(tools.random, found);
    },
  };
  for (const seed of seeds('chance', 2))
    expect(playOut(new Game(createGame(randomTable(seed, 6, 3), seed)), () => chancer, seed).result).not.toBeNull();
  expect(offered.size).toBeGreaterThan(3);
  expect([...offered].filter(isTalk)).toEqual([]);
});

test('a seat that has told Prescience an unusual dial still has plans', () => {
  const forces = { atreides: { arrakeen: 3 }, harkonnen: { arrakeen: 8 } };
  const position = {
    rules: 'advanced',
    factions: ['atreides', 'harkonnen'],
    phase: 'battle',
    forces,
    spice: { harkonnen: 8 },
  };
  const game = positionAt(position, 'atreides', 'atreides-prescience/ask');
  mustApply(game, 'atreides', { type: 'prescience', element: 'dial' });
  mustApply(game, 'harkonnen', { type: 'answer-dial', answer: 7.5 });
  const plans = candidates(game.view('harkonnen'));
  expect(new Set(plans.map(({ type, dial }) => `${type} ${dial}`))).toEqual(new Set(['plan 7.5']));
});
