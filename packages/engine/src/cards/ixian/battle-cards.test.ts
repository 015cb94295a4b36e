import { describe, expect, test } from 'vitest';
import { CARD_CLASSES, hasClass, treacheryDeck } from '../../data/cards.js';
import { sampleWorld } from '../../index.js';
import { countOf, without } from '../../state/lists.js';
import { newGame, play } from '../../testing/table.js';

const cardsOf = ({ weapon, defense }) => [weapon, defense].filter(Boolean);
const table = (more = {}) =>
  play({
    factions: ['guild', 'fremen'],
    modules: ['ixian-cards'],
    phase: 'battle',
    forces: { guild: { 'red-chasm': 6 }, fremen: { 'red-chasm': 6 } },
    ...more,
  });
const fight = (guild, fremen, more = {}) =>
  table({ hands: { guild: cardsOf(guild), fremen: cardsOf(fremen) }, ...more }).plans({
    guild: { leader: 'guild-rep', ...guild },
    fremen: { leader: 'chani', ...fremen },
  });
const useTooth = { type: 'use-poison-tooth' };
const result = (game) => game.eventsOf('battle-resolved')[0];
const totals = (game) => result(game).sides.map(({ total }) => total);
const killed = (game) => result(game).sides.map(({ leaderKilled }) => leaderKilled);
const keepable = (game, seat) => game.choices(seat, { type: 'keep-cards' }).options;
const plan = (weapon, defense) => ({ type: 'plan', leader: 'guild-rep', dial: 0, weapon, defense });

test('IXCARD-1 RCARD-47 the decks have 47 and 35 cards, with one Poison Tooth and one Artillery Strike', () => {
  for (const [modules, size] of [
    [['ixian-cards'], 47],
    [['replacement-cards'], 35],
    [['ixian-cards', 'replacement-cards'], 47],
  ]) {
    const deck = newGame({ rules: 'basic', factions: ['guild', 'emperor'], modules }).state.hidden.treachery;
    expect([deck.length, ...['poison-tooth', 'artillery-strike', 'karama'].map((card) => countOf(deck, card))]).toEqual(
      [size, 1, 1, 2],
    );
  }
  const deckWith = (...modules) => treacheryDeck({ rules: 'basic', factions: [], modules });
  const classes = without(deckWith('ixian-cards'), deckWith()).map(
    (card) => `${card}: ${CARD_CLASSES.filter((each) => hasClass(card, each)).join(' ')}`,
  );
  expect(classes).toEqual([
    'hunter-seeker: weapon projectile-weapon',
    'basilia-weapon: weapon poison-weapon',
    'poison-blade: weapon projectile-weapon poison-weapon',
    'weirding-way: weapon projectile-weapon',
    'poison-tooth: weapon poison-weapon',
    'artillery-strike: weapon',
    'shield: defense projectile-defense',
    'snooper: defense poison-defense',
    'shield-snooper: defense projectile-defense poison-defense',
    'chemistry: defense poison-defense',
    'kull-wahad: worthless',
    'harvester: special',
    'thumper: special',
    'amal: special',
  ]);
});

const DEFENSES = ['kull-wahad', 'shield', 'snooper', 'shield-snooper', 'weirding-way', 'chemistry'];

test.each([
  ['baliset', 'lives lives lives lives lives lives'],
  ['hunter-seeker', 'dies lives dies lives lives dies'],
  ['basilia-weapon', 'dies dies lives lives dies lives'],
  ['poison-blade', 'dies dies dies lives dies dies'],
  ['poison-tooth', 'dies dies dies dies dies lives'],
  ['artillery-strike', 'dies lives dies lives dies dies'],
  ['lasgun', 'dies explosion dies explosion dies dies'],
])('IXCARD-2 IXCARD-3 IXCARD-4 IXCARD-12 %s against each defense: %s', (weapon, fates) => {
  const fate = (defense) => {
    const game = fight({ weapon }, { weapon: 'stunner', defense });
    if (weapon === 'poison-tooth') game.act('guild', useTooth);
    return result(game).kind === 'explosion' ? 'explosion' : killed(game)[1] ? 'dies' : 'lives';
  };
  expect(DEFENSES.map(fate).join(' ')).toBe(fates);
});

