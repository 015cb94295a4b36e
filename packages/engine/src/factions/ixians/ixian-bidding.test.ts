import { expect, test } from 'vitest';
import { treacheryDeck } from '../../data/cards.js';
import { LEADERS, ORDINARY_LEADERS } from '../../data/leaders.js';
import { sampleWorld } from '../../index.js';
import { newGame, play } from '../../testing/table.js';

const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f'];
const cancel = { type: 'karama-cancel' };
const FULL = ['shield', 'shield', 'snooper', 'snooper'];
const TOP = ['lasgun', 'baliset', 'kulon', 'hajr', 'chaumas', 'stunner'];
const bidding = (more = {}) =>
  play({ factions: ['ixians', 'emperor', 'guild'], phase: 'bidding', treacheryDeck: TOP, ...more });
const putBack = (card, end = 'top') => ({ type: 'put-back', card, end });
const onSale = ({ hidden }) => [...hidden.row, ...(hidden.lot ? [hidden.lot] : [])].sort();
const buy = (game, seat) =>
  game.until('bidding/bid', seat).act(seat, { type: 'bid', amount: 1 }).untilEvent('lot-sold');

test('IX-1 the Ixians start with cyborgs and suboids in their stronghold, in Basic too', () => {
  const game = newGame({ rules: 'basic', factions: ['ixians', 'guild'] }).until('storm/dial');
  const kinds = ['elite', 'regular'] as const;
  expect(kinds.map((kind) => game.forces('ixians', 'hidden-mobile-stronghold', kind))).toEqual([3, 3]);
  expect(kinds.map((kind) => game.reserves('ixians', kind))).toEqual([4, 10]);
  expect(game.spice('ixians')).toBe(10);
  expect(ORDINARY_LEADERS.ixians.map((id) => LEADERS[id].strength)).toEqual([5, 5, 4, 2, 1]);
});

test('IX-2 they keep one starting card of those for the table, and know the rest but not who got which', () => {
  const game = newGame({ rules: 'basic', factions: ['ixians', 'guild', 'harkonnen'] }).until('ixian-start/choose');
  const [{ cards }] = game.eventsOf('starting-cards-seen', 'ixians');
  expect(cards).toHaveLength(3);
  expect(game.eventsOf('starting-cards-seen', 'guild')).toEqual([]);
  expect(game.view('guild').shared.confidences).toEqual([]);
  const next = game.state.hidden.treachery.at(-1);
  game.act('ixians', { type: 'keep-starting-card', card: cards[1] });
  const rest = [cards[0], cards[2]].sort();
  expect(game.hand('ixians')).toEqual([cards[1]]);
  expect([game.hand('guild')[0], game.hand('harkonnen')[0]].sort()).toEqual(rest);
  expect(game.hand('harkonnen')[1]).toBe(next);
  expect(game.eventsOf('card-received', 'ixians')).toHaveLength(1);
  const guesses = SEEDS.map((seed) => sampleWorld(game.state, 'ixians', seed).secrets.guild.hand[0]);
  expect(new Set(guesses)).toEqual(new Set(rest));
});

test('IX-3 even with a full hand they alone see one card more, and must put one back at a public end', () => {
  const game = bidding({ hands: { ixians: FULL } });
  expect(game.options('ixians', { type: 'put-back' })).toEqual(['baliset', 'kulon', 'lasgun']);
  expect(game.actions('ixians')).not.toContain('pass');
  game.act('ixians', putBack('kulon', 'bottom'));
  expect([game.state.hidden.treachery[0], onSale(game.state)]).toEqual(['kulon', ['baliset', 'lasgun']]);
  expect(game.eventsOf('card-put-back', 'guild')).toEqual([{ seat: 'ixians', end: 'bottom' }]);
  expect(JSON.stringify([game.seenBy('guild'), game.view('guild')])).not.toMatch(/kulon|lasgun/);
});

test('IX-3 the row is shuffled, and their sampled worlds keep what they know but not the order', () => {
  const games = SEEDS.map((seed) => bidding({ seed }).act('ixians', putBack('kulon', 'bottom')));
  expect(new Set(games.map(({ state }) => state.hidden.lot)).size).toBeGreaterThan(1);
  const worlds = SEEDS.map((seed) => sampleWorld(games[0].state, 'ixians', seed));
  expect(new Set(worlds.map(({ hidden }) => hidden.lot)).size).toBeGreaterThan(1);
  for (const world of worlds)
    expect([world.hidden.treachery[0], onSale(world)]).toEqual(['kulon', ['baliset', 'hajr', 'lasgun']]);
  const later = sampleWorld(buy(games[0], 'guild').state, 'ixians', 'a');
  expect([...onSale(later), ...later.secrets.guild.hand].sort()).toEqual(['baliset', 'hajr', 'lasgun']);
});

test('IX-3 nothing is drawn for an empty row', () => {
  const hands = { ixians: FULL, guild: FULL };
  const game = play({ factions: ['ixians', 'guild'], phase: 'bidding', hands });
  expect([game.eventsOf('row-looked-at'), game.table.piles.treachery]).toEqual([[], 25]);
});

test('IX-3 with no extra card to draw they see the row and put none back', () => {
  const game = play({ factions: ['ixians', 'guild'], phase: 'charity', spice: { ixians: 0 } });
  const { hidden, table } = game.state;
  table.removedCards = hidden.treachery.splice(2);
  expect(table.removedCards).toHaveLength(treacheryDeck(table.config).length - 2);
  game.pass('ixians');
  expect(game.eventsOf('row-seen', 'ixians')[0].cards).toEqual(onSale(game.state));
  expect([game.decision, onSale(game.state).length]).toEqual(['bidding/bid', 2]);
});

