import { expect, test } from 'vitest';
import type { ScenarioDescription } from '../../api/scenario-description.js';
import { DUKE } from '../../mechanisms/duke-vidal.js';
import { cancel } from '../../testing/entries.js';
import { play, type TestTable } from '../../testing/table.js';

type More = Partial<ScenarioDescription>;

const CITIES = { arrakeen: 2, carthag: 2 };

/** Stands at the first decision after everyone has passed on shipping and moving. */
const afterMovement = (forces: More['forces'], more: More = {}) => {
  const game = play({ factions: ['moritani', 'emperor', 'ecaz', 'guild'], phase: 'movement', forces, ...more });
  return game.until('move/move', 'guild').pass('guild');
};
const dukeGained = (game: TestTable) => game.eventsOf('duke-gained').length > 0;

test('MORI-25 battles in two strongholds gain the Duke, even from Ecaz', () => {
  const game = afterMovement({ moritani: CITIES, emperor: CITIES }, { leaders: { [DUKE]: { holder: 'ecaz' } } });
  expect(game.leader(DUKE).holder).toBe('moritani');
  expect(dukeGained(afterMovement({ moritani: CITIES, emperor: CITIES }, { leaders: { [DUKE]: 'dead' } }))).toBe(false);
});

test('MORI-25, Example 21.7: a stronghold with Ecaz in it or in the storm does not count, nor any other territory', () => {
  const basin = { 'imperial-basin:10': 1 };
  const example = { moritani: { ...CITIES, ...basin }, emperor: { arrakeen: 1 }, ecaz: { carthag: 1 }, guild: basin };
  expect(dukeGained(afterMovement(example))).toBe(false);
  const withAlly = { moritani: CITIES, emperor: CITIES, ecaz: { carthag: 1 } };
  expect(dukeGained(afterMovement(withAlly, { alliances: [['moritani', 'ecaz']] }))).toBe(false);
  const circles = { moritani: 11, emperor: 14, ecaz: 17, guild: 2 };
  expect(dukeGained(afterMovement({ moritani: CITIES, emperor: CITIES }, { storm: 10, circles }))).toBe(false);
});

test('MORI-26 he serves for one battle, or until the turn ends, and does not go back to Ecaz', () => {
  const fought = (leader: string) =>
    afterMovement({ moritani: CITIES, emperor: CITIES }, { leaders: { [DUKE]: { holder: 'ecaz' } } }).plans({
      moritani: { leader },
    });
  expect(fought(DUKE).leader(DUKE).holder).toBeNull();
  const unused = fought('lupino-ord').until('terror-tokens/placement');
  expect(unused.leader(DUKE).holder).toBe('moritani');
  expect(unused.pass('moritani').leader(DUKE).holder).toBeNull();
});

test('MORI-44 Karama leaves him where he is', () => {
  const more: More = { leaders: { [DUKE]: { holder: 'ecaz' } }, hands: { emperor: ['karama'] } };
  const game = cancel(afterMovement({ moritani: CITIES, emperor: CITIES }, more), 'emperor', 'duke-vidal');
  expect([game.leader(DUKE).holder, game.table.phase]).toEqual(['ecaz', 'battle']);
});

/** Moritani faces the Emperor in Arrakeen and then in Carthag. */
const twoBattles = (more: More = {}) =>
  play({
    rules: 'advanced',
    factions: ['moritani', 'emperor', 'harkonnen'],
    phase: 'battle',
    forces: { moritani: CITIES, emperor: CITIES },
    traitors: { moritani: ['hasimir-fenring'] },
    ...more,
  });

const lose = (game: TestTable, emperor: object = {}, moritani: object = {}) =>
  game.plans({ moritani: { leader: 'vando-terboli', ...moritani }, emperor: { leader: 'caid', ...emperor } });
const loseAgain = (game: TestTable, leader = 'burseg') => lose(game, { leader }, { leader: 'trin-kronos' });
const ASK = 'assassinate-leaders/ask';
const assassinate = (leader: string) => ({ type: 'assassinate', leader });

test('MORI-27 MORI-28 MORI-29 MORI-45, Example 21.8: a shown traitor dies, is paid for, and is replaced', () => {
  const game = twoBattles({
    forces: { moritani: CITIES, harkonnen: CITIES },
    traitors: { moritani: ['feyd-rautha'] },
    traitorDeck: ['umman-kudu'],
    hands: { emperor: ['karama'] },
  });
  game.plans({ moritani: { leader: 'vando-terboli' }, harkonnen: { leader: 'beast-rabban' } });
  game.act('moritani', assassinate('feyd-rautha'));
  expect([game.leader('feyd-rautha').dead, game.spice('moritani')]).toEqual([true, 18]);
  expect([game.table.battle!.outcome!.winner, game.decision]).toEqual(['harkonnen', 'captives/capture']);

  game.plans({ moritani: { leader: 'trin-kronos' }, harkonnen: { leader: 'piter-de-vries' } });
  expect(game.decision).toBe('captives/capture');
  game.until('terror-tokens/placement');
  expect([game.table.removedTraitors, game.state.secrets.moritani!.traitors]).toEqual([
    ['feyd-rautha'],
    ['umman-kudu'],
  ]);
  expect(JSON.stringify(game.seenBy('harkonnen'))).not.toContain('umman-kudu');
});

