import { expect, test } from 'vitest';
import { cardsFor, gained, hide, result, skilledBattle, type More, type PlanFields } from '../../testing/battles.js';
import { worldsFor } from '../../testing/richese.js';
import type { TestTable } from '../../testing/table.js';
import { battleLosses } from '../../factions/atreides/kwisatz-haderach.js';
import { skilledLeaders } from './skills.js';

const HERE = 'habbanya-sietch:17';
const ALL_CARDS: More = { factions: ['guild', 'emperor', 'richese'], modules: ['ixian-cards', 'ecaz-cards'] };

/** Staban Tuek (5) has the skill and fights, unless the plan names another leader. The enemy's leader is Bashar (2). */
function duel(skill: string, own: PlanFields, enemy: PlanFields = {}, more: More = {}, place?: string): TestTable {
  const hands = { guild: cardsFor(own), emperor: cardsFor(enemy) };
  const game = skilledBattle({ [skill]: 'staban-tuek' }, { ...ALL_CARDS, hands, ...more }, place);
  return (own.leader ? game : hide(game)).plans({ guild: own, emperor: { leader: 'bashar', ...enemy } });
}
const total = (...args: Parameters<typeof duel>) => result(duel(...args)).totals[0];
const REP = { leader: 'guild-rep' };

test('SKILL-4 SKILL-8 SKILL-13, Example 33.1: +1 face up, nothing hidden, +3 in person, and the card dies with him', () => {
  const fight = (hidden: boolean, leader: string, guild = {}) => {
    const game = skilledBattle(
      { 'swordmaster-of-ginaz': 'gurney-halleck' },
      { factions: ['atreides', 'guild'], hands: { atreides: ['crysknife'], guild: ['chaumas'] } },
    );
    return (hidden ? hide(game, 'atreides') : game).plans({ atreides: { leader, weapon: 'crysknife' }, guild });
  };
  const killed = fight(true, 'gurney-halleck', { weapon: 'chaumas' });
  const games = [fight(false, 'duncan-idaho'), fight(true, 'duncan-idaho'), fight(true, 'gurney-halleck'), killed];
  expect(games.map((game) => result(game).totals[0])).toEqual([3, 2, 7, 0]);
  expect(skilledLeaders.of(killed.table)).toEqual({});
});

test('SKILL-8 a face-up skill works though the leader played dies, and a skilled leader that dies saves nobody', () => {
  const lost = (plan) =>
    duel('suk-graduate', { dial: 4, ...plan }, { weapon: 'chaumas' })
      .finishBattle()
      .tanks('guild');
  expect([lost(REP), lost({})]).toEqual([3, 4]);
});

test.each([
  ['SKILL-13 a Cheap Hero', 'warmaster', { leader: 'cheap-hero', weapon: 'kulon' }, {}, 1],
  ['SKILL-14 two Worthless cards', 'warmaster', { weapon: 'kulon', defense: 'baliset' }, {}, 8],
  ['SKILL-14 no Worthless card', 'warmaster', { defense: 'shield' }, { weapon: 'kulon' }, 5],
  ['SKILL-15 a poison weapon', 'master-of-assassins', { weapon: 'chaumas' }, { defense: 'snooper' }, 8],
  ['SKILL-15 Poison Blade', 'master-of-assassins', { weapon: 'poison-blade' }, {}, 8],
  ['SKILL-15 Chemistry as the weapon', 'master-of-assassins', { weapon: 'chemistry', defense: 'shield' }, {}, 8],
  ['SKILL-15 Chemistry as the defense', 'master-of-assassins', { defense: 'chemistry' }, {}, 5],
  ['SKILL-15 an unused Poison Tooth', 'master-of-assassins', { weapon: 'poison-tooth' }, {}, 8],
  [
    'SKILL-15 Mirror Weapon',
    'master-of-assassins',
    { weapon: 'mirror-weapon', defense: 'snooper' },
    { weapon: 'chaumas' },
    8,
  ],
  ['SKILL-16 Weirding Way as the weapon', 'swordmaster-of-ginaz', { weapon: 'weirding-way' }, {}, 8],
  ['SKILL-16 a Lasgun', 'swordmaster-of-ginaz', { weapon: 'lasgun' }, {}, 5],
  ['SKILL-17 Shield Snooper', 'killer-medic', { defense: 'shield-snooper' }, {}, 8],
  ['SKILL-17 Chemistry', 'killer-medic', { ...REP, defense: 'chemistry' }, {}, 2],
  ['SKILL-17 a Shield', 'killer-medic', { defense: 'shield' }, {}, 5],
  ['SKILL-18 a Shield', 'prana-bindu-adept', { defense: 'shield' }, {}, 8],
  ['SKILL-18 Weirding Way as the defense', 'prana-bindu-adept', { weapon: 'chaumas', defense: 'weirding-way' }, {}, 8],
  ['SKILL-18 Weirding Way as the weapon', 'prana-bindu-adept', { weapon: 'weirding-way' }, {}, 5],
  ['SKILL-20 in person', 'mentat', {}, {}, 7],
  ['SKILL-20 face up', 'mentat', REP, {}, 1],
  ['SKILL-12 Artillery Strike', 'mentat', { dial: 1, defense: 'shield' }, { weapon: 'artillery-strike' }, 1],
  ['SKILL-45 a Special card', 'planetologist', { weapon: 'hajr' }, {}, 7],
  ['SKILL-46 Mirror Weapon copies nothing', 'planetologist', { weapon: 'hajr' }, { weapon: 'mirror-weapon' }, 7],
  ['SKILL-46 Reinforcements', 'planetologist', { weapon: 'reinforcements' }, {}, 9],
  ['SKILL-46 Reinforcements in the defense slot', 'planetologist', { defense: 'reinforcements' }, {}, 7],
])('SKILL-14 SKILL-15 SKILL-16 SKILL-20 bonuses, %s: the total with %s', (_, skill, own, enemy, expected) => {
  expect(total(skill, own, enemy)).toBe(expected);
});

