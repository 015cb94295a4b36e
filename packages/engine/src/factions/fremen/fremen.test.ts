import { expect, test } from 'vitest';
import { territoryOf } from '../../data/board.js';
import { move, ship } from '../../testing/actions.js';
import { cancelNext, KARAMA, profileOf, revive, topDial } from '../../testing/factions.js';
import { newGame, play } from '../../testing/table.js';

const F = 'fremen';
const at = (phase, more = {}) => play({ factions: [F, 'guild', 'atreides'], phase, ...more });
const advanced = (phase, more = {}) => at(phase, { rules: 'advanced', factions: [F, 'emperor'], ...more });
const ALLIED = { alliances: [[F, 'atreides']] };

test('FRE-1 ten forces start where the Fremen choose in three territories, Fedaykin too', () => {
  expect(profileOf(F)).toMatchObject({ spice: 3, reserves: 10, free: 3, handLimit: 4, leaders: [7, 6, 5, 3, 2] });
  const game = newGame({ rules: 'advanced', factions: [F, 'guild'] }).until('fremen/start');
  const place = { type: 'place-forces', elite: { 'false-wall-west:17': 2 } };
  for (const regular of [{ 'sietch-tabr:14': 9 }, { 'carthag:11': 8 }])
    game.refusal(F, { ...place, regular }, 'too-many');
  game.act(F, { ...place, regular: { 'sietch-tabr:14': 5, 'false-wall-south:4': 3 } });
  expect([
    game.forces(F, 'false-wall-west', 'elite'),
    game.forces(F, 'false-wall-south'),
    game.reserves(F, 'elite'),
    game.reserves(F),
  ]).toEqual([2, 3, 1, 10]);
});

test('FRE-2 CHOAM-32 with free revival blocked they can pay only if the Tleilaxu are in the game', () => {
  const blocked = (third) =>
    at('revival', { factions: [F, 'choam', third], tanks: { [F]: 3 }, hands: { choam: ['la-la-la'] } })
      .actWhenAsked(F, revive(3))
      .act('choam', { type: 'la-la-la' });
  blocked('guild').refusal(F, revive(1), 'not-available');
  expect(blocked('tleilaxu').act(F, revive(1)).spice(F)).toBe(1);
});

test('FRE-3 FRE-4 BG-7 reserves arrive free near the Great Flat, pay no Guild and bring no advisor', () => {
  const game = at('movement', {
    factions: [F, 'guild', 'bene-gesserit'],
    storm: 15,
    circles: { [F]: 17, guild: 2, 'bene-gesserit': 5 },
  });
  const open = game.options(F, { type: 'ship', route: 'desert' });
  expect([...new Set(open.map(territoryOf))].toSorted().join(' ')).toBe(
    'bight-of-the-cliff broken-land cielago-west false-wall-west habbanya-erg hagga-basin plastic-basin polar-sink rock-outcroppings sietch-tabr the-greater-flat tsimpo wind-pass wind-pass-north',
  );
  expect(at('movement').options(F, { type: 'ship', route: 'desert' })).toEqual(
    expect.arrayContaining(['the-great-flat:15', 'funeral-plain:15']),
  );
  game.refusal(F, ship(1, 'carthag', { route: 'reserves' }), 'not-an-option');
  game.act(F, ship(20, 'sietch-tabr'));
  expect([game.spice(F), game.spice('guild'), game.decision]).toEqual([3, 5, 'move/move']);
});

test('FRE-5 a move goes 2, or 3 with ornithopters', () => {
  const moving = (more) => at('movement', { forces: { [F]: { 'polar-sink': 2, ...more } } }).until('move/move');
  const to = (place) => move({ 'polar-sink': 2 }, place);
  moving().refusal(F, to('sietch-tabr'), 'out-of-reach');
  expect(moving().act(F, to('carthag')).forces(F, 'carthag')).toBe(2);
  expect(moving({ arrakeen: 1 }).act(F, to('sietch-tabr')).forces(F, 'sietch-tabr')).toBe(2);
  moving({ arrakeen: 1 }).refusal(F, move({ arrakeen: 1 }, 'sietch-tabr'), 'out-of-reach');
});

test('FRE-22 Karama cuts one move to range 1; a Hajr move has 2 again, and ornithopters cannot be cancelled', () => {
  const moved = (more) =>
    at('movement', {
      forces: { [F]: { 'polar-sink': 2, ...more } },
      hands: { guild: KARAMA, [F]: ['hajr'] },
    }).actWhenAsked(F, move({ 'polar-sink': 2 }, 'carthag'));
  const game = cancelNext(moved(), 'guild', 'desert-speed');
  game.refusal(F, move({ 'polar-sink': 2 }, 'carthag'), 'out-of-reach');
  game.act(F, move({ 'polar-sink': 2 }, 'hagga-basin:13')).act(F, move({ 'hagga-basin:13': 2 }, 'sietch-tabr'));
  expect([game.forces(F, 'sietch-tabr'), moved({ arrakeen: 1 }).forces(F, 'carthag')]).toEqual([2, 2]);
});

test.each([
  ['fremen-special', { [F]: { 'sietch-tabr': 1 }, guild: { 'tueks-sietch': 1 } }],
  ['fremen-special', {}],
  ['guild-special', { [F]: { 'sietch-tabr': 1 }, atreides: { 'habbanya-sietch': 1 } }],
  ['guild-special', { guild: { 'sietch-tabr': 1 } }],
  ['guild-special', { atreides: { 'tueks-sietch': 1 } }],
])('FRE-10 FRE-11, Example 13.4: the last turn ends in %s with %j', (kind, forces) => {
  const { result } = at('mentat', { ...ALLIED, turn: 10, forces, hands: { guild: KARAMA } }).table;
  expect(result).toMatchObject({ kind, winners: kind === 'fremen-special' ? [F, 'atreides'] : ['guild'] });
});

