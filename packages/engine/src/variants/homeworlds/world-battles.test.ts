import { expect, test } from 'vitest';
import { faceOf, occupierOf } from '../../mechanisms/homeworlds.js';
import { at, earned, ship, totals } from '../../testing/homeworlds.js';

const [CALADAN, KAITAIN, TLEILAX, WALLACH] = ['world:caladan', 'world:kaitain', 'world:tleilax', 'world:wallach-ix'];
const BG = 'bene-gesserit';

const onKaitain = (more = {}, others = []) =>
  at('battle', ['guild', 'emperor', ...others], { forces: { guild: { [KAITAIN]: 6 } }, home: { emperor: 5 }, ...more });

test('Example 37.5 HOME-27 HOME-30 HOME-39 HOME-40 HOME-44 HOME-48 the Harkonnen take Caladan', () => {
  const game = ship(
    at('movement', ['harkonnen', 'atreides', 'guild'], { home: { atreides: 3 } }),
    'harkonnen',
    'invade',
    CALADAN,
    7,
  );
  expect([game.spice('guild'), occupierOf(game.table, CALADAN)]).toEqual([12, null]);
  game.plans({ atreides: { leader: 'gurney-halleck', dial: 3 }, harkonnen: { leader: 'feyd-rautha', dial: 4 } });
  expect(totals(game)).toEqual({ atreides: 9, harkonnen: 10 });
  expect([game.tanks('atreides'), game.forces('harkonnen', CALADAN), occupierOf(game.table, CALADAN)]).toEqual([
    3,
    3,
    'harkonnen',
  ]);
  expect(earned(game, 'HOME-48')).toEqual([['harkonnen', 2]]);
});

test('HOME-38 the aggressor orders a battle on a world among its others, and its leader is used there', () => {
  const game = onKaitain({ forces: { guild: { [KAITAIN]: 6, carthag: 1 }, emperor: { carthag: 1 } } });
  expect(game.options('guild', { type: 'choose-battle' })).toEqual([KAITAIN, 'carthag']);
  game.act('guild', { type: 'choose-battle', territory: KAITAIN, opponent: 'emperor' });
  game.plans({ guild: { leader: 'staban-tuek' } }).until('plan/plan');
  expect(game.options('guild', { type: 'plan' })).not.toContain('staban-tuek');
});

test('HOME-38 HOME-40 three factions fight until one is left, and two invaders get no bonus', () => {
  const game = onKaitain({ forces: { guild: { [KAITAIN]: 1 }, harkonnen: { [KAITAIN]: 1 } } }, ['harkonnen']);
  game.act('guild', { type: 'choose-battle', territory: KAITAIN, opponent: 'harkonnen' });
  expect(totals(game)).toEqual({ guild: 5, harkonnen: 6 });
  game.untilPhase('collection');
  expect([game.eventsOf('battle-chosen').length, game.tanks('guild'), game.tanks('harkonnen')]).toEqual([2, 1, 1]);
});

test('HOME-39 the native dials only what is on that world, and as the winner loses only that', () => {
  const game = onKaitain().until('plan/plan');
  game.refusal('emperor', { type: 'plan', leader: 'caid', dial: 6 }, 'out-of-range');
  expect(
    game
      .plans({ emperor: { leader: 'hasimir-fenring', dial: 2 } })
      .finishBattle()
      .reserves('emperor'),
  ).toBe(3);
});

test.each([
  [5, 2],
  [4, 3],
])('HOME-1 HOME-40 Kaitain at %i adds %i, with no dial and a dead leader', (emperor, strength) => {
  const game = onKaitain({ home: { emperor }, hands: { guild: ['chaumas'] } });
  expect(totals(game.plans({ guild: { leader: 'guild-rep', weapon: 'chaumas' } }))).toEqual({
    guild: 1,
    emperor: strength,
  });
});

test('HOME-40 the face counts as it was when the plans were made', () => {
  const game = onKaitain({ modules: ['ecaz-cards'], hands: { emperor: ['reinforcements'] } });
  expect(totals(game.plans({ emperor: { leader: 'caid', weapon: 'reinforcements' } })).emperor).toBe(3 + 2 + 2);
});

test('HOME-41 only the native calls a traitor: not an invader, nor a Harkonnen ally of either', () => {
  const plans = { guild: { leader: 'guild-rep' }, emperor: { leader: 'caid' } };
  const game = onKaitain({ traitors: { guild: ['caid'], emperor: ['guild-rep'] } }).plans(plans);
  expect(game.asked).toEqual(['emperor']);
  expect(game.act('emperor', { type: 'call-traitor' }).eventsOf('battle-resolved')[0]).toMatchObject({
    kind: 'traitor',
  });
  for (const ally of ['guild', 'emperor']) {
    const helped = onKaitain({ alliances: [[ally, 'harkonnen']], traitors: { harkonnen: ['caid', 'guild-rep'] } }, [
      'harkonnen',
    ]);
    expect(helped.plans(plans).eventsOf('battle-resolved')[0]).toMatchObject({ kind: 'totals' });
  }
});

