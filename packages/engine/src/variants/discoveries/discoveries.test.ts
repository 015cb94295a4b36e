import { expect, test } from 'vitest';
import { Game } from '../../api/game.js';
import type { FactionId } from '../../data/factions.js';
import { spiceCardInfo } from '../../data/spice-cards.js';
import { countPiles } from '../../state/state.js';
import { move } from '../../testing/actions.js';
import type { More } from '../../testing/battles.js';
import { cancel, fromReserves } from '../../testing/entries.js';
import { worldsFor } from '../../testing/richese.js';
import { newGame, play, TestTable } from '../../testing/table.js';
import { discoveriesOnBoard, faceDownToken } from './discoveries.js';

const table = (more: More) =>
  play({ factions: ['emperor', 'harkonnen'], ...more, modules: ['discoveries', ...(more.modules ?? [])] });
const blow = (spiceDeck: string[], more: More = {}) => table({ phase: 'blow', spiceDeck, ...more });
const faceDown = (game: TestTable) => discoveriesOnBoard.of(game.view('spectator').table).faceDown;
const tokenAsSeen = (game: TestTable, seat: FactionId, location: string) =>
  faceDownToken.get(new Game(game.state).view(seat), location);
const REVEAL = { type: 'reveal-discovery' };

test('DISC-1 seven more spice cards, and stacks that are shuffled and hidden', () => {
  const start = (modules, seed?: string) => newGame({ rules: 'basic', factions: ['fremen', 'guild'], modules }, seed);
  const game = start(['discoveries']);
  expect(game.state.hidden.spice.length - start([]).state.hidden.spice.length).toBe(7);
  expect(JSON.stringify([game.view('fremen'), game.view('guild')])).not.toMatch(/cistern|spice-stash/);
  const drawn = ['a', 'b', 'c', 'd', 'e'].map((seed) =>
    blow(['hagga-basin-discovery'], { factions: ['fremen', 'guild'], seed }),
  );
  expect(new Set(drawn.map((each) => tokenAsSeen(each, 'fremen', 'gara-kulon:8'))).size).toBeGreaterThan(1);
});

test('DISC-2 DISC-3 DISC-4 DISC-10, Example 36.1: the card clears its territory, blows 6 and brings a token', () => {
  const game = blow(['hagga-basin-discovery'], {
    factions: ['fremen', 'harkonnen', 'guild'],
    alliances: [['fremen', 'guild']],
    forces: { fremen: { 'hagga-basin:12': 3 }, harkonnen: { 'hagga-basin:13': 2 } },
    boardSpice: { 'hagga-basin:13': 4 },
  }).until('bidding/bid');
  expect([game.tanks('fremen'), game.tanks('harkonnen'), game.table.spice]).toEqual([3, 2, { 'hagga-basin:13': 6 }]);
  expect(faceDown(game)).toEqual([{ stack: 'hiereg', location: 'gara-kulon:8' }]);
  expect(game.table.order.filter((seat) => tokenAsSeen(game, seat, 'gara-kulon:8'))).toEqual(['fremen']);
});

test('DISC-2 DISC-4 DISC-10 on turn 1 and in the storm it still kills, a No-Field too; the Guild sees a Smuggler token', () => {
  const game = blow(['old-gap-discovery'], {
    factions: ['richese', 'guild', 'fremen'],
    turn: 1,
    storm: 10,
    pieces: { noField: { value: 3, location: 'old-gap:9' } },
  }).untilPhase('charity');
  expect([game.tanks('richese'), game.table.spice, faceDown(game)]).toEqual([
    3,
    {},
    [{ stack: 'smuggler', location: 'false-wall-west:17' }],
  ]);
  expect(game.table.order.filter((seat) => game.eventsOf('discovery-seen', seat).length > 0)).toEqual(['guild']);
});

test('DISC-3 DISC-11 Harvester doubles it, and the next worm strikes the spice territory and spares the token', () => {
  const game = blow(['hagga-basin-discovery', 'shai-hulud', 'red-chasm'], {
    modules: ['ixian-cards'],
    hands: { emperor: ['harvester'] },
  });
  expect(game.actWhenAsked('emperor', { type: 'harvester' }).table.spice['hagga-basin:13']).toBe(12);
  expect(game.untilEvent('worm-appeared').eventsOf('worm-appeared')).toEqual([{ territory: 'hagga-basin' }]);
  expect(faceDown(game)).toHaveLength(1);
});

test('DISC-5 a reshuffle drops the territory cards and keeps the Great Maker', () => {
  const { state } = table({ phase: 'storm', lastTerritories: ['red-chasm'] });
  state.table.spiceDiscards[0]!.cards.push(...state.hidden.spice.splice(0));
  countPiles(state);
  const game = new TestTable(state).untilEvent('spice-deck-reshuffled');
  expect(game.table.spiceRemoved.map((card) => spiceCardInfo(card).discovery !== null)).toEqual(Array(6).fill(true));
  expect([...game.state.hidden.spice, ...game.table.spiceDiscards[0]!.cards]).toContain('great-maker');
});

