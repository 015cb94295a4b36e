import { expect, test } from 'vitest';
import { battleIn, cardsFor, result, type More, type PlanFields } from '../../testing/battles.js';
import type { TestTable } from '../../testing/table.js';

const HERE = 'habbanya-sietch:17';
const [REINFORCE, HARASS] = ['reinforcements', 'harass-and-withdraw'] as const;
const CALL = { type: 'call-traitor' };
const PLAN = { type: 'plan', leader: 'staban-tuek', dial: 0 };

const battle = (more: More, place = HERE) =>
  battleIn(place, {
    hands: { guild: [REINFORCE, HARASS] },
    ...more,
    modules: ['ecaz-cards', 'ixian-cards', ...(more.modules ?? [])],
  });

/** Staban Tuek (5) against Caid (3). */
const duel = (own: PlanFields, enemy: PlanFields = {}, more: More = {}, place = HERE) =>
  battle({ hands: { guild: cardsFor(own), emperor: cardsFor(enemy) }, ...more }, place).plans({
    guild: own,
    emperor: { leader: 'caid', ...enemy },
  });

/** The Guild's forces in the battle, in reserves and in the Tanks. */
function fates(game: TestTable, place = HERE): number[] {
  game.finishBattle();
  return [game.forces('guild', place), game.reserves('guild'), game.tanks('guild')];
}

test('ECARD-2 ECARD-8 each fills either slot, behind a leader, and is neither weapon nor defense', () => {
  const game = duel({ weapon: HARASS, defense: REINFORCE }, { weapon: 'chaumas' });
  expect(result(game).totals).toEqual([2, 3]);
  expect(result(duel({ weapon: REINFORCE, defense: HARASS })).totals).toEqual([7, 3]);
  const paired = battle({ hands: { guild: [REINFORCE, 'weirding-way', 'chemistry'] } }).until('plan/plan');
  paired.refusal('guild', { ...PLAN, weapon: REINFORCE, defense: 'weirding-way' }, 'needs-partner');
  paired.refusal('guild', { ...PLAN, weapon: 'chemistry', defense: REINFORCE }, 'needs-partner');
  paired.refusal('guild', { ...PLAN, weapon: REINFORCE, defense: REINFORCE }, 'card-used-twice');
});

test('ECARD-9, Example 35.5: to Prescience the card is no weapon', () => {
  const game = battle({ factions: ['guild', 'atreides'], hands: { guild: [REINFORCE, 'chaumas'] } });
  game.actWhenAsked('atreides', { type: 'prescience', element: 'weapon' });
  expect(game.options('guild', { type: 'answer-card' })).toEqual([null, 'chaumas']);
  game.act('guild', { type: 'answer-card', answer: null }).plans({ guild: { weapon: REINFORCE } });
  expect(result(game).totals[0]).toBe(7);
});

test('ECARD-10 the Voice cannot name them, and they do not satisfy it', () => {
  const game = battle({ factions: ['guild', 'bene-gesserit'], hands: { guild: [REINFORCE, 'chaumas'] } });
  const voice = { type: 'voice', order: 'must-play' };
  game
    .playUntil(() => game.actions('bene-gesserit').includes('voice'))
    .refusal('bene-gesserit', { ...voice, entry: REINFORCE }, 'not-an-option');
  game.act('bene-gesserit', { ...voice, entry: 'poison-weapon' }).until('plan/plan');
  game.refusal('guild', { ...PLAN, weapon: REINFORCE }, 'voice');
  expect(result(game.plans({ guild: { weapon: 'chaumas', defense: REINFORCE } })).totals[0]).toBe(7);
});

test("ECARD-11 a winner by traitor keeps them unused, and Moritani's ally cannot keep one", () => {
  const game = duel({ weapon: REINFORCE, defense: HARASS }, {}, { traitors: { guild: ['caid'] } }).act('guild', CALL);
  game.act('guild', { type: 'keep-cards', cards: [REINFORCE, HARASS] });
  expect([fates(game), game.hand('guild').length]).toEqual([[6, 14, 0], 2]);
  const ally = duel(
    { weapon: REINFORCE, defense: 'shield' },
    { dial: 6 },
    { factions: ['guild', 'emperor', 'moritani'], alliances: [['guild', 'moritani']] },
  );
  ally.playUntil(() => ally.actions('guild').includes('keep-card'));
  expect(ally.options('guild', { type: 'keep-card' })).toEqual(['shield']);
});

