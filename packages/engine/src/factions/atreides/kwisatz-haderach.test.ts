import { expect, test } from 'vitest';
import { play } from '../../testing/table.js';

const battleInArrakeen = (battleLosses: number) =>
  play({
    rules: 'advanced',
    factions: ['atreides', 'guild'],
    phase: 'battle',
    forces: { atreides: { arrakeen: 6 }, guild: { arrakeen: 2 } },
    hands: { guild: ['chaumas'] },
    pieces: { battleLosses },
  });

const gurneyWithToken = { leader: 'gurney-halleck', kwisatzHaderach: true, dial: 3 };

test('ATR-11 the token cannot be used before 7 forces are lost in battle', () => {
  const game = battleInArrakeen(6).until('plan/plan');
  expect(game.refusal('atreides', { type: 'plan', ...gurneyWithToken }).code).toBe('field-not-open');
});

test('ATR-13, Example 10.3: the token adds 2 while its leader lives', () => {
  const game = battleInArrakeen(7).plans({ atreides: gurneyWithToken, guild: { leader: 'guild-rep' } });
  expect(game.chronicle()).toContain('Atreides won in Arrakeen, 9 to 1.');
});

test('ATR-13 ATR-16, Example 10.3: it adds nothing to a killed leader or his bounty, and survives him', () => {
  const game = battleInArrakeen(7).plans({
    atreides: gurneyWithToken,
    guild: { leader: 'staban-tuek', weapon: 'chaumas' },
  });
  expect(game.chronicle()).toContain('Guild won in Arrakeen, 5 to 3.');
  expect(game.spice('guild')).toBe(5 + 4);
  expect(game.leader('kwisatz-haderach').dead).toBe(false);
});
