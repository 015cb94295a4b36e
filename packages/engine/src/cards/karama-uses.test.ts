import { expect, test } from 'vitest';
import { allow, bid, ship } from '../testing/actions.js';
import { play } from '../testing/table.js';

const CANCEL = { type: 'karama-cancel' };
const BUY = { type: 'karama-buy' };
const VOICE = { type: 'voice', order: 'must-not-play', entry: 'lasgun' };
const BG = 'bene-gesserit';
const ONE = ['karama'];

const voicing = (hands, more = {}) =>
  play({
    factions: ['guild', 'emperor', BG, 'harkonnen'],
    phase: 'battle',
    forces: { guild: { carthag: 1, arrakeen: 1 }, [BG]: { carthag: 1, arrakeen: 1 } },
    hands: { guild: ['lasgun'], ...hands },
    ...more,
  }).actWhenAsked(BG, VOICE);
const mayFire = (game) =>
  game
    .until('plan/plan')
    .options('guild', { type: 'plan', leader: game.options('guild', { type: 'plan' })[0] })
    .includes('lasgun');

test('KARAMA-1 KARAMA-3 KARAMA-4 KARAMA-5 KARAMA-8, Example 6.6: the first Karama cancels this one use', () => {
  const game = voicing({ emperor: ONE, harkonnen: ONE });
  expect([game.asked, game.prompt('emperor').title]).toEqual([
    ['emperor'],
    expect.stringMatching(/Voice.*must not play Lasgun/),
  ]);
  game.act('emperor', CANCEL);
  expect([game.decision, game.hand('harkonnen'), game.table.discarded, mayFire(game)]).toEqual([
    'plan/plan',
    ONE,
    ONE,
    true,
  ]);
  game.plans({}).actWhenAsked(BG, VOICE).pass('harkonnen');
  expect(mayFire(game)).toBe(false);
});

test('KARAMA-2 KARAMA-3 KARAMA-4 the ally is asked but not the owner, once, and at no other moment', () => {
  const game = voicing({ emperor: ONE, [BG]: ONE }, { alliances: [['emperor', BG]] });
  expect(game.asked).toEqual(['emperor']);
  expect(game.pass('emperor').decision).toBe('plan/plan');
  game.refusal('emperor', CANCEL, 'not-asked');
  expect(mayFire(game)).toBe(false);
});

test('KARAMA-2 KARAMA-6 a cancelled alliance power costs nothing, and the faction declares afresh or declines', () => {
  const cancelled = () =>
    play({
      factions: ['atreides', 'guild', 'emperor'],
      phase: 'movement',
      alliances: [['atreides', 'guild']],
      hands: { emperor: ONE },
    })
      .actWhenAsked('atreides', ship(8, 'carthag'))
      .act('emperor', CANCEL);
  const game = cancelled();
  expect([game.spice('atreides'), game.reserves('atreides'), game.hand('emperor')]).toEqual([10, 20, []]);
  expect(game.act('atreides', ship(3, 'arrakeen')).spice('atreides')).toBe(7);
  expect(cancelled().pass('atreides').spice('atreides')).toBe(10);
});

test('KARAMA-7 no window opens for a core rule, a card, a special Karama power or a victory', () => {
  const game = play({
    rules: 'advanced',
    factions: ['emperor', 'guild'],
    phase: 'revival',
    turns: 2,
    tanks: { emperor: 12 },
    hands: { emperor: ['karama', 'tleilaxu-ghola'], guild: ONE },
  });
  const windows = [];
  const note = () => windows.push(game.decision === 'karama/window');
  for (const type of ['karama-revive-forces', 'ghola-forces', 'revive-forces']) {
    game.actWhenAsked('emperor', { type, forces: { regular: 3 } });
    note();
  }
  game.playUntil(() => note() && game.table.result !== null);
  expect([windows.includes(true), game.tanks('emperor'), game.table.result.kind]).toEqual([false, 3, 'guild-special']);
});

test('KARAMA-9, Example 6.7: a Worthless card as Karama can be cancelled, and the first window then goes on', () => {
  const countered = (hands) =>
    play({
      rules: 'advanced',
      factions: ['atreides', BG, 'guild'],
      phase: 'battle',
      forces: { atreides: { carthag: 1 }, guild: { carthag: 1 } },
      hands: { atreides: ONE, ...hands },
    })
      .actWhenAsked('atreides', { type: 'prescience', element: 'dial' })
      .act(BG, { ...CANCEL, card: 'kulon' })
      .act('atreides', CANCEL);
  const game = countered({ [BG]: ['kulon'] });
  expect([game.table.discarded, game.decision]).toEqual([['kulon', 'karama'], 'prescience/answer']);
  const again = countered({ [BG]: ['kulon', 'baliset'], guild: ONE });
  expect([again.asked, again.pass(BG).asked]).toEqual([[BG], ['guild']]);
});

const auction = (hands, more = {}) =>
  play({
    factions: ['fremen', 'guild', 'emperor'],
    phase: 'bidding',
    spice: { fremen: 2, guild: 10 },
    treacheryDeck: ['lasgun'],
    hands,
    ...more,
  });

test('KARAMA-10 a Karama takes the card on its go whatever the top bid, but not with a full hand', () => {
  const game = auction({ guild: ONE });
  game.refusal('guild', BUY, 'not-asked');
  game.act('fremen', bid(2)).act('guild', BUY);
  expect([game.hand('guild'), game.spice('guild'), game.spice('fremen')]).toEqual([['lasgun'], 10, 2]);
  const full = auction({ guild: ['karama', 'shield', 'shield', 'kulon'] }).act('fremen', bid(1));
  expect(full.asked).toEqual(['emperor']);
  full.refusal('guild', BUY, 'not-asked');
});

