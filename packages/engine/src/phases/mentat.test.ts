import { expect, test } from 'vitest';
import { allow, bribe, move, ship } from '../testing/actions.js';
import { play } from '../testing/table.js';

const holding = (...strongholds) => Object.fromEntries(strongholds.map((id) => [id, 1]));
const THREE = holding('carthag', 'arrakeen', 'sietch-tabr');
const four = ['harkonnen', 'emperor', 'atreides', 'guild'];
const resultOf = (description) => play({ factions: four, phase: 'mentat', ...description }).table.result;

test('WIN-1 strongholds held earlier in the turn win nothing', () => {
  const game = play({ factions: four, phase: 'revival', forces: { harkonnen: THREE } });
  game.actWhenAsked('harkonnen', move({ arrakeen: 1 }, 'old-gap:10'));
  expect(game.untilPhase('storm').table.result).toBeNull();
  game.actWhenAsked('harkonnen', ship(1, 'tueks-sietch')).until('move/move');
  expect(game.table.result).toBeNull();
  expect(game.untilPhase('mentat').table).toMatchObject({ phase: 'mentat', result: { turn: 3 } });
});

test('WIN-4 WIN-5, Example 1.4: three win alone, but not with two players or an ally', () => {
  const forces = { harkonnen: THREE };
  expect(resultOf({ forces })).toEqual({ winners: ['harkonnen'], turn: 2, kind: 'strongholds' });
  expect(resultOf({ forces: { harkonnen: holding('carthag', 'arrakeen') } })).toBeNull();
  expect(resultOf({ forces, factions: ['harkonnen', 'emperor'] })).toBeNull();
  expect(resultOf({ forces, alliances: [['harkonnen', 'emperor']] })).toBeNull();
  const more = { harkonnen: { ...THREE, 'tueks-sietch': 1 } };
  expect(resultOf({ forces: more, factions: ['harkonnen', 'emperor'] }).winners).toEqual(['harkonnen']);
  expect(resultOf({ forces: more, alliances: [['harkonnen', 'emperor']] }).winners).toEqual(['harkonnen', 'emperor']);
});

test('WIN-2 WIN-5 allies add their strongholds, and one that both hold counts once', () => {
  const withEmperorIn = (id) =>
    resultOf({ alliances: [['harkonnen', 'emperor']], forces: { harkonnen: THREE, emperor: holding(id) } });
  expect(withEmperorIn('carthag')).toBeNull();
  expect(withEmperorIn('habbanya-sietch').winners).toEqual(['harkonnen', 'emperor']);
});

test('WIN-3, Example 1.5: a stronghold in storm counts unless an enemy shares it', () => {
  const atreides = holding('arrakeen', 'carthag', 'tueks-sietch');
  expect(resultOf({ storm: 5, forces: { atreides, guild: holding('tueks-sietch') } })).toBeNull();
  expect(resultOf({ storm: 5, forces: { atreides } }).winners).toEqual(['atreides']);
});

test.each([
  [1, 'harkonnen'],
  [3, 'emperor'],
])('WIN-6 of two sides that qualify, with the storm in %i, %s is earlier in storm order and wins', (storm, winner) => {
  const result = resultOf({
    storm,
    modules: ['tech-tokens'],
    forces: { harkonnen: THREE, emperor: holding('tueks-sietch', 'habbanya-sietch') },
    pieces: { techTokens: { 'axlotl-tanks': 'emperor', heighliners: 'emperor', 'spice-production': 'emperor' } },
  });
  expect(result.winners).toEqual([winner]);
});

const TABR = { emperor: holding('sietch-tabr') };

