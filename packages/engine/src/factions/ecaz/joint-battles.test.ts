import { expect, test } from 'vitest';
import type { ScenarioDescription } from '../../api/scenario-description.js';
import type { FactionId } from '../../data/factions.js';
import { cancel, loadError } from '../../testing/entries.js';
import { play, type TestTable } from '../../testing/table.js';
import { battleLosses } from '../atreides/kwisatz-haderach.js';

type More = Partial<ScenarioDescription>;

/** 5 of Ecaz and 4 of its ally face 6 Harkonnen in Arrakeen. The ally is first in storm order. */
const joint = (ally: FactionId, more: More = {}) =>
  play({
    factions: [ally, 'harkonnen', 'ecaz'],
    alliances: [['ecaz', ally]],
    phase: 'battle',
    ...more,
    forces: { ecaz: { arrakeen: 5 }, [ally]: { arrakeen: 4 }, harkonnen: { arrakeen: 6 }, ...more.forces },
  });

const ledBy = (game: TestTable, lead: FactionId) => game.actWhenAsked('ecaz', { type: 'name-lead', lead });
const left = (game: TestTable, ally: FactionId) => [game.forces('ecaz', 'arrakeen'), game.forces(ally, 'arrakeen')];
const totals = (game: TestTable) =>
  (game.eventsOf('battle-resolved').at(-1)!.sides as { total: number }[]).map(({ total }) => total);
const UMMAN = { leader: 'umman-kudu' };
const SANYA = { leader: 'sanya-ecaz', dial: 2, spice: 2 };

test('ECAZ-38 the enemy has one battle against the pair, and an ordinary one against an ally alone', () => {
  const game = joint('guild', { factions: ['harkonnen', 'guild', 'ecaz'] });
  expect(game.table.battle!.sides[1].members).toEqual(['ecaz', 'guild']);
  ledBy(game, 'guild').plans({ harkonnen: { dial: 6 } });
  expect([game.eventsOf('battle-chosen').length, ...left(game, 'guild')]).toEqual([1, 0, 0]);

  const alone = joint('guild', { forces: { ecaz: { carthag: 5 } } });
  expect([alone.decision, alone.table.battle!.sides[0].members]).toEqual(['plan/plan', ['guild']]);
});

test('ECAZ-38 an ally cut off by the storm joins the battle, and can choose it', () => {
  const game = joint('guild', {
    storm: 7,
    circles: { guild: 8, harkonnen: 11, ecaz: 14 },
    forces: { guild: { 'pasty-mesa:8': 2 }, ecaz: { 'pasty-mesa:5': 2 }, harkonnen: { 'pasty-mesa:6': 2 } },
  });
  expect(game.table.battle!.sides[0].members).toEqual(['ecaz', 'guild']);
});

test('ECAZ-39 the lead makes the plan, calls its own traitors, takes the bounty and loses the captive', () => {
  const game = ledBy(joint('guild', { traitors: { guild: ['umman-kudu'], ecaz: ['feyd-rautha'] } }), 'guild');
  expect(game.eventsOf('lead-named', 'spectator')).toMatchObject([{ seat: 'ecaz', lead: 'guild' }]);
  expect(game.asked).toEqual(['guild', 'harkonnen']);
  game.plans({ harkonnen: UMMAN }).act('guild', { type: 'call-traitor' });
  expect([game.spice('guild'), game.spice('ecaz')]).toEqual([6, 12]);

  const lost = ledBy(joint('guild', { rules: 'advanced', traitors: { ecaz: ['feyd-rautha'] } }), 'guild');
  lost.plans({ harkonnen: { leader: 'feyd-rautha', dial: 3 } }).act('harkonnen', { type: 'capture' });
  expect(lost.eventsOf('leader-drawn')).toEqual([{ from: 'guild' }]);
});

test('ECAZ-39 the other ally helps through its alliance power, and not with the Kwisatz Haderach', () => {
  const game = ledBy(joint('atreides', { rules: 'advanced', pieces: { battleLosses: 7 } }), 'ecaz');
  expect(game.actions('atreides')).toContain('prescience');
  game
    .until('plan/plan')
    .refusal('ecaz', { type: 'plan', leader: 'sanya-ecaz', dial: 0, kwisatzHaderach: true }, 'field-not-open');
});

test("ECAZ-40 ECAZ-41 ECAZ-43, Example 20.4: Ecaz dials and pays for the ally's forces, and adds half its own", () => {
  const game = ledBy(joint('guild', { rules: 'advanced' }), 'ecaz');
  expect(game.options('ecaz', { type: 'plan', leader: 'sanya-ecaz', weapon: null, defense: null }).at(-1)).toBe(4);
  expect(game.eventsOf('forces-added', 'spectator')).toEqual([{ forces: 3 }]);
  game.plans({ ecaz: SANYA, harkonnen: UMMAN });
  expect([totals(game), left(game, 'guild')]).toEqual([
    [9, 1],
    [2, 2],
  ]);
  expect(game.eventsOf('support-paid')).toEqual([{ seat: 'ecaz', amount: 2 }]);
});

