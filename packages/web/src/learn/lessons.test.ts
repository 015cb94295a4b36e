import { FACTION_IDS, randomAction, randomStream, type Action } from '@arrakis/engine';
import { describe, expect, test } from 'vitest';
import { ExerciseTable } from '../exercise/ExerciseTable';
import { RULES } from '../help/rulebook';
import { exerciseOf } from './exerciseOf';
import { FACTION_LESSONS, LESSONS } from './lessons';

async function play(table: ExerciseTable, actions: Action[]) {
  for (const action of actions) {
    const asked = table.state.play?.view.prompt?.decision;
    expect(await table.send({ type: 'act', promptId: 0, action }), `${action.type} at ${asked}`).toEqual({ ok: true });
  }
  expect(table.state.play?.view.prompt?.decision, 'a question left open').toBeUndefined();
  return table.verdict;
}

test('every faction has a lesson, and no two lessons share an id', () => {
  expect(FACTION_LESSONS.map(({ seat }) => seat).sort()).toEqual([...FACTION_IDS].sort());
  expect(new Set(LESSONS.map(({ id }) => id)).size).toBe(LESSONS.length);
});

describe.each(LESSONS)('the lesson $id', ({ seat, steps }) => {
  test.each(steps)('$title: each slip is explained, the hints solve it, and any play is judged', async (step) => {
    const table = new ExerciseTable(exerciseOf(step, seat));
    const { turn } = table.state.play!.view.table;
    expect(step.rules.filter((id) => !RULES.has(id))).toEqual([]);

    expect(step.slips).toHaveLength(step.goal.length);
    for (const [index, slip] of step.slips.entries()) {
      expect(await play(table, slip)).toEqual({ right: false, words: step.goal[index]!.otherwise });
      table.tryAgain();
    }

    for (const action of step.solution) {
      expect(await table.send({ type: 'hint' })).toMatchObject({ hint: { action } });
      await table.send({ type: 'act', promptId: 0, action });
    }
    expect(table.state.play?.view.prompt?.decision, 'a question left open').toBeUndefined();
    expect(table.verdict).toEqual({ right: true, words: step.praise });

    const random = randomStream(step.title);
    for (let tries = 0; tries < 4; tries++) {
      table.tryAgain();
      while (!table.verdict) {
        const action = randomAction(table.state.play!.view, random)!;
        expect(await table.send({ type: 'act', promptId: 0, action })).toEqual({ ok: true });
      }
      expect(table.state.play!.view.table.turn).toBeLessThanOrEqual(turn + 1);
    }
  });
});
