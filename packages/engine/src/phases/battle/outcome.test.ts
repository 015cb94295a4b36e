import { expect, test } from 'vitest';
import { dead } from '../../testing/actions.js';
import { play } from '../../testing/table.js';

const battle = (description) =>
  play({
    factions: ['guild', 'emperor', 'harkonnen'],
    phase: 'battle',
    forces: { guild: { carthag: 6 }, emperor: { carthag: 4 } },
    ...description,
  });
const CALL = { type: 'call-traitor' };
const keep = (...cards) => ({ type: 'keep-cards', cards });
const isDead = (game, ...leaders) => leaders.map((id) => game.leader(id).dead);
const each = (game, read, ...seats) => seats.map((seat) => game[read](seat));

const gurneyAgainstFeyd = (defense) =>
  battle({
    factions: ['atreides', 'harkonnen'],
    forces: { atreides: { carthag: 6 }, harkonnen: { carthag: 5 } },
    hands: { atreides: ['crysknife', 'snooper', 'kulon'], harkonnen: ['chaumas', 'lasgun'] },
  }).plans({
    atreides: { leader: 'gurney-halleck', weapon: 'crysknife', defense, dial: 3 },
    harkonnen: { leader: 'feyd-rautha', weapon: 'chaumas', dial: 5 },
  });

test('BATTLE-24 BATTLE-25 BATTLE-26 BATTLE-27 BATTLE-28 BATTLE-34, Example 5.1: Gurney beats Feyd', () => {
  const game = gurneyAgainstFeyd('snooper');
  expect(game.chronicle()).toContain('Atreides won in Carthag, 7 to 5.');
  expect(isDead(game, 'gurney-halleck', 'feyd-rautha')).toEqual([false, true]);
  game.refusal('atreides', keep('kulon'), 'not-an-option');
  game.act('atreides', keep('crysknife', 'snooper'));
  expect(each(game, 'spice', 'atreides', 'harkonnen')).toEqual([16, 10]);
  expect(each(game, 'tanks', 'atreides', 'harkonnen')).toEqual([3, 5]);
  expect(each(game, 'hand', 'atreides', 'harkonnen')).toEqual([['crysknife', 'snooper', 'kulon'], ['lasgun']]);
});

test('BATTLE-24 BATTLE-26 BATTLE-28, Example 5.2: both leaders die, and the winner is paid for both and left with nothing', () => {
  const game = gurneyAgainstFeyd(null);
  expect(game.chronicle()).toContain('Harkonnen won in Carthag, 5 to 3.');
  expect(isDead(game, 'gurney-halleck', 'feyd-rautha')).toEqual([true, true]);
  expect([each(game, 'spice', 'atreides', 'harkonnen'), each(game, 'tanks', 'atreides', 'harkonnen')]).toEqual([
    [10, 20],
    [6, 5],
  ]);
});

test.each([
  ['stunner', 'shield', false],
  ['stunner', 'snooper', true],
  ['gom-jabbar', 'snooper', false],
  ['gom-jabbar', 'shield', true],
  ['slip-tip', 'kulon', true],
  ['lasgun', 'snooper', true],
  ['baliset', null, false],
])('CARD-3 CARD-4 CARD-5 CARD-6 %s against %s kills: %s', (weapon, defense, kills) => {
  const game = battle({ hands: { guild: [weapon, 'snooper'], emperor: defense ? [defense] : [] } });
  game.plans({ guild: { weapon, defense: 'snooper' }, emperor: { leader: 'caid', defense } });
  expect([game.eventsOf('battle-resolved')[0].kind, game.leader('caid').dead]).toEqual(['totals', kills]);
});

test('CARD-6 BATTLE-34 BATTLE-27 the winner keeps or discards each Worthless card, and a beaten leader lives', () => {
  const game = battle({ hands: { guild: ['kulon', 'baliset'] } });
  game
    .plans({ guild: { weapon: 'kulon', defense: 'baliset' }, emperor: { leader: 'caid' } })
    .act('guild', keep('baliset'));
  expect([game.hand('guild'), game.table.discarded, game.leader('caid').dead, game.tanks('emperor')]).toEqual([
    ['baliset'],
    ['kulon'],
    false,
    4,
  ]);
});

test('CARD-7 BATTLE-34 a Cheap Hero carries cards, adds nothing, earns no bounty and is always discarded', () => {
  const game = battle({
    hands: { guild: ['cheap-hero', 'stunner'], emperor: ['chaumas'] },
    traitors: { emperor: ['staban-tuek'] },
  });
  game.plans({
    guild: { leader: 'cheap-hero', weapon: 'stunner', dial: 2 },
    emperor: { leader: 'caid', weapon: 'chaumas', dial: 1 },
  });
  expect([game.chronicle().includes('Guild won in Carthag, 2 to 1.'), game.spice('guild')]).toEqual([true, 5 + 3]);
  game.refusal('guild', keep('cheap-hero'), 'not-an-option');
  expect(game.act('guild', keep('stunner')).hand('guild')).toEqual(['stunner']);
});

