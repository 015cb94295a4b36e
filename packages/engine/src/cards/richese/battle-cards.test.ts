import { expect, test } from 'vitest';
import type { CardId } from '../../data/cards.js';
import { bid, bidding, cancel, worldsFor, type Setup } from '../../testing/richese.js';
import { play } from '../../testing/table.js';

/** The Guild attacks the Emperor; Richese only supplies the cards. */
const battle = (guild: CardId[], emperor: CardId[] = [], setup: Setup = {}) =>
  play({
    factions: ['guild', 'emperor', 'richese'],
    phase: 'battle',
    forces: { guild: { carthag: 8 }, emperor: { carthag: 4 } },
    hands: { guild, emperor },
    ...setup,
  });
const result = (game) =>
  game.playUntil(() => game.eventsOf('battle-resolved').length > 0).eventsOf('battle-resolved')[0];
const killed = (game) => result(game).sides.map(({ leaderKilled }) => leaderKilled);
const totals = (game) => result(game).sides.map(({ total }) => total);
const keepable = (game, seat) => game.choices(seat, { type: 'keep-cards' }).options;
const burn = (leaders: string) => ({ type: 'stone-burner', leaders });
const IXIAN: Setup = { modules: ['ixian-cards'] };
const FOUR: Setup = {
  factions: ['guild', 'emperor', 'richese', 'bene-gesserit'],
  alliances: [['emperor', 'bene-gesserit']],
};
const voiced = (cards: CardId[], order: string, entry: string) =>
  battle(cards, [], FOUR).actWhenAsked('bene-gesserit', { type: 'voice', order, entry });

test('RCARD-1 a discarded Richese card is shuffled into the deck, sold as an ordinary lot, and may still be given', () => {
  const game = bidding({
    alliances: [['richese', 'guild']],
    phase: 'charity',
    spice: { guild: 0 },
    discards: ['mirror-weapon'],
    pieces: { cache: [] },
  });
  game.table.removedCards.push(...game.state.hidden.treachery.splice(0));
  game.pass('guild').until('bidding/bid', 'richese');
  bid(game, 'richese', 2).pass('guild', 'emperor');
  expect([game.hand('richese'), game.spice('emperor')]).toEqual([['mirror-weapon'], 12]);
  expect(game.act('richese', { type: 'give-richese-card', card: 'mirror-weapon' }).hand('guild')).toEqual([
    'mirror-weapon',
  ]);
});

test('RCARD-2 a card is played in public, beyond Karama, and never for an ally', () => {
  const game = battle(['residual-poison'], ['karama']).act('guild', { type: 'residual-poison' });
  expect(game.chronicle('spectator')).toContain('Guild played Residual Poison.');
  expect(game.decision).toBe('plan/plan');
  const allied = battle([], [], { alliances: [['guild', 'richese']], hands: { richese: ['residual-poison'] } });
  expect(allied.playUntil(() => allied.decision !== 'windows/open').decision).toBe('plan/plan');
});

test('RCARD-3 a winner must discard the three battle cards, unless it alone called a traitor', () => {
  const plans = { guild: { weapon: 'mirror-weapon', defense: 'portable-snooper', dial: 8 } };
  const cards: CardId[] = ['mirror-weapon', 'portable-snooper'];
  expect(battle(cards).plans(plans).state.hidden.discard).toEqual(cards);
  const traitor = battle(cards, [], { traitors: { guild: ['hasimir-fenring'] } }).plans(plans);
  expect(keepable(traitor.act('guild', { type: 'call-traitor' }), 'guild')).toEqual(cards);
});

test("RCARD-3 Moritani's defeated ally cannot keep them", () => {
  const game = battle(['mirror-weapon', 'shield'], [], {
    factions: ['guild', 'emperor', 'richese', 'moritani'],
    alliances: [['guild', 'moritani']],
  });
  game.plans({ guild: { weapon: 'mirror-weapon', defense: 'shield' } });
  expect(game.options('guild', { type: 'keep-card' })).toEqual(['shield']);
});