test('SKILL-17 a late Portable Snooper counts', () => {
  const game = duel('killer-medic', {}, {}, { hands: { guild: ['portable-snooper'] } });
  expect(result(game.actWhenAsked('guild', { type: 'portable-snooper' })).totals[0]).toBe(8);
});

test('SKILL-12 a Bureaucrat takes nothing off under Artillery Strike or Stone Burner', () => {
  expect(result(duel('bureaucrat', { defense: 'shield' }, { dial: 2, weapon: 'artillery-strike' })).totals).toEqual([
    0, 2,
  ]);
  const burnt = duel('bureaucrat', {}, { dial: 2, weapon: 'stone-burner' });
  expect(result(burnt.actWhenAsked('emperor', { type: 'stone-burner', leaders: 'spare' })).totals).toEqual([6, 4]);
});

test('SKILL-19 the opponent shows the Mentat the weapon named, or else another card, or nothing', () => {
  const start = (hand) =>
    skilledBattle({ mentat: 'staban-tuek' }, { ...ALL_CARDS, hands: { emperor: hand } }).until('mentat-skill/ask');
  const ask = (hand) => start(hand).act('guild', { type: 'ask-weapon', weapon: 'lasgun' });
  start([]).refusal('guild', { type: 'ask-weapon', weapon: 'chemistry' }, 'not-an-option');
  expect(ask(['shield', 'lasgun']).options('emperor', { type: 'show-card' })).toEqual(['lasgun']);
  expect(ask([]).decision).toBe('skills-at-work/hide');
  const game = ask(['shield', 'kulon']).act('emperor', { type: 'show-card', card: 'kulon' });
  expect(game.eventsOf('mentat-answered', 'guild')).toEqual([{ seat: 'emperor', card: 'kulon' }]);
  expect(JSON.stringify([game.view('richese'), game.seenBy('richese')])).not.toContain('kulon');
  expect(result(hide(game).plans({})).totals[0]).toBe(7);
});

test('SKILL-23, Example 33.3: the opponent loses 1 for each stronghold it has forces in, even below 0', () => {
  const forces = { harkonnen: { carthag: 6, arrakeen: 1, 'red-chasm': 1 } };
  const game = skilledBattle({ bureaucrat: 'staban-tuek' }, { factions: ['guild', 'harkonnen'], forces }, 'carthag');
  expect(result(hide(game).plans({ harkonnen: { dial: 3 } })).totals).toEqual([5, 7]);
  const spread: More = {
    factions: ['guild', 'emperor', 'ixians'],
    modules: ['discoveries'],
    forces: { emperor: { [HERE]: 1, 'jacurutu-sietch': 1, 'hidden-mobile-stronghold': 1, cistern: 1 } },
    pieces: {
      skills: { bureaucrat: 'staban-tuek' },
      discoveries: { sites: { 'jacurutu-sietch': 'meridian:1', cistern: 'gara-kulon:8' } },
    },
  };
  expect(result(duel('bureaucrat', {}, {}, spread)).totals).toEqual([5, -1]);
});

