import { expect, test } from 'vitest';
import { machineFor } from '../../api/start.js';
import { destroy } from '../../core/losses.js';
import type { CardId } from '../../data/cards.js';
import { cancel, loadError, shipping, worldsFor, type Setup } from '../../testing/richese.js';

const territoryOf = (location: string) => location.split(':')[0];
const move = (from: string, to: string, count = 1, flight?: string, kind = 'regular') => ({
  type: 'move',
  flight,
  from: territoryOf(from),
  to,
  forces: { [`${from}/${kind}`]: count },
});
const TUEKS = 'tueks-sietch:5';
const BASIN = 'imperial-basin:9';
const MESA = 'pasty-mesa:5';

/** The first faction holds the card and these others, and is about to move from Tuek's Sietch. */
function flier(seat = 'guild', cards: CardId[] = [], { hands, factions = [], ...setup }: Setup = {}) {
  return shipping({
    factions: [seat, ...factions, ...(seat === 'richese' ? ['harkonnen'] : ['richese'])],
    forces: { [seat]: { 'tueks-sietch': 4 } },
    hands: { [seat]: ['ornithopter', ...cards], ...hands },
    ...setup,
  }).until('move/move', seat);
}
const discards = (game) => game.state.hidden.discard;
const inEscrow = (game) => game.table.slices.flight !== null;

test('RCARD-20 RCARD-23 RCARD-27 a long flight goes 3 territories, ends by itself, and gives no shipment', () => {
  const game = flier().act('guild', move(TUEKS, BASIN, 4, 'long'));
  expect([game.forces('guild', BASIN), discards(game), game.asked]).toEqual([4, ['ornithopter'], ['richese']]);
});

test('RCARD-21 an illegal flight leaves card, forces and turn untouched', () => {
  const game = flier('guild', [], {
    factions: ['emperor'],
    storm: 4,
    circles: { guild: 5, emperor: 8, richese: 11 },
    forces: { guild: { 'tueks-sietch': 4, [BASIN]: 1 }, emperor: { carthag: 1 }, richese: { carthag: 1 } },
  });
  game.refusal('guild', move(TUEKS, 'arrakeen:10', 4, 'long'), 'out-of-reach');
  game.refusal('guild', move(TUEKS, 'south-mesa:4', 4, 'long'), 'out-of-reach');
  game.refusal('guild', move(BASIN, 'carthag:11', 1, 'double'), 'territory-closed');
  game.refusal('guild', move(TUEKS, BASIN, 4, 'double'), 'out-of-reach');
  expect([game.hand('guild'), game.decision]).toEqual([['ornithopter'], 'move/move']);
});

test('RCARD-22 RCARD-20 in escrow the card is in no hand or pile, and the mode is fixed', () => {
  const game = flier('guild', ['distrans', 'nullentropy-box', 'shield'], {
    hands: { richese: ['semuta-drug'] },
    discards: ['lasgun'],
  });
  game.act('guild', move(TUEKS, MESA, 1, 'double'));
  expect([game.table.factions.guild.handSize, discards(game), game.asked]).toEqual([3, ['lasgun'], ['guild']]);
  game.refusal('guild', { type: 'distrans', card: 'ornithopter', to: 'richese' }, 'not-an-option');
  game.refusal('guild', move(TUEKS, BASIN, 1, 'long'), 'field-not-open');
  for (const world of worldsFor(game, 'richese')) expect(world.table.slices.flight).not.toBeNull();
  expect(loadError(game, ({ table }) => (table.slices.flight.seat = 'richese'))).toMatch(/flight/);
  expect(game.act('guild', { type: 'nullentropy-box' }).options('guild', { type: 'take-discard' })).toEqual(['lasgun']);
});

const fremen = (cards: CardId[] = [], others: CardId[] = []) =>
  flier('fremen', cards, { hands: { richese: ['karama', ...others] } });
const WALL = 'shield-wall:8';

test('RCARD-23 a long flight uses no Fremen speed, so Karama neither answers nor shortens it', () => {
  const game = cancel(fremen().act('fremen', move(TUEKS, WALL)), 'richese');
  expect(game.act('fremen', move(TUEKS, BASIN, 1, 'long')).forces('fremen', BASIN)).toBe(1);
  expect(
    fremen()
      .act('fremen', move(TUEKS, WALL, 1, 'long'))
      .forces('fremen', WALL),
  ).toBe(1);
});

