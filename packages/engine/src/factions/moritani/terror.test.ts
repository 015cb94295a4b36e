import { expect, test } from 'vitest';
import { sampleWorld } from '../../api/functions.js';
import type { ScenarioDescription } from '../../api/scenario-description.js';
import { machineFor } from '../../api/start.js';
import { leadersOf } from '../../core/leaders.js';
import { terror, terrorAt, terrorCount, whereIsTerror } from '../../mechanisms/terror-tokens.js';
import { LEADERS } from '../../data/leaders.js';
import { cancel, fromReserves, loadError, shipIn } from '../../testing/entries.js';
import { newGame, play, type TestTable } from '../../testing/table.js';

type More = Partial<ScenarioDescription>;

const REVEAL = { type: 'reveal-terror' };
const OFFER = { type: 'offer-alliance' };
const tokensAt = (game: TestTable, at: string | null) => terrorAt({ secrets: game.view('moritani').secrets! }, at);
const allyOf = (game: TestTable, seat: 'moritani' | 'guild' | 'fremen') => game.table.factions[seat]!.ally;

const pause = (placed: Record<string, string>, more: More = {}) =>
  play({ factions: ['moritani', 'emperor'], phase: 'mentat', pieces: { terror: placed }, ...more });

const laid = (placed: Record<string, string>, more: More = {}) =>
  play({
    factions: ['emperor', 'moritani', 'harkonnen'],
    phase: 'movement',
    ...more,
    pieces: { terror: placed, ...more.pieces },
  });

test('MORI-1 MORI-2 Moritani places 6 forces last, in a territory with no forces at all', () => {
  const game = newGame({ rules: 'advanced', factions: ['moritani', 'bene-gesserit', 'atreides', 'fremen', 'ixians'] });
  game.actWhenAsked('bene-gesserit', { type: 'place-advisor', to: 'old-gap:9' });
  expect([game.decision, game.reserves('fremen')]).toEqual(['moritani-setup/start', 10]);
  const open = game.options('moritani', { type: 'place-forces' });
  for (const barred of ['old-gap:10', 'arrakeen:10', 'hidden-mobile-stronghold']) expect(open).not.toContain(barred);
  game.act('moritani', { type: 'place-forces', to: 'carthag:11' });
  expect([game.spice('moritani'), game.forces('moritani', 'carthag'), game.reserves('moritani')]).toEqual([12, 6, 14]);
  expect(tokensAt(game, null)).toHaveLength(6);
  expect(leadersOf(machineFor(game.state), 'moritani').map((id) => LEADERS[id].strength)).toEqual([5, 4, 4, 2, 1]);

  const later = pause({}, { phase: 'revival', tanks: { moritani: 3 } });
  expect(later.act('moritani', { type: 'revive-forces', forces: { regular: 3 } }).spice('moritani')).toBe(10);
});

test('MORI-3 once a turn a token is placed or moved, free, to a stronghold without one, even in the storm', () => {
  const table: More = { factions: ['moritani', 'ixians'], storm: 10, forces: { ixians: { arrakeen: 1 } } };
  const game = pause({ robbery: 'carthag' }, table);
  expect(game.options('moritani', { type: 'place-terror', token: 'atomics' }).toSorted()).toEqual([
    'arrakeen',
    'habbanya-sietch',
    'sietch-tabr',
    'tueks-sietch',
  ]);
  game.act('moritani', { type: 'place-terror', token: 'atomics', to: 'arrakeen' });
  expect([tokensAt(game, 'arrakeen'), game.spice('moritani'), game.table.turn]).toEqual([['atomics'], 12, 3]);

  const moved = pause({ robbery: 'carthag' }).act('moritani', {
    type: 'move-terror',
    token: 'robbery',
    to: 'arrakeen',
  });
  expect([terror.of(moved.table).board, tokensAt(moved, 'arrakeen')]).toEqual([['arrakeen'], ['robbery']]);
});