const maker = (more: More = {}, cards = ['great-maker', 'red-chasm']) =>
  blow(cards, { factions: ['emperor', 'harkonnen', 'fremen'], lastTerritories: ['old-gap'], ...more });
const YES = { type: 'vote-yes' };
const ride = (to: string, count: number) => ({ type: 'ride', to, forces: fromReserves(count) });
const nexusHeld = (game: TestTable) => game.decision!.startsWith('nexus/');

test('DISC-6 the Great Maker devours and drawing goes on; set aside or stopped, it brings no vote and no ride', () => {
  const forces = { emperor: { 'old-gap:9': 2 } };
  const game = maker({ forces });
  expect([game.tanks('emperor'), game.table.spice['red-chasm:7'], game.decision]).toEqual([2, 8, 'great-maker/vote']);
  for (const more of [{ turn: 1 }, { modules: ['sandtrout'], pieces: { sandtroutWaiting: true } }] as More[]) {
    const quiet = maker({ forces, ...more });
    expect([quiet.tanks('emperor'), quiet.table.phase === 'blow']).toEqual([0, false]);
  }
});

test('DISC-6 DISC-7 a majority in storm order holds the Nexus; after another worm there is no vote, but still the ride', () => {
  const game = maker();
  game.refusal('harkonnen', YES, 'not-asked');
  expect(nexusHeld(game.act('emperor', YES).pass('harkonnen').act('fremen', YES))).toBe(true);
  expect(game.eventsOf('nexus-vote', 'spectator').map(({ yes }) => yes)).toEqual([true, false, true]);
  const second = maker({}, ['shai-hulud', 'great-maker', 'red-chasm']);
  expect(nexusHeld(second)).toBe(true);
  expect([
    second.actWhenAsked('fremen', ride('carthag:11', 1)).forces('fremen', 'carthag'),
    second.eventsOf('nexus-vote'),
  ]).toEqual([1, []]);
});

test('DISC-7 DISC-8, Example 36.2: a tied vote holds no Nexus, and the Fremen still ride from their reserves', () => {
  const game = maker({
    factions: ['emperor', 'harkonnen', 'fremen', 'guild', 'atreides', 'bene-gesserit'],
    forces: { emperor: { carthag: 1, arrakeen: 1 }, guild: { arrakeen: 1 } },
  });
  game.act('emperor', YES).act('harkonnen', YES).act('fremen', YES).pass('guild', 'atreides', 'bene-gesserit');
  expect(game.decision).toBe('great-maker-ride/ride');
  game.refusal('fremen', ride('arrakeen:10', 7), 'territory-closed');
  game.refusal('fremen', ride('meridian:1', 7), 'in-storm');
  game.act('fremen', ride('carthag:11', 7));
  expect([game.forces('fremen', 'carthag'), game.spice('fremen')]).toEqual([7, 3]);
  expect(game.until('shipment/ship', 'fremen').table.turn).toBe(2);
});

test('DISC-9 Fremen in its way survive but do not ride, and Karama does not stop the ride from reserves', () => {
  const forces = { fremen: { 'old-gap:9': 2 } };
  const game = maker({ forces }).pass('emperor', 'harkonnen', 'fremen');
  game.refusal('fremen', { type: 'ride', to: 'carthag:11', forces: { 'old-gap:9/regular': 2 } }, 'too-many');
  expect([game.pass('fremen').table.phase === 'blow', game.forces('fremen', 'old-gap')]).toEqual([false, 2]);
  const eaten = cancel(
    maker({ forces, hands: { emperor: ['karama'] } }).until('karama/window'),
    'emperor',
    'worm-immunity',
  );
  eaten.actWhenAsked('fremen', ride('carthag:11', 3));
  expect([eaten.tanks('fremen'), eaten.forces('fremen', 'carthag')]).toEqual([2, 3]);
});

const lying = (token: string, more: More = {}) =>
  table({
    phase: 'collection',
    forces: { emperor: { 'pasty-mesa:5': 2 } },
    ...more,
    pieces: { discoveries: { faceDown: { [token]: 'pasty-mesa:7' } } },
  });

test.each([
  ['jacurutu-sietch', 'cistern'],
  ['orgiz-processing-station', 'spice-stash'],
])('DISC-10 DISC-11 a seat that has not seen it cannot tell a face-down %s from %s', (one, other) => {
  const seenBy = (token: string) => {
    const forces = { emperor: { 'pasty-mesa:5': 2 }, harkonnen: { 'red-chasm': 2, carthag: 1 } };
    const game = lying(token, { factions: ['harkonnen', 'emperor', 'fremen', 'guild'], phase: 'movement', forces });
    const shipping = [game.view('harkonnen'), game.options('harkonnen', { type: 'ship', route: 'reserves' })];
    const refused = game.refusal('harkonnen', { type: 'ship', to: one, forces: fromReserves(1) }, 'not-an-option');
    const moving = game.pass('harkonnen').options('harkonnen', { type: 'move', from: 'red-chasm' });
    game.until('discoveries/reveal', 'emperor');
    const waiting = [game.view('harkonnen'), game.view('spectator'), worldsFor(game, 'harkonnen', 2)];
    return [shipping, refused, moving, waiting, game.pass('emperor').view('harkonnen'), game.seenBy('harkonnen')];
  };
  expect(seenBy(one)).toEqual(seenBy(other));
});

