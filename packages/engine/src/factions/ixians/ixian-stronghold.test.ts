import { expect, test } from 'vitest';
import { load, save } from '../../index.js';
import { newGame, play } from '../../testing/table.js';

const HMS = 'hidden-mobile-stronghold';
const at = (pointer, more = {}) =>
  play({
    factions: ['ixians', 'emperor'],
    forces: { ixians: { [HMS]: { elite: 1, regular: 2 } } },
    pieces: { mobileStronghold: pointer },
    ...more,
  });
const [PLAIN, GREAT, GREATER, ERG] = [
  'funeral-plain:15',
  'the-great-flat:15',
  'the-greater-flat:16',
  'habbanya-erg:16',
];
const boardSpice = { [PLAIN]: 4, [GREAT]: 10, [ERG]: 8 };
const along = (...route) => ({ type: 'move-stronghold', route });
const gather = { type: 'gather-spice' };
const pointer = (game) => game.table.annexes[HMS];
const dial = (game, number) =>
  game
    .until('storm/dial')
    .act('ixians', { type: 'dial-storm', number })
    .act(game.asked[0], { type: 'dial-storm', number });

test('IX-9 after the first storm it is pointed anywhere outside strongholds and the storm', () => {
  const game = newGame({ rules: 'basic', factions: ['ixians', 'emperor'] });
  dial(game, 3);
  const options = game.options('ixians', { type: 'place-stronghold' });
  expect(game.table.storm).toBe(7);
  expect(game.actions('ixians')).not.toContain('pass');
  expect(options).toEqual(expect.arrayContaining(['polar-sink', 'pasty-mesa:6']));
  for (const barred of ['carthag:11', 'red-chasm:7', HMS]) expect(options).not.toContain(barred);
  game.act('ixians', { type: 'place-stronghold', location: PLAIN });
  expect(game.view('spectator').table.annexes[HMS]).toBe(PLAIN);
  expect(game.spice('ixians')).toBe(10);
});

test('a save whose stronghold points at a stronghold is refused', () => {
  const state = JSON.parse(save(at(PLAIN).state));
  state.table.annexes[HMS] = 'carthag:11';
  expect(load(JSON.stringify(state))).toMatchObject({
    ok: false,
    error: { message: expect.stringContaining('cannot point') },
  });
});

test('IX-10 it counts toward victory, but neither battles nor collects where it points, and pays nothing', () => {
  const game = at(PLAIN, {
    rules: 'advanced',
    phase: 'battle',
    forces: {
      ixians: { [HMS]: 2, 'sietch-tabr': 1, 'habbanya-sietch': 1, 'tueks-sietch': 1 },
      emperor: { [PLAIN]: 1 },
    },
    boardSpice,
  });
  expect(game.eventsOf('battle-chosen')).toEqual([]);
  expect(game.spice('ixians')).toBe(10 + 1);
  expect(game.table.result).toMatchObject({ winners: ['ixians'], kind: 'strongholds' });
});

test('IX-10 it holds two factions, and an explosion inside spares those outside', () => {
  const forces = { ixians: { [HMS]: 2 }, guild: { [HMS]: 1 }, emperor: { [PLAIN]: 3 } };
  const hands = { ixians: ['lasgun', 'shield'] };
  const game = at(PLAIN, { factions: ['emperor', 'ixians', 'guild'], phase: 'movement', forces, hands }).until(
    'move/move',
  );
  const entry = { type: 'move', from: 'funeral-plain', to: HMS, forces: { [`${PLAIN}/regular`]: 1 } };
  game.refusal('emperor', entry, 'territory-closed');
  game.plans({ ixians: { weapon: 'lasgun', defense: 'shield' } });
  expect([game.forces('ixians', HMS), game.forces('guild', HMS), game.forces('emperor', PLAIN)]).toEqual([0, 0, 3]);
});

test('IX-11 a worm at the pointer spares those inside', () => {
  const forces = { ixians: { [HMS]: 3, [PLAIN]: 2 } };
  const game = at(PLAIN, {
    phase: 'blow',
    forces,
    lastTerritories: ['funeral-plain'],
    spiceDeck: ['shai-hulud', 'old-gap'],
  });
  expect([game.forces('ixians', HMS), game.forces('ixians', PLAIN)]).toEqual([3, 0]);
});

