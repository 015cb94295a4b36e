import { expect, test } from 'vitest';
import type { Outcome } from '@arrakis/table/protocol';
import { newSkill, pointsOf, skillsAfter } from './skill.js';

const changes = (...outcomes: Outcome[]) =>
  skillsAfter(outcomes.map((outcome) => ({ skill: newSkill(), outcome }))).map((skill) => pointsOf(skill) - 1500);

test('allies gain alike, and less than somebody who wins alone, wherever they sit', () => {
  const [alone] = changes('won', 'lost', 'lost', 'lost');
  const [lost, one, alsoLost, other] = changes('lost', 'won', 'lost', 'won');
  expect([one, lost]).toEqual([other, alsoLost]);
  expect([lost! < 0, one! > 0, one! < alone!]).toEqual([true, true, true]);
});

test('leaving costs more than losing', () => {
  expect(changes('won', 'lost', 'left')[2]).toBeLessThan(changes('won', 'lost', 'lost')[2]!);
});

test('a game that tells nobody apart changes nothing', () => {
  const players = [{ mu: 30, sigma: 2 }, newSkill()].map((skill) => ({ skill, outcome: 'lost' as const }));
  expect(skillsAfter(players)).toEqual(players.map(({ skill }) => skill));
});

test.each([
  ['a strong ally', [40, 25, 25], ['won', 'won', 'lost']],
  ['a weak loser', [25, 25, 25, 25, 25, 12], ['won', 'lost', 'lost', 'lost', 'lost', 'lost']],
  ['a weak leaver', [25, 30, 10], ['won', 'left', 'left']],
] as const)('with %s, every winner gains and everyone else loses', (_, mus, outcomes) => {
  const players = mus.map((mu, index) => ({ skill: { mu, sigma: 3 }, outcome: outcomes[index]! }));
  const signs = skillsAfter(players).map(({ mu }, index) => Math.sign(mu - mus[index]!));
  expect(signs).toEqual(outcomes.map((outcome) => (outcome === 'won' ? 1 : -1)));
});
