import { expect, test } from 'vitest';
import { scenario } from '../api/scenario.js';
import { battleIn, cardsFor, gained, hide, result, type More, type PlanFields } from '../testing/battles.js';
import { shipIn } from '../testing/entries.js';
import { play, type TestTable } from '../testing/table.js';
import { strongholdCards } from './stronghold-cards.js';

const HMS = 'hidden-mobile-stronghold';
const RULES: More = { rules: 'advanced', modules: ['stronghold-cards'] };
const held = (game: TestTable) => strongholdCards.of(game.view('spectator').table);
const afterTheTurn = (more: More) =>
  play({ ...RULES, factions: ['guild', 'emperor'], phase: 'mentat', ...more }).until('storm/dial');

/** The Guild holds the card of the place where it fights. */
function holding(place: string, more: More = {}): TestTable {
  const modules: More['modules'] = ['stronghold-cards', 'ixian-cards', ...(more.modules ?? [])];
  return battleIn(place, {
    ...RULES,
    ...more,
    modules,
    pieces: { strongholdCards: { [place]: 'guild' }, ...more.pieces },
  });
}

/** Staban Tuek (5) against Caid (3). */
function duel(place: string, own: PlanFields, enemy: PlanFields, more: More = {}): TestTable {
  const game = holding(place, { hands: { guild: cardsFor(own), emperor: cardsFor(enemy) }, ...more });
  return game.plans({ guild: own, emperor: { leader: 'caid', ...enemy } });
}
const survives = (game: TestTable) => !game.finishBattle().leader('staban-tuek').dead;

test('HOLD-1 nobody has a card in turn 1, Jacurutu Sietch has none, and the Basic game refuses the module', () => {
  const game = play({
    ...RULES,
    modules: ['stronghold-cards', 'discoveries'],
    factions: ['guild', 'emperor'],
    turn: 1,
    phase: 'movement',
    forces: { guild: { arrakeen: 1, 'jacurutu-sietch': 1 } },
    pieces: { discoveries: { sites: { 'jacurutu-sietch': 'meridian:2' } } },
  });
  expect(held(game)).toEqual({});
  expect(held(game.until('storm/dial'))).toEqual({ arrakeen: 'guild' });
  expect(() => scenario({ ...RULES, rules: 'basic', factions: ['guild', 'emperor'] })).toThrow(/advanced/i);
});

test('HOLD-2 HOLD-3 HOLD-16 a card goes to the only faction there, even in the storm or as a No-Field, or is set aside', () => {
  const game = afterTheTurn({
    factions: ['guild', 'emperor', 'richese', 'ixians'],
    storm: 10,
    forces: { guild: { arrakeen: 1, [HMS]: 1, 'sietch-tabr': 1 }, emperor: { 'sietch-tabr': 1 } },
    pieces: {
      strongholdCards: { 'tueks-sietch': 'guild', 'sietch-tabr': 'guild' },
      noField: { value: 0, location: 'carthag:11' },
    },
  });
  expect(held(game)).toEqual({ arrakeen: 'guild', [HMS]: 'guild', carthag: 'richese' });
});

test('HOLD-3, Example 34.8: advisors are ignored, and Ecaz controls what it shares with its ally', () => {
  const game = play({
    ...RULES,
    factions: ['fremen', 'bene-gesserit', 'ecaz', 'guild'],
    phase: 'mentat',
    alliances: [['ecaz', 'guild']],
    forces: {
      fremen: { 'sietch-tabr': 1 },
      'bene-gesserit': { 'sietch-tabr': { advisor: 1 } },
      ecaz: { carthag: 1 },
      guild: { carthag: 1 },
    },
  }).until('bidding/bid');
  expect(held(game)).toEqual({ 'sietch-tabr': 'fremen', carthag: 'ecaz' });
});

test('HOLD-2 HOLD-4, Example 34.1: the holder keeps the advantage for a turn in which it left, and the newcomer has none', () => {
  const game = afterTheTurn({
    factions: ['atreides', 'harkonnen'],
    turn: 1,
    forces: { atreides: { arrakeen: 2, carthag: 1 }, harkonnen: { carthag: 1 } },
  });
  game.actWhenAsked('atreides', {
    type: 'move',
    from: 'arrakeen',
    to: 'imperial-basin:10',
    forces: { 'arrakeen:10/regular': 2 },
  });
  expect(held(game)).toEqual({ arrakeen: 'atreides' });

  const back = play({
    ...RULES,
    factions: ['harkonnen', 'atreides'],
    phase: 'movement',
    pieces: { strongholdCards: held(game) },
  });
  shipIn(shipIn(back, 'harkonnen', 'arrakeen', 2), 'atreides', 'arrakeen', 2);
  back.plans({ atreides: { dial: 2, spice: 2 }, harkonnen: { dial: 2, spice: 2 } }).finishBattle();
  expect(back.eventsOf('support-paid')).toEqual([{ seat: 'harkonnen', amount: 2 }]);
});