test('MORI-27 Moritani is asked whatever card it holds, but only if the winning disc survives and no traitor is called', () => {
  const useless = lose(twoBattles({ traitors: { moritani: ['feyd-rautha'] } }));
  expect([useless.view('spectator').awaiting, useless.decision]).toEqual([['moritani'], ASK]);
  expect(useless.actions('moritani')).not.toContain('assassinate');

  const hands: More['hands'] = { moritani: ['chaumas'], emperor: ['cheap-hero'] };
  const full = { dial: 2, spice: 2 };
  expect(lose(twoBattles({ hands }), full, { weapon: 'chaumas' }).decision).not.toBe(ASK);
  expect(lose(twoBattles({ hands }), { ...full, leader: 'cheap-hero' }).decision).not.toBe(ASK);
  expect(lose(twoBattles(), {}, { leader: 'lupino-ord' }).decision).not.toBe(ASK);
  const betrayed = lose(twoBattles({ traitors: { emperor: ['vando-terboli'] } }));
  expect(betrayed.act('emperor', { type: 'call-traitor' }).decision).not.toBe(ASK);
});

test('MORI-28 not the leader just faced; a captive dies where it is; a dead one pays nothing and spends the use', () => {
  const faced = lose(twoBattles(), { leader: 'hasimir-fenring' }).pass('moritani');
  expect([faced.decision, faced.actions('moritani').includes('assassinate')]).toEqual([ASK, false]);

  const captive = lose(
    twoBattles({ leaders: { 'hasimir-fenring': { holder: 'harkonnen', capturedFrom: 'emperor' } } }),
  );
  captive.act('moritani', assassinate('hasimir-fenring'));
  expect(captive.leader('hasimir-fenring')).toMatchObject({ dead: true, holder: 'emperor' });

  const dead = lose(twoBattles({ leaders: { 'hasimir-fenring': 'dead' } })).act(
    'moritani',
    assassinate('hasimir-fenring'),
  );
  expect([dead.spice('moritani'), dead.leader('hasimir-fenring').deaths]).toEqual([12, 1]);
  expect(loseAgain(dead).decision).not.toBe(ASK);
});

test('MORI-29 a shown card cannot be called, even against its leader revived in the same phase', () => {
  const game = lose(twoBattles({ hands: { emperor: ['tleilaxu-ghola'] } })).act(
    'moritani',
    assassinate('hasimir-fenring'),
  );
  game.act('emperor', { type: 'ghola-leader', leader: 'hasimir-fenring' });
  expect(loseAgain(game, 'hasimir-fenring').eventsOf('battle-resolved')).toHaveLength(2);
});

test("MORI-30 calling its own traitor costs Moritani the advantage; a Harkonnen ally's call does not", () => {
  const own = lose(twoBattles(), { leader: 'hasimir-fenring' }).act('moritani', { type: 'call-traitor' });
  expect(loseAgain(own).decision).not.toBe(ASK);

  const allied = twoBattles({ alliances: [['moritani', 'harkonnen']], traitors: { harkonnen: ['caid'] } });
  lose(allied).act('harkonnen', { type: 'call-for-ally' });
  expect(loseAgain(allied).decision).toBe(ASK);
});

const dictating = (more: More = {}) => {
  const hands: More['hands'] = { moritani: ['karama'], emperor: ['cheap-hero', 'crysknife', 'shield', 'lasgun'] };
  const plan = { leader: 'cheap-hero', weapon: 'crysknife', defense: 'shield', dial: 1 };
  return lose(twoBattles({ hands, ...more }), plan);
};

test('MORI-31 for each played card Moritani says discard, keep (even a Cheap Hero) or choose', () => {
  const game = dictating();
  game.refusal('moritani', { type: 'dictate-cards', discard: ['lasgun'] }, 'not-an-option');
  game.refusal('moritani', { type: 'dictate-cards', discard: ['shield'], keep: ['shield'] }, 'not-an-option');
  game.act('moritani', { type: 'dictate-cards', discard: ['shield'], keep: ['cheap-hero'] });
  game.refusal('emperor', { type: 'keep-cards', cards: ['shield'] }, 'not-an-option');
  game.act('emperor', { type: 'keep-cards', cards: ['crysknife'] });
  expect([game.hand('emperor'), game.table.discarded]).toEqual([
    ['cheap-hero', 'crysknife', 'lasgun'],
    ['karama', 'shield'],
  ]);
  expect(game.table.factions.moritani!.specialKaramaUsed).toBe(true);
});

test('MORI-31 it works after a loss to a traitor too', () => {
  const game = dictating({ traitors: { emperor: ['vando-terboli'] } }).act('emperor', { type: 'call-traitor' });
  game.act('moritani', { type: 'dictate-cards', discard: ['cheap-hero', 'crysknife', 'shield'] });
  expect(game.hand('emperor')).toEqual(['lasgun']);
});

test("MORI-40 losses come first, then the assassination, the Karama power and the winner's cards", () => {
  const game = lose(twoBattles({ hands: { moritani: ['karama'], emperor: ['shield'] } }), {
    defense: 'shield',
    dial: 1,
  });
  expect([game.tanks('moritani'), game.tanks('emperor'), game.decision]).toEqual([2, 2, ASK]);
  expect(game.pass('moritani').decision).toBe('moritani-karama/ask');
  expect(game.pass('moritani').decision).toBe('played-cards/keep');
});
