import { expect, test } from 'vitest';
import { holding } from '../../testing/nexus.js';
import { Game } from '../../api/game.js';
import { firstAction } from '../../api/playing.js';
import {
  bid,
  bidding,
  cacheLot,
  cancel,
  loadError,
  rowSize,
  SHIELDS,
  shipping,
  worldsFor,
  type Setup,
} from '../../testing/richese.js';
import { play, TestTable } from '../../testing/table.js';

const give = (card: string, to: string) => ({ type: 'distrans', card, to });
const box = { type: 'nullentropy-box' };
const take = (card: string) => ({ type: 'take-discard', card });
const semuta = (card: string) => ({ type: 'semuta-drug', card });
const SEMUTA = 'semuta-drug/window';

test('RCARD-6 Distrans gives any faction with room a card that only the two see', () => {
  const game = shipping({
    factions: ['richese', 'emperor', 'guild', 'harkonnen'],
    hands: { richese: ['distrans', 'lasgun'], guild: SHIELDS },
  });
  expect(game.options('richese', { type: 'distrans', card: 'lasgun' })).toEqual(['emperor', 'harkonnen']);
  game.act('richese', give('lasgun', 'harkonnen'));
  expect([game.hand('harkonnen'), game.state.hidden.discard]).toEqual([['lasgun'], ['distrans']]);
  expect(game.chronicle('emperor').slice(-2)).toEqual(['Richese played Distrans.', 'Richese gave Harkonnen a card.']);
  expect(game.chronicle('harkonnen').at(-1)).toBe('Harkonnen received Lasgun.');
  expect(shipping({ hands: { richese: ['distrans'] } }).actions('richese')).not.toContain('distrans');
});

test('RCARD-6 RICH-43 a card that the Voice has ordered, or that is in a plan, cannot be given', () => {
  const game = play({
    factions: ['richese', 'bene-gesserit', 'guild'],
    phase: 'battle',
    alliances: [['richese', 'guild']],
    forces: { richese: { carthag: 1 }, 'bene-gesserit': { carthag: 1 } },
    hands: { richese: ['distrans', 'stone-burner', 'shield'] },
  }).actWhenAsked('bene-gesserit', { type: 'voice', order: 'must-play', entry: 'stone-burner' });
  game.refusal('richese', give('stone-burner', 'guild'), 'voice');
  game.plans({ richese: { weapon: 'stone-burner' } });
  expect(game.options('richese', { type: 'distrans' })).toEqual(['shield']);
  game.refusal('richese', { type: 'give-richese-card', card: 'stone-burner' }, 'not-an-option');
});

test('RCARD-7 Distrans is played between lots, never in one, and leaves their number alone', () => {
  const game = cacheLot(
    bidding({ hands: { guild: ['distrans', 'lasgun'], emperor: SHIELDS.slice(1) } }),
    'once-around',
  );
  game.refusal('guild', give('lasgun', 'emperor'), 'not-available');
  game.until('windows/open', 'guild').act('guild', give('lasgun', 'emperor'));
  expect([rowSize(game), game.table.piles.row + 1]).toEqual([2, 2]);
});

const withBox = (setup: Setup = {}) =>
  shipping({
    hands: { richese: ['nullentropy-box', ...SHIELDS.slice(1)] },
    discards: ['lasgun', 'karama', 'baliset'],
    ...setup,
  });

test('RCARD-34 RCARD-35 the Box swaps itself for a secret card, for 2 spice to the bank, even in a full hand', () => {
  const game = withBox().act('richese', box);
  expect(game.options('richese', { type: 'take-discard' })).toEqual(['baliset', 'karama', 'lasgun']);
  game.refusal('richese', { type: 'pass' }, 'not-available');
  expect(game.view('emperor').shared.confidences).toEqual([]);
  for (const seat of ['richese', 'emperor'] as const) expect(worldsFor(game, seat)[0].hidden.discard).toHaveLength(3);
  expect(loadError(game, ({ secrets }) => (secrets.richese.holds = []))).toMatch(/Nullentropy Box/);
  game.act('richese', take('lasgun'));
  expect([game.hand('richese').at(-1), game.spice('richese'), game.spice('emperor')]).toEqual(['lasgun', 3, 10]);
  expect([game.state.hidden.discard.length, game.state.hidden.discard.at(-1)]).toEqual([3, 'nullentropy-box']);
  const other = withBox().act('richese', box).act('richese', take('baliset'));
  expect([other.view('emperor'), other.seenBy('emperor')]).toEqual([game.view('emperor'), game.seenBy('emperor')]);
});

test('RCARD-34 NEXUS-62 the game waits for the search, so no window opens in which the Box could be taken away', () => {
  const game = holding('richese', 'choam', ['choam', 'emperor', 'guild', 'richese'], {
    phase: 'bidding',
    alliances: [['emperor', 'guild']],
    hands: { choam: ['nullentropy-box'], richese: ['karama'] },
    discards: ['lasgun'],
  }).act('choam', box);
  game.refusal('emperor', { type: 'gift', amount: 1 }, 'not-asked');
  game.refusal('richese', { type: 'nexus-random-discard' }, 'not-asked');
  expect(game.act('choam', take('lasgun')).hand('choam')).toEqual(['lasgun']);
  expect(game.actions('emperor')).toContain('gift');
});