test('BATTLE-19 only a combatant holding the card may call, it need not, and the calls are revealed together', () => {
  const start = (traitors) =>
    battle({ traitors }).plans({ guild: { leader: 'staban-tuek' }, emperor: { leader: 'caid' } });
  expect(start({ harkonnen: ['caid'], guild: ['burseg'] }).eventsOf('battle-resolved')[0].kind).toBe('totals');
  expect(
    start({ guild: ['caid'] })
      .pass('guild')
      .leader('caid').dead,
  ).toBe(false);
  const game = start({ guild: ['caid'], emperor: ['staban-tuek'] });
  const before = game.view('emperor');
  expect(game.act('guild', CALL).view('emperor')).toEqual(before);
  expect(game.pass('emperor').eventsOf('battle-resolved')).toMatchObject([{ kind: 'traitor', winner: 'guild' }]);
});

test('BATTLE-20 BATTLE-32, Example 5.6: a sole caller wins at no cost, and nothing explodes', () => {
  const game = battle({
    rules: 'advanced',
    factions: ['guild', 'harkonnen', 'fremen'],
    forces: { guild: { 'sietch-tabr': 6 }, harkonnen: { 'sietch-tabr': 3 } },
    leaders: { stilgar: { holder: 'harkonnen', capturedFrom: 'fremen' } },
    hands: { guild: ['cheap-hero', 'lasgun'], harkonnen: ['shield'] },
    traitors: { guild: ['stilgar'] },
  }).plans({
    guild: { leader: 'cheap-hero', weapon: 'lasgun', spice: 4, dial: 4 },
    harkonnen: { leader: 'stilgar', defense: 'shield', spice: 2, dial: 2 },
  });
  game.act('guild', CALL).act('guild', keep('cheap-hero', 'lasgun'));
  expect([game.tanks('guild'), game.spice('guild'), game.hand('guild').length]).toEqual([0, 5 + 7, 2]);
  expect([
    game.tanks('harkonnen'),
    game.spice('harkonnen'),
    game.hand('harkonnen'),
    game.leader('stilgar').dead,
  ]).toEqual([3, 8, [], true]);
});

test("BATTLE-20 BATTLE-22 the caller's leader is unharmed and unmarked, and the shown card works again", () => {
  const game = battle({
    forces: { guild: { carthag: 1, arrakeen: 1 }, emperor: { carthag: 1, arrakeen: 1 } },
    hands: { emperor: ['stunner', 'tleilaxu-ghola'] },
    traitors: { guild: ['caid'] },
  });
  const plans = { guild: { leader: 'staban-tuek' }, emperor: { leader: 'caid', weapon: 'stunner' } };
  game.plans(plans).act('guild', CALL);
  expect(game.view('spectator').table.factions.guild.shownTraitors).toEqual(['caid']);
  game
    .act('emperor', { type: 'ghola-leader', leader: 'caid' })
    .plans({ ...plans, emperor: { leader: 'caid' } })
    .act('guild', CALL);
  expect([game.tanks('emperor'), game.spice('guild'), game.leader('staban-tuek').dead]).toEqual([2, 5 + 3 + 3, false]);
});

const ruin = (description) =>
  battle({
    rules: 'advanced',
    modules: ['tech-tokens'],
    factions: ['atreides', 'harkonnen', 'guild', 'bene-gesserit'],
    storm: 7,
    boardSpice: { 'pasty-mesa:8': 3 },
    forces: {
      atreides: { 'pasty-mesa:5': 7 },
      harkonnen: { 'pasty-mesa:5': 2 },
      guild: { 'pasty-mesa:7': 1, 'pasty-mesa:8': 1 },
      'bene-gesserit': { 'pasty-mesa:6': { advisor: 1 } },
    },
    hands: { atreides: ['lasgun', 'shield'], harkonnen: ['shield'] },
    pieces: { techTokens: { heighliners: 'atreides' } },
    ...description,
  });

function expectNoWinner(game) {
  expect(game.table.phase).not.toBe('battle');
  expect(each(game, 'tanks', 'atreides', 'harkonnen')).toEqual([7, 2]);
  expect(each(game, 'spice', 'atreides', 'harkonnen')).toEqual([8, 9]);
  expect(isDead(game, 'duncan-idaho', 'feyd-rautha')).toEqual([true, true]);
  expect([game.events.some(({ rule }) => rule === 'TECH-9'), game.table.veiled]).toEqual([false, []]);
  expect(game.eventsOf('kwisatz-haderach-awakened')).toHaveLength(1);
}

const lasgunAnd = (shields) => ({
  atreides: {
    leader: 'duncan-idaho',
    weapon: 'lasgun',
    defense: shields === 'atreides' ? 'shield' : null,
    spice: 2,
    dial: 2,
  },
  harkonnen: { leader: 'feyd-rautha', defense: shields === 'harkonnen' ? 'shield' : null, spice: 1, dial: 1 },
});

test('BATTLE-21 BATTLE-36 with two traitors both lose everything in the battle, and nothing explodes', () => {
  const game = ruin({ traitors: { atreides: ['feyd-rautha'], harkonnen: ['duncan-idaho'] } });
  game.plans(lasgunAnd('harkonnen')).act('atreides', CALL).act('harkonnen', CALL);
  expectNoWinner(game);
  expect([game.tanks('guild'), game.table.discarded.toSorted()]).toEqual([0, ['lasgun', 'shield']]);
});