test('RCARD-24 RCARD-25 RCARD-32, Example 32.6: the second group has the range that the first won, and Hajr follows', () => {
  const game = flier('guild', ['hajr'], { forces: { guild: { 'tueks-sietch': 2, [BASIN]: 3 } } });
  game
    .act('guild', move(BASIN, 'arrakeen:10', 3, 'double'))
    .refusal('guild', move('arrakeen:10', BASIN), 'not-an-option');
  game.act('guild', move(TUEKS, BASIN, 2)).act('guild', move('arrakeen:10', 'carthag:11', 3));
  expect([game.forces('guild', 'carthag'), discards(game), game.asked]).toEqual([
    3,
    ['ornithopter', 'hajr'],
    ['richese'],
  ]);
});

test('RCARD-25 a first group that leaves the city takes its range away', () => {
  const game = flier('guild', [], { forces: { guild: { 'tueks-sietch': 2, arrakeen: 1 } } });
  game.act('guild', move('arrakeen:10', 'polar-sink', 1, 'double')).refusal('guild', move(TUEKS, WALL), 'out-of-reach');
});

test('RCARD-24 only the forces that were joined can be the second group, and a moved token stays moved when revealed', () => {
  const game = flier('richese', [], {
    forces: { richese: { 'tueks-sietch': 1, [MESA]: 2 } },
    pieces: { noField: { value: 3, location: TUEKS } },
  });
  const forces = { [`${TUEKS}/regular`]: 1, [`${TUEKS}/no-field`]: 1 };
  game.act('richese', { type: 'move', flight: 'double', from: 'tueks-sietch', to: MESA, forces });
  const second = () => game.choices('richese', { type: 'move', from: 'pasty-mesa', to: WALL }).buckets;
  expect(second()).toEqual([{ key: `${MESA}/regular`, max: 2 }]);
  game.act('richese', { type: 'reveal-no-field' });
  expect([game.forces('richese', MESA), second()]).toEqual([6, [{ key: `${MESA}/regular`, max: 2 }]]);
});

test('RCARD-24 forces lost where the first group landed are counted out of that group first', () => {
  const game = flier('guild', [], { forces: { guild: { 'tueks-sietch': 2, [MESA]: 3 } } }).act(
    'guild',
    move(TUEKS, MESA, 2, 'double'),
  );
  // No rule takes only some of them at this point, so the loss is made directly.
  destroy(
    machineFor(game.state),
    [{ faction: 'guild', location: MESA, kind: 'regular', count: 2 }],
    'other',
    'RCARD-24',
  );
  expect(game.act('guild', move(MESA, WALL, 3)).forces('guild', WALL)).toBe(3);
});

test('RCARD-25 RCARD-26 a group that Karama stops does not count, and the card stays in escrow', () => {
  const game = cancel(fremen().act('fremen', move(TUEKS, WALL, 1, 'double')), 'richese');
  expect([inEscrow(game), discards(game), game.forces('fremen', TUEKS)]).toEqual([true, ['karama'], 4]);
  game.act('fremen', move(TUEKS, MESA)).act('fremen', move(TUEKS, WALL));
  expect([game.forces('fremen', WALL), discards(game)]).toEqual([1, ['karama', 'ornithopter']]);
});

const towardCarthag = (cards: CardId[] = [], setup: Setup = {}) =>
  flier('emperor', cards, {
    factions: ['choam', 'atreides'],
    forces: { emperor: { 'polar-sink': 3 }, choam: { carthag: 1 } },
    hands: { choam: ['baliset'], atreides: ['semuta-drug'] },
    ...setup,
  }).act('emperor', move('polar-sink', 'carthag:11', 3, 'long'));

test('RCARD-22 RCARD-26 RCARD-28, Example 32.5: a flight that Baliset stops may end with no group, and Semuta Drug takes the card', () => {
  const game = towardCarthag().act('choam', { type: 'baliset' }).pass('atreides');
  expect([inEscrow(game), discards(game)]).toEqual([true, ['baliset']]);
  game.pass('emperor');
  expect(game.table.shipmentTurn.seat).toBe('emperor');
  game.act('atreides', { type: 'semuta-drug', card: 'ornithopter' });
  expect([game.hand('atreides'), discards(game), game.eventsOf('flight-ended').length]).toEqual([
    ['ornithopter'],
    ['baliset', 'semuta-drug'],
    1,
  ]);
  expect([game.forces('emperor', 'polar-sink'), game.asked]).toEqual([3, ['choam']]);
});

