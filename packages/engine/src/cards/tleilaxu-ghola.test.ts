import { expect, test } from 'vitest';
import { play } from '../testing/table.js';

const holding = (description) =>
  play({
    factions: ['emperor', 'guild'],
    phase: 'bidding',
    ...description,
    hands: { emperor: ['tleilaxu-ghola'], ...description.hands },
  });
const forces = (regular, elite = 0) => ({ type: 'ghola-forces', forces: { regular, elite } });

test('CARD-2 only its holder can play a card, and only with something to revive', () => {
  const game = holding({ tanks: { guild: 3 } });
  game.refusal('guild', forces(1), 'not-asked');
  expect(game.actions('emperor').filter((type) => type.startsWith('ghola'))).toEqual([]);
  game.refusal('emperor', forces(0), 'out-of-range');
});

test('CARD-2 CARD-8 CARD-9 up to five forces return at once for nothing, and Karama cannot stop it', () => {
  const game = holding({ tanks: { emperor: 7 }, hands: { guild: ['karama'] } });
  game.refusal('emperor', forces(6), 'out-of-range');
  game.act('emperor', forces(5));
  expect([game.tanks('emperor'), game.spice('emperor'), game.table.discarded, game.decision]).toEqual([
    2,
    10,
    ['tleilaxu-ghola'],
    'bidding/bid',
  ]);
});

test('CARD-9 the limit on elite forces holds, and these count toward it', () => {
  const game = holding({ rules: 'advanced', tanks: { emperor: { regular: 2, elite: 3 } } });
  game.refusal('emperor', forces(0, 2), 'too-many');
  game.act('emperor', forces(0, 1)).until('revival/turn');
  game.refusal('emperor', { type: 'revive-forces', forces: { elite: 1 } }, 'too-many');
});

test('CARD-8 CARD-10 a leader returns only once its battle is over, face down or not, and fights elsewhere at once', () => {
  const game = holding({
    phase: 'battle',
    forces: { emperor: { carthag: 1, arrakeen: 1 }, guild: { carthag: 1, arrakeen: 1 } },
    leaders: { caid: { deaths: 1 } },
    hands: { guild: ['stunner'] },
  }).plans({ emperor: { leader: 'caid' }, guild: { weapon: 'stunner' } });
  const revive = { type: 'ghola-leader', leader: 'caid' };
  expect(game.decision).toBe('played-cards/keep');
  game.refusal('emperor', revive, 'not-asked');
  game.act('guild', { type: 'keep-cards', cards: [] }).act('emperor', revive).until('plan/plan');
  expect(game.leader('caid')).toMatchObject({ dead: false, deaths: 2, usedIn: null });
  expect(game.options('emperor', { type: 'plan' })).toContain('caid');
});
