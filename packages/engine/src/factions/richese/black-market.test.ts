import { expect, test } from 'vitest';
import { bid, bidding, cancel, ONCE_AROUND, rowSize, SHIELDS, worldsFor, type Setup } from '../../testing/richese.js';

function offer(method: string, setup: Setup = {}, fields = {}) {
  return bidding({ rules: 'advanced', hands: { richese: ['lasgun', 'shield'] }, ...setup }).actWhenAsked('richese', {
    type: 'black-market',
    card: 'lasgun',
    method,
    ...fields,
  });
}

test('RICH-18 RICH-43 any card can be offered in Advanced, and it is then set apart in the hand', () => {
  const hands = { richese: ['nullentropy-box' as const] };
  const game = offer(
    'once-around',
    { hands, discards: ['shield'], alliances: [['richese', 'guild']] },
    { card: 'nullentropy-box' },
  );
  game.refusal('richese', { type: 'nullentropy-box' }, 'not-asked');
  game.refusal('richese', { type: 'give-richese-card', card: 'nullentropy-box' }, 'not-an-option');
  expect(game.table.factions.richese.handSize).toBe(1);
  expect(bidding({ hands }).decision).toBe('cache-lot/announce');
});

test('RICH-19 the claim may be false, and only Atreides and the buyer see the card', () => {
  const game = offer('once-around', { factions: ['guild', 'atreides', 'richese', 'emperor'] }, { claim: 'karama' });
  expect(game.chronicle('guild').at(-1)).toContain('claimed that it is Karama');
  expect(game.view('atreides').secrets.peeks.lot).toBe('lasgun');
  const offered = (seat) => new Set(worldsFor(game, seat).map(({ secrets }) => secrets.richese.holds[0].cards[0]));
  expect([...offered('atreides')]).toEqual(['lasgun']);
  expect(offered('emperor').size).toBeGreaterThan(1);
  bid(game.pass('emperor'), 'guild', 2).pass('atreides', 'richese');
  expect(game.chronicle('guild')).toContain('Guild received Lasgun.');
  expect(JSON.stringify([game.view('emperor'), game.seenBy('emperor')])).not.toContain('lasgun');
});

test('RICH-19 Karama can stop the look of Atreides', () => {
  const game = offer('once-around', {
    factions: ['guild', 'atreides', 'richese'],
    hands: { richese: ['lasgun'], guild: ['karama'] },
  });
  cancel(game.pass('guild'), 'guild');
  expect([game.decision, game.view('atreides').secrets.peeks.lot]).toEqual([ONCE_AROUND, null]);
});

test('RICH-20 RICH-15 RICH-23 the normal auction pays Richese, takes no Karama, and passes the opening bid on', () => {
  const game = offer('normal', { hands: { richese: ['lasgun'], guild: ['karama'] } }).pass('guild');
  expect(game.actions('guild')).not.toContain('karama-buy');
  game.refusal('guild', { type: 'bid', amount: 6 }, 'out-of-range');
  bid(bid(bid(game, 'guild', 1), 'emperor', 2).pass('richese'), 'guild', 3).pass('emperor', 'richese');
  expect([game.spice('richese'), game.spice('emperor'), game.hand('guild')]).toEqual([8, 10, ['karama', 'lasgun']]);
  expect([rowSize(game), game.until('bidding/bid').asked]).toEqual([1, ['emperor']]);
});

test('RICH-20 RICH-16 RICH-23 after a Silent sale to Harkonnen they draw their extra card, and the usual opener opens', () => {
  const game = offer('silent', { factions: ['harkonnen', 'emperor', 'richese'], treacheryDeck: ['stunner'] });
  bid(bid(bid(game, 'harkonnen', 4), 'emperor', 3), 'richese', 0);
  expect([game.hand('harkonnen'), game.spice('richese')]).toEqual([['lasgun', 'stunner'], 9]);
  expect(game.until('bidding/bid').asked).toEqual(['harkonnen']);
});

test('RICH-21 Richese may buy its own card with a full hand, and it counts as sold', () => {
  const game = offer('once-around', { hands: { richese: SHIELDS } }, { card: 'shield' }).pass('guild', 'emperor');
  bid(game, 'richese', 1);
  expect([game.hand('richese'), game.spice('richese'), game.spice('emperor')]).toEqual([SHIELDS, 4, 11]);
  expect(rowSize(game)).toBe(0);
});

test('RICH-22 RICH-23 an unsold card is kept, there is no second offer, and the opening bid still passes on', () => {
  const game = offer('normal').pass('guild', 'emperor', 'richese');
  expect([game.decision, game.hand('richese')]).toEqual(['cache-lot/announce', ['lasgun', 'shield']]);
  expect([rowSize(game), game.asked]).toEqual([2, ['emperor']]);
});

test('RICH-47 a cancelled offer stays unseen and takes no lot away, and the cache lot goes on', () => {
  const game = offer('silent', {
    factions: ['guild', 'atreides', 'richese'],
    hands: { richese: ['lasgun'], guild: ['karama'] },
  });
  cancel(game, 'guild');
  expect([game.decision, game.hand('richese')]).toEqual(['cache-lot/announce', ['lasgun']]);
  expect(JSON.stringify(game.view('atreides'))).not.toContain('lasgun');
  expect(rowSize(game)).toBe(2);
});

test('a sampled world offers a card that fits what Truthtrance was told of it', () => {
  const game = offer('once-around', {
    factions: ['guild', 'atreides', 'richese'],
    hands: { richese: ['lasgun', 'shield'], guild: ['truthtrance'] },
  }).until(ONCE_AROUND);
  game.act('guild', { type: 'truthtrance', target: 'atreides', statement: 'auction-card-is', kind: 'lasgun' });
  for (const { secrets } of worldsFor(game, 'guild')) expect(secrets.richese.holds[0].cards).toEqual(['lasgun']);
});