test("ECAZ-40 the ally's forces keep their own values", () => {
  const game = joint('fremen', { rules: 'advanced', forces: { fremen: { arrakeen: { regular: 1, elite: 2 } } } });
  ledBy(game, 'ecaz').plans({ ecaz: { leader: 'sanya-ecaz', dial: 5 }, harkonnen: UMMAN });
  expect([totals(game)[0], ...left(game, 'fremen')]).toEqual([12, 2, 0]);
});

test("ECAZ-40 a leading Ecaz alone is shown its ally's No-Field token, and may dial its forces", () => {
  const table: More = { forces: { richese: {} }, pieces: { noField: { value: 3, location: 'arrakeen:10' } } };
  const game = ledBy(joint('richese', table), 'ecaz').until('plan/plan');
  expect(game.eventsOf('no-field-shown', 'ecaz')).toEqual([{ value: 3 }]);
  expect(game.eventsOf('no-field-shown', 'harkonnen')).toEqual([]);
  game.plans({ ecaz: { leader: 'sanya-ecaz', dial: 3 }, harkonnen: UMMAN });
  expect([totals(game)[0], game.tanks('richese')]).toEqual([10, 3]);
  expect(ledBy(joint('richese', table), 'richese').eventsOf('no-field-shown')).toEqual([]);
});

test('ECAZ-41 the half is worked out afresh for each battle', () => {
  const game = joint('guild', {
    forces: {
      ecaz: { 'old-gap:10': 5 },
      guild: { 'old-gap:10': 1 },
      harkonnen: { 'old-gap:10': 1 },
      emperor: { 'old-gap:10': 1 },
    },
    factions: ['guild', 'harkonnen', 'ecaz', 'emperor'],
  });
  game.act('guild', { type: 'choose-battle', territory: 'old-gap', opponent: 'harkonnen' });
  ledBy(ledBy(game, 'guild').plans({ harkonnen: UMMAN }), 'guild');
  expect(game.eventsOf('forces-added')).toEqual([{ forces: 3 }, { forces: 1 }]);
});

test.each([
  [['guild', 'harkonnen', 'ecaz'], 'ecaz'],
  [['harkonnen', 'guild', 'ecaz'], 'harkonnen'],
] as const)('ECAZ-42, Example 20.6: in the storm order %s a tie goes to %s', (factions, winner) => {
  const game = ledBy(joint('guild', { factions: [...factions] }), 'ecaz');
  game.plans({ ecaz: { leader: 'sanya-ecaz' }, harkonnen: { leader: 'feyd-rautha', dial: 1 } });
  expect([totals(game), game.eventsOf('battle-resolved')[0]!.winner]).toEqual([[7, 7], winner]);
});

test('ECAZ-43 a win by a traitor costs neither ally a force', () => {
  const game = ledBy(joint('guild', { traitors: { ecaz: ['umman-kudu'] } }), 'ecaz');
  game.plans({ ecaz: { dial: 3 }, harkonnen: UMMAN }).act('ecaz', { type: 'call-traitor' });
  expect(left(game, 'guild')).toEqual([5, 4]);
});

test('ECAZ-43 Ecaz chooses the sectors that its half is lost from', () => {
  const forces = {
    ecaz: { 'old-gap:9': 2, 'old-gap:10': 2 },
    guild: { 'old-gap:10': 1 },
    harkonnen: { 'old-gap:10': 1 },
  };
  const game = ledBy(joint('guild', { forces }), 'guild').plans({ harkonnen: UMMAN });
  game.refusal('ecaz', { type: 'lose-forces', forces: { 'old-gap:9/regular': 1 } }, 'out-of-range');
  game.act('ecaz', { type: 'lose-forces', forces: { 'old-gap:9/regular': 2 } });
  expect([game.forces('ecaz', 'old-gap:10'), game.tanks('ecaz')]).toEqual([2, 2]);
});

test('ECAZ-44 a defeat, or two traitors, costs both all their forces', () => {
  expect(left(ledBy(joint('guild'), 'ecaz').plans({ harkonnen: { dial: 6 } }), 'guild')).toEqual([0, 0]);
  const game = ledBy(joint('guild', { traitors: { ecaz: ['feyd-rautha'], harkonnen: ['sanya-ecaz'] } }), 'ecaz');
  game.plans({}).act('ecaz', { type: 'call-traitor' }).act('harkonnen', { type: 'call-traitor' });
  expect([game.tanks('ecaz'), game.tanks('guild')]).toEqual([5, 4]);
});

test('ECAZ-45 under an Ecaz lead the Ixians still trade suboids, and Atreides losses still count', () => {
  const ixians = joint('ixians', { forces: { ixians: { arrakeen: { regular: 1, elite: 1 } } } });
  ledBy(ixians, 'ecaz').plans({ ecaz: { dial: 2 }, harkonnen: UMMAN });
  ixians.act('ixians', { type: 'exchange-suboids', forces: { 'arrakeen:10/regular': 1 } });
  expect([ixians.forces('ixians', 'arrakeen', 'elite'), ixians.tanks('ixians', 'regular')]).toEqual([1, 1]);

  const atreides = ledBy(joint('atreides', { rules: 'advanced' }), 'ecaz').plans({ ecaz: SANYA, harkonnen: UMMAN });
  expect(battleLosses.of(atreides.view('atreides').secrets!)).toBe(2);
});