test('SKILL-9 SKILL-26 a Spice Banker buys strength, and pays even if it dies, but not if it wins by a traitor', () => {
  const won = duel('spice-banker', { bankerSpice: 3 });
  expect([result(won).totals[0], won.spice('guild')]).toEqual([8, 2]);
  const killed = duel('spice-banker', { bankerSpice: 2 }, { weapon: 'chaumas' });
  expect([result(killed).totals[0], killed.spice('guild')]).toEqual([0, 3]);
  const betrayer = duel('spice-banker', { bankerSpice: 3 }, {}, { traitors: { guild: ['bashar'] } });
  expect(betrayer.act('guild', { type: 'call-traitor' }).spice('guild')).toBe(5 + 2);
  const choam = duel(
    'spice-banker',
    { bankerSpice: 3 },
    {},
    { rules: 'advanced', factions: ['guild', 'emperor', 'choam'] },
  );
  expect(gained(choam.finishBattle(), 'choam', 'CHOAM-37')).toBe(0);
  const game = hide(skilledBattle({ 'spice-banker': 'staban-tuek' })).until('plan/plan');
  game.refusal('guild', { type: 'plan', leader: 'staban-tuek', dial: 0, bankerSpice: 4 }, 'out-of-range');
  game.refusal('guild', { type: 'plan', ...REP, dial: 0, bankerSpice: 1 }, 'field-not-open');
});

test("SKILL-27 a Worthless card copies the opponent's defense, and is then discarded", () => {
  const enemy = { weapon: 'chaumas', defense: 'snooper' };
  const game = duel('diplomat', { ...REP, dial: 3, weapon: 'kulon', defense: 'baliset' }, enemy);
  game.actWhenAsked('guild', { type: 'copy-defense', card: 'kulon' }).until('played-cards/keep');
  expect(result(game).totals).toEqual([4, 2]);
  game.refusal('guild', { type: 'keep-cards', cards: ['kulon'] }, 'not-an-option');
  expect(game.act('guild', { type: 'keep-cards', cards: ['baliset'] }).hand('guild')).toEqual(['baliset']);
  expect(duel('diplomat', { ...REP, weapon: 'kulon', defense: 'shield' }, enemy).decision).not.toBe('diplomat/copy');
});

const retreat = (to: string, count: number, from = 'red-chasm:7') => ({
  type: 'retreat',
  to,
  forces: { [`${from}/regular`]: count },
});

test('SKILL-28, Example 33.7: a beaten Diplomat retreats with as many undialed forces as its strength', () => {
  const game = hide(skilledBattle({ diplomat: 'master-bewt' }, { forces: { guild: { 'red-chasm': 7 } } }, 'red-chasm'));
  game.plans({ guild: { leader: 'master-bewt', dial: 2 } }).until('diplomat/retreat');
  game.refusal('guild', retreat('south-mesa:6', 4), 'out-of-range');
  game.act('guild', retreat('south-mesa:6', 3));
  expect([game.forces('guild', 'south-mesa'), game.tanks('guild')]).toEqual([3, 4]);
  const dialed = duel('diplomat', { dial: 5 }, { dial: 6, leader: 'hasimir-fenring' }, {}, 'red-chasm').until(
    'diplomat/retreat',
  );
  dialed.refusal('guild', retreat('south-mesa:6', 2), 'out-of-range');
});

test('SKILL-29 the refuge is adjacent, empty, clear of the storm and no stronghold', () => {
  const refuges = (place: string, more: More) =>
    duel('diplomat', {}, { dial: 6 }, more, place)
      .until('diplomat/retreat')
      .options('guild', { type: 'retreat' })
      .toSorted();
  const crowded: More = {
    storm: 4,
    circles: { guild: 5, emperor: 8, richese: 11 },
    forces: { richese: { 'pasty-mesa:8': 1 } },
  };
  expect(refuges('red-chasm', crowded)).toEqual(['south-mesa:5', 'south-mesa:6']);
  const fromBasin = refuges('imperial-basin:10', {});
  expect([fromBasin.includes('polar-sink'), fromBasin.includes('arrakeen:10')]).toEqual([true, false]);
  expect(refuges('hidden-mobile-stronghold', { factions: ['guild', 'emperor', 'ixians'] })).toEqual(['polar-sink']);
});

test('SKILL-30 a face-up Suk Graduate sends one lost force to reserves, after a win only', () => {
  const after = (own, enemy) => {
    const game = duel('suk-graduate', { ...REP, ...own }, enemy).finishBattle();
    return [game.forces('guild', HERE), game.reserves('guild'), game.tanks('guild')];
  };
  expect(after({ dial: 3 }, {})).toEqual([3, 15, 2]);
  expect(after({ dial: 3 }, { dial: 6 })).toEqual([0, 14, 6]);
});