test('DISC-12 DISC-13 those with fighters there look in storm order until one reveals it, turn after turn', () => {
  const game = lying('spice-stash', {
    rules: 'advanced',
    factions: ['guild', 'bene-gesserit', 'emperor', 'harkonnen'],
    storm: 7,
    circles: { guild: 8, 'bene-gesserit': 11, emperor: 14, harkonnen: 17 },
    forces: {
      'bene-gesserit': { 'pasty-mesa:5': { advisor: 1 } },
      emperor: { 'pasty-mesa:5': 1 },
      harkonnen: { 'pasty-mesa:8': 1 },
    },
  });
  const knows = () => game.table.order.filter((seat) => tokenAsSeen(game, seat, 'pasty-mesa:7'));
  expect([game.asked, knows()]).toEqual([['emperor'], ['guild', 'emperor']]);
  game.pass('emperor').act('harkonnen', REVEAL);
  expect([
    game.eventsOf('discovery-revealed', 'spectator')[0]!.token,
    game.spice('harkonnen'),
    game.spice('emperor'),
  ]).toEqual(['spice-stash', 17, 10]);
  expect(lying('cistern').pass('emperor').until('discoveries/reveal').table.turn).toBe(3);
});

test('DISC-27, Example 36.8: the revealer draws one card in secret, and discards down to its limit', () => {
  const full: More = { hands: { emperor: ['shield', 'shield', 'snooper', 'kulon'] }, treacheryDeck: ['lasgun'] };
  const game = lying('treachery-card-stash', full).actWhenAsked('emperor', REVEAL);
  expect(game.options('emperor', { type: 'discard' }).toSorted()).toEqual(['kulon', 'lasgun', 'shield', 'snooper']);
  game.act('emperor', { type: 'discard', card: 'kulon' });
  expect([game.hand('emperor').length, JSON.stringify(game.seenBy('harkonnen')).includes('lasgun')]).toEqual([
    4,
    false,
  ]);
  const harkonnen = lying('treachery-card-stash', { forces: { harkonnen: { 'pasty-mesa:5': 1 } } });
  expect(harkonnen.act('harkonnen', REVEAL).hand('harkonnen')).toHaveLength(1);
});

test('DISC-28 the Spice Stash pays 7 and leaves the game', () => {
  const game = lying('spice-stash').act('emperor', REVEAL);
  expect([game.spice('emperor'), faceDown(game), game.table.annexes]).toEqual([17, [], {}]);
});

const fly = (to: string) => ({ ...move({ 'pasty-mesa:5': 2 }, to), ornithopterToken: true });

test('DISC-29 the Ornithopter token gives one move of 3 on a later turn', () => {
  const game = lying('ornithopter').act('emperor', REVEAL).until('move/move', 'emperor');
  game.refusal('emperor', move({ 'pasty-mesa:5': 2 }, 'polar-sink'), 'out-of-reach');
  game.refusal('emperor', fly('sietch-tabr'), 'out-of-reach');
  game.act('emperor', fly('polar-sink')).until('move/move', 'emperor');
  game.refusal('emperor', { ...move({ 'polar-sink': 2 }, 'arsunt:11'), ornithopterToken: true }, 'field-not-open');
});

test('DISC-29 a prevented move keeps the token, and only Kulon adds to its range', () => {
  const holder = (seat: 'emperor' | 'choam', more: More) =>
    table({
      factions: ['emperor', 'choam'],
      phase: 'movement',
      ...more,
      pieces: { ornithopterToken: seat, ...more.pieces },
    }).until('move/move', seat);
  const barred = holder('emperor', {
    modules: ['leader-skills'],
    forces: { emperor: { 'pasty-mesa:5': 2 }, choam: { 'red-chasm': 1 } },
    hands: { choam: ['baliset'] },
    pieces: { skills: { planetologist: 'caid' } },
  });
  barred
    .act('emperor', fly('red-chasm'))
    .act('choam', { type: 'baliset' })
    .refusal('emperor', fly('hagga-basin:13'), 'out-of-reach');
  expect(barred.act('emperor', fly('polar-sink')).forces('emperor', 'polar-sink')).toBe(2);
  const mounted = holder('choam', { forces: { choam: { 'pasty-mesa:5': 2 } }, hands: { choam: ['kulon'] } }).act(
    'choam',
    { type: 'kulon' },
  );
  expect(mounted.act('choam', fly('hagga-basin:13')).forces('choam', 'hagga-basin')).toBe(2);
});