test('RCARD-4 Residual Poison comes before the Voice and Prescience', () => {
  const game = play({
    factions: ['atreides', 'bene-gesserit', 'richese'],
    phase: 'battle',
    forces: { atreides: { carthag: 1 }, 'bene-gesserit': { carthag: 1 } },
    hands: { atreides: ['residual-poison'] },
  });
  const offered = [];
  while (game.decision !== 'plan/plan') {
    offered.push(game.actions(game.asked[0])[0]);
    game.pass(game.asked[0]);
  }
  expect(offered).toEqual(['residual-poison', 'voice', 'prescience']);
});

test('RCARD-5 after the reveal: No-Field, Stone Burner, Poison Tooth, Portable Snooper, Juice of Sapho, traitors', () => {
  const game = play({
    ...IXIAN,
    factions: ['guild', 'richese'],
    phase: 'battle',
    forces: { guild: { carthag: 2 } },
    hands: { guild: ['poison-tooth', 'portable-snooper'], richese: ['stone-burner', 'juice-of-sapho'] },
    traitors: { guild: ['ein-calimar'] },
    pieces: { noField: { value: 3, location: 'carthag:11' } },
  }).plans({ guild: { weapon: 'poison-tooth' }, richese: { weapon: 'stone-burner' } });
  expect(game.forces('richese', 'carthag', 'regular')).toBe(3);
  game
    .act('richese', burn('spare'))
    .act('guild', { type: 'use-poison-tooth' })
    .act('guild', { type: 'portable-snooper' });
  expect(game.decision).toBe('juice-of-sapho/window');
  expect(game.pass('richese').decision).toBe('traitors/call');
});

test('RCARD-3 RCARD-13, Example 32.1: the mirrored poison kills, and its holder keeps only the Snooper', () => {
  const game = battle([], [], {
    factions: ['atreides', 'harkonnen', 'richese'],
    forces: { atreides: { carthag: 1 }, harkonnen: { carthag: 1 } },
    hands: { atreides: ['mirror-weapon', 'snooper'], harkonnen: ['gom-jabbar', 'shield'] },
  });
  game.plans({
    atreides: { weapon: 'mirror-weapon', defense: 'snooper' },
    harkonnen: { weapon: 'gom-jabbar', defense: 'shield' },
  });
  expect([killed(game), keepable(game, 'atreides')]).toEqual([[false, true], ['snooper']]);
});

test.each([
  ['chemistry', 'shield', [true, true]],
  ['chemistry', 'snooper', [true, false]],
  ['weirding-way', 'shield', [true, false]],
  ['poison-blade', 'snooper', [true, true]],
  ['baliset', 'snooper', [false, false]],
  [null, 'snooper', [false, false]],
] as const)('RCARD-13 RCARD-14 Mirror Weapon against %s and %s', (weapon, defense, deaths) => {
  const game = battle(['mirror-weapon'], weapon ? [weapon, defense] : [defense], IXIAN).plans({
    guild: { weapon: 'mirror-weapon' },
    emperor: { weapon, defense },
  });
  expect(killed(game)).toEqual(deaths);
});

test('RCARD-15 the Mirror chooses first, either Stone Burner kills, and each Tooth is used or not by itself', () => {
  const burner = battle(['stone-burner'], ['mirror-weapon']).plans({
    guild: { weapon: 'stone-burner' },
    emperor: { weapon: 'mirror-weapon' },
  });
  expect(killed(burner.act('emperor', burn('kill')).act('guild', burn('spare')))).toEqual([true, true]);
  const tooth = battle(['poison-tooth'], ['mirror-weapon'], IXIAN).plans({
    guild: { weapon: 'poison-tooth', dial: 1 },
    emperor: { weapon: 'mirror-weapon' },
  });
  tooth.act('emperor', { type: 'use-poison-tooth' }).pass('guild');
  expect([killed(tooth), keepable(tooth, 'guild')]).toEqual([[true, true], ['poison-tooth']]);
  const artillery = battle(['artillery-strike', 'shield'], ['mirror-weapon'], IXIAN);
  expect(
    killed(
      artillery.plans({
        guild: { weapon: 'artillery-strike', defense: 'shield' },
        emperor: { weapon: 'mirror-weapon' },
      }),
    ),
  ).toEqual([false, true]);
});

