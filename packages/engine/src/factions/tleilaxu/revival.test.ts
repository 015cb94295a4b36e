import { expect, test } from 'vitest';
import { worldsFor } from '../../testing/richese.js';
import { play, TestTable } from '../../testing/table.js';

const reviving = (more = {}) =>
  play({ factions: ['tleilaxu', 'atreides', 'fremen', 'guild'], phase: 'revival', spice: { tleilaxu: 20 }, ...more });
const forces = (regular) => ({ type: 'revive-forces', forces: { regular } });
const leader = (id) => ({ type: 'revive-leader', leader: id });
const request = (id) => ({ type: 'request-leader', leader: id });
const price = (amount) => ({ type: 'price-leader', price: amount });
const dead = (...ids) => Object.fromEntries(ids.map((id) => [id, 'dead']));
const gain = (game) => game.spice('tleilaxu') - 20;
const [cancel, accept, allowFive, halve] = [
  'karama-cancel',
  'pay-for-leader',
  'raise-revival-limit',
  'halve-revival-price',
].map((type) => ({ type }));
const hands = { guild: ['karama'] };

test('TLX-4 TLX-13 TLX-15, Example 17.3: they revive without limit at half price, and Zoal for 3', () => {
  const game = reviving({
    tanks: { tleilaxu: 7 },
    leaders: { ...dead('master-zaaf', 'blin'), zoal: { dead: true, deaths: 2 } },
  });
  game.act('tleilaxu', forces(7)).act('tleilaxu', leader('master-zaaf')).act('tleilaxu', leader('blin'));
  expect(gain(game)).toBe(-8 + 1);
  expect(gain(game.act('tleilaxu', leader('zoal')))).toBe(-10);
});

test('TLX-14 TLX-15 TLX-16, Example 17.4: they are paid for forces, and once a faction for free ones', () => {
  const game = reviving({ tanks: { atreides: 6, fremen: 3 } }).act('tleilaxu', allowFive);
  game.refusal('atreides', forces(6), 'out-of-range');
  game.act('atreides', forces(5));
  expect([game.spice('atreides'), gain(game)]).toEqual([4, 7]);
  for (let batch = 0; batch < 3; batch++) game.act('fremen', forces(1));
  expect([game.tanks('fremen'), gain(game)]).toEqual([0, 8]);
  expect(['atreides', 'tleilaxu', 'guild'].map((seat) => game.eventsOf('paid', seat).length)).toEqual([1, 1, 0]);
});

test("TLX-14 they are paid for a leader and for the Emperor's extra revivals, unless those are their own", () => {
  const all = dead('staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep');
  expect(gain(reviving({ leaders: all }).act('guild', leader('staban-tuek')))).toBe(5);
  const extra = (ally) =>
    reviving({ factions: ['tleilaxu', 'emperor', 'guild'], alliances: [['emperor', ally]], tanks: { [ally]: 2 } })
      .act('emperor', { type: 'offer-revivals', amount: 4 })
      .act(ally, { type: 'revive-extra', forces: { regular: 2 } });
  expect([gain(extra('guild')), gain(extra('tleilaxu'))]).toEqual([4, 0]);
});

test.each(['atreides', 'tleilaxu'])('TLX-15 the Tleilaxu Ghola card earns 1 in any phase when %s plays it', (seat) => {
  const game = reviving({ phase: 'movement', tanks: { [seat]: 4 }, hands: { [seat]: ['tleilaxu-ghola'] } });
  expect(gain(game.act(seat, { type: 'ghola-forces', forces: { regular: 4 } }))).toBe(1);
});

test('TLX-16 the limit stays 3 unless they raise it, and still one Sardaukar a turn', () => {
  reviving({ tanks: { atreides: 6 } })
    .pass('tleilaxu')
    .refusal('atreides', forces(4), 'out-of-range');
  const game = reviving({
    rules: 'advanced',
    factions: ['tleilaxu', 'emperor'],
    tanks: { emperor: { regular: 4, elite: 2 } },
  });
  game.act('tleilaxu', allowFive).refusal('emperor', { type: 'revive-forces', forces: { elite: 2 } }, 'too-many');
  expect(game.act('emperor', { type: 'revive-forces', forces: { elite: 1, regular: 4 } }).spice('emperor')).toBe(2);
});

