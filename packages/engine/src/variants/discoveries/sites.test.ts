import { expect, test } from 'vitest';
import { dialStorm, move, ship } from '../../testing/actions.js';
import { battleIn, gained, hide, type More, type PlanFields } from '../../testing/battles.js';
import { shipIn } from '../../testing/entries.js';
import { play, type TestTable } from '../../testing/table.js';

const JACURUTU = 'jacurutu-sietch';
const STATION = 'ecological-testing-station';
const ORGIZ = 'orgiz-processing-station';

const withSite = (site: string, more: More, host = 'meridian:2'): More => ({
  ...more,
  modules: ['discoveries', ...(more.modules ?? [])],
  pieces: { discoveries: { sites: { [site]: host } }, ...more.pieces },
});
const at = (phase: More['phase'], site: string, more: More = {}, host?: string) =>
  play({ factions: ['emperor', 'harkonnen'], phase, ...withSite(site, more, host) });
const enter = (count: number, from = 'meridian:2') => ({ type: 'enter-site', forces: { [`${from}/regular`]: count } });

const revealed = (token: string, more: More) =>
  play({
    factions: ['emperor', 'harkonnen'],
    modules: ['discoveries'],
    phase: 'collection',
    turn: 3,
    ...more,
    pieces: { discoveries: { faceDown: { [token]: 'meridian:1' } }, ...more.pieces },
  }).actWhenAsked('emperor', { type: 'reveal-discovery' });

test('DISC-12 DISC-14 DISC-17 DISC-19 DISC-23, Example 36.3: a site is entered next turn, shelters its forces and pays', () => {
  const game = revealed('cistern', { storm: 18, forces: { emperor: { 'meridian:2': 4 } }, spiceDeck: ['red-chasm'] });
  expect([game.table.annexes, game.forces('emperor', 'cistern'), game.spice('emperor')]).toEqual([
    { cistern: 'meridian:1' },
    0,
    10,
  ]);
  expect([game.table.turn, game.decision]).toEqual([4, 'sites/enter']);
  dialStorm(game.act('emperor', enter(3)), 2, 1);
  expect([game.forces('emperor', 'cistern'), game.tanks('emperor')]).toEqual([3, 1]);
  expect(game.until('storm/dial').spice('emperor')).toBe(12);
});

test('DISC-19 DISC-16 the free move is offered once, in storm order and in the storm, to at most two factions', () => {
  const inHost = { 'meridian:2': 2 };
  const game = revealed('shrine', {
    factions: ['emperor', 'harkonnen', 'guild'],
    forces: { emperor: inHost, harkonnen: inHost, guild: inHost },
  });
  expect(game.act('emperor', enter(1)).act('harkonnen', enter(2)).decision).toBe('storm/dial');
  const declined = revealed('shrine', { storm: 3, forces: { emperor: inHost }, spiceDeck: ['red-chasm'] }).pass(
    'emperor',
  );
  declined.playUntil(() => declined.table.turn === 5);
  expect([declined.decision, declined.forces('emperor', 'meridian')]).toEqual(['storm/dial', 2]);
});

test('DISC-14 the mobile stronghold cannot point at a site', () => {
  const game = at('storm', 'shrine', {
    factions: ['ixians', 'emperor'],
    forces: { ixians: { 'hidden-mobile-stronghold': 1 } },
    pieces: { mobileStronghold: 'meridian:2' },
  });
  game.refusal('ixians', { type: 'move-stronghold', route: ['meridian:2', 'shrine'] }, 'bad-path');
  game.act('ixians', { type: 'move-stronghold', route: ['meridian:2', 'cielago-south:2'] });
  expect(game.table.annexes['hidden-mobile-stronghold']).toBe('cielago-south:2');
});

test('DISC-15 DISC-16, Example 36.4: a site costs the stronghold price, and lies one step beyond its host', () => {
  const start = () =>
    at('movement', 'shrine', {
      factions: ['atreides', 'emperor'],
      forces: { atreides: { 'cielago-south:2': 1, 'meridian:2': 1 } },
    });
  const paid = (place: string) => 10 - shipIn(start(), 'atreides', place, 4).spice('atreides');
  expect([paid('shrine'), paid('meridian:2')]).toEqual([4, 8]);
  const game = shipIn(start(), 'atreides', 'shrine');
  expect(game.options('atreides', { type: 'move', from: 'shrine' })).toEqual(['meridian:2']);
  game.refusal('atreides', move({ 'cielago-south:2': 1 }, 'shrine'), 'out-of-reach');
  expect(game.act('atreides', move({ 'meridian:2': 1 }, 'shrine')).forces('atreides', 'shrine')).toBe(2);
});

