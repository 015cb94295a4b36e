import { expect, test } from 'vitest';
import { bribe, dead } from '../../testing/actions.js';
import { cancelNext, KARAMA, topDial } from '../../testing/factions.js';
import { play } from '../../testing/table.js';

const TABR = 'sietch-tabr';
const battle = (more = {}) =>
  play({
    rules: 'advanced',
    factions: ['atreides', 'harkonnen', 'choam'],
    phase: 'battle',
    forces: { atreides: { [TABR]: 6 }, harkonnen: { [TABR]: 6 } },
    ...more,
  });
const supported = (spice, more = {}) => ({ spice, dial: spice, ...more });
const PLANS = { atreides: supported(5), harkonnen: supported(3) };

test('CHOAM-37 CHOAM-38 CHOAM-51, Example 18.8: half of each plan, even after an explosion, but not after a traitor or Karama', () => {
  const games = [
    battle().plans(PLANS),
    battle({ hands: { atreides: ['lasgun', 'shield'] } }).plans({
      ...PLANS,
      atreides: supported(5, { weapon: 'lasgun', defense: 'shield' }),
    }),
    battle({ traitors: { atreides: ['feyd-rautha'] } })
      .plans(PLANS)
      .act('atreides', { type: 'call-traitor' }),
    cancelNext(battle({ hands: { harkonnen: KARAMA } }).plans(PLANS), 'harkonnen', 'battle-income'),
  ];
  expect(games.map((game) => game.finishBattle().spice('choam') - 2)).toEqual([3, 3, 0, 0]);
});

const helping = (hands = {}) => battle({ alliances: [['choam', 'atreides']], spice: { choam: 9, atreides: 2 }, hands });

test('CHOAM-38 CHOAM-44, Example 18.9: CHOAM pays what the ally uses of a private offer, and earns nothing on that', () => {
  const game = helping().act('choam', { type: 'offer-support', amount: 5 });
  game.refusal('choam', bribe('harkonnen', 5), 'out-of-range');
  expect(game.eventsOf('support-offered', 'harkonnen')).toEqual([]);
  game.plans({ atreides: supported(6, { allySpice: 4 }), harkonnen: supported(4) }).finishBattle();
  expect([game.spice('choam'), game.spice('atreides')]).toEqual([9 - 4 + 3, 0]);
});

test('CHOAM-44 nothing is paid when the ally wins by a traitor', () => {
  const game = battle({ alliances: [['choam', 'atreides']], traitors: { atreides: ['feyd-rautha'] } }).act('choam', {
    type: 'offer-support',
    amount: 2,
  });
  expect(game.plans(PLANS).act('atreides', { type: 'call-traitor' }).spice('choam')).toBe(2);
});

test('CHOAM-52 with the payment cancelled the ally has only its own spice', () => {
  const game = cancelNext(helping({ harkonnen: KARAMA }), 'harkonnen', 'ally-support');
  expect([game.decision, topDial(game, 'atreides', 2)]).toEqual(['atreides-prescience/ask', 4]);
  game.refusal('atreides', { type: 'plan', leader: 'duncan-idaho', ...supported(3) }, 'out-of-range');
});

const AUDIT = { type: 'audit' };
const fought = (hand, plan = {}, { hands = {}, ...more } = {}) =>
  battle({
    factions: ['choam', 'guild', 'emperor'],
    forces: { choam: { [TABR]: 2 }, guild: { [TABR]: 2 } },
    hands: { guild: hand, ...hands },
    ...more,
  }).plans({ choam: { leader: 'auditor', ...(hands.choam && { defense: 'shield' }) }, guild: plan });
const shown = (game, seat) => game.eventsOf('audited-cards', seat).flatMap(({ cards }) => cards);

test('CHOAM-39 CHOAM-40, Example 18.10: a kept card is not eligible, and the winner pays or shows the other', () => {
  const audited = () =>
    fought(
      ['crysknife', 'hajr'],
      { weapon: 'crysknife' },
      { hands: { choam: ['shield'] }, pieces: { inflation: 'double' } },
    )
      .act('guild', { type: 'keep-cards', cards: ['crysknife'] })
      .act('choam', AUDIT);
  const paid = audited().act('guild', { type: 'pay-auditor' });
  expect([paid.spice('choam'), paid.spice('guild'), shown(paid, 'choam')]).toEqual([3, 4, []]);
  const game = audited().pass('guild');
  expect(['choam', 'guild', 'emperor'].map((seat) => shown(game, seat))).toEqual([['hajr'], ['hajr'], []]);
});