test('HOLD-5 ECAZ-39 a card works only in its own stronghold, and only for the lead', () => {
  const paid = (game: TestTable) => game.finishBattle().eventsOf('support-paid').length > 0;
  const SUPPORT = { dial: 2, spice: 2 };
  expect(paid(duel('carthag', SUPPORT, {}, { pieces: { strongholdCards: { arrakeen: 'guild' } } }))).toBe(true);
  const joint = (lead: 'guild' | 'ecaz') =>
    holding('arrakeen', {
      factions: ['guild', 'emperor', 'ecaz'],
      alliances: [['guild', 'ecaz']],
      forces: { ecaz: { arrakeen: 1 } },
    })
      .actWhenAsked('ecaz', { type: 'name-lead', lead })
      .plans({ [lead]: SUPPORT });
  expect([paid(joint('guild')), paid(joint('ecaz'))]).toEqual([false, true]);
});

test('HOLD-6 HOLD-7, Example 34.2: the bank pays the first 2 of support, and they count toward the share of CHOAM', () => {
  const game = duel(
    'arrakeen',
    { dial: 5, spice: 5 },
    {},
    { factions: ['guild', 'emperor', 'choam'], spice: { guild: 3 } },
  ).finishBattle();
  expect([game.eventsOf('support-paid'), gained(game, 'choam', 'CHOAM-37')]).toEqual([
    [{ seat: 'guild', amount: 3 }],
    2,
  ]);
  const poor = hide(
    holding('arrakeen', {
      modules: ['leader-skills'],
      spice: { guild: 1 },
      pieces: { skills: { 'spice-banker': 'staban-tuek' } },
    }),
  );
  const plan = { type: 'plan', leader: 'staban-tuek' };
  poor.until('plan/plan').refusal('guild', { ...plan, dial: 4, spice: 4 }, 'out-of-range');
  poor.refusal('guild', { ...plan, dial: 3, spice: 3, bankerSpice: 1 }, 'cannot-pay');
  poor.plans({ guild: { dial: 1, spice: 1, bankerSpice: 1 } }).finishBattle();
  expect(poor.eventsOf('support-paid')).toEqual([{ seat: 'guild', amount: 1 }]);
});

test.each([
  ['HOLD-8, Example 34.3: a Shield', { weapon: 'crysknife', defense: 'shield' }, 'chaumas', true],
  ['HOLD-8 Weirding Way', { weapon: 'crysknife', defense: 'weirding-way' }, 'chaumas', true],
  ['HOLD-8 a Worthless card', { defense: 'kulon' }, 'chaumas', false],
  ['HOLD-9, Example 34.3: a Shield beside Gom Jabbar', { weapon: 'gom-jabbar', defense: 'shield' }, 'chaumas', false],
  ['HOLD-9 a Shield beside an unused Poison Tooth', { weapon: 'poison-tooth', defense: 'shield' }, 'chaumas', false],
  ['HOLD-9 a Shield beside Chemistry', { weapon: 'chemistry', defense: 'shield' }, 'chaumas', false],
  ['HOLD-9 a Shield beside Mirror Weapon', { weapon: 'mirror-weapon', defense: 'shield' }, 'chaumas', false],
  ['HOLD-10 a Shield against Poison Blade', { defense: 'shield' }, 'poison-blade', true],
  ['HOLD-10 a Shield against a Lasgun', { defense: 'shield' }, 'lasgun', false],
])('HOLD-9, Example 34.3: what survives in Carthag (%s)', (_, own, weapon, lives) => {
  expect(survives(duel('carthag', own, { weapon }, { factions: ['guild', 'emperor', 'richese'] }))).toBe(lives);
});

test("HOLD-8 HOLD-10 SKILL-17 SKILL-27 a Diplomat's copy gains it, Poison Tooth beats it, and it is no Snooper to a skill", () => {
  const skilled = (skills): More => ({ modules: ['leader-skills'], pieces: { skills } });
  const diplomat = (holder: string) =>
    duel(
      'carthag',
      { defense: 'kulon' },
      { weapon: 'chaumas', defense: 'shield' },
      {
        modules: ['leader-skills'],
        pieces: { skills: { diplomat: 'guild-rep' }, strongholdCards: { carthag: holder } },
      },
    ).act('guild', { type: 'copy-defense', card: 'kulon' });
  expect([survives(diplomat('guild')), survives(diplomat('emperor'))]).toEqual([true, false]);
  expect(
    survives(
      duel('carthag', { defense: 'shield' }, { weapon: 'poison-tooth' }).act('emperor', { type: 'use-poison-tooth' }),
    ),
  ).toBe(false);
  expect(
    result(duel('carthag', { defense: 'shield' }, { weapon: 'chaumas' }, skilled({ 'killer-medic': 'guild-rep' })))
      .totals[0],
  ).toBe(5);
});