test('IXCARD-2 IXCARD-4 a winner may keep these cards, and a Shield Snooper explodes beside its own Lasgun', () => {
  expect(keepable(fight({}, { weapon: 'poison-blade', defense: 'chemistry' }), 'fremen')).toEqual([
    'poison-blade',
    'chemistry',
  ]);
  expect(result(fight({ weapon: 'lasgun', defense: 'shield-snooper' }, {})).kind).toBe('explosion');
});

test('IXCARD-5, Example 30.1, Example 30.2: Weirding Way defends against projectiles only, and is no Shield', () => {
  expect(
    killed(fight({ weapon: 'chaumas', defense: 'weirding-way' }, { weapon: 'poison-blade', defense: 'snooper' })),
  ).toEqual([true, false]);
  const game = fight({ weapon: 'lasgun', defense: 'weirding-way' }, { weapon: 'crysknife' });
  expect([result(game).kind, killed(game)]).toEqual(['totals', [false, true]]);
});

test('IXCARD-5 IXCARD-6 as weapons Weirding Way is a projectile and Chemistry a poison, and neither then defends', () => {
  const asWeapon = (weapon, own, other) => killed(fight({ weapon, defense: own }, other));
  expect(asWeapon('weirding-way', null, { weapon: 'stunner', defense: 'snooper' })).toEqual([true, true]);
  expect(asWeapon('weirding-way', null, { defense: 'shield' })).toEqual([false, false]);
  expect(asWeapon('chemistry', 'shield', { weapon: 'chaumas', defense: 'shield' })).toEqual([true, true]);
  expect(asWeapon('chemistry', 'shield', { defense: 'snooper' })).toEqual([false, false]);
});

test('IXCARD-7 out of its usual slot each needs a real card beside it', () => {
  const game = table({ hands: { guild: ['weirding-way', 'chemistry', 'baliset'] } });
  const illegal = [
    [null, 'weirding-way'],
    ['baliset', 'weirding-way'],
    ['chemistry', null],
    ['chemistry', 'baliset'],
    ['chemistry', 'weirding-way'],
  ];
  for (const [weapon, defense] of illegal) game.refusal('guild', plan(weapon, defense), 'needs-partner');
  game.act('guild', plan('weirding-way', 'chemistry'));
});

describe.each(['ixian-cards', 'replacement-cards'])('with %s', (module) => {
  const modules = [module];
  const tooth = (fremen = {}, guild = {}, more = {}) =>
    fight(
      { weapon: 'poison-tooth', dial: 4, ...guild },
      { dial: 2, defense: 'snooper', ...fremen },
      { modules, ...more },
    );
  const artillery = { leader: 'soo-soo-sook', weapon: 'artillery-strike', defense: 'shield', dial: 3 };

  test('IXCARD-8 IXCARD-9 RCARD-48 RCARD-49, Example 30.3: a used Tooth kills both leaders and is discarded', () => {
    expect(totals(tooth().pass('guild'))).toEqual([5, 8]);
    const game = tooth().act('guild', useTooth);
    expect([totals(game), killed(game), game.spice('guild'), game.hand('guild')]).toEqual([
      [4, 2],
      [true, true],
      12,
      [],
    ]);
  });

  test('IXCARD-8 IXCARD-9 RCARD-49 an unused Tooth can be kept, and the opposing weapon acts either way', () => {
    const game = tooth({ weapon: 'stunner', leader: 'jamis', dial: 0 }).pass('guild');
    expect([killed(game), keepable(game, 'guild')]).toEqual([[true, false], ['poison-tooth']]);
  });

  test('IXCARD-10 IXCARD-11 RCARD-50, Example 30.4: under artillery no leader counts and none pays', () => {
    const game = fight(artillery, { leader: 'stilgar', dial: 2 }, { modules });
    expect([totals(game), killed(game), game.spice('guild'), keepable(game, 'guild')]).toEqual([
      [3, 2],
      [false, true],
      5,
      ['shield'],
    ]);
  });

  test('IXCARD-10 RCARD-50, Example 32.10: a shielded leader adds nothing, and the other weapon still kills, unpaid', () => {
    const game = fight({ dial: 4, leader: 'soo-soo-sook' }, { ...artillery, leader: 'chani' }, { modules });
    expect([totals(game), killed(game), game.spice('guild')]).toEqual([[4, 3], [true, false], 5]);
    const poisoned = fight(artillery, { weapon: 'chaumas', defense: 'shield' }, { modules });
    expect([killed(poisoned), poisoned.spice('guild')]).toEqual([[true, false], 5]);
  });

  test.each(['poison-tooth', 'artillery-strike'])(
    'IXCARD-9 IXCARD-11 RCARD-51 a traitor overrides %s, and its caller may keep it',
    (weapon) => {
      const game = fight({ weapon }, {}, { modules, traitors: { guild: ['chani'] } });
      if (weapon === 'poison-tooth') game.act('guild', useTooth);
      game.act('guild', { type: 'call-traitor' });
      expect([killed(game), game.spice('guild'), keepable(game, 'guild')]).toEqual([[false, true], 11, [weapon]]);
    },
  );
});

