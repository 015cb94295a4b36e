import { expect, test } from 'vitest';
import { bribe } from '../../testing/actions.js';
import { cancelNext, KARAMA, profileOf, revive } from '../../testing/factions.js';
import { newGame, play } from '../../testing/table.js';
import { inflation } from './choam.js';

const BG = 'bene-gesserit';
const CLAIM = { type: 'claim-charity' };
const at = (phase, more = {}) => play({ factions: ['choam', 'guild', 'fremen'], phase, ...more });

test('CHOAM-1 CHOAM-2 CHOAM-3 the start; the Auditor and its traitor card are Advanced only', () => {
  expect(profileOf('choam')).toEqual({
    spice: 2,
    board: {},
    reserves: 20,
    free: 0,
    handLimit: 5,
    leaders: [4, 4, 3, 3, 2],
  });
  const inGame = (rules) => {
    const { table, hidden, secrets } = newGame({ rules, factions: ['choam', 'guild'] }).state;
    return [
      'auditor' in table.leaders,
      [...hidden.traitors, ...secrets.choam.traitors, ...secrets.guild.traitors].includes('auditor'),
    ];
  };
  expect([inGame('basic'), inGame('advanced')]).toEqual([
    [false, false],
    [true, true],
  ]);
});

test('CHOAM-4 CHOAM-5, Example 18.1: CHOAM takes 2 for each faction and pays every claim', () => {
  const game = at('charity', {
    rules: 'advanced',
    factions: ['choam', 'harkonnen', BG, 'guild', 'emperor', 'atreides'],
    spice: { harkonnen: 0, [BG]: 9 },
  });
  expect(game.spice('choam')).toBe(14);
  game.act('harkonnen', CLAIM).act(BG, CLAIM);
  expect(['choam', 'harkonnen', BG].map((seat) => game.spice(seat))).toEqual([10, 2, 11]);
});

test('CHOAM-5 the bank pays what CHOAM cannot', () => {
  const game = at('charity', { spice: { guild: 0 } })
    .act('choam', bribe('fremen', 7))
    .act('guild', CLAIM);
  expect([game.spice('choam'), game.spice('guild')]).toEqual([0, 2]);
});

test('CHOAM-6 only claims set off Spice Production', () => {
  const earned = (guild) => {
    const game = at('charity', {
      modules: ['tech-tokens'],
      pieces: { techTokens: { 'spice-production': 'fremen' } },
      spice: { guild },
    });
    return (guild === 0 ? game.act('guild', CLAIM) : game).spice('fremen') - 3;
  };
  expect([earned(5), earned(0)]).toEqual([0, 1]);
});

test('CHOAM-9 CHOAM-10 CHOAM-11 CHOAM-12 CHOAM-13, Example 18.2: Inflation doubles, then cancels, then leaves', () => {
  const game = at('mentat', {
    factions: ['choam', 'guild', 'fremen', 'emperor', 'harkonnen'],
    spice: { fremen: 1 },
    spiceDeck: ['red-chasm', 'old-gap', 'south-mesa'],
  });
  game.act('choam', { type: 'inflation', side: 'double' }).until('charity/claim');
  game.refusal('choam', bribe('guild', 1), 'not-an-option');
  game.actWhenAsked('fremen', CLAIM).refusal('guild', bribe('fremen', 1), 'not-an-option');
  expect([game.spice('choam'), game.spice('fremen')]).toEqual([20, 3]);
  game.untilPhase('charity').act('fremen', bribe('guild', 3));
  expect([game.table.turn, game.table.phase, game.spice('choam'), game.spice('fremen')]).toEqual([4, 'bidding', 20, 0]);
  game.actWhenAsked('fremen', CLAIM);
  expect([game.spice('choam'), game.spice('fremen'), inflation.of(game.table).state]).toEqual([28, 2, 'gone']);
  expect(game.until('shipment/ship').playUntil(() => game.table.phase !== 'movement').decision).toBe('storm/dial');
});

test('CHOAM-11 CHOAM-12 Inflation applies to the Advanced Bene Gesserit', () => {
  const charity = (showing, spice) =>
    at('charity', {
      rules: 'advanced',
      factions: ['choam', BG],
      spice: { [BG]: spice },
      pieces: { inflation: showing },
    });
  expect([1, 9].map((spice) => charity('double', spice).act(BG, CLAIM).spice(BG))).toEqual([5, 13]);
  expect(charity('cancel', 9).table.phase).toBe('bidding');
});

test('CHOAM-47 with its charity cancelled CHOAM is an ordinary claimant, and the bank pays', () => {
  const game = cancelNext(
    at('charity', { spice: { choam: 0, guild: 0 }, hands: { guild: KARAMA }, pieces: { inflation: 'double' } }),
    'guild',
    'charity-income',
  );
  game.act('choam', CLAIM).act('guild', CLAIM);
  expect([game.spice('choam'), game.spice('guild')]).toEqual([4, 4]);
});

test('CHOAM-48 cancelled Inflation waits for a later Mentat Pause', () => {
  const game = cancelNext(
    at('mentat', { hands: { guild: KARAMA } }).act('choam', { type: 'inflation', side: 'cancel' }),
    'guild',
    'inflation',
  );
  expect([inflation.of(game.table).state, game.until('choam/inflate').table.turn]).toEqual(['unused', 3]);
});

const twin = (card) => ({ type: 'sell-duplicate', card });
const junk = (card) => ({ type: 'sell-worthless', card });
const selling = (hands, more = {}) => at('bidding', { hands, ...more }).until('choam-sales/end-of-phase');

