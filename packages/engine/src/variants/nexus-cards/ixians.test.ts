import { expect, test } from 'vitest';
import { bid, dials, FIELD, fighting, holding, use } from '../../testing/nexus.js';
import { announce, cacheLot } from '../../testing/richese.js';

const TABLE = ['guild', 'ixians', 'emperor'];

test('NEXUS-54 no extra card is drawn and nobody looks, but Technology stands', () => {
  const game = holding('guild', 'ixians', TABLE, {
    rules: 'advanced',
    phase: 'bidding',
    hands: { ixians: ['shield'] },
  });
  const deck = game.table.piles.treachery;
  use(game, 'guild', 'stop-row-look');
  expect([game.eventsOf('row-seen'), game.table.piles.treachery, game.decision]).toEqual([
    [],
    deck - 3,
    'technology/offer',
  ]);
});

test('NEXUS-54 it works against the occupier of Ix', () => {
  const setup = {
    modules: ['homeworlds'],
    phase: 'bidding',
    tanks: { ixians: { regular: 13, elite: 7 } },
    forces: { emperor: { 'world:ix': 1 } },
  };
  expect(holding('guild', 'ixians', TABLE, setup).pass('guild').eventsOf('row-seen')).toMatchObject([
    { seat: 'emperor' },
  ]);
  expect(use(holding('guild', 'ixians', TABLE, setup), 'guild', 'stop-row-look').eventsOf('row-seen')).toEqual([]);
});

test('NEXUS-55 nothing is exchanged or seen, and Technology is used up', () => {
  const game = holding('guild', 'ixians', TABLE, {
    rules: 'advanced',
    phase: 'bidding',
    hands: { ixians: ['lasgun'] },
  });
  use(game.actWhenAsked('ixians', { type: 'swap-lot', card: 'lasgun' }), 'guild', 'stop-technology');
  expect([game.hand('ixians'), game.view('ixians').secrets.peeks.lot]).toEqual([['lasgun'], null]);
  bid(game, 'guild', 1).untilEvent('lot-sold');
  expect(game.decision).toBe('bidding/bid');
});

test('NEXUS-56 Suboids count 1 without spice, in this battle and the later ones', () => {
  const forces = {
    ixians: { [FIELD]: { regular: 4, elite: 1 }, 'red-chasm': 3 },
    guild: { [FIELD]: 1, 'red-chasm': 1 },
  };
  const game = fighting('ixians', 'ixians', ['ixians', 'guild'], { rules: 'advanced', forces });
  game.actWhenAsked('ixians', { type: 'choose-battle', territory: FIELD, opponent: 'guild' });
  expect(dials(use(game, 'ixians', 'strong-suboids'), 'ixians', 1)).toEqual([2, 3, 4, 5, 6]);
  expect(dials(game.finishBattle(), 'ixians', 0)).toEqual([0, 1, 2, 3]);
});

test('NEXUS-57 the card just bought is replaced, before a bonus card that stays as it is', () => {
  const treacheryDeck = ['baliset', 'kulon', 'lasgun', 'chaumas'];
  const game = holding('harkonnen', 'ixians', ['harkonnen', 'guild'], { phase: 'bidding', treacheryDeck });
  use(bid(game, 'harkonnen', 3), 'harkonnen', 'replace-card');
  expect([game.hand('harkonnen'), game.table.discarded, game.spice('harkonnen')]).toEqual([
    ['lasgun', 'chaumas'],
    ['baliset'],
    7,
  ]);
});

test('NEXUS-57 so is a card from the cache', () => {
  const game = holding('guild', 'ixians', ['guild', 'richese'], { phase: 'bidding' });
  use(
    cacheLot(announce(game, 'first'), 'once-around').actWhenAsked('guild', { type: 'bid', amount: 1 }),
    'guild',
    'replace-card',
  );
  expect([game.table.discarded, game.hand('guild').length]).toEqual([['stone-burner'], 1]);
});