test('DISC-15 the Fremen bring reserves to a site in Plastic Basin only', () => {
  const start = (host: string) => at('movement', ORGIZ, { factions: ['fremen', 'emperor'] }, host);
  expect(start('plastic-basin:13').act('fremen', ship(2, ORGIZ)).forces('fremen', ORGIZ)).toBe(2);
  start('false-wall-west:17').refusal('fremen', ship(2, ORGIZ), 'not-an-option');
});

test('DISC-16 DISC-17 two other factions, an ally or the storm close a site', () => {
  const shipping = (more: More) =>
    at('movement', 'shrine', { factions: ['emperor', 'harkonnen', 'guild'], ...more }).until(
      'shipment/ship',
      'emperor',
    );
  const full = { forces: { harkonnen: { shrine: 1 }, guild: { shrine: 1 } } };
  shipping(full).refusal('emperor', ship(1, 'shrine'), 'territory-closed');
  shipping({ storm: 2 }).refusal('emperor', ship(1, 'shrine'), 'in-storm');
  const allied = at('movement', 'shrine', {
    alliances: [['emperor', 'harkonnen']],
    forces: { emperor: { 'meridian:2': 1 }, harkonnen: { shrine: 1 } },
  });
  allied.pass('emperor').refusal('emperor', move({ 'meridian:2': 1 }, 'shrine'), 'ally-there');
});

test('DISC-11 DISC-17 DISC-18 forces in a site are out of reach of a worm, a battle and an explosion in its host', () => {
  const eaten = at(
    'blow',
    'shrine',
    {
      forces: { emperor: { shrine: 2, 'old-gap:9': 1 } },
      lastTerritories: ['old-gap'],
      spiceDeck: ['shai-hulud', 'red-chasm'],
    },
    'old-gap:9',
  );
  expect([eaten.forces('emperor', 'shrine'), eaten.tanks('emperor')]).toEqual([2, 1]);
  const game = battleIn(
    'meridian:2',
    withSite('shrine', {
      factions: ['guild', 'emperor', 'harkonnen'],
      forces: { harkonnen: { shrine: 2 } },
      hands: { guild: ['lasgun', 'shield'] },
    }),
  );
  game.plans({ guild: { weapon: 'lasgun', defense: 'shield' } }).finishBattle();
  expect([game.forces('harkonnen', 'shrine'), game.eventsOf('battle-chosen').length, game.table.annexes]).toEqual([
    2,
    1,
    { shrine: 'meridian:2' },
  ]);
});

test('DISC-18 DISC-21 only Jacurutu Sietch counts toward victory, and it gives no income and no ornithopters', () => {
  const winners = (site: string) =>
    at('mentat', site, {
      factions: ['emperor', 'harkonnen', 'atreides'],
      forces: { emperor: { [site]: 1, carthag: 1, arrakeen: 1 } },
    }).table.result?.winners;
  expect([winners(JACURUTU), winners('shrine')]).toEqual([['emperor'], undefined]);
  const game = at('movement', JACURUTU, { rules: 'advanced', forces: { emperor: { [JACURUTU]: 1 } } }).pass('emperor');
  expect(game.options('emperor', { type: 'move', from: JACURUTU })).toEqual(['meridian:2']);
  expect(game.until('storm/dial').spice('emperor')).toBe(10);
});

test('DISC-21 ECAZ-5 an Ambassador may go to Jacurutu Sietch unless the storm is on its sector', () => {
  const places = (site: string, storm: number) => {
    const game = at('revival', site, { factions: ['ecaz', 'emperor'], storm });
    game.playUntil(() => game.actions('ecaz').includes('place-ambassador'));
    return game.options('ecaz', { type: 'place-ambassador', token: 'ecaz' }).includes(site);
  };
  expect([places(JACURUTU, 1), places(JACURUTU, 2), places('shrine', 1)]).toEqual([true, false, false]);
});

