import { expect, test } from 'vitest';
import { Game } from '../../api/game.js';
import { pendingBattles } from '../../core/battle/sides.js';
import { locationInfo, TERRITORIES } from '../../data/board.js';
import { range } from '../../state/lists.js';
import { play } from '../../testing/table.js';

const factions = ['guild', 'emperor', 'harkonnen'];
const battles = (forces, more = {}) => play({ factions, phase: 'battle', forces, ...more });
const fought = (game) =>
  game
    .until('storm/dial')
    .eventsOf('battle-chosen')
    .map(({ aggressor, defender, territory }) => `${aggressor} ${defender} ${territory}`);
const choose = (territory, opponent) => ({ type: 'choose-battle', territory, opponent });

test.each([
  [9, 5, 8, true],
  [7, 5, 6, true],
  [7, 8, 9, true],
  [7, 6, 8, false],
  [7, 7, 7, false],
  [7, 6, 7, false],
])(
  'BATTLE-1 BATTLE-3, Example 1.8: storm in %i, enemies in False Wall East %i and %i: %s',
  (storm, one, other, fights) => {
    const game = battles(
      { guild: { [`false-wall-east:${one}`]: 1 }, emperor: { [`false-wall-east:${other}`]: 1 } },
      { storm },
    );
    expect(game.decision).toBe(fights ? 'plan/plan' : 'storm/dial');
    if (fights) expect(game.actions('guild')).toEqual(['plan']);
    else expect([game.tanks('guild'), game.tanks('emperor')]).toEqual([0, 0]);
  },
);

test('BATTLE-1 in every territory and storm, a battle is pending just where a chain of clear locations joins the two', () => {
  const joined = (storm, start, end) => {
    const zone = locationInfo(start).sector === storm ? [] : [start];
    for (const here of zone) {
      const { adjacent, territory } = locationInfo(here);
      zone.push(
        ...adjacent.filter(
          (id) => !zone.includes(id) && locationInfo(id).territory === territory && locationInfo(id).sector !== storm,
        ),
      );
    }
    return zone.includes(end);
  };
  const { table, wiring } = new Game(play({ factions: ['guild', 'emperor'] }).state).view('guild');
  const wrong = [];
  for (const { locations } of TERRITORIES.filter(({ terrain }) => terrain !== 'polar')) {
    for (const [one, other] of locations.flatMap((first) => locations.map((second) => [first, second]))) {
      const forces = [
        { faction: 'guild', location: one, kind: 'regular', count: 1 },
        { faction: 'emperor', location: other, kind: 'regular', count: 1 },
      ];
      const pends = (storm) =>
        pendingBattles({ table: { ...table, storm, forces }, wiring, confidences: [] }).length === 1;
      wrong.push(
        ...range(1, 18)
          .filter((storm) => pends(storm) !== joined(storm, one, other))
          .map((storm) => [storm, one, other]),
      );
    }
  }
  expect(wrong).toEqual([]);
});

test('BATTLE-2 there is no battle in the Polar Sink, between allies or with advisors', () => {
  const game = battles(
    {
      guild: { 'polar-sink': 1, carthag: 1, arrakeen: 1 },
      emperor: { carthag: 1 },
      'bene-gesserit': { 'polar-sink': 1, arrakeen: { advisor: 2 } },
    },
    { rules: 'advanced', factions: ['guild', 'emperor', 'bene-gesserit'], alliances: [['guild', 'emperor']] },
  );
  expect(fought(game)).toEqual([]);
});

test('BATTLE-1 BATTLE-3 BATTLE-4, Example 5.5: forces beyond the storm are dialed and lost, but cause no battle', () => {
  const across = (guild) => battles({ guild, emperor: { 'pasty-mesa:6': 3 } }, { storm: 7 });
  expect(fought(across({ 'pasty-mesa:8': 6 }))).toEqual([]);
  const game = across({ 'pasty-mesa:5': 2, 'pasty-mesa:8': 6 });
  expect(game.choices('guild', { type: 'plan', leader: 'guild-rep', weapon: null, defense: null }).max).toBe(8);
  expect(game.plans({ guild: { leader: 'guild-rep' } }).tanks('guild')).toBe(8);
  const both = { 'pasty-mesa:5': 1, 'pasty-mesa:7': 1, 'pasty-mesa:8': 1 };
  expect(fought(battles({ guild: both, emperor: both }, { storm: 7 }))).toHaveLength(1);
});

test('BATTLE-5 BATTLE-6 BATTLE-8 the first in storm order fights all its battles, in its own order, then the next', () => {
  const game = battles(
    {
      guild: { carthag: 1, arrakeen: 1 },
      emperor: { carthag: 1, 'sietch-tabr': 1 },
      harkonnen: { arrakeen: 1, 'sietch-tabr': 1 },
    },
    { storm: 6 },
  );
  expect(game.view('spectator').awaiting).toEqual(['harkonnen']);
  expect(game.options('harkonnen', { type: 'choose-battle' }).sort()).toEqual(['arrakeen', 'sietch-tabr']);
  game.act('harkonnen', choose('sietch-tabr', 'emperor')).plans({});
  expect(game.leader('feyd-rautha').usedIn).toBe('sietch-tabr');
  expect(fought(game)).toEqual(['harkonnen emperor sietch-tabr', 'harkonnen guild arrakeen', 'guild emperor carthag']);
  expect(game.leader('feyd-rautha').usedIn).toBeNull();
});

const threeInOne = (more) => battles(Object.fromEntries(factions.map((seat) => [seat, { 'red-chasm': 5 }])), more);

test('BATTLE-6 BATTLE-7, Example 5.4: the third faction in a zone loses nothing, and may be left alone there', () => {
  const game = threeInOne()
    .act('guild', choose('red-chasm', 'harkonnen'))
    .plans({ guild: { dial: 5 } });
  expect(fought(game)).toEqual(['guild harkonnen red-chasm']);
  expect(factions.map((seat) => game.forces(seat, 'red-chasm'))).toEqual([0, 5, 0]);
});

test('BATTLE-7 those that remain fight each other, and allies fight separately', () => {
  const beaten = threeInOne().act('guild', choose('red-chasm', 'harkonnen'));
  expect(fought(beaten)).toEqual(['guild harkonnen red-chasm', 'emperor harkonnen red-chasm']);
  const game = threeInOne({ alliances: [['emperor', 'harkonnen']] }).act('guild', choose('red-chasm', 'emperor'));
  expect(game.choices('emperor', { type: 'plan', leader: 'caid', weapon: null, defense: null }).max).toBe(5);
  expect(fought(game.plans({ guild: { dial: 2 } }))).toEqual(['guild emperor red-chasm', 'guild harkonnen red-chasm']);
});