const twoDead = { leaders: dead('gurney-halleck', 'duncan-idaho') };

test('TLX-17 TLX-18 a leader comes back early at a secret price, as the one leader of the turn', () => {
  const game = reviving(twoDead).act('atreides', request('gurney-halleck'));
  expect(game.prompt('tleilaxu').title).toBe('Atreides asks you to revive Gurney Halleck. Name a price?');
  expect(game.choices('tleilaxu', { type: 'price-leader' })).toMatchObject({ min: 0, max: 100 });
  game.act('tleilaxu', price(7));
  expect(game.prompt('atreides').title).toBe('Pay the Tleilaxu 7 spice to revive Gurney Halleck?');
  expect(game.view('guild')).toMatchObject({ awaiting: [], shared: { confidences: [] } });
  expect(JSON.stringify(game.state.hidden.stack)).not.toContain('gurney');
  game.act('atreides', accept);
  expect([game.leader('gurney-halleck').dead, game.spice('atreides'), gain(game)]).toEqual([false, 3, 7]);
  expect(game.chronicle('guild').filter((line) => line.includes('Atreides'))).toEqual([
    'Atreides revived Gurney Halleck.',
  ]);
  expect(game.table.phase).toBe('movement');
});

test('TLX-17 TLX-18 after a refusal, a price declined or one too high, each leader is spent and the phase goes on', () => {
  const game = reviving({ leaders: dead('gurney-halleck', 'duncan-idaho', 'lady-jessica') });
  game.act('atreides', request('gurney-halleck')).pass('tleilaxu');
  expect(game.chronicle('atreides')).toContain('The Tleilaxu refused to revive Gurney Halleck.');
  game.refusal('atreides', request('gurney-halleck'), 'not-an-option');
  game.act('atreides', request('duncan-idaho')).act('tleilaxu', price(1)).pass('atreides');
  game.act('atreides', request('lady-jessica')).act('tleilaxu', price(11));
  expect(game.actions('atreides')).not.toContain('request-leader');
  expect([game.pass('atreides').table.phase, game.spice('atreides'), game.eventsOf('revived')]).toEqual([
    'movement',
    10,
    [],
  ]);
  game.until('revival/turn', 'atreides');
  expect(game.options('atreides', { type: 'request-leader' })).toHaveLength(3);
});

test('TLX-17 only leaders beyond normal revival can be asked for, and none with five in the Tanks', () => {
  const faceDown = { 'duncan-idaho': { dead: true, deaths: 2 } };
  const asking = (leaders) =>
    reviving({ rules: 'advanced', cycles: { atreides: 1 }, leaders }).until('revival/turn', 'atreides');
  const game = asking({ ...dead('gurney-halleck'), ...faceDown, 'kwisatz-haderach': { dead: true, deaths: 2 } });
  expect(game.options('atreides', { type: 'request-leader' })).toEqual(['duncan-idaho', 'kwisatz-haderach']);
  const five = asking({ ...dead('gurney-halleck', 'lady-jessica', 'thufir-hawat', 'dr-wellington-yueh'), ...faceDown });
  expect(five.actions('atreides')).not.toContain('request-leader');
});

const ixianAlly = (more = {}) =>
  reviving({
    factions: ['tleilaxu', 'ixians', 'guild'],
    alliances: [['tleilaxu', 'ixians']],
    tanks: { ixians: { elite: 2, regular: 1 } },
    leaders: dead('ctair-pilru', 'tessia-vernius'),
    ...more,
  }).act('tleilaxu', halve);
const threeIxians = { type: 'revive-forces', forces: { elite: 2, regular: 1 } };