test('KARAMA-11 KARAMA-12 KARAMA-13, Example 6.8: a bid beyond its means costs the Karama only if it wins', () => {
  const bidding = () => auction({ fremen: ['karama', 'shield'] });
  expect(bidding().choices('fremen', { type: 'bid' }).max).toBe(100);
  const honest = auction({ fremen: ['kulon', 'shield'] }, { spice: { fremen: 9, guild: 10 } }).act('fremen', bid(9));
  expect(bidding().act('fremen', bid(9)).view('guild')).toEqual(honest.view('guild'));

  const outbid = bidding().act('fremen', bid(9)).act('guild', bid(10)).pass('emperor', 'fremen').skipWindows();
  expect([outbid.spice('guild'), outbid.hand('fremen')]).toEqual([0, ['karama', 'shield']]);

  const won = bidding().act('fremen', bid(9)).pass('guild', 'emperor');
  expect([won.hand('fremen'), won.spice('fremen'), won.spice('emperor'), won.asked]).toEqual([
    ['shield', 'lasgun'],
    2,
    10,
    ['guild'],
  ]);
});

test('KARAMA-13 powers that follow a purchase still apply', () => {
  const game = auction({ harkonnen: ONE }, { factions: ['harkonnen', 'fremen', 'guild'] }).act('harkonnen', BUY);
  expect(game.hand('harkonnen')).toHaveLength(2);
});

test('KARAMA-17 KARAMA-11 the Karama behind a top bid is of no other use until it is outbid', () => {
  const game = auction({ fremen: ONE }, { alliances: [['guild', 'emperor']] }).act('fremen', bid(5));
  const gift = { type: 'gift', amount: 1 };
  expect([game.act('emperor', gift).decision, game.table.factions.fremen.handSize]).toEqual(['bidding/bid', 1]);
  expect(game.act('guild', bid(6)).act('emperor', gift).actions('fremen')).toContain('karama-cancel');
});

const shipping = (hands, more = {}) =>
  play({ factions: ['atreides', 'guild', 'emperor'], phase: 'movement', hands, ...more });

test.each([[[]], [[['atreides', 'guild']]]])(
  'KARAMA-14 SHIP-8, Example 6.9: seven forces cost 4, to the bank, with allies %j',
  (alliances) => {
    const game = shipping({ atreides: ONE }, { alliances, spice: { atreides: 4 } });
    game.actWhenAsked('atreides', ship(7, 'sietch-tabr', { karama: 'karama' }));
    expect([game.spice('atreides'), game.spice('guild'), game.forces('atreides', 'sietch-tabr')]).toEqual([0, 5, 7]);
  },
);

test('KARAMA-14 KARAMA-15 another faction may buy it beforehand, with no Guild in the game, and the ally may help', () => {
  const game = shipping(
    { emperor: ONE },
    { factions: ['atreides', 'harkonnen', 'emperor'], alliances: [['atreides', 'harkonnen']] },
  );
  game.actWhenAsked('emperor', { type: 'karama-shipment' }).act('harkonnen', allow(3));
  expect(game.options('atreides', { type: 'ship' })).toEqual(['reserves']);
  game.act('atreides', ship(9, 'carthag', { allyPays: 3 }));
  expect([game.spice('atreides'), game.spice('harkonnen'), game.decision]).toEqual([8, 7, 'move/move']);
});

test('KARAMA-15 a bought shipment that is not made is lost', () => {
  const game = shipping({ atreides: ONE }).actWhenAsked('atreides', { type: 'karama-shipment' }).pass('atreides');
  game.actWhenAsked('emperor', ship(4, 'arrakeen')).actWhenAsked('atreides', ship(4, 'carthag'));
  expect([game.spice('emperor'), game.spice('atreides'), game.hand('atreides')]).toEqual([6, 6, []]);
});

test('KARAMA-16 a special power works once a game, and leaves the other uses open', () => {
  const game = shipping(
    { emperor: ['karama', 'karama'] },
    { rules: 'advanced', phase: 'revival', tanks: { emperor: 9 } },
  );
  game.act('emperor', { type: 'karama-revive-forces', forces: { regular: 3 } });
  expect(game.until('revival/turn').actions('emperor')).not.toContain('karama-revive-forces');
  expect(game.actWhenAsked('emperor', { type: 'karama-shipment' }).hand('emperor')).toEqual([]);
});

test.each([
  ['at no other table', {}, false],
  ["as the Guild's ally", { alliances: [['fremen', 'guild']] }, true],
  ['with Homeworlds', { modules: ['homeworlds'] }, true],
  ['with no Nexus card', { modules: ['nexus-cards'] }, false],
  ['with any Nexus card', { modules: ['nexus-cards'], pieces: { nexusCards: { held: { fremen: 'ecaz' } } } }, true],
])('KARAMA-14 CARD-2 a Karama can buy a Fremen shipment only where one could have a price: %s', (_, more, may) => {
  const game = play({
    factions: ['fremen', 'emperor', 'guild'],
    phase: 'movement',
    hands: { emperor: ['karama'] },
    ...more,
  });
  const boughtFor = [];
  game.playUntil(() => {
    if (game.actions('emperor').includes('karama-shipment')) boughtFor.push(game.table.shipmentTurn.seat);
    return game.table.phase !== 'movement';
  });
  expect(boughtFor).toEqual([...(may ? ['fremen'] : []), 'emperor', 'guild']);
});