test.each(['mirror-weapon', 'stone-burner'] as const)(
  'RCARD-16 RCARD-42 the Voice reaches %s only by its name',
  (card) => {
    const weapons = (order, entry) =>
      voiced([card], order, entry).until('plan/plan').options('guild', { type: 'plan', leader: 'staban-tuek' });
    expect(weapons('must-not-play', 'poison-weapon')).toEqual([null, card]);
    expect(weapons('must-play', 'projectile-weapon')).toEqual([null, card]);
    expect(weapons('must-not-play', card)).toEqual([null]);
  },
);

test('RCARD-17 RCARD-19 Portable Snooper is a poison defense, which the Voice can order into the sealed plan', () => {
  const game = battle(['portable-snooper'], ['chaumas']).plans({
    guild: { defense: 'portable-snooper' },
    emperor: { weapon: 'chaumas' },
  });
  expect(killed(game)).toEqual([false, false]);
  const ordered = voiced(['portable-snooper'], 'must-play', 'poison-defense').until('plan/plan');
  ordered.refusal('guild', { type: 'plan', leader: 'staban-tuek', dial: 0 }, 'voice');
});

test('RCARD-18, Example 32.2: it is added after the reveal to a plan with one card and no defense', () => {
  const revealed = (plan, setup: Setup = {}) =>
    battle(['portable-snooper', 'crysknife', 'baliset', 'shield'], ['chaumas'], setup).plans({
      guild: plan,
      emperor: { weapon: 'chaumas' },
    });
  const game = revealed({ weapon: 'crysknife' }).act('guild', { type: 'portable-snooper' });
  expect([killed(game), keepable(game, 'guild')]).toEqual([[false, true], ['crysknife']]);
  expect(game.finishBattle().state.hidden.discard).toContain('portable-snooper');
  expect(revealed({ defense: 'baliset' }).actions('guild')).toContain('portable-snooper');
  const leaders = Object.fromEntries(
    ['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep'].map((id) => [id, 'dead']),
  );
  for (const refused of [
    revealed({ weapon: 'crysknife', defense: 'baliset' }),
    revealed({ defense: 'shield' }),
    revealed({}, { leaders }),
    voiced(['portable-snooper'], 'must-not-play', 'poison-defense').plans({}),
  ])
    expect(refused.actions('guild')).not.toContain('portable-snooper');
});

test('RCARD-16 RCARD-19 Prescience is told "Mirror Weapon", and "no defense" does not forbid the late Snooper', () => {
  const asked = (element) =>
    battle(['portable-snooper', 'mirror-weapon'], [], {
      factions: ['guild', 'emperor', 'richese', 'atreides'],
      alliances: [['emperor', 'atreides']],
    }).act('atreides', { type: 'prescience', element });
  expect(asked('weapon').options('guild', { type: 'answer-card' })).toEqual([null, 'mirror-weapon']);
  const game = asked('defense').act('guild', { type: 'answer-card', answer: null });
  expect(worldsFor(game, 'richese')).toHaveLength(8);
  expect(game.plans({}).actions('guild')).toContain('portable-snooper');
});

test('RCARD-40 RCARD-41 Residual Poison kills an available leader at random, for no spice', () => {
  const victims = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
    const leaders = { caid: 'dead', burseg: { usedIn: 'arrakeen' }, bashar: { usedIn: 'arrakeen' } } as const;
    const game = battle(['residual-poison'], ['cheap-hero'], { seed, leaders }).act('guild', {
      type: 'residual-poison',
    });
    expect([game.spice('guild'), game.state.hidden.discard, game.hand('emperor')]).toEqual([
      5,
      ['residual-poison'],
      ['cheap-hero'],
    ]);
    return game.eventsOf('leader-killed', 'spectator')[0].leader;
  });
  expect(new Set(victims)).toEqual(new Set(['hasimir-fenring', 'captain-aramsham']));
});

