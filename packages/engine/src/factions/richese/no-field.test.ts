import { expect, test } from 'vitest';
import { Game } from '../../api/game.js';
import { firstAction } from '../../api/playing.js';
import { cancel, loadError, shipping, worldsFor, type Setup } from '../../testing/richese.js';
import { play } from '../../testing/table.js';

const token = (value: number, location = 'carthag:11') => ({ noField: { value, location } });
const ship = (value: number, to = 'arrakeen:10') => ({ type: 'ship', route: 'no-field', token: value, to, forces: {} });
const reveal = { type: 'reveal-no-field' };
const hidden = (game, place: string) => game.forces('richese', place, 'no-field');
const toShip = (setup: Setup = {}) => shipping(setup).until('shipment/ship', 'richese');
const usable = (game) => game.options('richese', { type: 'ship', route: 'no-field' });
const valueIn = (state) => state.hidden.confidences.find(({ name }) => name === 'no-field-value').value;

test('RICH-24 a token ships as one force, alone, even with no reserves', () => {
  const game = toShip({ factions: ['richese', 'guild'], tanks: { richese: 20 } });
  game.refusal('richese', ship(5, 'meridian:1'), 'in-storm');
  game.act('richese', ship(5, 'pasty-mesa:6'));
  expect([hidden(game, 'pasty-mesa'), game.spice('richese'), game.spice('guild')]).toEqual([1, 3, 7]);
  expect(game.actions('richese')).not.toContain('ship');
  toShip().refusal('richese', { ...ship(5), forces: { 'reserves/regular': 1 } }, 'out-of-range');
  toShip({ spice: { richese: 0 } }).refusal('richese', ship(5), 'cannot-pay');
  toShip({ forces: { emperor: { arrakeen: 1 }, harkonnen: { arrakeen: 1 } } }).refusal(
    'richese',
    ship(5),
    'territory-closed',
  );
});

test('RICH-25 RICH-26 RICH-31, Example 19.6: the old token is revealed first, and is not used twice running', () => {
  const game = toShip({ forces: { richese: { 'polar-sink': 16 } } });
  expect(usable(game)).toEqual([0, 3, 5]);
  game.act('richese', ship(5));
  expect([game.spice('richese'), game.reserves('richese')]).toEqual([4, 4]);
  game.until('shipment/ship', 'richese');
  expect(usable(game)).toEqual([0, 3]);
  game.act('richese', ship(0, 'carthag:11'));
  expect([game.forces('richese', 'arrakeen', 'regular'), hidden(game, 'arrakeen'), hidden(game, 'carthag')]).toEqual([
    4, 0, 1,
  ]);
  expect(usable(toShip({ pieces: { noField: { value: 3 } } }))).toEqual([0, 5]);
});

test('RICH-27 no other seat, not even the ally, can tell one token from another', () => {
  const [three, five] = [3, 5].map((value) => {
    const game = toShip({
      alliances: [['richese', 'emperor']],
      hands: { harkonnen: ['karama'] },
      pieces: { noField: { value: 0 } },
    });
    const declared = game.act('richese', ship(value)).view('harkonnen');
    worldsFor(game, 'harkonnen');
    game.pass('harkonnen');
    return {
      game,
      seen: [declared, ...(['emperor', 'harkonnen'] as const).map((seat) => [game.view(seat), game.seenBy(seat)])],
    };
  });
  expect(three.seen).toEqual(five.seen);
  expect(new Set(worldsFor(five.game, 'emperor').map(valueIn))).toEqual(new Set([3, 5]));
  expect(five.game.act('richese', reveal).view('spectator').table.slices['no-field']).toMatchObject({ faceUp: 5 });
});

test('RICH-28, Example 19.7: the hidden 0 collects as one force and stays hidden', () => {
  const game = shipping({
    phase: 'collection',
    boardSpice: { 'the-great-flat': 6 },
    pieces: token(0, 'the-great-flat:15'),
  });
  expect([game.spice('richese'), hidden(game, 'the-great-flat')]).toEqual([7, 1]);
});