test('TLX-17 TLX-19, Example 17.5: their ally pays half, rounded up, but not on an agreed price', () => {
  const game = ixianAlly().act('ixians', threeIxians);
  expect([game.spice('ixians'), gain(game)]).toEqual([7, 4]);
  game.act('ixians', request('ctair-pilru')).act('tleilaxu', price(4)).act('ixians', accept);
  expect(game.spice('ixians')).toBe(3);
  expect(
    ixianAlly({ cycles: { ixians: 1 } })
      .act('ixians', leader('ctair-pilru'))
      .spice('ixians'),
  ).toBe(7);
});

const gholaGame = (more = {}) =>
  reviving({ rules: 'advanced', leaders: dead('wykk', 'blin', 'stilgar', 'gurney-halleck'), ...more });
const ghola = (isDead, deaths = 1) => ({ holder: 'tleilaxu', ghola: true, dead: isDead, deaths });

test('TLX-20 TLX-21 TLX-22, Example 17.6: gholas cost half, fill up the five, and can still turn traitor', () => {
  const game = gholaGame({
    forces: { tleilaxu: { 'red-chasm': 1 }, guild: { 'red-chasm': 1 } },
    traitors: { guild: ['stilgar'] },
  });
  game.act('tleilaxu', leader('stilgar')).act('tleilaxu', leader('gurney-halleck'));
  expect([gain(game), game.leader('stilgar')]).toMatchObject([-6, ghola(false)]);
  expect(game.actions('tleilaxu')).not.toContain('revive-leader');
  game.plans({ tleilaxu: { leader: 'stilgar' } }).act('guild', { type: 'call-traitor' });
  expect([game.spice('guild'), game.leader('stilgar')]).toMatchObject([12, ghola(true, 2)]);
});

test('TLX-20 a face-down leader can be taken, but not the Kwisatz Haderach or the Auditor, and none in Basic', () => {
  const leaders = { ...dead('wykk', 'kwisatz-haderach', 'auditor'), 'duncan-idaho': { dead: true, deaths: 2 } };
  const game = gholaGame({ factions: ['tleilaxu', 'atreides', 'choam'], leaders }).until('revival/turn', 'tleilaxu');
  expect(game.options('tleilaxu', { type: 'revive-leader' })).toEqual(['wykk', 'duncan-idaho']);
  expect(gholaGame({ rules: 'basic' }).options('tleilaxu', { type: 'revive-leader' })).toEqual(['wykk', 'blin']);
});

test('TLX-21 a captive counts among the five, and the Ghola card ignores the limit', () => {
  const game = gholaGame({
    factions: ['tleilaxu', 'harkonnen', 'fremen'],
    leaders: { wykk: 'dead', stilgar: { ...ghola(false), holder: 'harkonnen', capturedFrom: 'tleilaxu' } },
    tanks: { tleilaxu: 1 },
    hands: { tleilaxu: ['tleilaxu-ghola'] },
  }).until('revival/turn', 'tleilaxu');
  expect(game.actions('tleilaxu')).not.toContain('revive-leader');
  expect(game.act('tleilaxu', { type: 'ghola-leader', leader: 'wykk' }).leader('wykk').dead).toBe(false);
});

test('TLX-22 a ghola does not hold up the cycle of its first faction', () => {
  const leaders = { ...dead('chani', 'otheym', 'shadout-mapes', 'jamis'), stilgar: ghola(false, 0) };
  const game = gholaGame({ leaders }).until('revival/turn', 'fremen');
  expect(game.act('fremen', leader('jamis')).leader('jamis').dead).toBe(false);
});

test('TLX-23 a dead ghola is theirs to revive, and its first faction can only ask for it', () => {
  const leaders = { wykk: 'dead', stilgar: ghola(true, 2) };
  expect(gholaGame({ leaders }).act('tleilaxu', leader('stilgar')).leader('stilgar')).toMatchObject(ghola(false, 2));
  const game = gholaGame({ leaders, hands: { fremen: ['tleilaxu-ghola'] } }).until('revival/turn', 'fremen');
  game.refusal('fremen', { type: 'ghola-leader', leader: 'stilgar' }, 'not-an-option');
  game.act('fremen', request('stilgar')).act('tleilaxu', price(0)).act('fremen', accept);
  expect(game.leader('stilgar')).toMatchObject({ holder: 'fremen', ghola: false, dead: false, deaths: 2 });
  expect(gholaGame({ leaders: { stilgar: ghola(false) } }).table.phase).toBe('movement');
});

