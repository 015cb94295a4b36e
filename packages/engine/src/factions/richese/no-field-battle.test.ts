import { expect, test } from 'vitest';
import { worldsFor, type Setup } from '../../testing/richese.js';
import { play } from '../../testing/table.js';

const token = (value: number) => ({ noField: { value, location: 'carthag:11' } });
const hidden = (game, place: string) => game.forces('richese', place, 'no-field');

const battle = (value: number, setup: Setup = {}) =>
  play({
    factions: ['richese', 'atreides'],
    phase: 'battle',
    forces: { atreides: { carthag: 3 } },
    pieces: token(value),
    ...setup,
  });

test('RICH-34 RICH-36, Example 19.9: Richese dials what the token will bring, and Atreides cannot ask for it', () => {
  const game = battle(5, { forces: { richese: { carthag: 2, 'polar-sink': 15 }, atreides: { carthag: 3 } } });
  expect(game.options('atreides', { type: 'prescience' })).toEqual(['leader', 'weapon', 'defense']);
  game.until('plan/plan');
  expect(game.options('richese', { type: 'plan', leader: 'ein-calimar', weapon: null, defense: null }).at(-1)).toBe(5);
  expect(hidden(game, 'carthag')).toBe(1);
  game.plans({ richese: { dial: 4 } });
  expect([game.forces('richese', 'carthag', 'regular'), game.tanks('richese'), game.reserves('richese')]).toEqual([
    1, 4, 0,
  ]);
});

test('RICH-34 in Advanced the forces need spice, and a token elsewhere adds nothing and hides no dial', () => {
  const game = battle(3, { rules: 'advanced' }).until('plan/plan');
  const plan = { type: 'plan', leader: 'ein-calimar', weapon: null, defense: null };
  expect([0, 3].map((spice) => game.options('richese', { ...plan, spice }).at(-1))).toEqual([1.5, 3]);
  const apart = battle(3, { forces: { richese: { arrakeen: 1 }, atreides: { arrakeen: 1 } } });
  expect(apart.options('atreides', { type: 'prescience' })).toContain('dial');
  expect(apart.until('plan/plan').options('richese', plan)).toEqual([0, 1]);
});

test('RICH-35 the 0 fights on with a leader and cards, and can win', () => {
  const game = battle(0, { hands: { richese: ['chaumas'] } }).until('plan/plan');
  game.refusal('richese', { type: 'plan', leader: null, dial: 0 }, 'not-an-option');
  game.plans({ richese: { weapon: 'chaumas' }, atreides: { dial: 3 } });
  expect([game.tanks('atreides'), game.spice('richese'), game.decision]).toEqual([3, 10, 'played-cards/keep']);
});

test('RICH-36 the Atreides Karama power shows the plan without its dial and spice', () => {
  const game = battle(3, { rules: 'advanced', hands: { atreides: ['karama'] } }).actWhenAsked('atreides', {
    type: 'see-plan',
    target: 'richese',
  });
  game.act('richese', { type: 'plan', leader: 'lady-helena', dial: 2, spice: 2 });
  expect(game.view('atreides').shared.confidences[0].value).toEqual({
    leader: 'lady-helena',
    weapon: null,
    defense: null,
  });
});

test('ECAZ-40 Ecaz is shown the token when it leads, and dials its forces', () => {
  const game = battle(5, {
    factions: ['richese', 'ecaz', 'guild'],
    alliances: [['richese', 'ecaz']],
    forces: { ecaz: { carthag: 1 }, guild: { carthag: 1 } },
  });
  game.act('ecaz', { type: 'name-lead', lead: 'ecaz' }).until('plan/plan');
  expect([game.eventsOf('no-field-shown', 'ecaz'), game.eventsOf('no-field-shown', 'guild')]).toEqual([
    [{ value: 5 }],
    [],
  ]);
  worldsFor(game, 'guild');
  expect(game.plans({ ecaz: { dial: 5 } }).tanks('richese')).toBe(5);
});

test('RICH-36 Truthtrance may ask about the dial of a hidden token', () => {
  const game = battle(5, { hands: { atreides: ['truthtrance'] } }).until('atreides-prescience/ask');
  game.act('atreides', { type: 'truthtrance', target: 'richese', statement: 'plan-dial-at-least', amount: 4 });
  game.act('richese', { type: 'answer-truthtrance', answer: true }).until('plan/plan');
  expect(game.options('richese', { type: 'plan', leader: 'ein-calimar', weapon: null, defense: null })).toEqual([4, 5]);
});

test("RICH-37 the token's forces are set aside before Reinforcements", () => {
  const withReserves = (count) =>
    battle(5, {
      modules: ['ecaz-cards'],
      hands: { richese: ['reinforcements'] },
      tanks: { richese: 20 - count },
    }).until('plan/plan');
  const plan = { leader: 'ein-calimar', weapon: 'reinforcements', dial: 5 };
  withReserves(7).refusal('richese', { type: 'plan', ...plan }, 'too-few-reserves');
  expect(withReserves(8).plans({ richese: plan }).tanks('richese')).toBe(20);
});
