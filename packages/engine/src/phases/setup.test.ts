import { expect, test } from 'vitest';
import { createGame } from '../api/functions.js';
import { load, save } from '../api/save.js';
import { BASE_FACTIONS } from '../data/factions.js';
import { LEADERS, ORDINARY_LEADERS } from '../data/leaders.js';
import { dialStorm } from '../testing/actions.js';
import { newGame, play } from '../testing/table.js';

const three = { rules: 'basic', factions: ['atreides', 'emperor', 'guild'], modules: [] };
const circles = ({ table }) => table.order.map((seat) => table.factions[seat].circle);

test('SETUP-1 a game has 2 to 6 different factions and a limit of 1 to 15 turns, 10 unless set', () => {
  expect(createGame(three, 's').table.config.turns).toBe(10);
  expect(newGame({ ...three, turns: 1 }).untilEnd().table.result.turn).toBe(1);
  expect(createGame({ ...three, turns: 15 }, 's').table.config.turns).toBe(15);
  for (const [change, cause] of [
    [{ factions: ['guild'] }, '2 to 6'],
    [{ factions: [...BASE_FACTIONS, 'ecaz'] }, '2 to 6'],
    [{ factions: ['guild', 'guild'] }, 'twice'],
    [{ turns: 0 }, 'turns'],
    [{ turns: 16 }, 'turns'],
    [{ rules: 'expert' }, 'rules'],
    [{ modules: ['chess'] }, 'modules'],
  ]) {
    expect(() => createGame({ ...three, ...change }, 's')).toThrow(cause);
  }
});

test.each([
  ['basic', { blows: 1, income: 0, support: false, special: false }],
  ['advanced', { blows: 2, income: 2, support: true, special: true }],
])('SETUP-2 %s has %o', (rules, expected) => {
  const game = play({
    rules,
    factions: ['emperor', 'atreides'],
    phase: 'blow',
    forces: { atreides: { arrakeen: 1, 'sietch-tabr': 1 }, emperor: { 'sietch-tabr': 2 } },
    tanks: { emperor: 3 },
    hands: { emperor: ['karama'] },
  });
  const special = game.until('revival/turn').actions('emperor').includes('karama-revive-forces');
  const plan = { type: 'plan', leader: 'caid', weapon: null, defense: null };
  const support = game.until('plan/plan').choices('emperor', plan).field === 'spice';
  game.plans({ emperor: { leader: 'bashar' } }).until('storm/dial');
  expect({ blows: game.eventsOf('spice-blown').length, income: game.spice('atreides') - 10, support, special }).toEqual(
    expected,
  );
});

test('SETUP-3 a lost or doubled piece and a negative or broken amount of spice are refused', () => {
  const faults = [
    ['table.forces', (state) => state.table.forces[0].count--],
    ['hidden.treachery (with hands and piles)', (state) => state.hidden.treachery.splice(0, 1, 'amal')],
    ['table.leaders', (state) => delete state.table.leaders.caid],
    ['secrets.guild.spice', (state) => (state.secrets.guild.spice = -1)],
    ['secrets.guild.spice', (state) => (state.secrets.guild.spice = 0.5)],
  ];
  const sound = save(newGame(three).until('bidding/bid').state);
  expect(load(sound).ok).toBe(true);
  for (const [path, spoil] of faults) {
    const state = JSON.parse(sound);
    spoil(state);
    expect(load(save(state)).error).toMatchObject({ code: 'invalid', path });
  }
});

test.each([[[2, 11]], [[2, 8, 14]], [[2, 5, 11, 14]], [[2, 5, 8, 11, 14]], [[2, 5, 8, 11, 14, 17]]])(
  'SETUP-5 the factions are placed at random on %o',
  (used) => {
    const config = { ...three, factions: BASE_FACTIONS.slice(0, used.length) };
    const games = [...'abcdefghijkl'].map((seed) => createGame(config, seed));
    for (const game of games) expect(circles(game)).toEqual(used);
    expect(new Set(games.map(({ table }) => table.order.join())).size).toBeGreaterThan(1);
  },
);

test('SETUP-4 named circles must be among the six, one each, and are kept all game', () => {
  const seated = (atreides) => newGame({ ...three, turns: 2, circles: { atreides, emperor: 5, guild: 2 } });
  expect(() => seated(3)).toThrow('own circle');
  expect(() => seated(5)).toThrow('own circle');
  expect(seated(17).untilEnd().table.factions).toMatchObject({ atreides: { circle: 17 }, guild: { circle: 2 } });
});

