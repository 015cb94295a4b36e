import { Game, locationInfo, occupants, planOptions, type Action, type SeatView } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { BOT_LEVELS, BOT_NAMES, createBot, SPARRING_NAMES } from '../index.js';
import { ladderOf, topOf } from '../knowledge/duel.js';
import { range, sum } from '../knowledge/lists.js';
import { playOut, randomTable } from '../testing/play.js';

/** Whether a decision shows the habit, or null if it has no bearing. */
type Habit = (view: SeatView, action: Action) => boolean | null;

const ladderFor = (view: SeatView) => ladderOf(planOptions(view).worth, planOptions(view).mostSpice);
const mostOf = (view: SeatView): number => topOf(ladderFor(view)).dial;
const isMarch = ({ type }: Action): boolean => type === 'ship' || type === 'move';
const goal = ({ to }: Action) => locationInfo(to as string);

const HABITS = {
  /** It keeps at most one force back. */
  dialsHigh: (view, { type, dial }) =>
    type === 'plan' && mostOf(view) > 3 ? Number(dial) >= ladderFor(view).at(-2).dial : null,
  attacks({ table, seat }, action) {
    if (!isMarch(action)) return null;
    const there = occupants(table, goal(action).territory);
    return there.length > 0 && !there.includes(seat);
  },
  leavesStrongholds: (_, action) => (isMarch(action) ? goal(action).terrain !== 'stronghold' : null),
  dialsNothingArmed: (view, { type, dial, weapon }) =>
    type === 'plan' && weapon && mostOf(view) > 3 ? dial === 0 : null,
  allies: ({ prompt }, { type }) =>
    prompt?.actions.some((each) => each.endsWith('-alliance')) ? type.endsWith('-alliance') : null,
} satisfies Record<string, Habit>;

/** How often a bot shows each habit, in half the seats of a few games against `medium`. */
function habitsOf(name: string): Record<keyof typeof HABITS, number> {
  const [bot, medium] = [createBot(name), createBot('medium')];
  const seen = Object.entries(HABITS).map(([habit, shows]) => ({ habit, shows, marks: [] as number[] }));
  const watched = {
    ...bot,
    decide(...[view, tools]: Parameters<typeof bot.decide>) {
      const action = bot.decide(view, { ...tools, fellBack: (id) => expect.fail(`${name} has no policy for ${id}`) });
      for (const { shows, marks } of seen) {
        const mark = shows(view, action);
        if (mark !== null) marks.push(Number(mark));
      }
      return action;
    },
  };
  for (const seed of range(1, 6).map((number) => `sparring/${number}`)) {
    const config = randomTable(seed, 6, 6);
    const botAt = (seat: (typeof config.factions)[number]) => (config.factions.indexOf(seat) < 4 ? watched : medium);
    playOut(Game.create(config, seed, { events: false }), botAt, seed);
  }
  return Object.fromEntries(seen.map(({ habit, marks }) => [habit, sum(marks, Number) / marks.length])) as never;
}

const usual = habitsOf('medium');

test('sparring-all-in dials the most', () => {
  expect(habitsOf('sparring-all-in').dialsHigh).toBeGreaterThan(0.95);
  expect(usual.dialsHigh).toBeLessThan(0.7);
});

test('sparring-turtle seldom attacks', () => {
  expect(habitsOf('sparring-turtle').attacks).toBeLessThan(0.6 * usual.attacks);
});

test('sparring-hunter attacks far more often', () => {
  expect(habitsOf('sparring-hunter').attacks).toBeGreaterThan(1.3 * usual.attacks);
});

test('sparring-rush seldom goes anywhere but to a stronghold', () => {
  expect(habitsOf('sparring-rush').leavesStrongholds).toBeLessThan(0.75 * usual.leavesStrongholds);
});

test('sparring-bluff often dials nothing behind a weapon', () => {
  expect(habitsOf('sparring-bluff').dialsNothingArmed).toBeGreaterThan(usual.dialsNothingArmed + 0.1);
});

test('sparring-loner never allies', () => {
  expect(habitsOf('sparring-loner').allies).toBe(0);
  expect(usual.allies).toBeGreaterThan(0.2);
});

test('the styles are not among the levels that a table offers', () => {
  const levels = [...BOT_NAMES, ...BOT_LEVELS.map(({ name }) => name)];
  expect(SPARRING_NAMES).toHaveLength(6);
  expect(SPARRING_NAMES.filter((name) => levels.includes(name))).toEqual([]);
});