test('RICH-28 the hidden 0 wins, fills a stronghold, gives ornithopters and keeps the ally out', () => {
  const won = shipping({ phase: 'mentat', forces: { richese: { arrakeen: 1, 'sietch-tabr': 1 } }, pieces: token(0) });
  expect(won.table.result.winners).toEqual(['richese']);

  const game = shipping({ forces: { richese: { 'tueks-sietch': 1 }, harkonnen: { carthag: 1 } }, pieces: token(0) });
  game.actWhenAsked('richese', {
    type: 'move',
    from: 'tueks-sietch',
    to: 'imperial-basin:9',
    forces: { 'tueks-sietch:5/regular': 1 },
  });
  game.until('shipment/ship', 'emperor');
  game.refusal('emperor', { type: 'ship', to: 'carthag:11', forces: { 'reserves/regular': 1 } }, 'territory-closed');

  const allied = shipping({
    alliances: [['richese', 'emperor']],
    forces: { emperor: { 'imperial-basin:11': 1 } },
    pieces: token(0),
  }).until('move/move', 'emperor');
  allied.refusal(
    'emperor',
    {
      type: 'move',
      from: 'imperial-basin',
      to: 'carthag:11',
      forces: { 'imperial-basin:11/regular': 1 },
    },
    'ally-there',
  );
});

test('RICH-29 a token pays Heighliners, and sets off a flip, a Terror token and the spiritual advisor', () => {
  const game = toShip({
    rules: 'advanced',
    factions: ['richese', 'bene-gesserit', 'moritani'],
    modules: ['tech-tokens'],
    forces: { 'bene-gesserit': { arrakeen: 1 } },
    pieces: {
      techTokens: { heighliners: 'moritani', 'axlotl-tanks': null, 'spice-production': null },
      terror: { robbery: 'arrakeen' },
    },
  });
  game.act('richese', ship(0)).act('bene-gesserit', { type: 'flip-to-advisors' });
  expect(game.actions('moritani')).toContain('reveal-terror');
  expect(game.pass('moritani').actions('bene-gesserit')).toContain('send-advisor');
  expect(game.untilPhase('battle').spice('moritani')).toBe(13);
});

test('RICH-29 RICH-26 the Guild can stop a token, and the old one then stays hidden', () => {
  const game = toShip({
    rules: 'advanced',
    factions: ['richese', 'guild'],
    hands: { guild: ['karama'] },
    pieces: token(3),
  });
  game.act('richese', ship(5)).act('guild', { type: 'stop-shipment' });
  expect([hidden(game, 'carthag'), hidden(game, 'arrakeen'), game.spice('richese'), valueIn(game.state)]).toEqual([
    1, 0, 5, 3,
  ]);
});

test('RICH-30 a token moves with forces and is cross-shipped as one force, still hidden', () => {
  const game = toShip({
    factions: ['richese', 'guild', 'emperor'],
    alliances: [['richese', 'guild']],
    forces: { richese: { 'imperial-basin:9': 2 } },
    pieces: token(5),
  });
  game.act('richese', {
    type: 'ship',
    route: 'cross',
    from: 'carthag',
    to: 'imperial-basin:9',
    forces: { 'carthag:11/no-field': 1 },
  });
  expect(game.spice('richese')).toBe(4);
  const forces = { 'imperial-basin:9/no-field': 1, 'imperial-basin:9/regular': 2 };
  game.act('richese', { type: 'move', from: 'imperial-basin', to: 'arrakeen:10', forces });
  expect([hidden(game, 'arrakeen'), game.forces('richese', 'arrakeen')]).toEqual([1, 3]);
});

test('RICH-31 a reveal is free, works in the storm and sets off nothing, and the 0 leaves nobody there', () => {
  const game = shipping({
    rules: 'advanced',
    factions: ['richese', 'bene-gesserit'],
    storm: 11,
    forces: { 'bene-gesserit': { carthag: 1 } },
    pieces: token(3),
  });
  game.act('richese', reveal);
  expect([game.forces('richese', 'carthag'), game.reserves('richese'), game.spice('richese')]).toEqual([3, 17, 5]);
  expect(game.decision).toBe('shipment/ship');
  expect(
    shipping({ pieces: token(0) })
      .act('richese', reveal)
      .forces('richese', 'carthag'),
  ).toBe(0);
});

test('RICH-32 Richese reveals at will until the Battle phase, and the forces may then move', () => {
  const game = shipping({ pieces: token(3) })
    .until('move/move', 'richese')
    .act('richese', reveal);
  game.act('richese', { type: 'move', from: 'carthag', to: 'arrakeen:10', forces: { 'carthag:11/regular': 3 } });
  for (const phase of ['battle', 'collection', 'mentat'] as const) {
    const late = shipping({ phase, hands: { emperor: ['tleilaxu-ghola'] }, tanks: { emperor: 1 }, pieces: token(3) });
    expect(late.table.phase).toBe(phase);
    late.refusal('richese', reveal, 'not-asked');
    expect(late.untilPhase('storm').actions('richese')).toContain('reveal-no-field');
  }
});