test.each([
  ['guild', ['guild', 'harkonnen', 'ecaz', 'tleilaxu']],
  ['tleilaxu', ['tleilaxu', 'harkonnen', 'ecaz']],
] as const)('ECAZ-46 a Face Dancer sends Ecaz and %s home, and may replace them all', (ally, factions) => {
  const game = ledBy(joint(ally, { factions: [...factions], traitors: { tleilaxu: ['sanya-ecaz', 'blin'] } }), 'ecaz');
  game.plans({ ecaz: { leader: 'sanya-ecaz', dial: 1 }, harkonnen: UMMAN });
  game.act('tleilaxu', { type: 'reveal-face-dancer' });
  expect([...left(game, ally), game.reserves('ecaz'), game.reserves(ally)]).toEqual([0, 0, 17, 19]);
  expect(game.prompt('tleilaxu')!.args).toEqual({ most: 5 });
});

test.each([
  ['wins', UMMAN, [3, 4]],
  ['loses', { leader: 'feyd-rautha', dial: 1 }, [0, 0]],
])('ECAZ-60, Example 20.5: after Karama the lead dials its own forces alone, and %s', (_, harkonnen, survivors) => {
  const game = ledBy(joint('guild', { rules: 'advanced', hands: { harkonnen: ['karama'] } }), 'ecaz');
  cancel(game, 'harkonnen', 'occupy').plans({ ecaz: SANYA, harkonnen });
  expect([totals(game)[0], left(game, 'guild')]).toEqual([6, survivors]);
});

test('ECAZ-60 after Karama an ally that leads gets nothing from Ecaz, which loses nothing', () => {
  const game = cancel(ledBy(joint('guild', { hands: { harkonnen: ['karama'] } }), 'guild'), 'harkonnen', 'occupy');
  game.plans({ guild: { leader: 'staban-tuek', dial: 1 }, harkonnen: UMMAN });
  expect([totals(game)[0], ...left(game, 'guild')]).toEqual([6, 5, 3]);
});

test('a save in which the joint side is not Ecaz and its ally is refused', () => {
  const error = loadError(ledBy(joint('guild'), 'ecaz'), ({ table }) => {
    table.factions.ecaz!.ally = table.factions.guild!.ally = null;
  });
  expect(error).toMatch(/only Ecaz and its ally/);
});

const duel = (ecaz: Record<string, unknown>, harkonnen: Record<string, unknown>, more: More = {}) =>
  play({
    rules: 'advanced',
    factions: ['harkonnen', 'ecaz'],
    phase: 'battle',
    forces: { ecaz: { arrakeen: 5 }, harkonnen: { arrakeen: 5 } },
    hands: { ecaz: ['karama', 'shield', 'crysknife', 'baliset'], harkonnen: ['cheap-hero', 'chaumas'] },
    ...more,
  }).plans({
    ecaz: { leader: 'bindikk-narvi', dial: 3, spice: 3, ...ecaz },
    harkonnen: { leader: 'feyd-rautha', dial: 2, spice: 2, ...harkonnen },
  });

test('ECAZ-52, Example 20.11: the difference between the leaders is added, and costs no forces or spice', () => {
  const game = duel({}, {}).act('ecaz', { type: 'add-difference' });
  expect([totals(game), game.forces('ecaz', 'arrakeen')]).toEqual([[8, 9], 2]);
  expect(game.eventsOf('support-paid')).toContainEqual({ seat: 'ecaz', amount: 3 });
  expect([game.table.factions.ecaz!.specialKaramaUsed, game.table.discarded]).toEqual([true, ['karama']]);
});

test('ECAZ-52 it stands if the leader dies, allows a Worthless card, and is 0 against Zoal', () => {
  expect(totals(duel({ weapon: 'baliset' }, { weapon: 'chaumas' }).act('ecaz', { type: 'add-difference' }))).toEqual([
    8, 7,
  ]);
  const game = play({
    rules: 'advanced',
    factions: ['tleilaxu', 'ecaz'],
    phase: 'battle',
    forces: { ecaz: { arrakeen: 5 }, tleilaxu: { arrakeen: 5 } },
    hands: { ecaz: ['karama'] },
  }).plans({ tleilaxu: { leader: 'zoal' }, ecaz: { leader: 'sanya-ecaz' } });
  expect(totals(game.act('ecaz', { type: 'add-difference' }))).toEqual([4, 4]);
});

test.each([
  ['a weapon', { weapon: 'crysknife' }, {}],
  ['a defense', { defense: 'shield' }, {}],
  ['a Cheap Hero against it', {}, { leader: 'cheap-hero' }],
])('ECAZ-52 it cannot be used with %s', (_, ecaz, harkonnen) => {
  expect(duel(ecaz, harkonnen).eventsOf('battle-resolved')).toHaveLength(1);
});