test('CHOAM-14 CHOAM-15 CHOAM-17 CHOAM-18, Example 18.4: spare duplicates sell for 3 and Worthless cards for 2', () => {
  const game = selling(
    { choam: ['snooper', 'snooper', 'snooper', 'portable-snooper', 'kulon'] },
    { factions: ['choam', 'guild', 'richese'] },
  );
  game.refusal('choam', twin('portable-snooper'), 'not-an-option');
  game.act('choam', twin('snooper')).act('choam', twin('snooper')).refusal('choam', twin('snooper'), 'not-an-option');
  game.act('choam', junk('kulon'));
  expect([game.spice('choam'), game.hand('choam').toSorted(), game.table.factions.choam.knownCards]).toEqual([
    10,
    ['portable-snooper', 'snooper'],
    ['snooper'],
  ]);
});

test('CHOAM-15 CHOAM-16 Cheap Heroes and Karamas are duplicates, and different Worthless cards are not', () => {
  const options = (choam) =>
    selling({ choam }, { factions: ['choam', 'richese'] }).options('choam', { type: 'sell-duplicate' });
  expect(options(['karama', 'richese-karama', 'kulon', 'baliset'])).toEqual(['karama', 'richese-karama']);
  expect(options(['cheap-hero', 'cheap-hero', 'chaumas', 'chaumurky'])).toEqual(['cheap-hero']);
});

test('CHOAM-49 a cancelled sale keeps the card, shown, and ends sales for the phase only', () => {
  const game = selling({ choam: ['kulon', 'baliset', 'la-la-la'], guild: KARAMA })
    .act('choam', junk('kulon'))
    .pass('guild');
  cancelNext(game.act('choam', junk('baliset')), 'guild', 'card-dealing');
  expect([game.spice('choam'), game.table.factions.choam.knownCards, game.table.phase]).toEqual([
    4,
    ['baliset'],
    'revival',
  ]);
  expect(game.act('choam', junk('baliset')).spice('choam')).toBe(6);
});

test('CHOAM-14 a sale is void if the twin leaves the hand during the Karama window', () => {
  const game = selling({ choam: ['karama', 'shield', 'shield'], guild: KARAMA }, { rules: 'advanced' }).act(
    'choam',
    twin('shield'),
  );
  game.act('choam', { type: 'cash-in', cards: ['shield'] }).pass('guild');
  expect([game.spice('choam'), game.hand('choam')]).toEqual([5, ['shield']]);
});

const trading = (hands = {}) =>
  selling(
    { choam: ['lasgun'], guild: ['kulon', 'shield', 'shield', 'shield'], ...hands },
    { alliances: [['choam', 'guild']] },
  )
    .act('choam', { type: 'offer-trade', card: 'lasgun' })
    .act('guild', { type: 'accept-trade', card: 'kulon' });

test('CHOAM-43 CHOAM-18 one private trade a turn, even with a full hand, and the card may be sold at once', () => {
  const game = trading();
  expect([game.hand('guild').at(-1), game.actions('choam').includes('offer-trade')]).toEqual(['lasgun', false]);
  expect(['cards-traded', 'traded-cards'].map((type) => game.eventsOf(type, 'fremen').length)).toEqual([1, 0]);
  expect(game.act('choam', junk('kulon')).spice('choam')).toBe(4);
});

test("CHOAM-52 a cancelled trade shows nothing and uses up the turn's trade", () => {
  const game = cancelNext(trading({ fremen: KARAMA }), 'fremen', 'ally-trade');
  expect([
    game.hand('choam'),
    game.eventsOf('traded-cards'),
    game.until('choam-sales/end-of-phase').table.turn,
  ]).toEqual([['lasgun'], [], 3]);
});

test('CHOAM-45 CHOAM-46 once a game a Karama cashes in any cards, uncancelled, even while sales are cancelled', () => {
  const free = at('bidding', { rules: 'advanced', hands: { choam: ['karama', 'lasgun', 'kulon'], guild: KARAMA } });
  expect(free.act('choam', { type: 'cash-in', cards: ['lasgun', 'kulon'] }).spice('choam')).toBe(8);
  const barred = at('movement', { rules: 'advanced', hands: { choam: ['karama', 'kulon'], guild: KARAMA } });
  cancelNext(barred.actWhenAsked('choam', { type: 'kulon' }), 'guild', 'card-dealing').act('choam', {
    type: 'cash-in',
    cards: ['kulon'],
  });
  expect([barred.spice('choam'), barred.table.factions.choam.specialKaramaUsed]).toEqual([5, true]);
});

const reviving = (more = {}) => at('revival', { tanks: { choam: 9 }, spice: { choam: 9 }, ...more });

test('CHOAM-35 CHOAM-50, Example 18.11: any number at 1 each, or with Karama 3 at 2 each', () => {
  const paid = reviving({ factions: ['choam', 'tleilaxu'] }).actWhenAsked('choam', revive(7));
  expect([paid.spice('choam'), paid.spice('tleilaxu')]).toEqual([2, 12]);
  const game = cancelNext(reviving({ hands: { guild: KARAMA } }).act('choam', revive(7)), 'guild', 'cheap-revival');
  game.refusal('choam', revive(4), 'out-of-range');
  expect([game.act('choam', revive(3)).spice('choam'), game.tanks('choam')]).toEqual([3, 6]);
});

test("CHOAM-36 an ally's free revivals come first, and a Tleilaxu ally halves the total", () => {
  const paid = (ally, type) =>
    9 -
    reviving({ factions: ['choam', ally], alliances: [['choam', ally]] })
      .actWhenAsked(ally, { type })
      .actWhenAsked('choam', revive(5))
      .spice('choam');
  expect([paid('fremen', 'grant-revivals'), paid('tleilaxu', 'halve-revival-price')]).toEqual([2, 3]);
});