test('RICH-33, Example 19.8: the storm reveals a token in its way and takes its forces, but leaves a sheltered one', () => {
  const stormOver = (location) =>
    shipping({
      phase: 'storm',
      storm: 5,
      hands: { emperor: ['weather-control'] },
      forces: { richese: { 'polar-sink': 10 } },
      pieces: token(3, location),
    }).actWhenAsked('emperor', { type: 'weather-control', distance: 1 });
  const game = stormOver('south-mesa:6');
  expect([game.tanks('richese'), game.reserves('richese'), game.forces('richese', 'south-mesa')]).toEqual([3, 7, 0]);
  expect(hidden(stormOver('pasty-mesa:6'), 'pasty-mesa')).toBe(1);
});

test('RICH-33 a worm reveals and devours a token, and Trip to Gamont reveals one and then counts', () => {
  const game = shipping({
    phase: 'blow',
    lastTerritories: ['the-great-flat'],
    spiceDeck: ['shai-hulud'],
    pieces: token(5, 'the-great-flat:15'),
  });
  expect(game.untilEvent('forces-lost').tanks('richese')).toBe(5);
  const trip = play({
    factions: ['richese', 'choam'],
    phase: 'mentat',
    hands: { choam: ['trip-to-gamont'] },
    pieces: token(3),
  });
  trip.playUntil(() => trip.actions('choam').includes('trip-to-gamont'));
  trip.act('choam', firstAction(new Game(trip.state).view('choam'), 'trip-to-gamont'));
  expect([trip.forces('richese', 'carthag', 'regular'), trip.reserves('richese')]).toEqual([2, 18]);
});

test("RICH-38 a hidden token in Tuek's Sietch denies the Fremen their special victory", () => {
  const result = (location) =>
    play({ factions: ['richese', 'fremen', 'guild'], phase: 'mentat', turn: 10, pieces: token(0, location) }).untilEnd()
      .table.result.kind;
  expect([result('carthag:11'), result('tueks-sietch:5')]).toEqual(['fremen-special', 'guild-special']);
});

const lend = (ally, setup: Setup = {}) =>
  shipping({ factions: [ally, 'richese', 'harkonnen'], alliances: [['richese', ally]], ...setup }).until(
    'no-field-shipment/offer',
  );
const offer = (value: number) => ({ type: 'offer-no-field', token: value });
const shipLent = (forces: object, to = 'carthag:11') => ({ type: 'ship', route: 'ally-no-field', to, forces });

test('RICH-25 RICH-26 RICH-39 RICH-40, Example 19.10: the ally lands five forces of its choice for 1 spice', () => {
  const game = lend('emperor', { rules: 'advanced', pieces: token(3, 'tueks-sietch:5') });
  expect(game.options('richese', { type: 'offer-no-field' })).toEqual([5]);
  game.act('richese', offer(5));
  expect([game.eventsOf('no-field-told', 'emperor'), game.eventsOf('no-field-told', 'harkonnen')]).toEqual([
    [{ value: 5 }],
    [],
  ]);
  expect(new Set(worldsFor(game, 'emperor').map(valueIn))).toEqual(new Set([0, 3]));
  game.refusal('emperor', shipLent({ 'reserves/regular': 4 }), 'out-of-range');
  game.act('emperor', shipLent({ 'reserves/regular': 3, 'reserves/elite': 2 }));
  expect([
    game.forces('emperor', 'carthag'),
    game.forces('emperor', 'carthag', 'elite'),
    game.spice('emperor'),
  ]).toEqual([5, 2, 9]);
  expect(game.forces('richese', 'tueks-sietch', 'regular')).toBe(3);
  expect(usable(game.until('shipment/ship', 'richese'))).toEqual([0, 3]);
});

test('RICH-39 an ally with few reserves lands them all, and one with none is offered nothing', () => {
  const game = lend('emperor', { tanks: { emperor: 18 } }).act('richese', offer(5));
  expect(game.act('emperor', shipLent({ 'reserves/regular': 2 })).forces('emperor', 'carthag')).toBe(2);
  const setup: Setup = {
    factions: ['emperor', 'richese', 'guild'],
    alliances: [['richese', 'emperor']],
    tanks: { emperor: 20 },
  };
  expect(shipping(setup).decision).toBe('shipment/ship');
});