test('IX-10 IX-11, Example 16.6: in the storm nobody dies, enters, leaves or fights, and it counts for nobody', () => {
  const game = at(PLAIN, {
    factions: ['ixians', 'harkonnen'],
    storm: 13,
    forces: { ixians: { [HMS]: 3, carthag: 1, arrakeen: 1, 'tueks-sietch': 1 }, harkonnen: { [HMS]: 2 } },
  });
  dial(game, 1).until('shipment/ship', 'ixians');
  game.refusal('ixians', { type: 'ship', to: HMS, forces: { 'reserves/regular': 1 } }, 'in-storm');
  expect(game.pass('ixians').options('ixians', { type: 'move' })).not.toContain(HMS);
  game.untilPhase('storm');
  expect([game.forces('ixians', HMS), game.forces('harkonnen', HMS)]).toEqual([3, 2]);
  expect(game.eventsOf('battle-chosen')).toEqual([]);
  expect(game.table.result).toBeNull();
});

test('IX-12 IX-13, Example 16.4: others ship to the pointer and walk in; the Ixians ship in at 1 a force', () => {
  const game = at('red-chasm:7', {
    factions: ['emperor', 'ixians', 'atreides'],
    phase: 'movement',
    forces: { emperor: { 'pasty-mesa:7': 1 } },
  });
  const ship = (to) => ({ type: 'ship', to, forces: { 'reserves/regular': 4 } });
  const enter = (from, count) => ({ type: 'move', from, to: HMS, forces: { [`${from}:7/regular`]: count } });
  game.refusal('emperor', ship(HMS), 'ixians-only');
  game.act('emperor', ship('red-chasm:7'));
  game.refusal('emperor', enter('pasty-mesa', 1), 'out-of-reach');
  game.act('emperor', enter('red-chasm', 4)).act('ixians', ship(HMS));
  expect([game.forces('emperor', HMS), game.forces('ixians', HMS)]).toEqual([4, 4]);
  expect(game.eventsOf('paid').map(({ price }) => price)).toEqual([8, 4]);
  expect(game.options('ixians', { type: 'move', from: HMS })).toEqual(['red-chasm:7']);
});

test('IX-13 not even their ally ships in, but an advisor may come along with them', () => {
  const game = at(PLAIN, {
    rules: 'advanced',
    factions: ['emperor', 'ixians', 'bene-gesserit'],
    alliances: [['emperor', 'ixians']],
    phase: 'movement',
    forces: {},
  });
  const ship = { type: 'ship', to: HMS, forces: { 'reserves/regular': 1 } };
  game.refusal('emperor', ship, 'ixians-only');
  game.actWhenAsked('ixians', ship).act('bene-gesserit', { type: 'send-advisor', to: HMS });
  expect(game.forces('bene-gesserit', HMS, 'advisor')).toBe(1);
});

test('IX-14 it moves before the dials, with everyone inside, and only with an Ixian force aboard', () => {
  const game = at(PLAIN, { forces: { ixians: { [HMS]: 1 }, emperor: { [HMS]: 2 } } }).act(
    'ixians',
    along(PLAIN, GREAT),
  );
  expect([pointer(game), game.decision, game.forces('emperor', HMS), game.spice('ixians')]).toEqual([
    GREAT,
    'storm/dial',
    2,
    10,
  ]);
  expect(at(PLAIN, { forces: { emperor: { [HMS]: 2 } } }).decision).toBe('storm/dial');
});

test('IX-15 IX-16, Example 16.3: it crosses three borders and takes 2 a force from each location', () => {
  const game = at(PLAIN, {
    boardSpice,
    forces: { ixians: { [HMS]: { elite: 1, regular: 2 } }, emperor: { [HMS]: 5, [GREAT]: 1 } },
  });
  game.act('ixians', along(PLAIN, GREAT, GREATER, ERG)).act('ixians', gather);
  expect([game.spice('ixians'), pointer(game)]).toEqual([26, ERG]);
  expect(game.table.spice).toEqual({ [GREAT]: 4, [ERG]: 2 });
  expect(game.eventsOf('forces-arrived')).toEqual([]);
  expect(
    at(PLAIN, { boardSpice })
      .act('ixians', along(PLAIN, GREAT, PLAIN))
      .act('ixians', gather)
      .spice('ixians'),
  ).toBe(20);
  at(PLAIN, { storm: 16 }).refusal('ixians', along(PLAIN, GREAT, GREATER, ERG), 'bad-path');
  expect(at(PLAIN, { storm: 15 }).decision).toBe('storm/dial');
});