test('MORI-4 others see where tokens go and never which they are, even while Karama is asked', () => {
  const [one, other] = ['atomics', 'sabotage'].map((token) => {
    const game = pause({}, { hands: { emperor: ['karama'] } });
    game.act('moritani', { type: 'place-terror', token, to: 'arrakeen' });
    const asked = [game.view('emperor'), sampleWorld(game.state, 'emperor', 'same')];
    expect(tokensAt(game.pass('emperor'), 'arrakeen')).toEqual([token]);
    return [asked, game.view('emperor'), game.seenBy('emperor')];
  });
  expect(one).toEqual(other);

  const game = pause({ robbery: 'carthag', atomics: 'revealed' });
  game.act('moritani', { type: 'move-terror', token: 'robbery', to: 'arrakeen' });
  expect(game.chronicle('spectator')).toContain('A Terror token was moved from Carthag to Arrakeen.');
  expect(terrorCount(game.view('spectator').table, null)).toBe(4);
  const guesses = ['a', 'b', 'c', 'd', 'e', 'f'].flatMap((seed) =>
    terrorAt({ secrets: sampleWorld(game.state, 'emperor', seed).secrets.moritani! }, 'arrakeen'),
  );
  expect(new Set(guesses).size).toBeGreaterThan(1);
  expect(guesses).not.toContain('atomics');
});

test('MORI-4 a token survives the storm and an explosion', () => {
  const stormy = pause({ robbery: 'carthag' }, { phase: 'storm', storm: 10, shieldWall: false });
  expect(tokensAt(stormy.untilEvent('storm-moved'), 'carthag')).toEqual(['robbery']);
  const forces = { moritani: { carthag: 1 }, emperor: { carthag: 1 } };
  const blast = pause({ robbery: 'carthag' }, { phase: 'battle', forces, hands: { emperor: ['lasgun', 'shield'] } });
  blast.plans({ emperor: { weapon: 'lasgun', defense: 'shield' } });
  expect([blast.tanks('emperor'), tokensAt(blast, 'carthag')]).toEqual([1, ['robbery']]);
});

test('MORI-42 Karama leaves the token where it was, with no second try', () => {
  const game = pause({ robbery: 'carthag' }, { hands: { emperor: ['karama'] } });
  game.act('moritani', { type: 'move-terror', token: 'robbery', to: 'arrakeen' });
  expect(game.prompt('emperor')!.title).toContain('from Carthag to Arrakeen');
  cancel(game, 'emperor', 'terror-placement');
  expect([terror.of(game.table).board, game.table.turn]).toEqual([['carthag'], 3]);
});

const NEXT_DOOR = { 'imperial-basin:11/regular': 1 };

test('MORI-5 a move that joins forces already there, a Fremen shipment and a worm ride are each one entry', () => {
  const moved = laid({ robbery: 'carthag' }, { forces: { emperor: { carthag: 1, 'imperial-basin:11': 1 } } });
  moved.actWhenAsked('emperor', { type: 'move', from: 'imperial-basin', to: 'carthag:11', forces: NEXT_DOOR });
  expect(moved.decision).toBe('terror/react');

  const shipped = shipIn(
    laid({ robbery: 'sietch-tabr' }, { factions: ['fremen', 'moritani'] }),
    'fremen',
    'sietch-tabr',
    5,
  );
  expect(shipped.pass('moritani').decision).toBe('move/move');

  const rode = laid(
    { robbery: 'carthag' },
    {
      factions: ['fremen', 'moritani'],
      phase: 'blow',
      forces: { fremen: { 'old-gap:10': 2 } },
      lastTerritories: ['old-gap'],
      spiceDeck: ['shai-hulud', 'red-chasm'],
    },
  ).actWhenAsked('fremen', { type: 'ride', to: 'carthag:11', forces: { 'old-gap:10/regular': 2 } });
  expect(rode.decision).toBe('terror/react');
});

test('MORI-6 a change of sector, a flip, a stopped shipment and a Face Dancer replacement are no entries', () => {
  const shifted = laid({ robbery: 'imperial-basin' }, { forces: { emperor: { 'imperial-basin:11': 1 } } });
  shifted.actWhenAsked('emperor', { type: 'move', from: 'imperial-basin', to: 'imperial-basin:9', forces: NEXT_DOOR });
  expect(shifted.decision).toBe('shipment/ship');

  const advanced: More = {
    rules: 'advanced',
    factions: ['emperor', 'moritani', 'bene-gesserit', 'guild'],
    forces: { 'bene-gesserit': { carthag: { advisor: 1 } }, emperor: { carthag: 1 } },
    hands: { guild: ['karama'] },
  };
  const game = laid({ robbery: 'carthag' }, advanced).act('bene-gesserit', {
    type: 'declare-battle',
    territory: 'carthag',
  });
  expect(game.pass('guild').decision).toBe('navigators/when');
  expect(shipIn(game, 'emperor', 'carthag').act('guild', { type: 'stop-shipment' }).decision).toBe('move/move');

  const danced = laid(
    { robbery: 'carthag' },
    {
      factions: ['emperor', 'moritani', 'harkonnen', 'tleilaxu'],
      phase: 'battle',
      forces: { emperor: { carthag: 2 }, harkonnen: { carthag: 1 } },
      traitors: { tleilaxu: ['hasimir-fenring', 'blin'] },
    },
  ).plans({});
  danced.act('tleilaxu', { type: 'reveal-face-dancer' });
  danced.act('tleilaxu', { type: 'replace-forces', to: 'carthag:11', forces: fromReserves(2) });
  expect([danced.forces('tleilaxu', 'carthag'), danced.table.phase]).toEqual([2, 'mentat']);
});