test('SETUP-6 the prediction comes before any card, then traitors, spice, forces, cards and the first storm', () => {
  const game = newGame({ rules: 'advanced', factions: BASE_FACTIONS });
  const steps = [];
  game.playUntil(() => {
    const { traitors, spice, hand } = game.state.secrets.atreides;
    const step = [game.decision, traitors.length, spice, game.forces('atreides', 'arrakeen'), hand.length].join(' ');
    if (steps.at(-1) !== step) steps.push(step);
    return game.decision === 'storm/dial';
  });
  expect(steps).toEqual([
    'prediction/predict 0 0 0 0',
    'setup/traitor 4 0 0 0',
    expect.stringMatching(/^fremen\/start 1 10 10 0/),
    'advisors/start 1 10 10 0',
    'storm/dial 1 10 10 1',
  ]);
  expect(game.table.turn).toBe(1);
});

test('SETUP-7 SETUP-8, Example 1.3: each is dealt 4 of the 15 traitors and keeps any one, in secret', () => {
  const game = newGame(three);
  const dealt = Object.fromEntries(three.factions.map((seat) => [seat, game.options(seat, { type: 'keep-traitor' })]));
  expect(Object.values(dealt).map((cards) => cards.length)).toEqual([4, 4, 4]);
  expect([...Object.values(dealt).flat(), ...game.state.hidden.traitors].sort()).toEqual(
    three.factions.flatMap((seat) => ORDINARY_LEADERS[seat]).sort(),
  );
  expect(game.asked).toHaveLength(3);
  const own = (seat) => dealt[seat].find((id) => LEADERS[id].faction === seat);
  expect(three.factions.some(own)).toBe(true);
  for (const seat of three.factions) {
    expect(game.table.piles.traitors).toBe(3);
    game.act(seat, { type: 'keep-traitor', traitor: own(seat) ?? dealt[seat][0] });
  }
  const { traitors, returnedTraitors } = game.view('guild').secrets;
  expect(traitors).toEqual([own('guild') ?? dealt.guild[0]]);
  expect([...traitors, ...returnedTraitors].sort()).toEqual(dealt.guild.sort());
  expect(game.table.piles.traitors).toBe(12);
  expect([game.eventsOf('traitor-kept', 'guild').length, game.eventsOf('traitors-dealt', 'spectator')]).toEqual([
    1,
    [],
  ]);
});

test('SETUP-9 each draws one card in secret, by rising circle', () => {
  const game = newGame({ ...three, circles: { atreides: 14, emperor: 2, guild: 8 } });
  const [third, second, first] = game.state.hidden.treachery.slice(-3);
  game.until('storm/dial');
  expect(['emperor', 'guild', 'atreides'].map((seat) => game.hand(seat))).toEqual([[first], [second], [third]]);
  expect(game.eventsOf('card-received', 'guild')).toHaveLength(1);
});

test('SETUP-10 KARAMA-1 nothing optional can be done in setup, and the board starts bare', () => {
  const game = newGame({ rules: 'basic', factions: ['fremen', 'atreides', 'guild'] });
  game.playUntil(() => game.actions('fremen').includes('place-forces'));
  expect(game.spice('atreides')).toBe(10);
  expect(game.prompt('fremen').optional).toEqual([]);
  expect(game.prompt('atreides')).toBeNull();
  expect(game.until('storm/dial').table).toMatchObject({ shieldWall: true, storm: null });
  expect(game.table.spice).toEqual({});
  for (const status of Object.values(game.table.factions))
    expect(status).toMatchObject({ ally: null, tanks: { regular: 0, elite: 0 } });
  expect(dialStorm(game, 0, 0).until('bidding/bid').actions('atreides')).toContain('bribe');
});

test('CARD-1 the deck is the 33 printed cards', () => {
  const counts = {};
  for (const card of createGame(three, 's').hidden.treachery) counts[card] = (counts[card] ?? 0) + 1;
  const single = `crysknife maula-pistol slip-tip stunner chaumas chaumurky ellaca-drug gom-jabbar lasgun baliset
    jubba-cloak kulon la-la-la trip-to-gamont family-atomics hajr tleilaxu-ghola weather-control`.split(/\s+/);
  expect(counts).toEqual({
    ...Object.fromEntries(single.map((card) => [card, 1])),
    shield: 4,
    snooper: 4,
    'cheap-hero': 3,
    karama: 2,
    truthtrance: 2,
  });
});
