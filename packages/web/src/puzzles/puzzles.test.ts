import { playOn } from '@arrakis/bots';
import { GOALS, parsePuzzles, problemOf, type Line } from '@arrakis/bots/study';
import { isEvent, type Action } from '@arrakis/engine';
import { expect, test, vi } from 'vitest';
import { ExerciseTable } from '../exercise/ExerciseTable';
import { readStored } from '../sources/stored';
import { z } from 'zod';
import { exerciseOf } from './exerciseOf';
import { noteTry } from './progress';
import shipped from './shipped.json';

const puzzles = parsePuzzles(shipped);
const act = (table: ExerciseTable, action: Action) => table.send({ type: 'act', promptId: 0, action });

test('at least 100 different puzzles are shipped, with 25 or more of each goal', () => {
  expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
  expect(puzzles.length).toBeGreaterThanOrEqual(100);
  for (const goal of GOALS) expect(puzzles.filter((each) => each.goal === goal).length).toBeGreaterThanOrEqual(25);
});

test("every puzzle's answer can be played at the table, and is handed whole to the judge", async () => {
  for (const puzzle of puzzles) {
    const handed: Line[] = [];
    const check = async (line: Line) => (handed.push(line), { good: true, reason: '' });
    const table = new ExerciseTable(exerciseOf(problemOf(puzzle), check, () => undefined));
    expect(table.state.play?.view.prompt?.optional).toEqual([]);
    for (const action of puzzle.answer) expect(await act(table, action), puzzle.id).toEqual({ ok: true });
    expect(handed, puzzle.id).toEqual([puzzle.answer]);
  }
});

test("every safe plan wins against the foe's true hand, unless a traitor is called", () => {
  for (const puzzle of puzzles.filter(({ goal }) => goal === 'safe-plan')) {
    const { game, seat, answer } = problemOf(puzzle);
    const apply = vi.spyOn(game, 'apply');
    const resolved = () =>
      apply.mock.results.flatMap(({ value }) => value.events).find((event) => isEvent(event, 'battle-resolved'));
    game.apply(seat, answer[0]);
    playOn(game, 'swift', { seed: 'foe', offers: false, until: () => resolved() !== undefined });
    const { winner, kind } = resolved()!.data;
    expect(winner === seat || kind.includes('traitor'), puzzle.id).toBe(true);
  }
});

test('a hint counts as a wrong try, and an answer that could not be judged as none', async () => {
  const [puzzle] = puzzles;
  const tries: boolean[] = [];
  const broken = () => Promise.reject(new Error('The worker has gone.'));
  const table = new ExerciseTable(exerciseOf(problemOf(puzzle!), broken, (solved) => tries.push(solved)));
  expect(await table.send({ type: 'hint' })).toMatchObject({ hint: { action: puzzle!.answer[0] } });
  for (const action of puzzle!.answer) await act(table, action);
  await vi.waitFor(() => expect(table.verdict?.words).toContain('does not count. The worker has gone.'));
  expect(tries).toEqual([false]);
});

test('progress tells a first try from a later one, and what is solved stays solved', () => {
  for (const solved of [true, false]) noteTry('first', solved);
  for (const solved of [false, true]) noteTry('second', solved);
  noteTry('never', false);
  expect(readStored('puzzles', z.unknown())).toEqual({ first: 'clean', second: 'solved', never: 'tried' });
});