test('IXCARD-8 IXCARD-11, Example 30.3: Chemistry saves its own leader from the Tooth, but not from an explosion', () => {
  expect(killed(fight({ weapon: 'poison-tooth' }, { defense: 'chemistry' }).act('guild', useTooth))).toEqual([
    true,
    false,
  ]);
  expect(killed(fight({ weapon: 'poison-tooth', defense: 'chemistry' }, {}).act('guild', useTooth))).toEqual([
    false,
    true,
  ]);
  const game = fight({ weapon: 'artillery-strike', defense: 'shield' }, { weapon: 'lasgun' });
  expect([result(game).kind, killed(game)]).toEqual(['explosion', [true, true]]);
});

const against = (seat, hand, more = {}) =>
  table({
    factions: ['guild', seat],
    forces: { guild: { 'red-chasm': 6 }, [seat]: { 'red-chasm': 6 } },
    hands: { guild: hand },
    ...more,
  });
const voiced = (hand, order, entry) =>
  against('bene-gesserit', hand).act('bene-gesserit', { type: 'voice', order, entry });

test('IXCARD-10 the Kwisatz Haderach adds nothing under artillery', () => {
  const hands = { atreides: ['artillery-strike', 'shield'] };
  const game = against('atreides', [], { rules: 'advanced', hands, pieces: { battleLosses: 7 } });
  game.plans({ atreides: { weapon: 'artillery-strike', defense: 'shield', kwisatzHaderach: true, dial: 1 } });
  expect(totals(game)).toEqual([0, 1]);
});

test('IXCARD-13, Example 30.5: "must play" goes by the usual role, and "must not play" by the role in the plan', () => {
  const hand = ['chemistry', 'shield'];
  voiced(hand, 'must-play', 'poison-weapon').act('guild', plan(null, null));
  const forced = voiced(hand, 'must-play', 'poison-defense');
  forced.refusal('guild', plan('chemistry', 'shield'), 'voice');
  forced.act('guild', plan(null, 'chemistry'));
  const forbidden = voiced(hand, 'must-not-play', 'poison-defense');
  forbidden.refusal('guild', plan(null, 'chemistry'), 'voice');
  forbidden.act('guild', plan('chemistry', 'shield'));
  voiced(hand, 'must-not-play', 'chemistry').refusal('guild', plan('chemistry', 'shield'), 'voice');
});

test('IXCARD-13 RCARD-50 the Voice reaches Artillery Strike only by name', () => {
  const strike = plan('artillery-strike', null);
  for (const entry of ['projectile-weapon', 'poison-weapon'])
    voiced([strike.weapon], 'must-not-play', entry).act('guild', strike);
  voiced([strike.weapon], 'must-not-play', 'artillery-strike').refusal('guild', strike, 'voice');
});