test('TLX-24 their Karama ends a revival turn before anything is paid or cancelled, but not the Ghola card', () => {
  const game = reviving({
    rules: 'advanced',
    factions: ['atreides', 'tleilaxu', 'emperor'],
    alliances: [['atreides', 'emperor']],
    tanks: { atreides: 3, emperor: 1 },
    ...twoDead,
    hands: { tleilaxu: ['karama', 'karama'], atreides: ['tleilaxu-ghola'] },
  });
  game.actWhenAsked('emperor', { type: 'offer-revivals', amount: 4 }).actWhenAsked('atreides', forces(1)).skipWindows();
  game.act('atreides', forces(2)).act('tleilaxu', { type: 'stop-revival' });
  expect([game.tanks('atreides'), game.spice('atreides'), game.hand('tleilaxu')]).toEqual([2, 10, ['karama']]);
  expect(game.asked).not.toContain('atreides');
  expect(game.act('atreides', { type: 'ghola-forces', forces: { regular: 2 } }).tanks('atreides')).toBe(0);
  expect(game.actWhenAsked('emperor', forces(1)).tanks('emperor')).toBe(0);
});

test('TLX-25 with no limit cancelled they have 3 forces and no early leader this turn', () => {
  const game = reviving({ tanks: { tleilaxu: 7 }, leaders: dead('wykk'), hands });
  game.act('tleilaxu', forces(7)).act('guild', cancel);
  expect([game.tanks('tleilaxu'), gain(game)]).toEqual([7, 0]);
  game.refusal('tleilaxu', forces(4), 'out-of-range');
  game.refusal('tleilaxu', leader('wykk'), 'not-an-option');
  expect(gain(game.act('tleilaxu', forces(3)))).toBe(-1 + 1);
});

test('TLX-4 TLX-25 a revival within the normal rules risks only the half price, and then Zoal costs 6', () => {
  const game = reviving({ leaders: dead('zoal'), cycles: { tleilaxu: 1 }, hands }).act('tleilaxu', leader('zoal'));
  expect(game.prompt('guild').title).toContain('revival at half price');
  expect(gain(game.act('guild', cancel).act('tleilaxu', leader('zoal')))).toBe(-6);
});

test.each([
  [3, 8],
  [1, 10],
])('TLX-25 one Karama takes both the price and the 1 spice of a revival of %i, and no other', (batch, left) => {
  const game = reviving({ tanks: { atreides: 3, fremen: 1 }, hands })
    .act('atreides', forces(batch))
    .act('guild', cancel);
  expect([game.tanks('atreides'), game.spice('atreides'), gain(game)]).toEqual([3 - batch, left, 0]);
  if (batch === 1) game.act('atreides', forces(2));
  expect(gain(game.act('fremen', forces(1)))).toBe(batch === 1 ? 3 : 1);
});

test('TLX-25 Karama takes the spice for a Ghola card', () => {
  const game = reviving({ tanks: { atreides: 1 }, hands: { ...hands, atreides: ['tleilaxu-ghola'] } });
  game.act('atreides', { type: 'ghola-forces', forces: { regular: 1 } }).act('guild', cancel);
  expect([game.tanks('atreides'), gain(game)]).toEqual([0, 0]);
});

test('TLX-25 Karama undoes the limit of 5 and the half price of an ally', () => {
  reviving({ tanks: { atreides: 6 }, hands })
    .act('tleilaxu', allowFive)
    .act('guild', cancel)
    .refusal('atreides', forces(4), 'out-of-range');
  expect(ixianAlly({ hands }).act('guild', cancel).act('ixians', threeIxians).spice('ixians')).toBe(5);
});