test('RCARD-26 after Baliset another move may be declared in the same mode', () => {
  const game = towardCarthag()
    .act('choam', { type: 'baliset' })
    .pass('atreides')
    .act('emperor', move('polar-sink', 'arrakeen:10', 2));
  expect([game.forces('emperor', 'arrakeen'), discards(game)]).toEqual([2, ['baliset', 'ornithopter']]);
});

test('RCARD-28 a flight ended after one group is discarded before the ally check', () => {
  const game = flier('guild', [], {
    factions: ['emperor'],
    alliances: [['guild', 'emperor']],
    hands: { richese: ['semuta-drug'] },
    forces: { guild: { 'tueks-sietch': 1 }, emperor: { carthag: 1 } },
  });
  game.act('guild', move(TUEKS, MESA, 1, 'double')).pass('guild');
  expect([game.decision, game.table.shipmentTurn.seat, inEscrow(game)]).toEqual(['semuta-drug/window', 'guild', false]);
  expect(game.state.hidden.stack.map(({ step }) => step)).toContain('movement/ally-check');
});

test('RCARD-27 RCARD-29 each group sets off its own reactions, the last after the discard; a change of sector only Intrusion', () => {
  const start = () =>
    flier('guild', [], {
      rules: 'advanced',
      factions: ['bene-gesserit', 'moritani'],
      forces: { guild: { [BASIN]: 2 }, 'bene-gesserit': { 'imperial-basin:10': 1, arrakeen: 1, carthag: 1 } },
      hands: { richese: ['semuta-drug'] },
      pieces: { terror: { robbery: 'arrakeen', sabotage: 'carthag' } },
    });
  const reactions = (game) => {
    const seen = [];
    while (game.asked[0] !== 'guild' && game.table.shipmentTurn.seat === 'guild') {
      seen.push(game.actions(game.asked[0]).find((type) => type !== 'offer-alliance'));
      game.pass(game.asked[0]);
    }
    return seen;
  };
  const game = start().act('guild', move(BASIN, 'arrakeen:10', 1, 'double'));
  expect(reactions(game)).toEqual(['flip-to-advisors', 'reveal-terror']);
  expect(reactions(game.act('guild', move(BASIN, 'carthag:11')))).toEqual([
    'semuta-drug',
    'flip-to-advisors',
    'reveal-terror',
  ]);
  const shifted = start().act('guild', move(BASIN, 'imperial-basin:10', 1, 'double'));
  expect(reactions(shifted)).toEqual(['flip-to-advisors']);
  expect(inEscrow(shifted.act('guild', move(BASIN, 'imperial-basin:11')))).toBe(false);
});

test('RCARD-30 a Nullentropy Box in mid-flight is paid and discarded once, and the waiting move resumes', () => {
  const game = towardCarthag(['nullentropy-box'], { hands: { choam: ['baliset'] }, discards: ['lasgun'] });
  game.act('emperor', { type: 'nullentropy-box' }).act('emperor', { type: 'take-discard', card: 'lasgun' });
  expect([inEscrow(game), discards(game), game.asked]).toEqual([true, ['nullentropy-box'], ['choam']]);
  game.pass('choam');
  expect([game.spice('emperor'), game.forces('emperor', 'carthag'), discards(game)]).toEqual([
    8,
    3,
    ['nullentropy-box', 'ornithopter'],
  ]);
});

test('RCARD-30 a Worthless card as Karama is settled before the move is made', () => {
  const game = flier('fremen', ['karama'], {
    rules: 'advanced',
    factions: ['bene-gesserit'],
    hands: { 'bene-gesserit': ['kulon'] },
  });
  cancel(cancel(game.act('fremen', move(TUEKS, WALL, 1, 'double')), 'bene-gesserit'), 'fremen');
  expect([game.forces('fremen', WALL), inEscrow(game), discards(game)]).toEqual([1, true, ['kulon', 'karama']]);
});