test('DISC-19 DISC-21 MORI-3 Terror may go to Jacurutu Sietch, and the free move in sets it off', () => {
  const game = revealed(JACURUTU, { factions: ['emperor', 'moritani'], forces: { emperor: { 'meridian:2': 2 } } });
  game
    .actWhenAsked('moritani', { type: 'place-terror', token: 'robbery', to: JACURUTU })
    .actWhenAsked('emperor', enter(1));
  expect(game.actions('moritani')).toContain('reveal-terror');
  at('mentat', 'shrine', { factions: ['emperor', 'moritani'] }).refusal(
    'moritani',
    {
      type: 'place-terror',
      token: 'robbery',
      to: 'shrine',
    },
    'not-an-option',
  );
});

test('DISC-21 MORI-25 a battle in Jacurutu Sietch counts toward Duke Vidal', () => {
  const holder = (site: string) => {
    const both = { [site]: 1, carthag: 1 };
    const game = at('movement', site, { factions: ['emperor', 'moritani'], forces: { emperor: both, moritani: both } });
    return game.untilPhase('battle').leader('duke-prad-vidal').holder;
  };
  expect([holder(JACURUTU), holder('shrine')]).toEqual(['moritani', null]);
});

const inJacurutu = (more: More = {}) =>
  battleIn(JACURUTU, withSite(JACURUTU, { forces: { emperor: { [JACURUTU]: 7 } }, ...more }));
const beaten = (game: TestTable, emperor: PlanFields) =>
  game.plans({ guild: { dial: 3 }, emperor: { leader: 'bashar', ...emperor } });
const spoils = (game: TestTable) => gained(game.finishBattle(), 'guild', 'DISC-22');

test('DISC-22 ECARD-20, Example 36.5: the winner takes 1 for each undialed enemy that dies', () => {
  expect(spoils(beaten(inJacurutu(), { dial: 2 }))).toBe(5);
  const withdrawn = inJacurutu({ modules: ['ecaz-cards'], hands: { emperor: ['harass-and-withdraw'] } });
  expect(spoils(beaten(withdrawn, { dial: 2, weapon: 'harass-and-withdraw' }))).toBe(0);
  expect(
    spoils(beaten(inJacurutu({ traitors: { guild: ['bashar'] } }), { dial: 1 }).act('guild', { type: 'call-traitor' })),
  ).toBe(6);
  const exploded = inJacurutu({ hands: { emperor: ['lasgun', 'shield'] } });
  expect(spoils(beaten(exploded, { weapon: 'lasgun', defense: 'shield' }))).toBe(0);
});

test("DISC-22 the loser says which it dialed, a retreat earns nothing, and both allies' forces count", () => {
  const mixed = beaten(
    inJacurutu({ rules: 'advanced', forces: { emperor: { [JACURUTU]: { regular: 3, elite: 1 } } } }),
    { dial: 1 },
  );
  expect(spoils(mixed.actWhenAsked('emperor', { type: 'name-dialed', forces: { regular: 2 } }))).toBe(2);
  const diplomat = hide(
    inJacurutu({ modules: ['leader-skills'], pieces: { skills: { diplomat: 'bashar' } } }),
    'emperor',
  );
  beaten(diplomat, { dial: 2 }).actWhenAsked('emperor', {
    type: 'retreat',
    to: 'meridian:2',
    forces: { [`${JACURUTU}/regular`]: 2 },
  });
  expect(spoils(diplomat)).toBe(3);
  const pair = inJacurutu({
    factions: ['guild', 'emperor', 'ecaz'],
    alliances: [['emperor', 'ecaz']],
    forces: { ecaz: { [JACURUTU]: 5 } },
  });
  expect(spoils(beaten(pair.actWhenAsked('ecaz', { type: 'name-lead', lead: 'emperor' }), { dial: 1 }))).toBe(5 + 2);
});

test('DISC-20 DISC-23 each occupant of the Cistern takes 2, beyond Karama; an ally and an advisor take nothing', () => {
  const game = at('collection', 'cistern', {
    rules: 'advanced',
    factions: ['emperor', 'harkonnen', 'guild', 'bene-gesserit'],
    alliances: [['emperor', 'guild']],
    forces: { emperor: { cistern: 1 }, harkonnen: { cistern: 1 }, 'bene-gesserit': { cistern: { advisor: 1 } } },
    hands: { guild: ['karama'] },
  });
  expect(game.table.order.map((seat) => gained(game, seat, 'DISC-23'))).toEqual([2, 2, 0, 0]);
});