test.each([
  ['strongholds', ['emperor'], ['fremen', 'guild'], { emperor: holding('carthag', 'arrakeen', 'sietch-tabr') }],
  ['fremen-special', ['fremen', 'atreides'], ['fremen', 'guild'], {}],
  ['guild-special', ['guild'], ['fremen', 'guild'], TABR],
  ['fremen-default', ['fremen', 'atreides'], ['fremen'], TABR],
  ['most-strongholds', ['emperor'], ['harkonnen'], TABR],
])('WIN-7 WIN-11 the last turn ends by %s for %o', (kind, winners, others, forces) => {
  const table = {
    factions: ['emperor', 'atreides', ...others],
    forces,
    alliances: [['atreides', others[0]]],
    turns: 5,
  };
  expect(resultOf({ ...table, turn: 5 })).toEqual({ winners, turn: 5, kind });
  expect(resultOf({ ...table, turn: 4 })?.kind).toBe(kind === 'strongholds' ? kind : undefined);
});

test('WIN-7 WIN-8 WIN-10, Example 1.6: the Fremen win by default, which no prediction can take', () => {
  const result = resultOf({
    factions: ['emperor', 'fremen', 'bene-gesserit'],
    turn: 10,
    forces: TABR,
    pieces: { prediction: { faction: 'fremen', turn: 10 } },
  });
  expect(result).toEqual({ winners: ['fremen'], turn: 10, kind: 'fremen-default' });
});

test('WIN-9 WIN-10, Example 1.7: tied sides all win, unless one of them was predicted', () => {
  const lastTurn = (faction, turn, more = {}) =>
    resultOf({
      factions: ['atreides', 'harkonnen', 'emperor', 'bene-gesserit'],
      turn: 10,
      forces: {
        atreides: holding('arrakeen', 'sietch-tabr'),
        harkonnen: holding('carthag', 'tueks-sietch'),
        emperor: holding('habbanya-sietch'),
      },
      pieces: { prediction: { faction, turn } },
      ...more,
    });
  expect(lastTurn('emperor', 10).winners).toEqual(['atreides', 'harkonnen']);
  expect(lastTurn('harkonnen', 9).winners).toEqual(['atreides', 'harkonnen']);
  expect(lastTurn('harkonnen', 10)).toEqual({ winners: ['bene-gesserit'], turn: 10, kind: 'prediction' });
  expect(lastTurn('emperor', 9, { alliances: [['harkonnen', 'emperor']] }).winners).toEqual(['harkonnen', 'emperor']);
  expect(lastTurn('emperor', 9, { forces: {} }).winners).toHaveLength(4);
  expect(lastTurn('emperor', 10, { forces: { emperor: THREE } }).kind).toBe('prediction');
});

test('WIN-11 the game stops at once, and every secret is opened', () => {
  const game = play({ factions: four, phase: 'mentat', forces: { harkonnen: THREE }, hands: { guild: ['lasgun'] } });
  expect(game.view('spectator').shared.opened.guild).toMatchObject({ hand: ['lasgun'], spice: 5 });
  game.refusal('guild', bribe('emperor', 1), 'game-over');
});

test('MENTAT-1 MENTAT-2 bribes are collected first, and two windows come before the victory check', () => {
  const game = play({
    factions: four,
    phase: 'collection',
    forces: { harkonnen: THREE },
    hands: { guild: ['truthtrance'] },
  });
  game.act('emperor', bribe('guild', 4)).pass('guild');
  expect([game.table.phase, game.prompt('guild').args, game.spice('guild')]).toEqual([
    'mentat',
    { moment: 'phase' },
    9,
  ]);
  expect(game.table.factions.guild.bribes).toBe(0);
  expect([game.pass('guild').prompt('guild').args, game.table.result]).toEqual([{ moment: 'victory' }, null]);
  expect(game.pass('guild').table.result.winners).toEqual(['harkonnen']);
});

test('MENTAT-3 a new turn renews the limits, and keeps spice, alliances and allowances', () => {
  const game = play({ factions: four, phase: 'revival', tanks: { harkonnen: 9 }, alliances: [['harkonnen', 'guild']] });
  const three = { type: 'revive-forces', forces: { regular: 3 } };
  game.act('guild', allow(4)).act('harkonnen', three).actWhenAsked('harkonnen', three);
  expect([game.table.turn, game.tanks('harkonnen'), game.spice('harkonnen')]).toEqual([3, 3, 10 - 2 - 2]);
  expect(game.view('harkonnen').shared.allyFunds).toBe(4);
});
