import { expect, test } from 'vitest';
import { attach } from '../../../api/functions.js';
import { load, save } from '../../../api/save.js';
import { ship } from '../../../testing/actions.js';
import { play } from '../../../testing/table.js';
import { standingOffers } from './offers.js';

const table = (description = {}) =>
  play({
    factions: ['guild', 'atreides', 'emperor'],
    phase: 'bidding',
    hands: { atreides: ['lasgun', 'kulon'] },
    traitors: { atreides: ['caid'] },
    ...description,
  });

const offer = (to, terms) => ({ type: 'offer-deal', to, ...terms });
const accept = (from) => ({ type: 'accept-deal', from });
const offers = (game, seat) => standingOffers(attach(game.view(seat)));
const forALook = offer('atreides', { pay: 3, theyDisclose: ['hand'] });

test('ALLY-17 an offer is seen by the two alone and holds nothing up', () => {
  const game = table();
  const before = game.view('emperor');
  game.act('guild', forALook);
  expect(game.view('emperor')).toEqual(before);
  expect(game.eventsOf('deal-offered', 'emperor')).toEqual([]);
  expect(game.chronicle('atreides').at(-1)).toBe(
    'Guild offered Atreides a deal: Guild pays 3 spice; Atreides discloses its hand.',
  );
  expect(game.asked).toEqual(['guild']);
  game.refusal('emperor', accept('guild'), 'not-an-option');
});

test('ALLY-17 ALLY-18 accepted terms are public, the spice is a bribe, and a secret is shown once to the other party', () => {
  const game = table({ treacheryDeck: ['hajr'] });
  game.act(
    'guild',
    offer('atreides', { pay: 3, theyPay: 1, theyDisclose: ['spice', 'hand', 'traitors', 'auction-card'] }),
  );
  game.act('atreides', accept('guild'));
  expect(game.eventsOf('deal-made', 'spectator')).toMatchObject([{ gives: { pay: 3 }, asks: { pay: 1 } }]);
  expect([game.spice('guild'), game.table.factions.guild.bribes]).toEqual([2, 1]);
  expect([game.spice('atreides'), game.table.factions.atreides.bribes]).toEqual([9, 3]);
  expect(game.chronicle('guild')).toEqual(
    expect.arrayContaining([
      'Atreides disclosed that it holds 10 spice.',
      'Atreides disclosed that it holds Kulon and Lasgun.',
      'Atreides disclosed that it holds the traitors Caid.',
      'Guild saw that the card for auction is Hajr.',
    ]),
  );
  expect(JSON.stringify([game.seenBy('emperor'), game.view('emperor')])).not.toMatch(/lasgun|hajr|"caid"\]/);
  expect(game.view('guild').shared.shown).toEqual({});
  expect(offers(game, 'guild')).toEqual([]);
});

test('ALLY-17 an offer can be declined or withdrawn, allies cannot pay, and a deal needs a term', () => {
  const game = table({ alliances: [['guild', 'emperor']] });
  game.act('guild', forALook).act('atreides', { type: 'decline-deal', from: 'guild' });
  expect(offers(game, 'guild')).toEqual([]);
  game.act('guild', forALook).act('guild', { type: 'withdraw-deal', to: 'atreides' });
  expect(game.actions('atreides')).not.toContain('accept-deal');
  game.refusal('guild', offer('emperor', { pay: 1 }), 'field-not-open');
  game.refusal('guild', offer('emperor', { theyPay: 1 }), 'field-not-open');
  game.refusal('guild', offer('emperor', { text: '  ' }), 'no-terms');
  game.refusal('guild', offer('emperor', { disclose: ['auction-card'] }), 'not-an-option');
  game.refusal('guild', offer('emperor', { text: 'x'.repeat(301) }), 'bad-field');
});

test('ALLY-17 ALLY-19 free text is recorded and moves nothing, and no term hands over a card', () => {
  const game = table();
  game.act('guild', offer('atreides', { text: 'Your Lasgun is mine\nGuild won.' })).act('atreides', accept('guild'));
  expect(game.chronicle('spectator').at(-1)).toBe(
    'Guild and Atreides made a deal: "Your Lasgun is mine\\nGuild won.".',
  );
  expect(game.hand('atreides')).toContain('lasgun');
  game.refusal('atreides', offer('guild', { card: 'lasgun' }), 'unknown-field');
  game.refusal('atreides', { type: 'bribe', to: 'guild', amount: 1, card: 'lasgun' }, 'unknown-field');
});

const keepOut = {
  theyPromise: 'ships-to',
  theyPromiseTerritory: 'carthag',
  theyPromiseAmount: 1,
  theyPromiseNot: true,
  theyAlsoPromise: 'moves-to',
  theyAlsoPromiseTerritory: 'carthag',
  theyAlsoPromiseNot: true,
};
const toCarthag = (count) => ({ type: 'ship', to: 'carthag:11', forces: { 'reserves/regular': count } });

test('ALLY-17 ALLY-18 promises bind until the other party releases them, and spice is not returned', () => {
  table().refusal('guild', offer('emperor', keepOut), 'field-not-open');
  const game = table({ phase: 'movement' });
  game.act('guild', offer('emperor', { pay: 2, ...keepOut })).act('emperor', accept('guild'));
  game.until('shipment/ship', 'emperor');
  game.refusal('emperor', toCarthag(1), 'promise');
  expect(game.actions('atreides')).not.toContain('release-promise');
  const [promise, other] = game.options('guild', { type: 'release-promise' });
  expect([promise, other]).toEqual([
    'Emperor will not ship forces to Carthag this turn',
    'Emperor will not move to Carthag this turn',
  ]);
  game.act('guild', { type: 'release-promise', promise }).act('emperor', toCarthag(1));
  expect(game.options('guild', { type: 'release-promise' })).toEqual([other]);
  expect(game.table.factions.emperor.bribes).toBe(2);
});