const sukAtreides = (losses: number) =>
  skilledBattle(
    { 'suk-graduate': 'thufir-hawat' },
    { rules: 'advanced', factions: ['atreides', 'guild'], pieces: { battleLosses: losses } },
  );

test('SKILL-31 SKILL-32 ATR-12, Example 33.4: three are saved, one stays, and all count toward the Kwisatz Haderach', () => {
  const game = hide(sukAtreides(4), 'atreides')
    .plans({ atreides: { dial: 4, spice: 4 } })
    .until('suk-graduate/rescue');
  game.refusal('atreides', { type: 'rescue', forces: { [`${HERE}/regular`]: 4 } }, 'out-of-range');
  game.act('atreides', { type: 'rescue', forces: { [`${HERE}/regular`]: 3 } });
  expect([
    game.forces('atreides', HERE),
    game.reserves('atreides'),
    game.tanks('atreides'),
    game.spice('atreides'),
  ]).toEqual([3, 16, 1, 6]);
  expect(battleLosses.of(game.state.secrets.atreides!)).toBeGreaterThanOrEqual(7);
  expect(game.eventsOf('kwisatz-haderach-awakened')).toHaveLength(1);
});

test('SKILL-32 ATR-12 the force that the passive effect saves counts too', () => {
  const game = sukAtreides(6)
    .plans({ atreides: { dial: 1, spice: 1 } })
    .finishBattle();
  expect([game.tanks('atreides'), game.eventsOf('kwisatz-haderach-awakened').length]).toEqual([0, 1]);
});

test('SKILL-33 a saved cyborg stays one and cannot be exchanged for; Reinforcements are not saved', () => {
  const game = skilledBattle(
    { 'suk-graduate': 'cammar-pilru' },
    { factions: ['ixians', 'guild'], forces: { ixians: { [HERE]: { elite: 2, regular: 3 } } } },
  )
    .plans({ ixians: { dial: 4 } })
    .until('cyborgs/offer');
  expect([game.reserves('ixians', 'elite'), game.tanks('ixians', 'elite')]).toEqual([6, 1]);
  game.refusal('ixians', { type: 'exchange-suboids', forces: { [`${HERE}/regular`]: 2 } }, 'out-of-range');
  expect(duel('suk-graduate', { weapon: 'reinforcements' }).finishBattle().tanks('guild')).toBe(3);
});

const seen = (game: TestTable, seat = 'guild' as const) =>
  game.eventsOf('traitors-seen', seat).map(({ traitors }) => traitors as string[]);

test('SKILL-34 a face-up Rihani Decipherer looks at two cards of the deck in secret after a win', () => {
  const game = duel('rihani-decipherer', { ...REP, dial: 3 }, {}, { traitors: { guild: ['caid'] } }).finishBattle();
  expect(seen(game)[0]).toHaveLength(2);
  expect(game.state.hidden.traitors).toEqual(expect.arrayContaining(seen(game)[0]!));
  expect([game.eventsOf('traitors-seen', 'emperor'), game.state.secrets.guild!.traitors]).toEqual([[], ['caid']]);
  expect(seen(duel('rihani-decipherer', REP).finishBattle())).toEqual([]);
});

test('SKILL-35 in person it may exchange an uncalled traitor, which is shown, for one of the two', () => {
  const game = duel('rihani-decipherer', {}, {}, { traitors: { guild: ['caid', 'bashar'] } });
  game.act('guild', { type: 'call-traitor' }).until('rihani-decipherer/exchange');
  const keep = seen(game)[0]![0]!;
  expect([worldsFor(game, 'guild', 2), worldsFor(game, 'emperor', 2)].flat()).toHaveLength(4);
  game.refusal('guild', { type: 'exchange-traitor', keep, giveUp: 'bashar' }, 'not-an-option');
  game.act('guild', { type: 'exchange-traitor', keep, giveUp: 'caid' });
  expect([game.state.secrets.guild!.traitors.toSorted(), seen(game).length]).toEqual([['bashar', keep].sort(), 1]);
  expect(game.eventsOf('traitor-exchanged', 'emperor')).toEqual([{ seat: 'guild', given: 'caid' }]);
  expect(game.state.hidden.traitors).toContain('caid');
});