const steer = (change: number) => ({ type: 'steer-storm', change });

test('DISC-24, Example 36.7: an occupant changes the storm by 1, once, unless Weather Control set it', () => {
  const slowed = at('storm', STATION, {
    rules: 'advanced',
    factions: ['emperor', 'fremen'],
    storm: 7,
    forces: { emperor: { [STATION]: 1, 'red-chasm': 2 } },
    pieces: { stormCard: 1 },
  }).actWhenAsked('emperor', steer(-1));
  expect([slowed.table.storm, slowed.tanks('emperor')]).toEqual([7, 2]);
  const shared = (hands = {}) =>
    at('storm', STATION, { forces: { emperor: { [STATION]: 1 }, harkonnen: { [STATION]: 1 } }, hands });
  expect(dialStorm(shared(), 1, 1).act('emperor', steer(1)).table.storm).toBe(4);
  expect(dialStorm(shared(), 1, 1).pass('emperor').act('harkonnen', steer(-1)).table.storm).toBe(2);
  const controlled = dialStorm(shared({ harkonnen: ['weather-control'] }), 1, 1);
  expect(controlled.act('harkonnen', { type: 'weather-control', distance: 5 }).table.storm).toBe(6);
});

test('DISC-25 in the Shrine, Truthtrance and Karama serve as each other', () => {
  const start = (card, seat: 'emperor' | 'bene-gesserit' = 'emperor', place = 'shrine') =>
    at('movement', 'shrine', {
      rules: 'advanced',
      factions: [seat, 'harkonnen'],
      forces: { [seat]: { [place]: 1 } },
      hands: { [seat]: [card] },
    }).until('shipment/ship', seat);
  const question = { type: 'truthtrance', target: 'harkonnen', statement: 'spice-at-least', amount: 1 };
  const asked = start('karama').act('emperor', question);
  expect(asked.state.hidden.discard).toEqual(['karama']);
  start('karama', 'emperor', 'meridian:2').refusal('emperor', question, 'not-available');
  start('kulon', 'bene-gesserit').refusal('bene-gesserit', question, 'not-available');
  const special = at('revival', 'shrine', {
    rules: 'advanced',
    forces: { emperor: { shrine: 1 } },
    tanks: { emperor: 3 },
    hands: { emperor: ['truthtrance'] },
  });
  special.act('emperor', { type: 'karama-revive-forces', forces: { regular: 3 } });
  expect([special.tanks('emperor'), special.state.hidden.discard]).toEqual([0, ['truthtrance']]);
});

test('DISC-26, Example 36.6: the occupant takes 1 from each pile that others collect from', () => {
  const game = at('collection', ORGIZ, {
    factions: ['guild', 'fremen', 'emperor'],
    forces: {
      guild: { [ORGIZ]: 1, 'old-gap:10': 2 },
      emperor: { [ORGIZ]: 1 },
      fremen: { 'red-chasm': 4, 'sihaya-ridge': 1 },
    },
    boardSpice: { 'red-chasm': 8, 'sihaya-ridge': 6, 'old-gap:10': 6 },
  });
  expect([
    game.spice('fremen') - 3,
    game.spice('guild') - 5,
    game.spice('emperor'),
    game.table.spice['sihaya-ridge:9'],
  ]).toEqual([8, 6, 10, 4]);
});

test('DISC-26 a pile that Ecaz shares loses the 1 before the split, unless the occupant is one of the two', () => {
  const takings = (keeper: 'guild' | 'emperor') => {
    const forces = { ecaz: { 'red-chasm': 2 }, emperor: { 'red-chasm': 2 }, guild: {} };
    const game = at('collection', ORGIZ, {
      factions: ['guild', 'ecaz', 'emperor'],
      alliances: [['ecaz', 'emperor']],
      forces: { ...forces, [keeper]: { ...forces[keeper], [ORGIZ]: 1 } },
      spice: { guild: 0, ecaz: 0, emperor: 0 },
      boardSpice: { 'red-chasm': 10 },
    });
    game.act('ecaz', { type: 'propose-split', share: 4 }).act('emperor', { type: 'accept-split' });
    return [...game.table.order.map((seat) => game.spice(seat)), game.table.spice['red-chasm:7']];
  };
  expect([takings('guild'), takings('emperor')]).toEqual([
    [1, 4, 3, 2],
    [0, 4, 4, 2],
  ]);
});
