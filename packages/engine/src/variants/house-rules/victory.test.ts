import { expect, test } from 'vitest';
import { countedStrongholds, heirOf, recordOf, standingOf, type ScenarioDescription } from '../../index.js';
import { battleIn, orderOf } from '../../testing/battles.js';
import { KARAMA } from '../../testing/factions.js';
import { play, type TestTable } from '../../testing/table.js';

type More = Partial<ScenarioDescription>;

const WALL_AND_TWO = { 'shield-wall:8': 1, carthag: 1, 'tueks-sietch': 1 };
const wall = (more: More) =>
  play({
    factions: ['emperor', 'fremen', 'guild'],
    houseRules: ['shield-wall-stronghold'],
    ...more,
    forces: { emperor: WALL_AND_TWO, ...more.forces },
  });
const worms = (game: TestTable) => recordOf(game.view('spectator'), 'worm-count');

test('HOUSE-1 Example 39.1 a worm called with Karama is the fourth, and the Wall wins in that Mentat Pause', () => {
  const game = wall({
    rules: 'advanced',
    turn: 5,
    phase: 'blow',
    pieces: { wormCount: 3 },
    hands: { fremen: KARAMA },
    spiceDeck: ['red-chasm', 'old-gap'],
  });
  expect(standingOf(game.view('guild'), 'emperor')).toMatchObject({ count: 2, wins: false });
  game.actWhenAsked('fremen', { type: 'call-worm', territory: 'the-great-flat' }).untilPhase('bidding');
  expect(countedStrongholds(game.view('guild'))).toContain('shield-wall');
  expect(standingOf(game.view('guild'), 'emperor').held).toContain('shield-wall');
  expect(game.untilEnd().table.result).toEqual({ winners: ['emperor'], turn: 5, kind: 'strongholds' });
});

test('HOUSE-1 first and further worms count, but not one set aside on turn 1 or stopped by the Sandtrout', () => {
  const blown = (more: More) =>
    worms(
      wall({
        phase: 'blow',
        lastTerritories: ['old-gap'],
        spiceDeck: ['shai-hulud', 'shai-hulud', 'red-chasm'],
        ...more,
      }).until('bidding/bid'),
    );
  expect(blown({})).toBe(2);
  expect(blown({ turn: 1 })).toBe(0);
  expect(blown({ modules: ['sandtrout'], pieces: { sandtroutWaiting: true } })).toBe(1);
});

test('HOUSE-1 the Wall counts after Family Atomics, but not when shared with an enemy, nor before the fourth worm', () => {
  const won = (more: More) => wall({ phase: 'mentat', pieces: { wormCount: 4 }, ...more }).table.result?.winners;
  expect(won({ shieldWall: false })).toEqual(['emperor']);
  expect(won({ forces: { guild: { 'shield-wall:9': 1 } } })).toBeUndefined();
  expect(won({ pieces: { wormCount: 3 } })).toBeUndefined();
});

test('HOUSE-1 in all else the Wall is rock: 2 spice a force, and room for a third faction', () => {
  const game = wall({
    factions: ['atreides', 'emperor', 'fremen'],
    phase: 'movement',
    pieces: { wormCount: 4 },
    forces: { fremen: { 'shield-wall:8': 1 } },
  });
  game.actWhenAsked('atreides', { type: 'ship', to: 'shield-wall:8', forces: { 'reserves/regular': 2 } });
  expect([game.forces('atreides', 'shield-wall'), game.spice('atreides')]).toEqual([2, 6]);
});

test('HOUSE-1 the Wall is one of the three that Ecaz and its ally may share', () => {
  const game = wall({
    factions: ['emperor', 'ecaz', 'guild'],
    phase: 'mentat',
    pieces: { wormCount: 4 },
    alliances: [['emperor', 'ecaz']],
    forces: { ecaz: WALL_AND_TWO },
  });
  expect(game.untilEnd().table.result).toMatchObject({ turn: 2, kind: 'strongholds' });
});

const lastTurn = (more: More) =>
  play({
    factions: ['atreides', 'fremen', 'guild'],
    houseRules: ['no-default-victory'],
    turn: 10,
    phase: 'mentat',
    forces: { atreides: { arrakeen: 1, 'sietch-tabr': 1 } },
    ...more,
  });

test.each([[['atreides', 'fremen', 'guild']], [['atreides', 'fremen']]])(
  'HOUSE-2 with %s the most strongholds win on the last turn',
  (factions) => {
    const game = lastTurn({ factions });
    expect(game.table.result).toEqual({ winners: ['atreides'], turn: 10, kind: 'most-strongholds' });
    expect(heirOf(game.view('atreides'))).toBeNull();
    expect(lastTurn({ factions, houseRules: [] }).table.result!.winners).toEqual([factions.at(-1)]);
  },
);

test('HOUSE-2 the Fremen special victory stays, and the prediction can take the other', () => {
  expect(lastTurn({ forces: { atreides: { arrakeen: 1 } } }).table.result!.kind).toBe('fremen-special');
  const foretold = lastTurn({
    factions: ['atreides', 'bene-gesserit', 'guild'],
    pieces: { prediction: { faction: 'atreides', turn: 10 } },
  });
  expect(foretold.table.result!.kind).toBe('prediction');
});

const afterBattle = (more: More) =>
  battleIn('sietch-tabr', {
    rules: 'advanced',
    factions: ['fremen', 'guild', 'bene-gesserit'],
    houseRules: ['advisors-wait'],
    forces: { 'bene-gesserit': { 'sietch-tabr': { advisor: 2 }, arrakeen: 1, carthag: 1 } },
    ...more,
  }).plans({ fremen: { dial: 6 } });

test('HOUSE-15 Example 39.5 advisors left alone by a battle control nothing, and are fighters when the next turn begins', () => {
  const game = afterBattle({});
  const flip = game.events.findIndex(({ type }) => type === 'stance-flipped');
  expect(game.events.slice(flip - 1, flip + 2).map(({ type }) => type)).toEqual([
    'turn-began',
    'stance-flipped',
    'phase-began',
  ]);
  expect([game.table.result, game.forces('bene-gesserit', 'sietch-tabr', 'regular')]).toEqual([null, 2]);
  expect(afterBattle({ houseRules: [] }).untilEnd().table.result).toMatchObject({
    winners: ['bene-gesserit'],
    turn: 2,
  });
});

test('HOUSE-15 advisors left alone before the Battle phase become fighters at once', () => {
  const game = play({
    rules: 'advanced',
    factions: ['guild', 'bene-gesserit'],
    houseRules: ['advisors-wait'],
    phase: 'movement',
    forces: { guild: { 'tueks-sietch': 1 }, 'bene-gesserit': { 'tueks-sietch': { advisor: 2 } } },
  }).actWhenAsked('guild', {
    type: 'move',
    from: 'tueks-sietch',
    to: 'pasty-mesa:5',
    forces: { 'tueks-sietch:5/regular': 1 },
  });
  expect(orderOf(game, ['stance-flipped', 'turn-began'])).toEqual(['stance-flipped', 'turn-began']);
});