test('CHOAM-39 a living Auditor sees 2 cards, a dead one 1, and a traitor none', () => {
  const hand = ['chaumas', 'hajr', 'kulon', 'lasgun'];
  const count = (plan) => shown(fought(hand, plan).actWhenAsked('choam', AUDIT).pass('guild'), 'choam').length;
  expect([count({}), count({ weapon: 'chaumas' })]).toEqual([2, 1]);
  expect(
    fought(hand, {}, { traitors: { guild: ['auditor'] } }).act('guild', { type: 'call-traitor' }).table.battle,
  ).toBeNull();
});

const FOUR = ['chaumas', 'hajr', 'kulon', 'lasgun'];
const audited = (more) => fought(FOUR, {}, more).actWhenAsked('choam', AUDIT);

test('CHOAM-40 the audit is bought off whole, at 1 spice a card, or not at all', () => {
  const game = audited({ spice: { guild: 2 } }).act('guild', { type: 'pay-auditor' });
  expect([game.spice('guild'), game.spice('choam'), shown(game, 'choam')]).toEqual([0, 4, []]);
  audited({ spice: { guild: 1 } }).refusal('guild', { type: 'pay-auditor' }, 'cannot-pay');
});

test("CHOAM-40 the cards are picked at random and stay in the hand, and CHOAM's ally learns only how many", () => {
  const games = [...'abcdef'].map((seed) => audited({ seed, alliances: [['choam', 'emperor']] }).pass('guild'));
  expect(new Set(games.flatMap((game) => shown(game, 'choam')))).toEqual(new Set(FOUR));
  const [game] = games;
  expect(game.hand('guild')).toEqual(FOUR);
  expect(game.view('choam').secrets.seenCards.guild.toSorted()).toEqual(shown(game, 'choam').toSorted());
  const { table, secrets } = game.view('emperor');
  expect([table.factions.guild.knownCards, secrets.seenCards, shown(game, 'emperor')]).toEqual([[], {}, []]);
  expect(game.eventsOf('hand-audited', 'emperor')).toMatchObject([{ count: 2 }]);
});

test('CHOAM-40 CHOAM-51 a cancelled audit shows nothing and costs nothing', () => {
  const game = cancelNext(fought(['hajr'], {}, { hands: { emperor: KARAMA } }).act('choam', AUDIT), 'emperor', 'audit');
  expect([game.table.battle, shown(game, 'choam'), game.spice('guild')]).toEqual([null, [], 5]);
});

const FIVE = dead('frankos-aru', 'lady-jalma', 'rajiv-londine', 'duke-verdun', 'viscount-tull');
const leader = (id, type = 'revive-leader') => ({ type, leader: id });

test("CHOAM-41 the Auditor returns for 2 at any time as the turn's one leader, and never holds the others back", () => {
  const reviving = (leaders) => battle({ phase: 'revival', spice: { choam: 9 }, leaders });
  expect(
    reviving({ auditor: { dead: true, deaths: 3 } })
      .act('choam', leader('auditor'))
      .spice('choam'),
  ).toBe(7);
  reviving({ ...FIVE, ...dead('auditor') })
    .act('choam', leader('auditor'))
    .refusal('choam', leader('viscount-tull'), 'not-asked');
  expect(reviving(FIVE).act('choam', leader('viscount-tull')).leader('viscount-tull').dead).toBe(false);
});

test('CHOAM-42 the Auditor is never captured or made a ghola, but the Ghola card revives it', () => {
  const lost = battle({ forces: { choam: { [TABR]: 1 }, harkonnen: { [TABR]: 1 } }, leaders: FIVE })
    .plans({})
    .act('harkonnen', { type: 'capture' });
  expect([lost.eventsOf('leader-drawn'), lost.leader('auditor').holder]).toEqual([[], 'choam']);
  const game = battle({
    factions: ['tleilaxu', 'choam'],
    forces: {},
    phase: 'revival',
    leaders: dead('auditor', 'viscount-tull', 'blin'),
    hands: { choam: ['tleilaxu-ghola'] },
  }).until('revival/turn', 'tleilaxu');
  expect(game.options('tleilaxu', { type: 'revive-leader' }).toSorted()).toEqual(['blin', 'viscount-tull']);
  expect(game.act('choam', leader('auditor', 'ghola-leader')).leader('auditor').dead).toBe(false);
});