test('MORI-6 passing through a territory is no entry', () => {
  // Every route out of Carthag toward Arrakeen crosses one of these.
  const onTheWay = { robbery: 'imperial-basin', sabotage: 'arsunt', atomics: 'tsimpo', extortion: 'hagga-basin' };
  const game = laid(onTheWay, { forces: { emperor: { carthag: 1 } } });
  const forces = { 'carthag:11/regular': 1 };
  game.actWhenAsked('emperor', { type: 'move', from: 'carthag', to: 'arrakeen:10', forces });
  expect([game.forces('emperor', 'arrakeen'), game.decision]).toEqual([1, 'shipment/ship']);
});

test('MORI-7 MORI-18, Example 21.1: one shipment sets off intrusion, an Ambassador, Terror and an advisor, in order', () => {
  const game = laid(
    { robbery: 'carthag' },
    {
      rules: 'advanced',
      factions: ['atreides', 'moritani', 'ecaz', 'bene-gesserit'],
      spice: { atreides: 12 },
      forces: { 'bene-gesserit': { carthag: 2 } },
      pieces: { ambassadors: { emperor: 'carthag' } },
    },
  );
  shipIn(game, 'atreides', 'carthag', 3);
  expect([game.spice('atreides'), game.forces('atreides', 'carthag')]).toEqual([9, 3]);
  game.act('bene-gesserit', { type: 'flip-to-advisors' });
  game.act('ecaz', { type: 'trigger-ambassador' }).act('ecaz', { type: 'take-spice' });
  game.act('moritani', REVEAL).act('moritani', { type: 'rob-spice' });
  game.act('bene-gesserit', { type: 'send-advisor', to: 'carthag:11' });
  expect([game.spice('ecaz'), game.spice('moritani'), game.spice('atreides')]).toEqual([17, 17, 4]);
  expect(game.forces('bene-gesserit', 'carthag', 'advisor')).toBe(3);
  expect([game.decision, game.asked]).toEqual(['move/move', ['atreides']]);
});

test('MORI-8 each step sees the alliances as they then are', () => {
  const table: More = { factions: ['emperor', 'moritani', 'ecaz'], pieces: { ambassadors: { ecaz: 'carthag' } } };
  const game = shipIn(laid({ robbery: 'carthag', 'sneak-attack': 'carthag' }, table), 'emperor', 'carthag');
  game.act('ecaz', { type: 'trigger-ambassador' }).act('ecaz', OFFER).act('emperor', { type: 'accept-alliance' });
  game.act('moritani', OFFER).act('emperor', { type: 'accept-alliance' });
  expect([allyOf(game, 'moritani'), game.table.factions.ecaz!.ally]).toEqual(['emperor', null]);

  // Ecaz enters, and the Sneak Attack against it lets it win Moritani over before the second token is used.
  const turned = shipIn(laid({ robbery: 'carthag', 'sneak-attack': 'carthag' }, table), 'ecaz', 'carthag');
  turned.act('moritani', { ...REVEAL, token: 'sneak-attack' });
  turned.act('moritani', { type: 'sneak-attack', to: 'carthag:11', forces: fromReserves(1) });
  turned.act('ecaz', { type: 'trigger-ambassador' }).act('ecaz', OFFER).act('moritani', { type: 'accept-alliance' });
  expect([turned.decision, tokensAt(turned, 'carthag')]).toEqual(['move/move', ['robbery']]);
});