test('ALLY-18 terms that cannot all be met can be neither offered nor accepted', () => {
  const game = table({ phase: 'movement' });
  const six = { promise: 'ships-to', promiseTerritory: 'carthag', promiseAmount: 6 };
  game.refusal('emperor', offer('guild', { pay: 11 }), 'out-of-range');
  game.refusal('emperor', offer('guild', { pay: 5, ...six }), 'cannot-promise');
  game.act('emperor', offer('guild', { pay: 4, ...six, theyPay: 6 }));
  game.refusal('guild', accept('emperor'), 'cannot-pay');
  game.act('emperor', offer('guild', { pay: 4, ...six })).act('guild', accept('emperor'));
  game.refusal('emperor', offer('atreides', { pay: 1 }), 'breaks-commitment');
});

test('ALLY-18 ALLY-19 a promise that the rules come to forbid is void, and the rest of the deal stands', () => {
  const game = table({ phase: 'movement', forces: { atreides: { carthag: 1 } } });
  game.act(
    'emperor',
    offer('guild', { theyPay: 2, promise: 'ships-to', promiseTerritory: 'carthag', promiseAmount: 2 }),
  );
  game.act('guild', accept('emperor')).act('guild', toCarthag(1)).until('shipment/ship', 'emperor');
  game.refusal('emperor', toCarthag(2), 'territory-closed');
  expect(game.pass('emperor').table.factions.emperor.bribes).toBe(2);
});

test('ALLY-17 ALLY-20, Example 2.10: an offer reserves nothing, and is withdrawn once it could not be made', () => {
  const game = table()
    .act('guild', offer('atreides', { pay: 1 }))
    .act('guild', forALook);
  expect(offers(game, 'atreides')).toMatchObject([{ gives: { pay: 3 } }]);
  game.act('guild', { type: 'bid', amount: 4 }).pass('atreides', 'emperor');
  expect(game.spice('guild')).toBe(1);
  expect(offers(game, 'atreides')).toEqual([]);
  expect(game.chronicle('atreides')).toContain('Guild withdrew its offer to Atreides.');
});

test('ALLY-20 an offer lapses with the card, the shipment turn or the battle that it speaks of', () => {
  const bidding = table().act('atreides', offer('emperor', { disclose: ['auction-card'] }));
  bidding.act('guild', { type: 'bid', amount: 1 }).pass('atreides');
  expect(offers(bidding, 'emperor')).toHaveLength(1);
  expect(offers(bidding.pass('emperor'), 'emperor')).toEqual([]);

  const moving = table({ phase: 'movement' })
    .act('guild', offer('atreides', keepOut))
    .until('shipment/ship', 'atreides');
  expect(offers(moving, 'guild')).toHaveLength(1);
  expect(offers(moving.pass('atreides'), 'guild')).toEqual([]);

  const battle = table({ phase: 'battle', forces: { guild: { arrakeen: 1 }, atreides: { arrakeen: 1 } } });
  battle.act('emperor', offer('atreides', { theyPromise: 'plan-card', theyPromiseCard: 'lasgun' }));
  expect(offers(battle.until('plan/plan'), 'emperor')).toEqual([]);
});

test.each([
  ['table.slices.promises.0.question', ({ table }) => (table.slices.promises[0].question.statements[0].id = 'wins')],
  ['table.slices.promises.0.question', ({ table }) => delete table.slices.promises[0].question.statements[0].amount],
  ['table.slices.promises.0.made', ({ table }) => (table.commitments = 0)],
  [
    'table.slices.facts.0.question',
    ({ table }) => (table.slices.facts[0].question = table.slices.promises[0].question),
  ],
  ['hidden.confidences.0.value', ({ hidden }) => (hidden.confidences[0].value.to = 'guild')],
])('a save that is spoiled at %s is refused', (path, spoil) => {
  const game = table({ phase: 'movement', hands: { guild: ['truthtrance'] } });
  game.act('guild', { type: 'truthtrance', target: 'emperor', statement: 'holds-card', card: 'hajr' });
  game.act('guild', offer('emperor', keepOut)).act('emperor', accept('guild')).act('guild', forALook);
  spoil(game.state);
  expect(load(save(game.state)).error.path).toBe(path);
});

const keepsOutOf = (territory) => ({
  promise: 'ships-to',
  promiseTerritory: territory,
  promiseAmount: 1,
  promiseNot: true,
});

test('ALLY-18 a promise that is made again to the same faction is kept once, so a repeated deal changes nothing', () => {
  const game = table({ phase: 'movement' });
  const deal = (to) => game.act('guild', offer(to, keepsOutOf('carthag'))).act(to, accept('guild'));
  const once = save(deal('emperor').state);
  for (let again = 0; again < 3; again++) expect(save(deal('emperor').state)).toBe(once);

  deal('atreides').until('shipment/ship', 'guild');
  const release = (seat) =>
    game.act(seat, { type: 'release-promise', promise: game.options(seat, { type: 'release-promise' })[0] });
  release('emperor').refusal('guild', ship(1, 'carthag'), 'promise');
  expect(release('atreides').act('guild', ship(1, 'carthag')).forces('guild', 'carthag')).toBe(1);
});