test('HOME-41 no Face Dancer is revealed on another world', () => {
  const game = onKaitain({ traitors: { tleilaxu: ['staban-tuek'] } }, ['tleilaxu']);
  game.plans({ guild: { leader: 'staban-tuek', dial: 5 } });
  expect([game.forces('guild', KAITAIN), game.table.battle]).toEqual([1, null]);
});

test('HOME-41 HOME-45 a Face Dancer on Tleilax comes before the occupation, with forces from Arrakis', () => {
  const game = at('battle', ['guild', 'tleilaxu'], {
    forces: { guild: { [TLEILAX]: 6 } },
    home: { tleilaxu: 1 },
    traitors: { tleilaxu: ['staban-tuek'] },
  });
  game.plans({ guild: { leader: 'staban-tuek', dial: 4 } });
  expect([game.reserves('tleilaxu'), occupierOf(game.table, TLEILAX)]).toEqual([0, null]);
  game.act('tleilaxu', { type: 'reveal-face-dancer' });
  game.act('tleilaxu', { type: 'replace-forces', to: TLEILAX, forces: { 'polar-sink/regular': 2 } });
  expect([game.reserves('tleilaxu'), game.eventsOf('occupier-changed')]).toEqual([2, []]);
});

const explosion = { weapon: 'lasgun', defense: 'shield' };

test('Example 37.6 HOME-42 HOME-6 an explosion costs the native only its strength', () => {
  const game = at('battle', ['guild', BG], {
    forces: { guild: { [WALLACH]: 6 } },
    home: { [BG]: 12 },
    hands: { guild: ['lasgun', 'shield'] },
  });
  game.plans({ guild: { leader: 'guild-rep', ...explosion }, [BG]: { leader: 'alia', dial: 8 } }).finishBattle();
  expect([game.tanks('guild'), game.reserves(BG), faceOf(game.table, WALLACH)]).toEqual([6, 9, 'low']);
  expect([game.leader('alia').dead, game.leader('guild-rep').dead, game.hand('guild')]).toEqual([true, true, []]);
});

test('HOME-42 the native chooses the kinds, even when two invaders caused the explosion', () => {
  const game = at('battle', ['guild', 'emperor', 'ixians'], {
    forces: { guild: { 'world:ix': 2 }, emperor: { 'world:ix': 2 } },
    hands: { guild: ['lasgun', 'shield'] },
  });
  game.act('guild', { type: 'choose-battle', territory: 'world:ix', opponent: 'emperor' }).plans({ guild: explosion });
  game.refusal('ixians', { type: 'lose-forces', forces: { 'world:ix/regular': 1 } }, 'out-of-range');
  game.act('ixians', { type: 'lose-forces', forces: { 'world:ix/regular': 1, 'world:ix/elite': 1 } });
  expect([game.tanks('ixians', 'elite'), game.reserves('ixians'), game.tanks('guild'), game.tanks('emperor')]).toEqual([
    1, 18, 2, 2,
  ]);
});

test('HOME-43 only an invader withdraws, and Reinforcements needs 3 natives beyond the dial', () => {
  const start = (hands) => onKaitain({ modules: ['ecaz-cards'], hands }).until('plan/plan');
  const native = start({ emperor: ['harass-and-withdraw', 'reinforcements'] });
  const plan = { type: 'plan', leader: 'caid', dial: 3 };
  native.refusal('emperor', { ...plan, weapon: 'harass-and-withdraw' }, 'at-home');
  native.refusal('emperor', { ...plan, weapon: 'reinforcements' }, 'too-few-reserves');
  native.act('emperor', { ...plan, dial: 2, weapon: 'reinforcements' });
  const game = start({ guild: ['harass-and-withdraw'] }).plans({ guild: { dial: 1, weapon: 'harass-and-withdraw' } });
  expect([game.finishBattle().reserves('guild'), game.tanks('guild')]).toEqual([19, 1]);
});

test.each([
  [KAITAIN, false],
  ['carthag', true],
])('HOME-43 a beaten Diplomat in %s may retreat: %s', (place, may) => {
  const forces = { guild: { [place]: 6 }, emperor: { carthag: 1 } };
  const game = onKaitain({ modules: ['leader-skills'], forces, pieces: { skills: { diplomat: 'master-bewt' } } });
  game.playUntil(() => game.decision === 'plan/plan' || game.actions('guild').includes('hide-leader'));
  if (game.decision !== 'plan/plan') game.act('guild', { type: 'hide-leader' });
  expect(game.plans({ guild: { leader: 'master-bewt' } }).decision === 'diplomat/retreat').toBe(may);
});

test('HOME-41 Moritani assassinates on a foreign world', () => {
  const game = at('battle', ['moritani', 'emperor'], {
    rules: 'advanced',
    forces: { moritani: { [KAITAIN]: 1 } },
    traitors: { moritani: ['caid'] },
  });
  expect(game.plans({}).actions('moritani')).toContain('assassinate');
});
