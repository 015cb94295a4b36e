import { expect, test } from 'vitest';
import { bid, bidding, cacheLot, ONCE_AROUND, shipping, type Setup } from '../../testing/richese.js';
import { play } from '../../testing/table.js';

const sapho = (effect: string) => ({ type: 'juice-of-sapho', effect });
const holder = (seat: string) => ({ hands: { [seat]: ['juice-of-sapho'] } });

/** Who is asked this decision, in order, for the rest of the phase. */
function askedInTurn(game, decision: string) {
  const { phase, turn } = game.table;
  const seats = [];
  game.playUntil(() => {
    if (game.table.phase !== phase || game.table.turn !== turn) return true;
    if (game.decision === decision) seats.push(game.asked[0]);
    return false;
  });
  return seats;
}

const battle = (setup: Setup = {}) =>
  play({
    factions: ['guild', 'emperor', 'richese'],
    phase: 'battle',
    forces: { guild: { carthag: 4 }, emperor: { carthag: 4 } },
    ...holder('emperor'),
    ...setup,
  });
const TIE = { guild: { dial: 2 }, emperor: { dial: 1 } };
const winner = (game) => game.finishBattle().eventsOf('battle-resolved')[0].winner;

test('RCARD-8 RCARD-9, Example 32.8: the defender sees the plans, becomes the aggressor and wins the tie', () => {
  expect(winner(battle().plans(TIE))).toBe('guild');
  const game = battle().plans(TIE).act('emperor', sapho('aggressor'));
  expect(game.chronicle()).toContain('Emperor won in Carthag, 7 to 7, on the tie.');
  expect([game.table.order, game.state.hidden.discard]).toEqual([['guild', 'emperor', 'richese'], ['juice-of-sapho']]);
});

test('RCARD-9 only the defender plays it, before traitors, and the next battle is picked as before', () => {
  battle(holder('guild')).until('plan/plan').plans({}).refusal('guild', sapho('aggressor'), 'not-an-option');
  battle(holder('richese')).until('windows/open').refusal('richese', sapho('aggressor'), 'not-an-option');
  const late = battle({ hands: { emperor: ['juice-of-sapho', 'shield'] } })
    .plans({ emperor: { defense: 'shield' } })
    .pass('emperor');
  late.refusal('emperor', sapho('aggressor'), 'not-an-option');
  const game = battle({ forces: { guild: { carthag: 4, arrakeen: 1 }, emperor: { carthag: 4, arrakeen: 1 } } });
  game
    .playUntil(() => game.table.battle !== null)
    .act('emperor', sapho('aggressor'))
    .finishBattle();
  expect(game.eventsOf('battle-chosen').map(({ aggressor }) => aggressor)).toEqual(['guild', 'guild']);
});

test.each([
  ['harkonnen', 'first', ['harkonnen', 'richese', 'emperor']],
  ['richese', 'last', ['emperor', 'harkonnen', 'richese']],
  ['emperor', 'last', ['richese', 'harkonnen', 'emperor']],
])('RCARD-10 %s takes its shipment turn %s', (seat, place, order) => {
  expect(askedInTurn(shipping(holder(seat)).act(seat, sapho(place)), 'move/move')).toEqual(order);
});

test('RCARD-10 not during a turn or after its own, and "first" is then ahead of those yet to act', () => {
  const game = shipping(holder('harkonnen')).until('shipment/ship', 'richese');
  game.refusal('harkonnen', sapho('first'), 'not-an-option');
  game.pass('richese', 'richese').act('harkonnen', sapho('first'));
  expect(askedInTurn(game, 'move/move')).toEqual(['harkonnen', 'emperor']);
  const done = shipping(holder('richese')).until('move/move').pass('richese');
  expect(done.actions('richese')).not.toContain('juice-of-sapho');
});

test('RCARD-10 KARAMA-14 a shipment bought with Karama stays bought when its turn is put off', () => {
  const game = shipping({ hands: { richese: ['karama'], emperor: ['juice-of-sapho'] } });
  game.act('richese', { type: 'karama-shipment' }).act('emperor', sapho('first'));
  const ship = { type: 'ship', to: 'polar-sink', forces: { 'reserves/regular': 2 } };
  game.act('emperor', ship).actWhenAsked('richese', ship);
  expect([game.spice('emperor'), game.spice('richese')]).toEqual([6, 3]);
});

