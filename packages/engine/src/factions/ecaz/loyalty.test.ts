import { expect, test } from 'vitest';
import { Game } from '../../api/game.js';
import { sampleWorld } from '../../api/functions.js';
import type { FactionId } from '../../data/factions.js';
import { ORDINARY_LEADERS } from '../../data/leaders.js';
import type { GameState } from '../../state/state.js';
import { loadError } from '../../testing/entries.js';
import { newGame, play } from '../../testing/table.js';
import { loyalLeader } from './loyalty.js';

const SEATS: FactionId[] = ['ecaz', 'tleilaxu', 'harkonnen', 'moritani', 'bene-gesserit', 'atreides'];

const inCirculation = ({ hidden, secrets }: GameState) => [
  ...hidden.traitors,
  ...Object.values(secrets).flatMap(({ traitors }) => traitors),
];

test.each([2, 3, 4, 5, 6])(
  'ECAZ-54 ECAZ-55 ECAZ-56 ECAZ-57 with %i players one card is set aside once, in public, and is in no deal',
  (players) => {
    const factions = SEATS.slice(0, players);
    const game = newGame({ rules: 'advanced', factions }, `loyalty-${players}`).until('setup/traitor');
    const card = loyalLeader(game.table)!;
    expect(ORDINARY_LEADERS.ecaz).toContain(card);
    for (const seat of [...factions, 'spectator' as const]) {
      expect(game.view(seat).table.removedTraitors).toEqual([card]);
      expect(game.eventsOf('loyalty', seat)).toEqual([{ traitor: card }]);
    }
    // One action at a time, so that the game is saved and restored at every decision of setup.
    while (game.table.phase === 'setup') {
      expect(inCirculation(game.state)).not.toContain(card);
      expect(game.prompt(game.asked[0]!)!.optional).toEqual([]);
      let actions = 0;
      game.playUntil(() => actions++ === 1);
    }
    expect(game.state.secrets.tleilaxu!.traitors).toHaveLength(3);
    expect(inCirculation(game.state)).toHaveLength(5 * players - 1);
    expect(inCirculation(sampleWorld(game.state, game.asked[0]!, 'world'))).not.toContain(card);
    expect([game.table.removedTraitors, game.eventsOf('loyalty').length]).toEqual([[card], 1]);
  },
);

test('ECAZ-54 each of the five cards is equally likely', () => {
  const counts = new Map<string | null, number>();
  for (let seed = 0; seed < 1000; seed++) {
    const { table } = Game.create({ rules: 'advanced', factions: ['ecaz', 'guild'], modules: [] }, `${seed}`).state;
    counts.set(loyalLeader(table), (counts.get(loyalLeader(table)) ?? 0) + 1);
  }
  expect([...counts.keys()].toSorted()).toEqual(ORDINARY_LEADERS.ecaz.toSorted());
  // Chi-squared with 4 degrees of freedom is below 18.5 in 999 of 1,000 fair samples.
  expect([...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(18.5);
});

test('ECAZ-54 it follows the prediction, and needs Ecaz and the Advanced game', () => {
  const game = newGame({ rules: 'advanced', factions: ['ecaz', 'bene-gesserit'] });
  expect([game.asked, game.table.removedTraitors]).toEqual([['bene-gesserit'], []]);
  expect(newGame({ rules: 'basic', factions: ['ecaz', 'guild'] }).table.removedTraitors).toEqual([]);
  expect(newGame({ rules: 'advanced', factions: ['moritani', 'guild'] }).table.removedTraitors).toEqual([]);
});

test('ECAZ-56 no swap of a Face Dancer ever draws the card', () => {
  const game = play({
    rules: 'advanced',
    factions: ['ecaz', 'tleilaxu'],
    turns: 15,
    phase: 'mentat',
    traitors: { tleilaxu: ['zoal', 'blin', 'wykk'] },
    pieces: { loyalty: 'sanya-ecaz' },
  });
  for (let swaps = 0; swaps < 4; swaps++) {
    game.actWhenAsked('tleilaxu', { type: 'swap-face-dancer', traitor: game.state.secrets.tleilaxu!.traitors[0]! });
    expect(inCirculation(game.state)).not.toContain('sanya-ecaz');
  }
  expect(game.eventsOf('face-dancer-swapped')).toHaveLength(4);
});

test.each([
  ['NEXUS-50', 'harkonnen', 'harkonnen', 'nexus-exchange-traitor'],
  ['NEXUS-51', 'guild', 'harkonnen', 'nexus-exchange-two-traitors'],
  ['NEXUS-59', 'tleilaxu', 'tleilaxu', 'nexus-renew-face-dancers'],
] as const)('ECAZ-56 %s a Nexus draw that empties the deck still leaves the card out', (_, seat, card, type) => {
  const [first, second, ...rest] = ORDINARY_LEADERS[seat];
  const game = play({
    rules: 'advanced',
    factions: [seat, 'ecaz'],
    modules: ['nexus-cards'],
    phase: 'mentat',
    traitors: { [seat]: [first, second], ecaz: [...rest, 'whitmore-bludd', 'ilesa-ecaz', 'rivvy-dinari'] },
    shownTraitors: seat === 'tleilaxu' ? { tleilaxu: [first, second] } : {},
    pieces: { loyalty: 'sanya-ecaz', nexusCards: { held: { [seat]: card } } },
  });
  expect(game.state.hidden.traitors).toEqual(['bindikk-narvi']);
  game.actWhenAsked(seat, { type });
  expect(game.state.secrets[seat]!.traitors).toContain('bindikk-narvi');
  game.untilPhase('storm');
  expect([inCirculation(game.state).length, game.table.removedTraitors]).toEqual([9, ['sanya-ecaz']]);
});

test('ECAZ-56 ECAZ-58, Example 20.10: the deck is a card short, and the leader is killed or captured like any other', () => {
  const battle = () =>
    play({
      rules: 'advanced',
      factions: ['harkonnen', 'ecaz', 'tleilaxu'],
      phase: 'battle',
      forces: { ecaz: { arrakeen: 1 }, harkonnen: { arrakeen: 1 } },
      hands: { harkonnen: ['chaumas'] },
      leaders: { 'sanya-ecaz': 'dead', 'whitmore-bludd': 'dead', 'ilesa-ecaz': 'dead', 'rivvy-dinari': 'dead' },
      pieces: { loyalty: 'bindikk-narvi' },
    });
  expect(battle().table.piles.traitors).toBe(14);
  expect(
    battle()
      .plans({ harkonnen: { weapon: 'chaumas' } })
      .leader('bindikk-narvi').dead,
  ).toBe(true);
  expect(battle().plans({}).act('harkonnen', { type: 'capture' }).leader('bindikk-narvi').holder).toBe('harkonnen');
});

test('ECAZ-55 a save that has put the card back in the deck is refused', () => {
  const game = newGame({ rules: 'advanced', factions: ['ecaz', 'guild'] });
  const error = loadError(game, ({ table, hidden }) => {
    table.piles.traitors = hidden.traitors.push(table.removedTraitors.pop()!);
  });
  expect(error).toMatch(/Loyalty/);
});