test('RCARD-41 it is wasted on a Cheap Hero alone, and cannot be played after "no leader" is announced', () => {
  const leaders = Object.fromEntries(
    ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'].map((id) => [id, 'dead']),
  );
  const game = battle(['residual-poison'], ['cheap-hero'], { leaders }).act('guild', { type: 'residual-poison' });
  expect([game.eventsOf('leader-killed'), game.hand('guild')]).toEqual([[], []]);
  expect(battle(['residual-poison'], [], { leaders }).decision).toBe('plan/plan');
});

test('RCARD-42 RCARD-43 RCARD-45, Example 32.3: undialed forces win, and both leaders are paid for', () => {
  const game = battle([], [], {
    factions: ['emperor', 'guild', 'richese'],
    forces: { emperor: { carthag: 8 }, guild: { carthag: 4 } },
    hands: { guild: ['stone-burner'], emperor: ['shield'] },
  });
  game.plans({
    emperor: { dial: 6, defense: 'shield' },
    guild: { leader: 'soo-soo-sook', weapon: 'stone-burner', dial: 1 },
  });
  game.act('guild', burn('kill'));
  expect([totals(game), game.tanks('guild'), game.tanks('emperor')]).toEqual([[2, 3], 1, 8]);
  expect([game.spice('guild'), game.hand('guild')]).toEqual([13, []]);
});

test("RCARD-42 RCARD-43 sparing kills nobody, the opponent's weapon works, and the aggressor wins a tie", () => {
  const game = battle(['stone-burner'], ['chaumas']).plans({
    guild: { weapon: 'stone-burner', dial: 4 },
    emperor: { weapon: 'chaumas' },
  });
  expect([killed(game.act('guild', burn('spare'))), result(game).winner]).toEqual([[true, false], 'guild']);
});

test('RCARD-44, Example 32.4: the smallest matching set is counted, and lost', () => {
  const game = battle(['stone-burner'], [], {
    rules: 'advanced',
    forces: { guild: { carthag: 2 }, emperor: { carthag: { elite: 1, regular: 5 } } },
  });
  game.plans({ guild: { weapon: 'stone-burner' }, emperor: { dial: 3, spice: 1 } }).act('guild', burn('spare'));
  expect([totals(game), game.tanks('emperor', 'elite'), game.tanks('emperor', 'regular')]).toEqual([[2, 3], 1, 2]);
});

test("RCARD-44 a No-Field token's forces count, and so does the half that Ecaz does not add", () => {
  const game = battle(['stone-burner'], [], {
    factions: ['guild', 'ecaz', 'richese'],
    alliances: [['ecaz', 'richese']],
    hands: { guild: ['stone-burner'] },
    forces: { guild: { carthag: 8 }, ecaz: { carthag: 5 } },
    pieces: { noField: { value: 5, location: 'carthag:11' } },
  });
  game
    .act('ecaz', { type: 'name-lead', lead: 'richese' })
    .plans({ guild: { weapon: 'stone-burner' }, richese: { dial: 1 } });
  expect(totals(game.act('guild', burn('spare')))).toEqual([8, 4 + 2]);
});

test('RCARD-45 a traitor or an explosion overrides Stone Burner, and Artillery Strike leaves it the result but no bounty', () => {
  const against = (plan, setup: Setup = {}) =>
    battle(['stone-burner'], ['lasgun', 'shield', 'artillery-strike'], { ...IXIAN, ...setup })
      .plans({ guild: { weapon: 'stone-burner' }, emperor: plan })
      .act('guild', burn('kill'));
  const betrayed = against({}, { traitors: { emperor: ['staban-tuek'] } }).act('emperor', { type: 'call-traitor' });
  expect([result(betrayed).winner, killed(betrayed)]).toEqual(['emperor', [true, false]]);
  expect(result(against({ weapon: 'lasgun', defense: 'shield' })).kind).toBe('explosion');
  const shelled = against({ weapon: 'artillery-strike', defense: 'shield', dial: 4 });
  expect([totals(shelled), killed(shelled), shelled.spice('guild')]).toEqual([[8, 0], [true, true], 5]);
});