test('MORI-9 an entry made by an Ambassador is finished before the first goes on', () => {
  const table: More = { factions: ['emperor', 'moritani', 'ecaz'], pieces: { ambassadors: { guild: 'carthag' } } };
  const game = shipIn(laid({ robbery: 'carthag', sabotage: 'arrakeen' }, table), 'emperor', 'carthag');
  game.act('ecaz', { type: 'trigger-ambassador' });
  game.act('ecaz', { type: 'ship-free', to: 'arrakeen:10', forces: fromReserves(1) });
  expect(game.prompt('moritani')!.args).toMatchObject({ entrant: 'ecaz', territory: 'arrakeen' });
  expect(game.pass('moritani').prompt('moritani')!.args).toMatchObject({ entrant: 'emperor', territory: 'carthag' });
});

test('MORI-9 MORI-10 MORI-13, Example 21.2: a token left face down is revealed against the accompanying advisor', () => {
  const game = laid(
    { assassination: 'arrakeen' },
    { rules: 'advanced', factions: ['emperor', 'moritani', 'bene-gesserit'] },
  );
  shipIn(game, 'emperor', 'arrakeen').pass('moritani');
  game.act('bene-gesserit', { type: 'send-advisor', to: 'arrakeen:10' }).act('moritani', REVEAL);
  const [{ leader }] = game.eventsOf('leader-killed', 'spectator') as [{ leader: 'alia' }];
  expect([LEADERS[leader].faction, game.leader(leader).dead, game.spice('moritani')]).toEqual([
    'bene-gesserit',
    true,
    17,
  ]);
});

test('MORI-10 neither Moritani nor its ally sets a token off', () => {
  const game = shipIn(
    laid({ robbery: 'carthag', atomics: 'arrakeen' }, { alliances: [['emperor', 'moritani']] }),
    'emperor',
    'carthag',
  );
  expect(game.decision).toBe('move/move');
  expect(shipIn(game, 'moritani', 'arrakeen').decision).toBe('move/move');
});

test('MORI-12 several tokens are used one at a time, with a fresh choice after each', () => {
  const three = { extortion: 'carthag', assassination: 'carthag', atomics: 'carthag' };
  const game = shipIn(laid(three), 'emperor', 'carthag').act('moritani', OFFER).pass('emperor');
  game.refusal('moritani', { type: 'pass' }, 'not-available');
  game.act('moritani', { ...REVEAL, token: 'extortion' });
  expect(game.actions('moritani')).toEqual(expect.arrayContaining(['reveal-terror', 'offer-alliance', 'pass']));
  game.act('moritani', OFFER).act('emperor', { type: 'accept-alliance' });
  expect([terror.of(game.table), tokensAt(game, null).length]).toMatchObject([
    { board: [], revealed: ['extortion'] },
    5,
  ]);
});

test('MORI-21 MORI-22, Example 21.6: an accepted offer ends both old alliances and returns the token unseen', () => {
  const game = laid(
    { atomics: 'carthag' },
    {
      factions: ['emperor', 'moritani', 'guild', 'fremen'],
      alliances: [
        ['moritani', 'guild'],
        ['emperor', 'fremen'],
      ],
    },
  );
  shipIn(game, 'emperor', 'carthag').act('moritani', OFFER).act('emperor', { type: 'accept-alliance' });
  expect([allyOf(game, 'moritani'), allyOf(game, 'guild'), allyOf(game, 'fremen')]).toEqual(['emperor', null, null]);
  expect(tokensAt(game, null)).toContain('atomics');
  expect(JSON.stringify([game.view('emperor'), game.seenBy('emperor')])).not.toContain('atomics');
});

test('MORI-21 no offer goes to Ecaz, or in a game of two', () => {
  const ecaz = shipIn(laid({ robbery: 'carthag' }, { factions: ['ecaz', 'moritani', 'guild'] }), 'ecaz', 'carthag');
  const two = shipIn(laid({ robbery: 'carthag' }, { factions: ['emperor', 'moritani'] }), 'emperor', 'carthag');
  for (const game of [ecaz, two]) {
    expect(game.actions('moritani')).toContain('reveal-terror');
    expect(game.actions('moritani')).not.toContain('offer-alliance');
  }
});

test('MORI-23 after a refusal the token must be revealed, and Moritani still makes its choices', () => {
  const game = shipIn(laid({ robbery: 'carthag' }), 'emperor', 'carthag')
    .act('moritani', OFFER)
    .pass('emperor');
  game.refusal('moritani', { type: 'pass' }, 'not-available');
  game.refusal('moritani', OFFER, 'not-available');
  expect(game.act('moritani', REVEAL).actions('moritani')).toEqual(expect.arrayContaining(['rob-spice', 'rob-card']));
});