test('TLX-25 a cancelled early revival costs nothing and leaves the normal one', () => {
  const faceDown = { dead: true, deaths: 2 };
  const leaders = { 'gurney-halleck': 'dead', 'duncan-idaho': faceDown, 'lady-jessica': faceDown };
  const game = reviving({ leaders, cycles: { atreides: 1 }, hands });
  game.act('atreides', request('duncan-idaho')).act('tleilaxu', price(3)).act('atreides', accept).act('guild', cancel);
  expect([game.leader('duncan-idaho').dead, game.spice('atreides')]).toEqual([true, 10]);
  game.refusal('atreides', request('lady-jessica'), 'not-an-option');
  expect(game.act('atreides', leader('gurney-halleck')).spice('atreides')).toBe(6);
});

test('TLX-25 a cancelled ghola costs nothing, and another can be made', () => {
  const game = gholaGame({ hands }).act('tleilaxu', leader('stilgar')).act('guild', cancel);
  game.refusal('tleilaxu', leader('stilgar'), 'not-an-option');
  expect(gain(game.act('tleilaxu', leader('gurney-halleck')))).toBe(-2);
});

test('TLX-20 ECAZ-30 Duke Vidal is their ghola for 3, until he is killed', () => {
  const game = gholaGame({
    factions: ['tleilaxu', 'ecaz'],
    leaders: { wykk: 'dead', 'duke-prad-vidal': { holder: 'ecaz', dead: true, deaths: 1 } },
    forces: { tleilaxu: { 'red-chasm': 1 }, ecaz: { 'red-chasm': 1 } },
    hands: { ecaz: ['chaumas'] },
  }).act('tleilaxu', leader('duke-prad-vidal'));
  expect([gain(game), game.leader('duke-prad-vidal')]).toMatchObject([-3, ghola(false)]);
  game.plans({ tleilaxu: { leader: 'duke-prad-vidal' }, ecaz: { weapon: 'chaumas' } });
  expect(game.leader('duke-prad-vidal')).toMatchObject({ holder: 'ecaz', ghola: false, dead: true });
});

/** What the payer has set apart in a world sampled by this seat. */
const heldIn = (game, seat, payer) => worldsFor(game, seat, 1)[0].secrets[payer].holds.map(({ spice }) => spice);

test('TLX-14 a sampled world has the price that anyone can work out, while it is declared and while it is paid', () => {
  const game = reviving({ rules: 'advanced', tanks: { atreides: 3 }, hands: { ...hands, tleilaxu: ['karama'] } });
  game.actWhenAsked('atreides', forces(3));
  expect([game.table.declared, heldIn(game, 'tleilaxu', 'atreides')]).toMatchObject([[{ price: null }], [2]]);
  game.pass('tleilaxu');
  expect([game.table.declared[0].kind, heldIn(game, 'guild', 'atreides')]).toEqual(['payment', [2]]);
});

test("TLX-14 EMP-7 so it has for the Emperor's extra revivals", () => {
  const game = reviving({
    factions: ['tleilaxu', 'emperor', 'choam', 'guild'],
    alliances: [['emperor', 'choam']],
    tanks: { choam: 2 },
    hands,
  });
  game
    .act('emperor', { type: 'offer-revivals', amount: 4 })
    .act('choam', { type: 'revive-extra', forces: { regular: 2 } });
  expect(heldIn(game, 'guild', 'emperor')).toEqual([4]);
});

test('TLX-18 an agreed price is in the worlds of the Tleilaxu, and those of a third seat do not depend on it', () => {
  const agreed = (amount) =>
    reviving({ ...twoDead, hands })
      .act('atreides', request('gurney-halleck'))
      .act('tleilaxu', price(amount))
      .act('atreides', accept);
  const [dear, cheap] = [agreed(7), agreed(1)];
  expect(dear.view('tleilaxu').shared.confidences.map(({ value }) => value)).toContain(7);
  expect(worldsFor(dear, 'guild', 2)).toEqual(worldsFor(cheap, 'guild', 2));
  const world = new TestTable(worldsFor(dear, 'tleilaxu', 1)[0]).untilPhase('movement');
  expect(gain(world)).toBe(7);
  expect(dear.untilPhase('movement').state.hidden.confidences.map(({ name }) => name)).not.toContain(
    'agreed-leader-price',
  );
});