test('IX-23 with the look cancelled the row is dealt in order, unseen', () => {
  const game = bidding({ hands: { guild: ['karama'] } }).act('guild', cancel);
  expect([game.state.hidden.lot, game.state.hidden.row]).toEqual(['lasgun', ['kulon', 'baliset']]);
  expect(game.eventsOf('row-seen')).toEqual([]);
});

const allied = (ally, more = {}) =>
  bidding({ factions: ['ixians', ally, 'guild', 'fremen'], alliances: [['ixians', ally]], ...more }).actWhenAsked(
    'ixians',
    putBack('lasgun'),
  );

test('IX-3 IX-19, Example 16.5: the ally discards what it bought and draws the Lasgun they put on top', () => {
  const game = buy(allied('atreides'), 'atreides');
  const [bought] = game.hand('atreides');
  expect(game.eventsOf('row-looked-at')).toEqual([{ seat: 'ixians', size: 5 }]);
  game.act('atreides', { type: 'replace-card' });
  expect([game.hand('atreides'), game.spice('atreides'), game.table.discarded]).toEqual([['lasgun'], 9, [bought]]);
  expect(game.decision).toBe('bidding/bid');
  expect(game.eventsOf('card-received', 'ixians')).toEqual([]);
  expect(game.view('ixians').shared.confidences.find(({ name }) => name === 'cards-put-back').value).toEqual([]);
});

test('IX-19 a card taken with Karama can be replaced too', () => {
  const game = allied('emperor', { hands: { emperor: ['karama'] } }).actWhenAsked('emperor', { type: 'karama-buy' });
  expect(game.act('emperor', { type: 'replace-card' }).hand('emperor')).toEqual(['lasgun']);
});

test('IX-20 neither their own purchase nor the Harkonnen bonus card can be replaced', () => {
  const game = buy(allied('harkonnen'), 'ixians');
  expect(game.decision).toBe('bidding/bid');
  buy(game, 'harkonnen').act('harkonnen', { type: 'replace-card' });
  expect([game.hand('harkonnen'), game.decision]).toEqual([['lasgun', 'stunner'], 'bidding/bid']);
});

test('IX-23 with the replacement cancelled the ally keeps its card, and may replace the next', () => {
  const game = buy(allied('emperor', { hands: { guild: ['karama'] } }), 'emperor');
  const [bought] = game.hand('emperor');
  game.act('emperor', { type: 'replace-card' }).act('guild', cancel);
  expect(buy(game, 'emperor').act('emperor', { type: 'replace-card' }).hand('emperor')).toEqual([bought, 'lasgun']);
});

const withTechnology = (hands, rules = 'advanced') =>
  bidding({ rules, factions: ['ixians', 'atreides', 'guild'], hands }).actWhenAsked('ixians', putBack('lasgun'));
const swap = { type: 'swap-lot', card: 'shield' };

test('IX-21 once a phase they swap the lot for a card of theirs, before the Atreides look', () => {
  const game = withTechnology({ ixians: FULL });
  const { lot } = game.state.hidden;
  expect(game.view('ixians').secrets.peeks.lot).toBeNull();
  game.act('ixians', swap);
  expect([game.state.hidden.lot, game.hand('ixians').at(-1), game.spice('ixians')]).toEqual(['shield', lot, 10]);
  expect(game.eventsOf('peeked', 'atreides').map(({ card }) => card)).toEqual(['shield']);
  expect(game.eventsOf('lot-swapped', 'guild')).toHaveLength(1);
  expect(JSON.stringify(game.seenBy('guild'))).not.toMatch(`shield|${lot}`);
  expect(buy(game, 'guild').decision).toBe('bidding/bid');
});

test('IX-21 it needs Advanced and a card in hand', () => {
  expect(withTechnology({ ixians: FULL }, 'basic').decision).toBe('bidding/bid');
  expect(withTechnology({}).decision).toBe('bidding/bid');
});

test('IX-23 a cancelled swap moves no card, and can be tried on the next lot', () => {
  const game = withTechnology({ ixians: ['shield'], guild: ['karama'] });
  const { lot } = game.state.hidden;
  game.act('ixians', swap);
  expect(sampleWorld(game.state, 'guild', 'a').secrets.ixians.holds[0].cards).toHaveLength(1);
  game.act('guild', cancel);
  expect([game.state.hidden.lot, game.hand('ixians')]).toEqual([lot, ['shield']]);
  expect(buy(game, 'guild').act('ixians', swap).state.hidden.lot).toBe('shield');
});

const withRichese = () =>
  bidding({
    rules: 'advanced',
    factions: ['emperor', 'ixians', 'richese'],
    alliances: [['ixians', 'emperor']],
    hands: { ixians: ['shield'], richese: ['snooper'] },
  });

test('IX-20 IX-21 the ally replaces a Black Market card but no cache card, and neither can be swapped', () => {
  const market = withRichese().act('richese', { type: 'black-market', card: 'snooper', method: 'normal' });
  expect(market.decision).toBe('bidding/bid');
  expect(buy(market, 'emperor').act('emperor', { type: 'replace-card' }).hand('emperor')).toEqual(['lasgun']);
  const cache = withRichese().actWhenAsked('richese', { type: 'announce-cache-lot', place: 'first' });
  cache.act('richese', { type: 'sell-from-cache', card: 'distrans' });
  cache.act('richese', { type: 'auction-method', method: 'silent' });
  expect(cache.asked).toContain('emperor');
  cache.act('emperor', { type: 'bid', amount: 2 }).untilEvent('lot-sold').skipWindows();
  expect([cache.hand('emperor'), cache.decision]).toEqual([['distrans'], 'row-look/put-back']);
});