test('MORI-24 new allies share a territory for this turn without a battle, and must part in the next', () => {
  const game = laid({ robbery: 'carthag' }, { forces: { moritani: { carthag: 2, 'imperial-basin:11': 1 } } });
  shipIn(game, 'emperor', 'carthag', 3).act('moritani', OFFER).act('emperor', { type: 'accept-alliance' });
  const move = { type: 'move', from: 'imperial-basin', to: 'carthag:11', forces: NEXT_DOOR };
  game.until('move/move', 'moritani').refusal('moritani', move, 'ally-there');
  game.untilPhase('mentat');
  expect([game.tanks('emperor'), game.tanks('moritani'), game.eventsOf('battle-chosen')]).toEqual([0, 0, []]);
  game.untilPhase('battle');
  expect(game.events.filter(({ rule }) => rule === 'ALLY-10')).toHaveLength(1);
});

test('MORI-24 that holds even if the entrant shipped onto its old ally', () => {
  const forces = { moritani: { 'old-gap:10': 2 }, harkonnen: { 'old-gap:10': 1 } };
  const game = laid({ robbery: 'old-gap' }, { alliances: [['emperor', 'harkonnen']], forces });
  shipIn(game, 'emperor', 'old-gap:10').act('moritani', OFFER).act('emperor', { type: 'accept-alliance' });
  expect(game.pass('emperor').forces('emperor', 'old-gap')).toBe(1);
});

test('MORI-43 a cancelled offer cannot be repeated, and is no refusal', () => {
  const game = shipIn(laid({ robbery: 'carthag' }, { hands: { harkonnen: ['karama'] } }), 'emperor', 'carthag');
  cancel(game.act('moritani', OFFER), 'harkonnen', 'enemy-of-my-enemy');
  expect(game.actions('moritani')).toContain('reveal-terror');
  game.refusal('moritani', OFFER, 'not-available');
  game.pass('moritani');
  expect([allyOf(game, 'moritani'), whereIsTerror(game.state.secrets.moritani!, 'robbery')]).toEqual([null, 'carthag']);
});

test('a save whose Terror tokens disagree with their faces is refused', () => {
  const game = pause({ robbery: 'carthag' });
  expect(loadError(game, ({ table }) => terror.of(table).board.push('arrakeen'))).toMatch(/terror\.board/);
  expect(loadError(game, ({ table }) => terror.of(table).revealed.push('robbery'))).toMatch(/one robbery too many/);
});

test('MORI-5 MORI-6 MORI-14 a No-Field token enters even as the 0, its reveal is no entry, and Atomics kills its forces', () => {
  const shipped = (token: number) =>
    laid({ atomics: 'carthag' }, { factions: ['richese', 'moritani'] }).actWhenAsked('richese', {
      type: 'ship',
      route: 'no-field',
      token,
      to: 'carthag:11',
      forces: {},
    });
  expect(shipped(0).decision).toBe('terror/react');
  expect(shipped(3).act('moritani', REVEAL).tanks('richese')).toBe(3);
  const unveiled = shipped(3).pass('moritani').act('richese', { type: 'reveal-no-field' });
  expect([unveiled.forces('richese', 'carthag', 'regular'), unveiled.decision]).toEqual([3, 'move/move']);
});

test('CARD-20 Truthtrance asks whether a token is of a kind, and sampled worlds honour it until the token moves', () => {
  const game = pause({ robbery: 'carthag', atomics: 'arrakeen' }, { hands: { emperor: ['truthtrance'] } });
  const question = { statement: 'terror-token-is', territory: 'carthag', kind: 'robbery' };
  game.act('emperor', { type: 'truthtrance', target: 'moritani', ...question });
  expect(game.eventsOf('truthtrance-answered')).toMatchObject([{ answer: true }]);
  const guesses = (territory: string) =>
    ['a', 'b', 'c', 'd', 'e', 'f'].flatMap((seed) =>
      terrorAt({ secrets: sampleWorld(game.state, 'emperor', seed).secrets.moritani! }, territory),
    );
  expect(new Set(guesses('carthag'))).toEqual(new Set(['robbery']));
  game.act('moritani', { type: 'move-terror', token: 'robbery', to: 'sietch-tabr' });
  expect(game.table.slices.facts).toEqual([]);
});