test('SKILL-36 the Tleilaxu exchange an unrevealed Face Dancer', () => {
  const game = skilledBattle(
    { 'rihani-decipherer': 'hidar-fen-ajidica' },
    {
      factions: ['tleilaxu', 'emperor'],
      traitors: { tleilaxu: ['caid', 'burseg', 'wykk'] },
      shownTraitors: { tleilaxu: ['caid'] },
    },
  );
  hide(game, 'tleilaxu')
    .plans({ tleilaxu: { leader: 'hidar-fen-ajidica', dial: 3 } })
    .until('rihani-decipherer/exchange');
  const pick = { type: 'exchange-traitor', keep: game.options('tleilaxu', { type: 'exchange-traitor' })[0] as string };
  expect(game.options('tleilaxu', pick).toSorted()).toEqual(['burseg', 'wykk']);
  expect(game.act('tleilaxu', { ...pick, giveUp: 'wykk' }).state.secrets.tleilaxu!.traitors).toContain(pick.keep);
});

test('SKILL-40 a winning Sandmaster adds 3 to a pile, even with no forces left, and nothing to bare sand', () => {
  const pile = (boardSpice) =>
    duel('sandmaster', { dial: 6 }, {}, { boardSpice }, 'red-chasm').finishBattle().table.spice['red-chasm:7'];
  expect([pile({ 'red-chasm': 2 }), pile({})]).toEqual([5, undefined]);
});

test("SKILL-40 SKILL-43, Example 33.6: a surviving Smuggler takes up to its strength, before the winner's Sandmaster adds", () => {
  const after = (spice: number, arms = {}) => {
    const game = skilledBattle(
      { smuggler: 'beast-rabban', sandmaster: 'staban-tuek' },
      { factions: ['guild', 'harkonnen'], boardSpice: { 'red-chasm': spice }, hands: { guild: ['chaumas'] } },
      'red-chasm',
    );
    hide(hide(game), 'harkonnen')
      .plans({ guild: { dial: 6, ...arms }, harkonnen: { leader: 'beast-rabban' } })
      .finishBattle();
    return [gained(game, 'harkonnen', 'SKILL-43'), game.table.spice['red-chasm:7'] ?? 0];
  };
  expect([after(3), after(6), after(3, { weapon: 'chaumas' })]).toEqual([
    [3, 0],
    [4, 5],
    [0, 6],
  ]);
});

test('SKILL-45 SKILL-46 only the Planetologist plays a Special card; it is no weapon, and is discarded', () => {
  const hands: More['hands'] = { guild: ['hajr', 'weirding-way', 'cheap-hero', 'chaumas'] };
  const start = (enemy) =>
    hide(
      skilledBattle({ planetologist: 'staban-tuek' }, { factions: ['guild', enemy], modules: ['ixian-cards'], hands }),
    );
  const plan = { type: 'plan', leader: 'staban-tuek', dial: 0, weapon: 'hajr' };
  const game = start('emperor').until('plan/plan');
  for (const wrong of [REP, { weapon: 'cheap-hero' }, { weapon: null, defense: 'hajr' }])
    game.refusal('guild', { ...plan, ...wrong }, 'not-an-option');
  game.refusal('guild', { ...plan, defense: 'weirding-way' }, 'needs-partner');
  game.plans({ guild: plan });
  expect([result(game).totals, game.decision === 'played-cards/keep', game.hand('guild').includes('hajr')]).toEqual([
    [7, 6],
    false,
    false,
  ]);

  const voiced = start('bene-gesserit').actWhenAsked('bene-gesserit', {
    type: 'voice',
    order: 'must-play',
    entry: 'poison-weapon',
  });
  voiced.until('plan/plan').refusal('guild', plan, 'voice');
  const foreseen = start('atreides').actWhenAsked('atreides', { type: 'prescience', element: 'weapon' });
  foreseen.act('guild', { type: 'answer-card', answer: null }).until('plan/plan').refusal('guild', plan, 'prescience');
});

const JUNCTION = 'world:junction';
const INVADED: More = { modules: ['homeworlds'], forces: { guild: {}, emperor: { [JUNCTION]: 6 } } };

test('SKILL-23 SKILL-29 SKILL-33 a Homeworld is no stronghold, has no retreat, and keeps the forces saved there', () => {
  expect(result(duel('bureaucrat', {}, {}, INVADED, JUNCTION)).totals[1]).toBe(2);
  const lost = duel('diplomat', {}, { dial: 6 }, INVADED, JUNCTION);
  expect([result(lost).winner, lost.tanks('guild')]).toEqual(['emperor', 20]);
  const saved = duel('suk-graduate', { dial: 4 }, {}, INVADED, JUNCTION);
  saved.actWhenAsked('guild', { type: 'rescue', forces: { [`${JUNCTION}/regular`]: 3 } });
  expect([saved.forces('guild', JUNCTION), saved.tanks('guild')]).toEqual([19, 1]);
});