test.each([
  ['starts elsewhere', PLAIN, [GREAT, GREATER]],
  ['goes nowhere', PLAIN, [PLAIN]],
  ['jumps', PLAIN, [PLAIN, GREATER]],
  ['crosses four borders', PLAIN, [PLAIN, GREAT, GREATER, ERG, GREATER]],
  ['enters a stronghold', 'imperial-basin:10', ['imperial-basin:10', 'arrakeen:10', 'old-gap:10']],
  ['holds a location three times', 'pasty-mesa:5', [5, 6, 5, 6, 5].map((sector) => `pasty-mesa:${sector}`)],
])('IX-15 a route is refused that %s', (_, start, route) => {
  at(start).refusal('ixians', along(...route), 'bad-path');
});

test('IX-16 they may leave spice, and take none without a route', () => {
  const game = at(PLAIN, { boardSpice }).act('ixians', along(PLAIN, GREAT));
  game.refusal('ixians', { ...gather, spice: { [GREAT]: 7 } }, 'too-many');
  expect(game.act('ixians', { ...gather, spice: { [GREAT]: 5 } }).table.spice).toEqual({ ...boardSpice, [GREAT]: 5 });
  expect(at(PLAIN, { boardSpice }).pass('ixians').table.spice).toEqual(boardSpice);
});

test('IX-10 IX-18 Family Atomics can be played from inside only at the Shield Wall, and spares the crew', () => {
  const armed = (where) => dial(at(where, { hands: { ixians: ['family-atomics'] } }), 1);
  expect(armed('imperial-basin:9').actions('ixians')).not.toContain('family-atomics');
  const game = armed('shield-wall:9').act('ixians', { type: 'family-atomics' });
  expect([game.table.shieldWall, game.forces('ixians', HMS)]).toEqual([false, 3]);
});

const byKarama = (...route) => ({ type: 'karama-stronghold', route });
const bothHoldKarama = { rules: 'advanced', boardSpice, hands: { ixians: ['karama'], emperor: ['karama'] } };

test.each(['shipment/ship', 'move/move', 'ixian-karama/after-move'])(
  'IX-22 at %s a Karama moves it over two borders, beyond cancelling',
  (decision) => {
    const game = at(PLAIN, { ...bothHoldKarama, phase: 'movement' }).until(decision, 'ixians');
    game.refusal('ixians', byKarama(PLAIN, GREAT, GREATER, ERG), 'bad-path');
    game.act('ixians', byKarama(PLAIN, GREAT, GREATER)).act('ixians', gather);
    expect([pointer(game), game.spice('ixians'), game.hand('ixians')]).toEqual([GREATER, 20, []]);
    if (!decision.includes('after')) expect([game.decision, game.asked]).toEqual([decision, ['ixians']]);
  },
);

test('IX-22 it is Advanced only, needs a crew, and works once a game', () => {
  const offered = (more) =>
    at(PLAIN, { rules: 'advanced', phase: 'movement', hands: { ixians: ['karama', 'karama'] }, ...more }).until(
      'shipment/ship',
      'ixians',
    );
  for (const game of [
    offered({ rules: 'basic' }),
    offered({ forces: {} }),
    offered({}).act('ixians', byKarama(PLAIN, GREAT)),
  ]) {
    expect(game.actions('ixians')).not.toContain('karama-stronghold');
  }
});

test('IX-23 a cancelled move collects nothing, and the Karama power still moves it', () => {
  const game = at(PLAIN, bothHoldKarama)
    .actWhenAsked('ixians', along(PLAIN, GREAT))
    .act('emperor', { type: 'karama-cancel' });
  expect([pointer(game), game.spice('ixians')]).toEqual([PLAIN, 10]);
  expect(game.decision).toBe('storm/dial');
  expect(pointer(game.actWhenAsked('ixians', byKarama(PLAIN, GREAT)))).toBe(GREAT);
});