test('RCARD-35 the Box needs a pile and 2 spice that are free', () => {
  withBox({ discards: [] }).refusal('richese', box, 'not-available');
  withBox({ spice: { richese: 1 } }).refusal('richese', box, 'not-available');
  const game = cacheLot(
    bidding({ hands: { emperor: ['nullentropy-box'] }, discards: ['lasgun'] }),
    'once-around',
    'clockwise',
  );
  bid(game, 'emperor', 9).refusal('emperor', box, 'not-asked');
});

const fought = (setup: Setup = {}) =>
  play({
    factions: ['harkonnen', 'emperor', 'fremen', 'richese'],
    phase: 'battle',
    forces: { harkonnen: { carthag: 1 }, emperor: { carthag: 9 } },
    hands: {
      harkonnen: ['lasgun', 'snooper'],
      emperor: ['baliset', 'shield'],
      fremen: ['semuta-drug', ...SHIELDS.slice(1)],
    },
    ...setup,
  });
const LOSER = { weapon: 'lasgun', defense: 'snooper' };

test("RCARD-36 RCARD-39, Example 32.9: the winner's discards are one chance, then the loser's", () => {
  const game = fought()
    .plans({ harkonnen: LOSER, emperor: { weapon: 'baliset', dial: 9 } })
    .until(SEMUTA);
  expect(game.options('fremen', { type: 'semuta-drug' })).toEqual(['baliset']);
  expect(game.pass('fremen').options('fremen', { type: 'semuta-drug' })).toEqual(['lasgun', 'snooper']);
  game.act('fremen', semuta('lasgun'));
  expect([game.hand('fremen').length, game.table.factions.fremen.knownCards]).toEqual([4, ['lasgun']]);
  expect(game.state.hidden.discard).toEqual(['baliset', 'snooper', 'semuta-drug']);
});

test("RCARD-39 with no winner both sides' cards are one chance", () => {
  const game = fought().plans({ harkonnen: LOSER, emperor: { defense: 'shield' } });
  expect(game.options('fremen', { type: 'semuta-drug' })).toEqual(['lasgun', 'snooper', 'shield']);
});

test("RCARD-37 the holder's own discards, a gift and a card that leaves the game give no chance", () => {
  const own = shipping({ hands: { richese: ['semuta-drug', 'distrans', 'lasgun'] } }).act(
    'richese',
    give('lasgun', 'emperor'),
  );
  expect(own.decision).toBe('shipment/ship');
  const other = shipping({ hands: { richese: ['distrans', 'lasgun'], harkonnen: ['semuta-drug'] } });
  expect(other.act('richese', give('lasgun', 'emperor')).options('harkonnen', { type: 'semuta-drug' })).toEqual([
    'distrans',
  ]);
  const removed = cacheLot(bidding({ hands: { guild: ['semuta-drug'] } }), 'once-around').until('cache-lot/unsold');
  expect(removed.act('richese', { type: 'remove-unsold' }).decision).toBe('bidding/bid');
});

test('RCARD-37 RCARD-38 a card that CHOAM sells can be taken, and CHOAM keeps the spice', () => {
  const game = play({
    factions: ['choam', 'richese'],
    phase: 'revival',
    hands: { choam: ['kulon'], richese: ['semuta-drug'] },
  });
  game.act('choam', firstAction(new Game(game.state).view('choam'), 'sell-worthless')).act('richese', semuta('kulon'));
  expect([game.hand('richese'), game.spice('choam')]).toEqual([['kulon'], 4]);
});

test('RCARD-37 RCARD-38 a Karama is taken after its effect, which stands, and can be played from then on', () => {
  const game = bidding({ hands: { guild: ['karama'], emperor: ['semuta-drug'] } });
  cancel(game.act('richese', { type: 'announce-cache-lot', place: 'first' }), 'guild').act('emperor', semuta('karama'));
  expect([game.decision, rowSize(game)]).toEqual(['bidding/bid', 3]);
  expect(game.pass('guild').actions('emperor')).toContain('karama-buy');
});

test("RCARD-37 RCARD-38 no reshuffle takes away a card that the Ixians' ally has replaced", () => {
  const game = bidding({
    factions: ['guild', 'ixians', 'richese'],
    alliances: [['guild', 'ixians']],
    hands: { richese: ['semuta-drug'] },
    discards: ['baliset'],
    pieces: { cache: [] },
  }).until('bidding/bid');
  const card = game.state.hidden.lot;
  game.table.removedCards.push(...game.state.hidden.treachery.splice(0));
  bid(game, 'guild', 1).pass('ixians', 'richese').act('guild', { type: 'replace-card' }).act('richese', semuta(card));
  expect([game.hand('guild'), game.hand('richese')]).toEqual([['baliset'], [card]]);
});

test('RCARD-38 INFO-8 Semuta Drug is spent for nothing on a card that the Box has just taken in secret', () => {
  const game = shipping({ hands: { emperor: ['distrans', 'lasgun'], richese: ['semuta-drug', 'nullentropy-box'] } });
  game.act('emperor', give('lasgun', 'harkonnen')).act('richese', box).act('richese', take('distrans'));
  expect(game.act('richese', semuta('distrans')).hand('richese')).toEqual(['distrans']);
});

test('a world sampled in a search of the pile, while the Ixians look at the row, lets them go on', () => {
  const game = bidding({
    factions: ['ixians', 'richese'],
    hands: { richese: ['nullentropy-box'] },
    discards: ['lasgun'],
    pieces: { cache: [] },
  });
  const [world] = worldsFor(game.until('row-look/put-back').act('richese', box), 'richese', 1);
  expect(new TestTable(world).act('richese', take('lasgun')).actions('ixians')).toContain('put-back');
});