test('RICH-40 the allies may split the price, which goes to the Guild, but with the Guild or a Karama it is 1 to the bank', () => {
  const toSand = shipLent({ 'reserves/regular': 3 }, 'pasty-mesa:6');
  const factions = ['emperor', 'richese', 'guild'];
  const spice = (game) => factions.map((seat) => game.spice(seat));
  const split = lend('emperor', { factions }).act('richese', offer(3)).act('richese', { type: 'allowance', amount: 1 });
  expect(spice(split.act('emperor', { ...toSand, allyPays: 1 }))).toEqual([9, 4, 7]);
  const guild = lend('guild', { factions }).act('richese', offer(3));
  expect(spice(guild.act('guild', toSand))).toEqual([10, 5, 4]);
  const karama = lend('emperor', { factions, hands: { emperor: ['karama'] } }).act('richese', offer(3));
  expect(spice(karama.act('emperor', { ...toSand, karama: 'karama' }))).toEqual([9, 5, 5]);
});

test.each([
  ['emperor', 11],
  ['guild', 10],
])('RICH-41 shipping with the token, %s leaves the holder of Heighliners with %i spice', (ally, spice) => {
  const techTokens = { heighliners: 'harkonnen', 'axlotl-tanks': null, 'spice-production': null };
  const game = lend(ally, { modules: ['tech-tokens'], pieces: { techTokens } }).act('richese', offer(3));
  expect(
    game
      .act(ally, shipLent({ 'reserves/regular': 3 }))
      .untilPhase('battle')
      .spice('harkonnen'),
  ).toBe(spice);
});

test('RICH-41 the Fremen are offered no token', () => {
  const game = shipping({ factions: ['fremen', 'richese', 'guild'], alliances: [['richese', 'fremen']] });
  expect([game.decision, game.asked]).toEqual(['shipment/ship', ['fremen']]);
});

test('RICH-48 RICH-26 a cancelled token costs and reveals nothing, and Richese may ship forces instead', () => {
  const game = toShip({ hands: { harkonnen: ['karama', 'karama'] }, pieces: token(3) });
  cancel(game.act('richese', ship(5)), 'harkonnen').refusal('richese', ship(0), 'not-an-option');
  expect([game.spice('richese'), hidden(game, 'carthag'), valueIn(game.state)]).toEqual([5, 1, 3]);
  game.act('richese', { type: 'ship', to: 'arrakeen:10', forces: { 'reserves/regular': 2 } });
  game.act('richese', { type: 'move', from: 'carthag', to: 'arrakeen:10', forces: { 'carthag:11/no-field': 1 } });
  expect(game.act('richese', reveal).forces('richese', 'arrakeen')).toBe(5);
});

test("RICH-48 RICH-27 the ally's cancelled shipment does not give the token away, and Richese keeps its own", () => {
  const [three, five] = [3, 5].map((value) => {
    const game = lend('emperor', { hands: { harkonnen: ['karama'] } }).act('richese', offer(value));
    const declared = game.act('emperor', shipLent({ 'reserves/regular': value })).view('harkonnen');
    worldsFor(game, 'harkonnen');
    cancel(game, 'harkonnen').refusal('emperor', shipLent({ 'reserves/regular': value }), 'not-an-option');
    expect(usable(game.until('shipment/ship', 'richese'))).toEqual([0, 3, 5]);
    return [declared, game.seenBy('harkonnen')];
  });
  expect(three).toEqual(five);
});

test('a save is refused if its token has no value, or is nowhere', () => {
  const game = toShip({ pieces: token(3) });
  expect(loadError(game, ({ hidden: secret }) => secret.confidences.pop())).toMatch(/no-field/);
  expect(loadError(game, ({ table }) => table.forces.pop())).toMatch(/No-Field/);
});

test('CARD-20 Truthtrance tells how high the token is, and sampled worlds agree until it is revealed', () => {
  const game = toShip({ hands: { emperor: ['truthtrance'] }, pieces: token(3) });
  const ask = { type: 'truthtrance', statement: 'no-field-at-least', amount: 3 };
  game.refusal('emperor', { ...ask, target: 'harkonnen' }, 'not-an-option');
  game.act('emperor', { ...ask, target: 'richese' });
  expect(game.chronicle().at(-1)).toBe('Richese answered yes: it knows the No-Field token to be at least 3.');
  expect(new Set(worldsFor(game, 'harkonnen', 16).map(valueIn))).toEqual(new Set([3, 5]));
  expect(game.act('richese', reveal).table.slices.facts).toEqual([]);
});

test.each([
  [0, 6],
  [15, 5],
])("SKILL-41 with %i of the ally's forces dead, its Smuggler makes the 5 land %i", (dead, landed) => {
  const game = lend('emperor', {
    modules: ['leader-skills'],
    tanks: { emperor: dead },
    pieces: { skills: { smuggler: 'caid' } },
  });
  game
    .act('richese', offer(5))
    .act('emperor', shipLent({ 'reserves/regular': 5 }))
    .act('emperor', { type: 'smuggle' });
  expect(game.forces('emperor', 'carthag')).toBe(landed);
});