test('ECARD-12 ECARD-13 Reinforcements needs 3 in reserves, and is paid before forces withdraw', () => {
  const short = battle({ tanks: { guild: 12 } }).until('plan/plan');
  short.refusal('guild', { ...PLAN, weapon: REINFORCE, defense: HARASS }, 'too-few-reserves');
  const game = duel({ weapon: REINFORCE, defense: HARASS }, {}, { tanks: { guild: 11 } });
  expect(fates(game)).toEqual([0, 6, 14]);
  const told = game.events.map(({ rule }) => rule);
  expect(told.filter((rule) => ['ECARD-15', 'ECARD-17', 'BATTLE-25'].includes(rule))).toEqual([
    'ECARD-15',
    'ECARD-17',
    'BATTLE-25',
  ]);
});

test('ECARD-13 the forces under a No-Field token are not to spare', () => {
  const start = (value: number) =>
    battle({
      factions: ['richese', 'guild'],
      forces: { richese: {} },
      tanks: { richese: 14 },
      hands: { richese: [REINFORCE] },
      pieces: { noField: { value, location: HERE } },
    }).until('plan/plan');
  const plan = { type: 'plan', leader: 'ein-calimar', dial: 0, weapon: REINFORCE };
  start(5).refusal('richese', plan, 'too-few-reserves');
  expect(start(3).plans({ richese: plan }).finishBattle().forces('richese', HERE)).toBe(3);
});

test('ECARD-11 ECARD-14 ECARD-15, Example 35.4: 2 more for 3 reserves, and a winner discards it', () => {
  const more: More = { rules: 'advanced', forces: { guild: { [HERE]: 4 } }, tanks: { guild: 11 } };
  const game = duel({ leader: 'master-bewt', dial: 2, spice: 2, weapon: REINFORCE }, {}, more);
  expect([result(game).totals[0], fates(game), game.state.hidden.discard]).toEqual([7, [2, 2, 11 + 5], [REINFORCE]]);
});

test('ECARD-14 it does nothing under a Stone Burner', () => {
  expect(
    result(
      duel({ dial: 1, weapon: REINFORCE }, { weapon: 'stone-burner' }, { factions: ['guild', 'emperor', 'richese'] }),
    ).totals,
  ).toEqual([5, 6]);
});

test('ECARD-15 the player picks the kinds, pays even when betrayed, and the three are not battle losses', () => {
  const emperor = duel({}, { weapon: REINFORCE }, { rules: 'advanced', traitors: { guild: ['caid'] } }).act(
    'guild',
    CALL,
  );
  emperor
    .act('emperor', { type: 'lose-forces', forces: { 'reserves/regular': 1, 'reserves/elite': 2 } })
    .finishBattle();
  expect([emperor.tanks('emperor', 'regular'), emperor.tanks('emperor', 'elite')]).toEqual([7, 2]);
  const atreides = battle({
    rules: 'advanced',
    factions: ['atreides', 'guild'],
    hands: { atreides: [REINFORCE] },
    pieces: { battleLosses: 6 },
  });
  atreides.plans({ atreides: { weapon: REINFORCE } }).finishBattle();
  expect([atreides.tanks('atreides'), atreides.eventsOf('kwisatz-haderach-awakened')]).toEqual([3, []]);
});

test('ECARD-17 ECARD-19, Example 35.6: undialed forces go home, win or lose, unless a traitor is called', () => {
  const harass = (enemy: PlanFields, traitors = {}) =>
    duel({ dial: 3, defense: HARASS }, enemy, { forces: { guild: { [HERE]: 8 } }, traitors });
  expect([fates(harass({})), fates(harass({ dial: 6 }))]).toEqual([
    [0, 17, 3],
    [0, 17, 3],
  ]);
  const betrayed = harass({}, { emperor: ['staban-tuek'] }).act('emperor', CALL);
  const both = harass({}, { emperor: ['staban-tuek'], guild: ['caid'] })
    .act('emperor', CALL)
    .act('guild', CALL);
  expect([fates(betrayed), fates(both), betrayed.state.hidden.discard]).toEqual([[0, 12, 8], [0, 12, 8], [HARASS]]);
});

test('ECARD-18, Example 35.7: the forces that make up the dial stay, and the player says which if it is in doubt', () => {
  expect(fates(duel({ dial: 2, spice: 1, weapon: HARASS }, {}, { rules: 'advanced' }))).toEqual([0, 17, 3]);
  const mixed = duel(
    {},
    { dial: 1, weapon: HARASS },
    { rules: 'advanced', forces: { emperor: { [HERE]: { regular: 3, elite: 1 } } } },
  );
  mixed.actWhenAsked('emperor', { type: 'name-dialed', forces: { regular: 2 } }).finishBattle();
  expect([mixed.tanks('emperor', 'regular'), mixed.tanks('emperor', 'elite')]).toEqual([2, 0]);
  const spread = duel(
    { dial: 1, weapon: HARASS },
    {},
    { forces: { guild: { 'old-gap:9': 2, 'old-gap:10': 2 } } },
    'old-gap:10',
  );
  spread.refusal('guild', { type: 'withdraw-forces', forces: { 'old-gap:9/regular': 2 } }, 'out-of-range');
  spread.act('guild', { type: 'withdraw-forces', forces: { 'old-gap:9/regular': 2, 'old-gap:10/regular': 1 } });
  expect(fates(spread, 'old-gap')).toEqual([0, 19, 1]);
});

