import { expect, test } from 'vitest';
import { fighting, holding, ship, shippingWith, use } from '../../testing/nexus.js';

const BG = 'bene-gesserit';
const NO_LASGUN = { order: 'must-not-play', entry: 'lasgun' };
const LASGUN_PLAN = { type: 'plan', leader: 'staban-tuek', weapon: 'lasgun', dial: 0 };
const hands = { guild: ['lasgun'] };

test('NEXUS-18 a bystander makes the command void', () => {
  const game = fighting('fremen', BG, [BG, 'guild', 'fremen'], { hands }).actWhenAsked(BG, {
    type: 'voice',
    ...NO_LASGUN,
  });
  use(game, 'fremen', 'stop-voice').act('guild', LASGUN_PLAN);
  expect(game.table.slices.voice).toBeNull();
});

const advising = {
  rules: 'advanced',
  storm: 17,
  forces: {
    [BG]: {
      arrakeen: { advisor: 2 },
      carthag: { advisor: 1 },
      'habbanya-sietch': { advisor: 1 },
      'tueks-sietch': { advisor: 1 },
    },
    emperor: { arrakeen: 1, carthag: 1, 'habbanya-sietch': 1, 'tueks-sietch': 1, 'sietch-tabr': 1 },
    harkonnen: { 'tueks-sietch': 1 },
  },
};
const TABLE = [BG, 'emperor', 'harkonnen'];

test('NEXUS-19 advisors flip in several territories, but not in the storm or a full stronghold', () => {
  const game = shippingWith(BG, TABLE, advising);
  for (const barred of ['habbanya-sietch', 'tueks-sietch'])
    game.refusal(BG, { type: 'nexus-flip-advisors', territories: [barred] }, 'not-an-option');
  use(game, BG, 'flip-advisors', { territories: ['arrakeen', 'carthag'] });
  expect([game.forces(BG, 'arrakeen', 'regular'), game.forces(BG, 'carthag', 'regular')]).toEqual([2, 1]);
  expect([game.decision, game.asked]).toEqual(['shipment/ship', [BG]]);
});

test("NEXUS-19 a locked advisor flips too, in the Bene Gesserit's own turn only, and as late as after the move", () => {
  const game = holding(BG, BG, ['emperor', BG], { rules: 'advanced', phase: 'movement' });
  ship(game, 'emperor', { to: 'arrakeen:10', forces: { 'reserves/regular': 1 } });
  game.act(BG, { type: game.actions(BG)[0], to: 'arrakeen:10' });
  expect(game.forces(BG, 'arrakeen', 'advisor')).toBe(1);
  game.refusal(BG, { type: 'nexus-flip-advisors', territories: ['arrakeen'] }, 'not-asked');
  game
    .until('move/move', BG)
    .pass(BG)
    .act(BG, { type: 'nexus-flip-advisors', territories: ['arrakeen'] });
  expect(game.forces(BG, 'arrakeen', 'regular')).toBe(1);
});

test('NEXUS-20 a combatant uses the Voice, before Prescience', () => {
  const game = use(fighting('emperor', BG, ['emperor', 'guild'], { hands }), 'emperor', 'voice', NO_LASGUN);
  game.refusal('guild', LASGUN_PLAN, 'voice');
  const first = fighting('guild', BG, ['atreides', 'guild']);
  expect(first.act('guild', { type: 'nexus-voice', ...NO_LASGUN }).decision).toBe('atreides-prescience/ask');
});