test('HOLD-11, Example 34.4: the holder wins a tie as defender, against Juice of Sapho and under Stone Burner', () => {
  const tie = (more: More) => duel('habbanya-sietch', { dial: 1 }, { leader: 'hasimir-fenring' }, more);
  expect(result(tie({ factions: ['emperor', 'guild'] }))).toEqual({ winner: 'guild', totals: [6, 6] });
  const sapho = tie({ factions: ['guild', 'emperor', 'richese'], hands: { emperor: ['juice-of-sapho'] } });
  expect(result(sapho.act('emperor', { type: 'juice-of-sapho', effect: 'aggressor' })).winner).toBe('guild');
  const burnt = duel('habbanya-sietch', {}, { weapon: 'stone-burner' }, { factions: ['emperor', 'guild', 'richese'] });
  expect(result(burnt).winner).toBe('guild');
  expect(result(duel('habbanya-sietch', { defense: 'shield' }, { weapon: 'lasgun' })).winner).toBeNull();
});

test("HOLD-12, Example 34.5: a winner takes the opponent's dial, rounded down, besides the bounty", () => {
  const spoils = (game: TestTable) => gained(game.finishBattle(), 'guild', 'HOLD-12');
  const game = duel('sietch-tabr', { weapon: 'crysknife' }, { dial: 4.5, spice: 4 });
  expect([spoils(game), game.spice('guild')]).toEqual([4, 5 + 7]);
  expect(spoils(duel('sietch-tabr', {}, { dial: 3 }))).toBe(0);
  expect(
    spoils(duel('sietch-tabr', { dial: 3 }, { dial: 1, weapon: 'reinforcements' }, { modules: ['ecaz-cards'] })),
  ).toBe(1);
  expect(
    spoils(
      duel('sietch-tabr', {}, { dial: 3 }, { traitors: { guild: ['caid'] } }).act('guild', { type: 'call-traitor' }),
    ),
  ).toBe(3);
  const pair: More = {
    factions: ['guild', 'emperor', 'ecaz'],
    alliances: [['emperor', 'ecaz']],
    forces: { ecaz: { 'sietch-tabr': 3 } },
  };
  const joint = holding('sietch-tabr', pair).actWhenAsked('ecaz', { type: 'name-lead', lead: 'emperor' });
  expect(spoils(joint.plans({ guild: { dial: 3 }, emperor: { leader: 'caid', dial: 1 } }))).toBe(3);
});

test('HOLD-13 HOLD-14, Example 34.6: 2 spice for each of its own Worthless cards, whatever the result', () => {
  const earned = (game: TestTable) => gained(game.finishBattle(), 'guild', 'HOLD-13');
  const game = duel('tueks-sietch', { weapon: 'baliset', defense: 'kulon' }, { dial: 3, weapon: 'jubba-cloak' });
  expect([earned(game), result(game).winner, game.hand('guild'), gained(game, 'emperor', 'HOLD-13')]).toEqual([
    4,
    'emperor',
    [],
    0,
  ]);
  expect(earned(duel('tueks-sietch', { weapon: 'kulon' }, { weapon: 'lasgun', defense: 'shield' }))).toBe(2);
  const betrayed = duel(
    'tueks-sietch',
    { weapon: 'kulon' },
    {},
    { traitors: { guild: ['caid'], emperor: ['staban-tuek'] } },
  );
  expect(earned(betrayed.act('guild', { type: 'call-traitor' }).act('emperor', { type: 'call-traitor' }))).toBe(2);
});

const mobile = (cards: string[], place = HMS) =>
  holding(place, {
    factions: ['ixians', 'emperor'],
    forces: { ixians: { [place]: 6, carthag: 1 } },
    pieces: {
      mobileStronghold: 'red-chasm:7',
      strongholdCards: Object.fromEntries([HMS, ...cards].map((card) => [card, 'ixians'])),
    },
  });
const tabrSpoils = (game: TestTable) =>
  gained(game.plans({ emperor: { leader: 'bashar', dial: 2 } }).finishBattle(), 'ixians', 'HOLD-12');

test('HOLD-15 HOLD-16, Example 34.7: the mobile stronghold borrows a card its holder has, for battles inside it', () => {
  expect([mobile(['sietch-tabr']), mobile([]), mobile(['sietch-tabr'], 'red-chasm')].map(tabrSpoils)).toEqual([
    2, 0, 0,
  ]);
  const pick = (stronghold: string) => ({ type: 'borrow-advantage', stronghold });
  const choice = () => mobile(['sietch-tabr', 'arrakeen']);
  choice().refusal('ixians', pick('carthag'), 'not-an-option');
  expect(['sietch-tabr', 'arrakeen'].map((card) => tabrSpoils(choice().act('ixians', pick(card))))).toEqual([2, 0]);
});