test.each(['atreides', 'harkonnen'])(
  'BATTLE-23 BATTLE-36 CARD-5 a Lasgun and the Shield of %s destroy the territory',
  (shields) => {
    const game = ruin({ leaders: { 'lady-jessica': { usedIn: 'pasty-mesa' } } }).plans(lasgunAnd(shields));
    expectNoWinner(game);
    expect(each(game, 'tanks', 'guild', 'bene-gesserit')).toEqual([2, 1]);
    expect([game.table.spice['pasty-mesa:8'], game.table.discarded.length, game.leader('lady-jessica').dead]).toEqual([
      undefined,
      2,
      false,
    ]);
  },
);

test('BATTLE-28 a winner in several locations chooses where its losses come from', () => {
  const game = battle({ forces: { guild: { 'old-gap:9': 2, 'old-gap:10': 3 }, emperor: { 'old-gap:10': 1 } } });
  game.plans({ guild: { dial: 3 }, emperor: { leader: 'bashar' } });
  const lose = (nine, ten) => ({
    type: 'lose-forces',
    forces: { 'old-gap:9/regular': nine, 'old-gap:10/regular': ten },
  });
  game.refusal('guild', lose(1, 1), 'out-of-range');
  expect(game.act('guild', lose(0, 3)).forces('guild', 'old-gap:9')).toBe(2);
});

test('BATTLE-13 BATTLE-14 BATTLE-29, Example 5.9: a leader that has fought can fight again only there', () => {
  const game = battle({
    forces: {
      guild: { 'red-chasm': 3, carthag: 1 },
      emperor: { 'red-chasm': 1, carthag: 1 },
      harkonnen: { 'red-chasm': 1 },
    },
    leaders: dead('master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep'),
    hands: { guild: ['cheap-hero'] },
  });
  const leaders = (seat) => game.options(seat, { type: 'plan' });
  game
    .act('guild', { type: 'choose-battle', territory: 'red-chasm', opponent: 'emperor' })
    .plans({ emperor: { leader: 'caid' } });
  game.act('guild', { type: 'choose-battle', territory: 'red-chasm', opponent: 'harkonnen' });
  expect(leaders('guild')).toEqual(['staban-tuek', 'cheap-hero']);
  game.plans({ harkonnen: { leader: 'umman-kudu' } });
  expect([game.table.battle.territory, leaders('guild')]).toEqual(['carthag', ['cheap-hero']]);
  expect(leaders('emperor')).not.toContain('caid');
});

const supported = (more) => battle({ rules: 'advanced', ...more });
const sook = { type: 'plan', leader: 'soo-soo-sook', weapon: null, defense: null };

test('BATTLE-30 BATTLE-31 BATTLE-32 BATTLE-33, Example 5.7: spice makes a force whole, halves count, and both sides pay', () => {
  const game = supported();
  expect(game.options('guild', sook)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(game.options('emperor', { ...sook, leader: 'bashar' })).toEqual([0, 1, 2, 3, 4]);
  expect(game.options('guild', { ...sook, spice: 2 })).toEqual([2, 2.5, 3, 3.5, 4]);
  expect(game.options('guild', { ...sook, spice: 0 }).at(-1)).toBe(3);
  game.plans({
    guild: { leader: 'soo-soo-sook', spice: 2, dial: 3.5 },
    emperor: { leader: 'bashar', spice: 3, dial: 3 },
  });
  expect(game.chronicle()).toContain('Guild won in Carthag, 5.5 to 5.');
  expect([
    game.tanks('guild'),
    game.eventsOf('support-paid').map(({ amount }) => amount),
    game.spice('emperor'),
  ]).toEqual([5, [2, 3], 7]);
});

test('BATTLE-31 spice cannot be put on a force that gains nothing from it', () => {
  const game = supported({ factions: ['fremen', 'guild'], forces: { fremen: { carthag: 3 }, guild: { carthag: 1 } } });
  expect(game.options('fremen', { ...sook, leader: 'jamis' })).toEqual([0]);
});

test('BATTLE-30 BATTLE-33, Example 5.8: the winner picks any matching set once it has seen the result', () => {
  const game = supported({ forces: { emperor: { carthag: { regular: 4, elite: 2 } }, guild: { carthag: 1 } } });
  game.plans({ emperor: { spice: 1, dial: 4 } });
  const lose = (elite, regular) => ({
    type: 'lose-forces',
    forces: { 'carthag:11/elite': elite, 'carthag:11/regular': regular },
  });
  const sets = [0, 1, 2].flatMap((elite) => [0, 1, 2, 3, 4].map((regular) => [elite, regular]));
  expect(sets.filter((set) => game.choices('emperor', lose(...set)) === null)).toEqual([
    [1, 4],
    [2, 2],
    [2, 3],
  ]);
  expect(game.act('emperor', lose(1, 4)).forces('emperor', 'carthag', 'elite')).toBe(1);
});