test('RCARD-31 advisors fly, and their flip is offered after the card is discarded', () => {
  const game = flier('bene-gesserit', [], {
    rules: 'advanced',
    forces: { 'bene-gesserit': { 'tueks-sietch': { advisor: 2 } }, richese: { 'tueks-sietch': 1, [BASIN]: 1 } },
  });
  game.act('bene-gesserit', move(TUEKS, BASIN, 2, 'long', 'advisor'));
  expect([game.forces('bene-gesserit', BASIN, 'advisor'), discards(game)]).toEqual([2, ['ornithopter']]);
  expect(game.actions('bene-gesserit')).toContain('flip-to-fighters');
});

test("RCARD-32 the flight may be Hajr's move, with forces that have moved, for three groups in all", () => {
  const game = flier('guild', ['hajr']).act('guild', move(TUEKS, MESA, 2));
  game.act('guild', move(MESA, WALL, 2, 'double')).act('guild', move(TUEKS, MESA, 2));
  expect([game.forces('guild', WALL), game.forces('guild', MESA), discards(game), game.asked]).toEqual([
    2,
    2,
    ['hajr', 'ornithopter'],
    ['richese'],
  ]);
});

test('RCARD-28 RCARD-32 a flight of no group spends one move, and Hajr still gives the other', () => {
  const game = cancel(fremen(['hajr']).act('fremen', move(TUEKS, WALL, 1, 'double')), 'richese').pass('fremen');
  expect(discards(game.act('fremen', move(TUEKS, MESA)))).toEqual(['karama', 'ornithopter', 'hajr']);
});

test('RCARD-33 Kulon adds 1 to a long flight and to each group of a double one', () => {
  const mounted = () => flier('choam', ['kulon']).act('choam', { type: 'kulon' });
  expect(
    mounted()
      .act('choam', move(TUEKS, 'arrakeen:10', 1, 'long'))
      .forces('choam', 'arrakeen'),
  ).toBe(1);
  const game = mounted().act('choam', move(TUEKS, WALL, 1, 'double'));
  game.refusal('choam', move(TUEKS, BASIN), 'out-of-reach');
  expect(game.act('choam', move(TUEKS, WALL)).forces('choam', WALL)).toBe(2);
});

test('RCARD-30 a Truthtrance in mid-flight has its own discard, and the waiting move resumes', () => {
  const game = towardCarthag(['truthtrance'], { hands: { choam: ['baliset'] } });
  game.act('emperor', { type: 'truthtrance', target: 'choam', statement: 'spice-at-least', amount: 1 });
  expect([inEscrow(game), discards(game), game.asked]).toEqual([true, ['truthtrance'], ['choam']]);
  expect([game.pass('choam').forces('emperor', 'carthag'), discards(game)]).toEqual([
    3,
    ['truthtrance', 'ornithopter'],
  ]);
});

test('RCARD-33 the Planetologist lengthens each group but no long flight, and the Sandmaster collects for each', () => {
  const skilled = (skill) =>
    flier('guild', [], {
      modules: ['leader-skills'],
      boardSpice: { [MESA]: 5 },
      pieces: { skills: { [skill]: 'guild-rep' } },
    });
  const game = skilled('planetologist');
  game.refusal('guild', move(TUEKS, 'arrakeen:10', 1, 'long'), 'out-of-reach');
  expect(
    game
      .act('guild', move(TUEKS, WALL, 1, 'double'))
      .act('guild', move(TUEKS, WALL))
      .forces('guild', WALL),
  ).toBe(2);
  const gather = { type: 'gather-spice', territories: ['pasty-mesa'] };
  const sand = skilled('sandmaster')
    .act('guild', move(TUEKS, MESA, 1, 'double'))
    .act('guild', gather);
  expect(sand.act('guild', move(TUEKS, MESA)).act('guild', gather).spice('guild')).toBe(7);
});

test("RCARD-24 HOME-13 a move between the Emperor's worlds is no group of a flight", () => {
  const game = flier('emperor', [], { rules: 'advanced', modules: ['homeworlds'] });
  const between = { type: 'move-between-worlds', to: 'world:salusa-secundus', forces: { 'world:kaitain/regular': 1 } };
  expect(game.actions('emperor')).toContain(between.type);
  game.act('emperor', move(TUEKS, MESA, 1, 'double')).refusal('emperor', between, 'in-flight');
  expect(game.act('emperor', move(TUEKS, MESA)).forces('emperor', MESA)).toBe(2);
});