test('FRE-10 an Ecaz ally may share a sietch, but not hold it alone', () => {
  const kind = (own) =>
    at('mentat', {
      factions: [F, 'guild', 'ecaz'],
      alliances: [[F, 'ecaz']],
      turn: 10,
      forces: { [F]: own, ecaz: { 'sietch-tabr': 1 } },
    }).untilEnd().table.result.kind;
  expect([kind({ 'sietch-tabr': 1 }), kind({})]).toEqual(['fremen-special', 'guild-special']);
});

test('FRE-12 with no Guild they win by default', () => {
  const game = at('mentat', { factions: [F, 'atreides'], turn: 10, forces: { atreides: { 'sietch-tabr': 1 } } });
  expect(game.table.result).toMatchObject({ kind: 'fremen-default', winners: [F] });
});

test('FRE-14 FRE-22 the ally revives 3 free if the Fremen grant it and Karama allows, and no more than 3', () => {
  const asked = (hands = {}) => at('revival', { ...ALLIED, tanks: { atreides: 5 }, hands });
  const grant = { type: 'grant-revivals' };
  const games = [
    asked().act(F, grant),
    asked().pass(F),
    cancelNext(asked({ guild: KARAMA }).act(F, grant), 'guild', 'free-revival-grant'),
  ];
  games[0].refusal('atreides', revive(4), 'out-of-range');
  expect(games.map((game) => game.act('atreides', revive(3)).spice('atreides'))).toEqual([10, 8, 8]);
});

test('FRE-15 FRE-22 they alone see the next storm card, which counts even if Karama hides it', () => {
  const game = advanced('storm');
  const card = game.state.hidden.stormCard;
  expect([game.view(F).secrets.peeks.storm, game.eventsOf('peeked', 'emperor')]).toEqual([card, []]);
  const blind = cancelNext(advanced('storm', { hands: { emperor: KARAMA } }), 'emperor', 'storm-foresight');
  expect(blind.view(F).secrets.peeks.storm).toBeNull();
  expect(blind.untilEvent('storm-moved').eventsOf('storm-moved')[1].distance).toBe(card);
});

test('FRE-17 FRE-18 FRE-22, Example 13.5: Fedaykin count double and all fight without spice, unless cancelled', () => {
  const battle = () =>
    advanced('battle', {
      forces: { [F]: { carthag: { regular: 3, elite: 2 } }, emperor: { carthag: 1 } },
      spice: { [F]: 5 },
      hands: { emperor: KARAMA },
    });
  const game = battle();
  expect(topDial(game, F, 0)).toBe(7);
  for (const plan of [{ dial: 1.5 }, { dial: 1, spice: 1 }])
    game.refusal(F, { type: 'plan', leader: 'jamis', ...plan }, 'out-of-range');
  expect(topDial(cancelNext(battle(), 'emperor', 'fedaykin'), F, 0)).toBe(5);
  const paying = cancelNext(battle(), 'emperor', 'free-support');
  expect([topDial(paying, F, 0), topDial(paying, F, 5)]).toEqual([3.5, 7]);
});

test('FRE-17 one Fedaykin returns a turn, as a free revival', () => {
  const game = advanced('revival', { tanks: { [F]: { regular: 2, elite: 2 } } });
  game.refusal(F, revive(1, { elite: 2 }), 'too-many');
  expect([game.act(F, revive(2, { elite: 1 })).tanks(F), game.spice(F)]).toEqual([1, 3]);
});

test('FRE-19 FRE-22, Example 13.2: the storm takes half in each sector, or all with Karama', () => {
  const storm = (hands = {}) =>
    advanced('storm', {
      forces: { [F]: { 'cielago-north:2': 3, 'cielago-north:3': { regular: 3, elite: 2 } } },
      pieces: { stormCard: 2 },
      spiceDeck: ['red-chasm', 'old-gap'],
      hands,
    });
  const game = storm().act(F, { type: 'lose-forces', forces: { regular: 3 } });
  expect([game.forces(F, 'cielago-north:2'), game.forces(F, 'cielago-north:3', 'elite'), game.tanks(F)]).toEqual([
    1, 2, 5,
  ]);
  expect(game.untilEvent('storm-moved').forces(F, 'cielago-north')).toBe(3);
  expect(cancelNext(storm({ emperor: KARAMA }), 'emperor', 'storm-survival').tanks(F)).toBe(8);
});

test('FRE-20 FRE-22, Example 13.3: half of those who arrive in the storm die; Karama sends them elsewhere', () => {
  const arriving = (hands = {}) =>
    advanced('movement', { storm: 14, forces: { [F]: { 'sietch-tabr': 2 } }, hands }).actWhenAsked(
      F,
      ship(5, 'sietch-tabr'),
    );
  const game = arriving();
  expect([game.forces(F, 'sietch-tabr'), game.tanks(F)]).toEqual([4, 3]);
  const stopped = cancelNext(arriving({ emperor: KARAMA }), 'emperor', 'storm-arrival');
  stopped.refusal(F, ship(5, 'sietch-tabr'), 'in-storm');
  expect([stopped.act(F, ship(5, 'polar-sink')).reserves(F), stopped.tanks(F)]).toEqual([13, 0]);
});
