import { Game, LEADERS } from '@arrakis/engine';
import type { Action, CardId, FactionId, LeaderId, ScenarioDescription } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { createBot } from './index.js';
import { range } from './knowledge/lists.js';
import { mustApply, positionAt, toolsFor } from './testing/play.js';

const decision = (name: string, game: Game, seat: FactionId, seed = 'seed'): Action =>
  createBot(name).decide(game.view(seat), toolsFor(game, seat, seed));

test('hard, as Ecaz, joins its ally in a third stronghold to win', () => {
  const position: ScenarioDescription = {
    rules: 'advanced',
    factions: ['ecaz', 'emperor', 'harkonnen'],
    phase: 'movement',
    alliances: [['ecaz', 'emperor']],
    spice: { ecaz: 3, emperor: 0, harkonnen: 0 },
    forces: {
      ecaz: { 'sietch-tabr': 2, 'tueks-sietch': 2 },
      emperor: { 'sietch-tabr': 3, 'tueks-sietch': 3, 'habbanya-sietch': 3 },
      harkonnen: { arrakeen: 10, carthag: 10 },
    },
  };
  const game = positionAt(position, 'ecaz', 'shipment/ship');
  expect(decision('hard', game, 'ecaz')).toMatchObject({ type: 'ship', to: expect.stringMatching(/^habbanya-sietch/) });
});

test.each([
  { turns: 10, expected: [3, 4, 5] },
  { turns: 2, expected: [2] },
])('hard predicts one of the turns $expected in a game of $turns, and varies the faction', ({ turns, expected }) => {
  const factions: FactionId[] = ['bene-gesserit', 'harkonnen', 'choam'];
  const game = Game.create({ rules: 'advanced', factions, modules: [], turns }, 'seed');
  const predictions = range(1, 60).map((seed) => decision('hard', game, 'bene-gesserit', String(seed)));
  expect(new Set(predictions.map(({ turn }) => turn))).toEqual(new Set(expected));
  expect(new Set(predictions.map(({ faction }) => faction))).toEqual(new Set(['harkonnen', 'choam']));
});

test('in a duel hard mostly keeps the strongest enemy leader as its traitor, and otherwise the weakest', () => {
  const kept = range(1, 120).flatMap((seed) => {
    const game = Game.create({ rules: 'advanced', factions: ['emperor', 'fremen'], modules: [] }, String(seed));
    while (game.view('emperor').prompt?.decision !== 'setup/traitor')
      mustApply(game, game.asked[0]!, decision('medium', game, game.asked[0]!));
    const strengths = (game.view('emperor').secrets.traitors as LeaderId[])
      .filter((id) => LEADERS[id].faction === 'fremen')
      .map((id) => LEADERS[id].strength);
    const [weakest, strongest] = [Math.min(...strengths), Math.max(...strengths)];
    const { strength } = LEADERS[decision('hard', game, 'emperor', String(seed)).traitor as LeaderId];
    return weakest < strongest ? [{ [weakest]: 'weakest', [strongest]: 'strongest' }[strength]] : [];
  });
  const shareOf = (which: string) => kept.filter((each) => each === which).length / kept.length;
  expect(kept).not.toContain(undefined);
  expect(shareOf('strongest')).toBeGreaterThan(0.55);
  expect(shareOf('weakest')).toBeGreaterThan(0.15);
});

test.each([
  { spice: 10, expected: 'karama-stronghold' },
  { spice: 3, expected: 'pass' },
])('medium, as the Ixians, answers $expected with $spice spice in reach of a Karama', ({ spice, expected }) => {
  const position: ScenarioDescription = {
    rules: 'advanced',
    factions: ['ixians', 'emperor'],
    phase: 'movement',
    storm: 2,
    pieces: { mobileStronghold: 'funeral-plain:15' },
    forces: { ixians: { 'hidden-mobile-stronghold': 6 } },
    boardSpice: { 'the-great-flat:15': spice },
    hands: { ixians: ['karama'] },
  };
  const game = positionAt(position, 'ixians', 'ixian-karama/after-move');
  expect(decision('medium', game, 'ixians').type).toBe(expected);
});

test('medium, as Moritani with no token left to place, moves one to a busier stronghold', () => {
  const position: ScenarioDescription = {
    rules: 'advanced',
    factions: ['moritani', 'emperor'],
    phase: 'mentat',
    forces: { emperor: { arrakeen: 5 } },
    pieces: {
      terror: {
        robbery: 'habbanya-sietch',
        atomics: 'revealed',
        assassination: 'revealed',
        extortion: 'revealed',
        sabotage: 'revealed',
        'sneak-attack': 'revealed',
      },
    },
  };
  const game = positionAt(position, 'moritani', 'terror-tokens/placement');
  expect(decision('medium', game, 'moritani')).toEqual({ type: 'move-terror', token: 'robbery', to: 'arrakeen' });
});

test.each([
  {
    held: { arrakeen: 6, 'sietch-tabr': 6 },
    own: { 'habbanya-sietch': 8, 'tueks-sietch': 8 },
    expected: 'offer-alliance',
  },
  { held: { arrakeen: 6, 'sietch-tabr': 6, 'tueks-sietch': 5 }, own: { 'red-chasm': 2 }, expected: 'gain-duke' },
])("hard spends Ecaz's own Ambassador on $expected when the entrant holds $held", ({ held, own, expected }) => {
  const position: ScenarioDescription = {
    rules: 'advanced',
    factions: ['tleilaxu', 'ecaz', 'harkonnen', 'emperor'],
    alliances: [['harkonnen', 'emperor']],
    phase: 'movement',
    pieces: { ambassadors: { ecaz: 'carthag' } },
    forces: { tleilaxu: { 'habbanya-ridge-flat:17': 2, ...held }, ecaz: own },
  };
  const game = positionAt(position, 'tleilaxu', 'shipment/ship');
  mustApply(game, 'tleilaxu', { type: 'ship', to: 'carthag:11', forces: { 'reserves/regular': 1 } });
  while (game.view('ecaz').prompt?.decision !== 'ambassador-effects/use')
    mustApply(game, game.asked[0]!, decision('hard', game, game.asked[0]!));

  const use = decision('hard', game, 'ecaz');
  expect(use.type).toBe(expected);
  mustApply(game, 'ecaz', use);
  mustApply(game, 'tleilaxu', decision('hard', game, 'tleilaxu'));
  expect(game.state.table.factions.ecaz!.ally).toBe(expected === 'offer-alliance' ? 'tleilaxu' : null);
});

const auctionOn = (turn: number, hand: CardId[]): Game =>
  positionAt(
    {
      rules: 'advanced',
      factions: ['emperor', 'fremen', 'guild'],
      phase: 'bidding',
      turn,
      spice: { emperor: 6 },
      hands: { emperor: hand },
    },
    'emperor',
    'bidding/bid',
  );

test('on the first turn hard keeps 6 spice to ship with, says so, and spends no Karama in its place', () => {
  const hintsAt = (game: Game) => createBot('hard').explain!(game.view('emperor'), toolsFor(game, 'emperor', 'seed'));
  for (const hand of [[], ['karama']] satisfies CardId[][]) {
    expect(hintsAt(auctionOn(1, hand))).toEqual([
      { action: { type: 'pass' }, score: 0, reason: 'Keep the spice for shipping' },
    ]);
    expect(decision('hard', auctionOn(2, hand), 'emperor').type).toBe('bid');
  }
});