test('ECARD-20 withdrawn forces escape an explosion and a Face Dancer, and still count for a Stone Burner', () => {
  expect(fates(duel({ dial: 1, weapon: HARASS, defense: 'shield' }, { weapon: 'lasgun' }))).toEqual([0, 19, 1]);
  const burnt = duel(
    { dial: 1, weapon: HARASS },
    { dial: 2, weapon: 'stone-burner' },
    { factions: ['guild', 'emperor', 'richese'] },
  );
  expect(result(burnt).totals).toEqual([5, 4]);
  const danced = duel(
    { weapon: HARASS },
    {},
    { factions: ['guild', 'emperor', 'tleilaxu'], traitors: { tleilaxu: ['staban-tuek'] } },
  );
  danced.actWhenAsked('tleilaxu', { type: 'reveal-face-dancer' });
  expect([danced.actions('tleilaxu').includes('replace-forces'), fates(danced)]).toEqual([false, [0, 20, 0]]);
});

const ledByEcaz = (hand: More['hands'], more: More = {}) =>
  battle({
    factions: ['guild', 'emperor', 'ecaz'],
    alliances: [['guild', 'ecaz']],
    forces: { guild: { [HERE]: 4 }, ecaz: { [HERE]: 5 } },
    hands: hand,
    ...more,
  }).actWhenAsked('ecaz', { type: 'name-lead', lead: 'ecaz' });

test("ECARD-21 ECARD-15 ECAZ-45, Example 35.8: in a joint battle both cards reach only the lead's forces", () => {
  const game = ledByEcaz({ ecaz: [HARASS] })
    .plans({ ecaz: { dial: 1, weapon: HARASS }, emperor: { dial: 6 } })
    .finishBattle();
  expect([game.reserves('ecaz'), game.tanks('ecaz'), game.tanks('guild')]).toEqual([17, 3, 4]);
  const won = ledByEcaz({ ecaz: [REINFORCE] })
    .plans({ ecaz: { weapon: REINFORCE } })
    .finishBattle();
  expect([won.reserves('ecaz'), won.reserves('guild')]).toEqual([12, 16]);
});

test("ECAZ-52 these cards leave Ecaz unarmed, and a Diplomat's copy does not", () => {
  const ADD = { type: 'add-difference' };
  const start = (more: More) => battle({ rules: 'advanced', factions: ['ecaz', 'emperor'], ...more });
  const game = start({ hands: { ecaz: ['karama', REINFORCE, HARASS] } }).plans({
    ecaz: { weapon: REINFORCE, defense: HARASS },
  });
  expect(result(game.act('ecaz', ADD)).totals).toEqual([4 + 2 + 2, 6]);
  const diplomat = () =>
    start({
      modules: ['leader-skills'],
      hands: { ecaz: ['karama', 'kulon'], emperor: ['shield'] },
      pieces: { skills: { diplomat: 'bindikk-narvi' } },
    })
      .plans({ ecaz: { weapon: 'kulon' }, emperor: { defense: 'shield' } })
      .until('diplomat/copy');
  expect(diplomat().pass('ecaz').actions('ecaz')).toContain(ADD.type);
  expect(diplomat().act('ecaz', { type: 'copy-defense', card: 'kulon' }).actions('ecaz')).not.toContain(ADD.type);
});

const JUNCTION = 'world:junction';
const atJunction = (more: More) =>
  battle({ modules: ['homeworlds'], forces: { guild: {}, emperor: { [JUNCTION]: 6 } }, ...more }, JUNCTION).until(
    'plan/plan',
  );

test('ECARD-16 an invader can withdraw from a Homeworld, and its native cannot', () => {
  atJunction({}).refusal('guild', { ...PLAN, weapon: HARASS }, 'at-home');
  const game = atJunction({ hands: { emperor: [HARASS] } })
    .plans({ emperor: { dial: 1, weapon: HARASS } })
    .finishBattle();
  expect([game.reserves('emperor'), game.tanks('emperor')]).toEqual([19, 1]);
});

test('ECARD-13 on its own Homeworld, the forces a player dials are not to spare', () => {
  const game = atJunction({ tanks: { guild: 15 } });
  game.refusal('guild', { ...PLAN, dial: 3, weapon: REINFORCE }, 'too-few-reserves');
  expect(
    game
      .plans({ guild: { dial: 2, weapon: REINFORCE } })
      .finishBattle()
      .tanks('guild'),
  ).toBe(20);
});
