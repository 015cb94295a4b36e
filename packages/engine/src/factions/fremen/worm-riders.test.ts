import { expect, test } from 'vitest';
import { cancelNext, KARAMA } from '../../testing/factions.js';
import { play } from '../../testing/table.js';

const F = 'fremen';
const FLAT = 'the-great-flat';
const WORM = 'shai-hulud';
const PROTECT = { type: 'protect-ally' };
const ride = (count, to, from = 'the-great-flat:15') => ({ type: 'ride', to, forces: { [`${from}/regular`]: count } });
const blow = (more = {}) =>
  play({
    factions: [F, 'atreides', 'harkonnen', 'guild'],
    phase: 'blow',
    alliances: [[F, 'atreides']],
    lastTerritories: [FLAT],
    spiceDeck: [WORM, 'red-chasm'],
    boardSpice: { [FLAT]: 10 },
    forces: {
      [F]: { [FLAT]: 4 },
      atreides: { [FLAT]: 3, arrakeen: 1 },
      harkonnen: { [FLAT]: 2, carthag: 1 },
      guild: { 'tueks-sietch': 1, carthag: 1 },
    },
    ...more,
  });
const survivors = (game) => [F, 'atreides', 'harkonnen'].map((seat) => game.forces(seat, FLAT));

test('FRE-6 FRE-7 FRE-8 FRE-13, Example 13.1: the Fremen and their ally are spared, and ride after the Nexus', () => {
  const game = blow().act(F, PROTECT);
  expect([survivors(game), game.table.spice['the-great-flat:15'], game.decision]).toEqual([
    [4, 3, 0],
    undefined,
    'nexus/go',
  ]);
  game.until('worm-riders/ride');
  game.refusal(F, ride(3, 'meridian:1'), 'in-storm');
  game.refusal(F, ride(3, 'carthag:11'), 'territory-closed');
  game.refusal(F, ride(3, 'arrakeen:10'), 'ally-there');
  game.act(F, ride(3, 'tueks-sietch:5'));
  expect([game.forces(F, 'tueks-sietch'), game.forces('guild', 'tueks-sietch'), game.spice(F)]).toEqual([3, 1, 3]);
  expect(game.until('shipment/ship', F).pass(F).actions(F)).toContain('move');
  expect(survivors(blow().pass(F))).toEqual([4, 0, 0]);
});

test('FRE-8 BG-23 a ride may end in the Hidden Mobile Stronghold, and is an Intrusion', () => {
  const MOBILE = 'hidden-mobile-stronghold';
  const forces = { [F]: { [FLAT]: 4 }, 'bene-gesserit': { [MOBILE]: 1 } };
  const game = blow({
    rules: 'advanced',
    factions: [F, 'ixians', 'bene-gesserit'],
    alliances: [],
    forces,
  }).actWhenAsked(F, ride(4, MOBILE));
  expect([game.forces(F, MOBILE), game.decision]).toEqual([4, 'advisors/intrusion']);
});

test('FRE-8 alliances count as they stand after the Nexus', () => {
  const game = blow().actWhenAsked(F, { type: 'break-alliance' }).actWhenAsked(F, ride(4, 'arrakeen:10'));
  expect(game.forces(F, 'arrakeen')).toBe(4);
});

test('FRE-22 Karama feeds the worm the Fremen or their ally, but not both', () => {
  const hands = { guild: KARAMA };
  expect(survivors(cancelNext(blow({ hands }), 'guild', 'worm-immunity').act(F, PROTECT))).toEqual([0, 3, 0]);
  expect(survivors(cancelNext(blow({ hands }).actWhenAsked(F, PROTECT), 'guild', 'worm-protection'))).toEqual([
    4, 0, 0,
  ]);
});

test('FRE-9, Example 13.6: each worm gives a ride, but not one ignored on turn 1', () => {
  const setup = {
    lastTerritories: ['hagga-basin'],
    spiceDeck: [WORM, WORM, 'red-chasm'],
    forces: { [F]: { 'hagga-basin:13': 7 } },
  };
  const game = blow(setup)
    .actWhenAsked(F, ride(4, 'arrakeen:10', 'hagga-basin:13'))
    .act(F, ride(3, 'habbanya-sietch:17', 'hagga-basin:13'));
  expect([game.forces(F, 'arrakeen'), game.forces(F, 'habbanya-sietch'), game.eventsOf('nexus-began').length]).toEqual([
    4, 3, 1,
  ]);
  expect(blow({ ...setup, turn: 1 }).table.phase).toBe('bidding');
});

const CARTHAGS_DOOR = { [F]: { 'arsunt:11': 2 }, harkonnen: { 'arsunt:11': 3 } };
const advanced = (more) =>
  blow({ rules: 'advanced', lastTerritories: [FLAT, 'old-gap'], forces: CARTHAGS_DOOR, ...more });

test('FRE-16 FRE-22 a further worm goes to any sand, devours and gives a ride; Karama ends that for the turn', () => {
  const spiceDeck = [WORM, WORM, WORM, 'red-chasm', 'south-mesa'];
  const place = { type: 'place-worm', territory: 'arsunt' };
  const game = advanced({ spiceDeck });
  game.refusal(F, { ...place, territory: 'pasty-mesa' }, 'not-an-option');
  game.act(F, place).actWhenAsked(F, ride(2, 'carthag:11', 'arsunt:11'));
  expect([game.tanks('harkonnen'), game.forces(F, 'carthag')]).toEqual([3, 2]);
  const stopped = cancelNext(
    advanced({ spiceDeck, hands: { guild: KARAMA } }).act(F, place),
    'guild',
    'worm-placement',
  );
  expect([stopped.decision, stopped.eventsOf('worm-appeared').map(({ territory }) => territory)]).toEqual([
    'nexus/go',
    [FLAT, FLAT, FLAT],
  ]);
});

test('FRE-21 Karama calls a worm after the spice is placed, with a Nexus and a ride, from turn 2', () => {
  const setup = { spiceDeck: ['red-chasm', 'south-mesa'], hands: { [F]: KARAMA, guild: KARAMA } };
  const game = advanced(setup).act(F, { type: 'call-worm', territory: 'arsunt' });
  expect(game.table.declared).toMatchObject([{ power: 'worm-immunity' }]);
  game.pass('guild');
  expect([game.tanks('harkonnen'), game.decision, game.table.spiceDiscards[0].lastTerritory]).toEqual([
    3,
    'nexus/go',
    'red-chasm',
  ]);
  expect(game.actWhenAsked(F, ride(2, 'carthag:11', 'arsunt:11')).forces(F, 'carthag')).toBe(2);
  expect(advanced({ ...setup, turn: 1 }).table.phase).toBe('bidding');
});