test('IXCARD-14 RCARD-48 a Tooth that the Voice forces into the plan may be left unused', () => {
  const game = voiced(['poison-tooth'], 'must-play', 'poison-weapon');
  game.refusal('guild', plan(null, null), 'voice');
  expect(killed(game.plans({ guild: { weapon: 'poison-tooth' } }).pass('guild'))).toEqual([false, false]);
});

test('IXCARD-15 an answer fixes a card in its slot, and commits the plan to an unnamed partner', () => {
  const asked = (hand, element) => against('atreides', hand).act('atreides', { type: 'prescience', element });
  expect(asked(['weirding-way'], 'defense').options('guild', { type: 'answer-card' })).toEqual([null]);
  const game = asked(['weirding-way', 'chaumas'], 'defense').act('guild', {
    type: 'answer-card',
    answer: 'weirding-way',
  });
  expect(game.options('guild', { type: 'plan', leader: 'guild-rep' })).toEqual(['chaumas']);
  for (const seed of 'abcd') {
    expect(
      sampleWorld(game.state, 'atreides', seed).secrets.guild.hand.filter((card) => hasClass(card, 'weapon')),
    ).toHaveLength(2);
  }
  const tooth = asked(['poison-tooth'], 'weapon').act('guild', { type: 'answer-card', answer: 'poison-tooth' });
  expect(killed(tooth.plans({ guild: { weapon: 'poison-tooth' } }).pass('guild'))).toEqual([false, false]);
});

const heroTraitor = { modules: ['cheap-hero-traitor'], traitors: { guild: ['cheap-hero-traitor'] } };

test('IXCARD-23 the extra traitor card matches a Cheap Hero, pays nothing and stays', () => {
  const { table: start } = newGame({ rules: 'basic', factions: ['guild', 'emperor'], modules: heroTraitor.modules });
  expect(start.piles.traitors).toBe(11 - 8);
  const game = table({ ...heroTraitor, hands: { fremen: ['cheap-hero'] } }).plans({
    fremen: { leader: 'cheap-hero', dial: 6 },
  });
  game.act('guild', { type: 'call-traitor' });
  expect([result(game).winner, game.spice('guild'), game.hand('fremen')]).toEqual(['guild', 5, []]);
  expect(game.state.secrets.guild.traitors).toEqual(['cheap-hero-traitor']);
});

test('IXCARD-23 the Kwisatz Haderach protects a Cheap Hero, and Harkonnen may call it for their ally', () => {
  const hands = { atreides: ['cheap-hero'] };
  const guarded = against('atreides', [], { ...heroTraitor, rules: 'advanced', hands, pieces: { battleLosses: 7 } });
  expect(result(guarded.plans({ atreides: { leader: 'cheap-hero', kwisatzHaderach: true } })).kind).toBe('totals');
  const helped = against('atreides', [], {
    ...heroTraitor,
    factions: ['guild', 'atreides', 'harkonnen'],
    alliances: [['guild', 'harkonnen']],
    traitors: { harkonnen: ['cheap-hero-traitor'] },
    hands,
  });
  helped.plans({ atreides: { leader: 'cheap-hero' } }).act('harkonnen', { type: 'call-for-ally' });
  expect(result(helped)).toMatchObject({ kind: 'traitor', winner: 'guild' });
});

test('IXCARD-8 RCARD-15 a mirrored Tooth chooses first, and does not use up the real one', () => {
  const hands = { guild: ['poison-tooth'], richese: ['mirror-weapon'] };
  const game = against('richese', [], { hands }).plans({
    guild: { weapon: 'poison-tooth', dial: 6 },
    richese: { weapon: 'mirror-weapon' },
  });
  game.act('richese', useTooth).pass('guild');
  expect([killed(game), keepable(game, 'guild')]).toEqual([[true, true], ['poison-tooth']]);
});