test("RCARD-46 the Richese Karama cancels, gives its holder's own special power, and is not bought with Karama", () => {
  const game = bidding({ hands: { guild: ['richese-karama'] } }).act('richese', {
    type: 'announce-cache-lot',
    place: 'first',
  });
  expect(cancel(game, 'guild').state.hidden.discard).toEqual(['richese-karama']);
  const special = play({
    rules: 'advanced',
    factions: ['emperor', 'richese'],
    phase: 'revival',
    tanks: { emperor: 3 },
    hands: { emperor: ['richese-karama'] },
  });
  expect(special.act('emperor', { type: 'karama-revive-forces', forces: { regular: 3 } }).tanks('emperor')).toBe(0);
  const sale = bidding({ hands: { guild: ['karama'] } })
    .until('cache-lot/pick')
    .act('richese', { type: 'sell-from-cache', card: 'richese-karama' });
  sale.until('auction-methods/once-around', 'guild').refusal('guild', { type: 'karama-buy' }, 'not-available');
});

test('RCARD-13 a copied Lasgun explodes on a Shield', () => {
  const game = battle(['mirror-weapon', 'shield'], ['lasgun']);
  game.plans({ guild: { weapon: 'mirror-weapon', defense: 'shield' }, emperor: { weapon: 'lasgun' } });
  expect(result(game).kind).toBe('explosion');
});

test("RCARD-4 the mobile stronghold's card, Residual Poison, the Mentat's question, then hiding", () => {
  const game = battle(['residual-poison'], [], {
    rules: 'advanced',
    modules: ['leader-skills', 'stronghold-cards'],
    factions: ['guild', 'emperor', 'richese', 'ixians'],
    forces: { guild: { 'hidden-mobile-stronghold': 1 }, emperor: { 'hidden-mobile-stronghold': 1 } },
    pieces: {
      skills: { mentat: 'staban-tuek' },
      strongholdCards: { 'hidden-mobile-stronghold': 'guild', arrakeen: 'guild', carthag: 'guild' },
    },
  });
  const offered = [];
  game.playUntil(() => offered.push(game.actions('guild')[0]) > 0 && game.decision === 'plan/plan');
  expect(offered).toEqual(['borrow-advantage', 'residual-poison', 'ask-weapon', 'hide-leader', 'plan']);
});

test('RCARD-5 RCARD-16 RCARD-18 skills see a Mirror as what it copied, and the Diplomat copies a late Snooper', () => {
  const skilled = (skills) => ({ modules: ['leader-skills' as const], pieces: { skills } });
  const mirror = battle(['mirror-weapon', 'snooper'], ['chaumas'], skilled({ 'master-of-assassins': 'guild-rep' }));
  mirror.plans({
    guild: { leader: 'staban-tuek', weapon: 'mirror-weapon', defense: 'snooper' },
    emperor: { weapon: 'chaumas' },
  });
  expect(totals(mirror)).toEqual([6, 0]);
  const late = battle(['baliset'], ['portable-snooper'], skilled({ diplomat: 'guild-rep' }));
  late.plans({ guild: { leader: 'staban-tuek', defense: 'baliset' } }).act('emperor', { type: 'portable-snooper' });
  expect(late.actions('guild')).toContain('copy-defense');
});

test('RCARD-44 tokens are counted before Harass & Withdraw takes any away', () => {
  const game = battle(['stone-burner'], ['harass-and-withdraw'], { modules: ['ecaz-cards'] });
  game.plans({ guild: { weapon: 'stone-burner', dial: 6 }, emperor: { weapon: 'harass-and-withdraw', dial: 1 } });
  expect([totals(game.act('guild', burn('spare'))), game.reserves('emperor')]).toEqual([[2, 3], 19]);
});