test('RCARD-11 the Guild goes neither before a holder who is first, nor after one who is last', () => {
  const start = (seat) => shipping({ rules: 'advanced', factions: ['richese', 'guild', 'emperor'], ...holder(seat) });
  const first = start('emperor').act('guild', { type: 'go-now' }).act('emperor', sapho('first'));
  expect([first.decision, first.asked]).toEqual(['shipment/ship', ['emperor']]);
  const last = start('emperor').act('emperor', sapho('last'));
  expect(askedInTurn(last, 'move/move')).toEqual(['richese', 'guild', 'emperor']);
  expect(askedInTurn(start('emperor'), 'move/move')).toEqual(['richese', 'emperor', 'guild']);
});

const THREE_BATTLES = {
  guild: { carthag: 1 },
  emperor: { carthag: 1, arrakeen: 1, 'sietch-tabr': 1 },
  richese: { arrakeen: 1, 'sietch-tabr': 1 },
};
const aggressors = (game) =>
  game
    .untilPhase('collection')
    .eventsOf('battle-chosen')
    .map(({ aggressor }) => aggressor);

test('RCARD-10 before or between battles it changes who picks them, for the rest of the phase', () => {
  const start = (seat) => battle({ forces: THREE_BATTLES, ...holder(seat) });
  expect(aggressors(start('richese').act('richese', sapho('first')))).toEqual(['richese', 'richese', 'guild']);
  const game = start('emperor').plans({}).pass('emperor');
  expect(game.table.battle).toBeNull();
  expect(aggressors(game.act('emperor', sapho('last')))).toEqual(['guild', 'richese', 'richese']);
});

test('RCARD-10 in the bidding it holds for later lots, where the others keep their openers', () => {
  const game = bidding({ ...holder('richese'), pieces: { cache: [] } })
    .until('bidding/bid')
    .act('richese', sapho('first'));
  expect(game.table.auction.bidders).toEqual(['richese', 'guild', 'emperor']);
  bid(game, 'richese', 1).pass('guild', 'emperor');
  expect(game.table.auction.bidders).toEqual(['richese', 'emperor', 'guild']);
  bidding({ ...holder('richese'), pieces: { cache: [] } })
    .until('bidding/bid')
    .pass('guild')
    .refusal('richese', sapho('first'), 'not-an-option');
});

test('RCARD-10 it changes the order of any other round, such as revival', () => {
  const game = shipping({ phase: 'revival', tanks: { richese: 1, emperor: 1, harkonnen: 1 }, ...holder('harkonnen') });
  expect(game.options('harkonnen', { type: 'juice-of-sapho' })).toEqual(['first']);
  expect(askedInTurn(game.act('harkonnen', sapho('first')), 'revival/turn')).toEqual([
    'harkonnen',
    'richese',
    'emperor',
  ]);
});

const lastOnceAround = () =>
  cacheLot(
    bidding({ factions: ['fremen', 'emperor', 'richese'], spice: { fremen: 5 }, ...holder('fremen') }),
    'once-around',
    'counterclockwise',
  ).act('fremen', sapho('last'));

test('RCARD-10 RCARD-12, Example 32.7: "last" bids after Richese, who has no second bid', () => {
  const game = bid(bid(bid(lastOnceAround(), 'emperor', 3), 'richese', 4), 'fremen', 5);
  expect([game.hand('fremen'), game.spice('richese')]).toEqual([['stone-burner'], 10]);
});

test('RCARD-12 Richese then acts in its place though nobody has bid; a Silent lot or a made bid bars the card', () => {
  const game = lastOnceAround().pass('emperor');
  expect([game.decision, game.asked]).toEqual([ONCE_AROUND, ['richese']]);
  expect(game.pass('richese', 'fremen').decision).toBe('cache-lot/unsold');
  const silent = bidding({ rules: 'advanced', hands: { richese: ['lasgun'], guild: ['juice-of-sapho', 'karama'] } });
  silent
    .actWhenAsked('richese', { type: 'black-market', card: 'lasgun', method: 'silent' })
    .refusal('guild', sapho('last'), 'not-an-option');
  bid(cacheLot(bidding(holder('guild')), 'once-around', 'counterclockwise'), 'guild', 1).refusal(
    'guild',
    sapho('last'),
    'not-an-option',
  );
});
