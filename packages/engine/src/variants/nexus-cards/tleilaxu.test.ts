import { expect, test } from 'vitest';
import { FIELD, fighting, holding, lastReceipts, untilOffered, use } from '../../testing/nexus.js';

const DANCERS = ['staban-tuek', 'caid', 'burseg'];
const shown = (game) => game.table.factions.tleilaxu.shownTraitors;

function cancelDancer(revealed) {
  const setup = { traitors: { tleilaxu: DANCERS }, shownTraitors: { tleilaxu: revealed } };
  const game = fighting('fremen', 'tleilaxu', ['guild', 'emperor', 'tleilaxu', 'fremen'], setup).plans({
    guild: { leader: 'staban-tuek', dial: 3 },
  });
  return use(game.actWhenAsked('tleilaxu', { type: 'reveal-face-dancer' }), 'fremen', 'cancel-face-dancer');
}

test('NEXUS-58 the Face Dancer has no effect but stays revealed, and a third brings new ones', () => {
  const game = cancelDancer([]);
  expect([game.leader('staban-tuek').dead, game.forces('guild', FIELD), shown(game)]).toEqual([
    false,
    2,
    ['staban-tuek'],
  ]);
  const third = cancelDancer(['caid', 'burseg']);
  expect([third.eventsOf('face-dancers-renewed').length, shown(third)]).toEqual([1, []]);
});

test('NEXUS-59 the revealed Face Dancers are replaced by cards drawn before they are shuffled in', () => {
  const start = (revealed) =>
    holding('tleilaxu', 'tleilaxu', ['tleilaxu', 'guild', 'emperor'], {
      phase: 'mentat',
      traitors: { tleilaxu: DANCERS },
      shownTraitors: { tleilaxu: revealed },
      traitorDeck: ['wykk', 'blin'],
    });
  start([]).refusal('tleilaxu', { type: 'nexus-renew-face-dancers' }, 'not-available');
  const game = use(start(['caid', 'burseg']), 'tleilaxu', 'renew-face-dancers');
  expect([game.state.secrets.tleilaxu.traitors, shown(game)]).toEqual([['staban-tuek', 'wykk', 'blin'], []]);
  expect(game.actions('tleilaxu')).toContain('swap-face-dancer');
});

const reviving = (seat, setup) => holding(seat, 'tleilaxu', [seat, 'guild'], { phase: 'revival', ...setup });

test('NEXUS-60 any dead leader is free, and up to 5 forces cost 1 each, paid to the bank', () => {
  const setup = { tanks: { ixians: { regular: 4, elite: 3 } }, leaders: { 'ctair-pilru': { dead: true, deaths: 2 } } };
  const game = reviving('ixians', setup);
  game.refusal('ixians', { type: 'nexus-revive' }, 'out-of-range');
  game.refusal('ixians', { type: 'nexus-revive', forces: { regular: 3, elite: 3 } }, 'out-of-range');
  use(game, 'ixians', 'revive', { leader: 'ctair-pilru', forces: { regular: 2, elite: 3 } });
  expect([game.leader('ctair-pilru').dead, game.tanks('ixians'), lastReceipts(game)]).toEqual([false, 2, { bank: 5 }]);
  reviving('ixians', { ...setup, spice: { ixians: 1 } }).refusal(
    'ixians',
    {
      type: 'nexus-revive',
      forces: { regular: 2 },
    },
    'cannot-pay',
  );
});

test.each([
  ['atreides', 'kwisatz-haderach'],
  ['choam', 'auditor'],
  ['ecaz', 'duke-prad-vidal'],
])('NEXUS-60 %s may revive %s alone', (seat, leader) => {
  const game = use(reviving(seat, { rules: 'advanced', leaders: { [leader]: 'dead' } }), seat, 'revive', { leader });
  expect([game.leader(leader).dead, game.eventsOf('paid')]).toEqual([false, []]);
});

test('NEXUS-61 it is on top of ordinary revival, even for the Fremen, is not free revival, and brings one Fedaykin', () => {
  const setup = {
    rules: 'advanced',
    modules: ['tech-tokens'],
    phase: 'revival',
    tanks: { fremen: { regular: 8, elite: 2 } },
    hands: { choam: ['la-la-la'] },
  };
  const game = untilOffered(holding('fremen', 'tleilaxu', ['fremen', 'choam', 'guild'], setup), 'fremen', 'revive');
  game.refusal('fremen', { type: 'nexus-revive', forces: { elite: 2 } }, 'too-many');
  use(game, 'fremen', 'revive', { forces: { regular: 2, elite: 1 } });
  expect([game.asked, game.eventsOf('tech-token-triggered')]).toEqual([['fremen'], []]);
  game.act('fremen', { type: 'revive-forces', forces: { regular: 3 } }).pass('choam');
  expect(game.tanks('fremen')).toBe(4);
});

test('NEXUS-61 a high Ix adds its Suboids', () => {
  const game = reviving('ixians', { modules: ['homeworlds'], tanks: { ixians: { regular: 5, elite: 2 } } });
  expect(use(game, 'ixians', 'revive', { forces: { elite: 2 } }).tanks('ixians')).toBe(1);
});

test('NEXUS-61 a high Southern Hemisphere places the Fedaykin, and a revived leader may draw a skill', () => {
  const forces = { fremen: { 'sietch-tabr': 1 } };
  const game = reviving('fremen', { modules: ['homeworlds'], tanks: { fremen: { elite: 1 } }, forces });
  expect(use(game, 'fremen', 'revive', { forces: { elite: 1 } }).decision).toBe('southern-hemisphere/deploy');
  const skilled = reviving('fremen', { modules: ['leader-skills'], leaders: { chani: 'dead' } });
  expect(use(skilled, 'fremen', 'revive', { leader: 'chani' }).prompt('fremen').args).toEqual({
    seat: 'fremen',
    leader: 'chani',
  });
});
