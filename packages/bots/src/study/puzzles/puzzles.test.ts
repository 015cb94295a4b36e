import { Game, isEvent, save, type Action, type ScenarioDescription } from '@arrakis/engine';
import { describe, expect, test } from 'vitest';
import { candidates } from '../../learning/candidates.js';
import { positionAt } from '../../testing/play.js';
import { formatPuzzles, parsePuzzles } from './file.js';
import { checkAnswer, describeTask, findProblem, problemOf } from './find.js';
import type { Puzzle } from './puzzle.js';

const move = (from: string, to: string, count: number): Action => ({
  type: 'move',
  from: from.split(':')[0]!,
  to,
  forces: { [`${from}/regular`]: count },
});

describe('a race', () => {
  // The Emperor moves last, holds two strongholds, and stands next to an empty third.
  const table: ScenarioDescription = {
    factions: ['atreides', 'harkonnen', 'emperor'],
    phase: 'movement',
    forces: { emperor: { 'tueks-sietch': 3, 'sietch-tabr': 3, 'imperial-basin:10': 4 }, harkonnen: { carthag: 9 } },
  };

  test('a move that wins is found, and any other that wins is accepted', () => {
    const problem = findProblem(positionAt(table, 'emperor', 'move/move'), 'emperor', 'win', 'seed')!;
    expect(problem.answer).toMatchObject([{ type: 'move', to: 'arrakeen:10' }]);
    expect(describeTask(problem)).toBe('Move so that your side wins at the end of this turn.');
    for (const count of [1, 4])
      expect(checkAnswer(problem, [move('imperial-basin:10', 'arrakeen:10', count)])).toEqual({
        good: true,
        reason: 'It wins this turn in all 48 deals of the cards you cannot see.',
      });
    const idle = checkAnswer(problem, [{ type: 'pass' }]);
    expect(idle.good).toBe(false);
    expect(idle.reason).toContain('ends the turn with 2 of the 3 strongholds');
  });

  test('a win that needs no move is no puzzle', () => {
    const forces = { emperor: { 'tueks-sietch': 3, 'sietch-tabr': 3, arrakeen: 4 } };
    expect(findProblem(positionAt({ ...table, forces }, 'emperor', 'move/move'), 'emperor', 'win', 'seed')).toBeNull();
  });

  test('the leader is stopped only by an attack that will win', () => {
    const forces = {
      atreides: { 'tueks-sietch': 3, 'sietch-tabr': 3, arrakeen: 1 },
      emperor: { 'imperial-basin:10': 15 },
    };
    const problem = findProblem(positionAt({ ...table, forces }, 'emperor', 'move/move'), 'emperor', 'stop', 'seed')!;
    expect(describeTask(problem)).toBe('Atreides can win this turn. Move so that no enemy does.');
    expect(checkAnswer(problem, [move('imperial-basin:10', 'arrakeen:10', 14)]).good).toBe(true);
    expect(checkAnswer(problem, [move('imperial-basin:10', 'carthag:11', 15)])).toMatchObject({
      good: false,
      reason: expect.stringContaining('the game goes to Atreides'),
    });
  });
});

describe('a safe plan', () => {
  // The Guild's one card is unseen. Its best is 4 forces and Staban Tuek (5), or any weapon and so the Emperor's leader.
  const battle = (hands: ScenarioDescription['hands']) =>
    positionAt(
      {
        factions: ['emperor', 'guild'],
        phase: 'battle',
        forces: { emperor: { arrakeen: 12 }, guild: { arrakeen: 4 } },
        hands,
      },
      'emperor',
      'plan/plan',
    );
  const plan = (dial: number): Action[] => [{ type: 'plan', leader: 'hasimir-fenring', dial }];
  const problem = findProblem(battle({ guild: ['baliset'] }), 'emperor', 'safe-plan', 'seed')!;

  test('is the lowest dial that beats every card the foe could hold', () => {
    expect(problem.answer).toMatchObject([{ dial: 9 }]);
    expect(checkAnswer(problem, [{ type: 'plan', leader: 'bashar', dial: 9 }]).good).toBe(true);
    expect(checkAnswer(problem, plan(8)).reason).toMatch(
      /Staban Tuek with .*, dial 4: your leader is killed, and you lose 8 to 9/,
    );
    expect(checkAnswer(problem, plan(10))).toEqual({
      good: false,
      reason: 'It wins whatever they play, for 10 forces. Another safe plan costs fewer.',
    });
  });

  test('does not depend on what the foe truly holds', () => {
    const armed = findProblem(battle({ guild: ['lasgun'] }), 'emperor', 'safe-plan', 'seed')!;
    expect(armed.answer).toEqual(problem.answer);
    expect(checkAnswer(armed, plan(8))).toEqual(checkAnswer(problem, plan(8)));
  });

  test('wins in the engine against every candidate plan of an armed foe', () => {
    const game = battle({ guild: ['crysknife'] });
    const winners = candidates(game.view('guild')).map((theirs) => {
      const fought = game.clone();
      const events = [fought.apply('emperor', problem.answer[0]), fought.apply('guild', theirs)].flatMap((outcome) =>
        outcome.ok ? outcome.events : [],
      );
      return events.find((event) => isEvent(event, 'battle-resolved'))?.data.winner;
    });
    expect(winners.length).toBeGreaterThan(10);
    expect(new Set(winners)).toEqual(new Set(['emperor']));
  });

  test('is not claimed against the Atreides, whose Kwisatz Haderach may be awake', () => {
    const against = (foe: 'atreides' | 'fremen') => {
      const forces = { emperor: { arrakeen: 14 }, [foe]: { arrakeen: 2 } };
      const table = { rules: 'advanced', factions: ['emperor', foe], phase: 'battle', forces } as const;
      const game = positionAt({ ...table, hands: { [foe]: ['baliset'] } }, 'emperor', 'plan/plan');
      return findProblem(game, 'emperor', 'safe-plan', 'seed');
    };
    expect(against('fremen')).not.toBeNull();
    expect(against('atreides')).toBeNull();
  });

  test('does not exist while a Lasgun and a Shield could both be in the hand', () => {
    expect(findProblem(battle({ guild: ['baliset', 'kulon'] }), 'emperor', 'safe-plan', 'seed')).toBeNull();
  });
});

test('a file of puzzles is read back whole, and a bad one is refused with its cause', () => {
  const { state } = Game.create({ rules: 'basic', factions: ['atreides', 'guild'], modules: [] }, 'file');
  const puzzle: Puzzle = {
    id: 'one',
    goal: 'win',
    seat: 'guild',
    answer: [{ type: 'pass' }],
    themes: ['attack'],
    difficulty: 2,
    position: save(state),
  };
  const stored = JSON.parse(formatPuzzles([puzzle]));
  expect(stored.labels).toBe('model-labelled');
  expect(parsePuzzles(stored)).toEqual([puzzle]);
  expect(problemOf(puzzle).game.state).toEqual(state);
  expect(() => parsePuzzles({ format: 1, actions: [] })).toThrow('not a file of puzzles');
  expect(() => parsePuzzles({ ...stored, format: 2 })).toThrow('format 2');
  expect(() => parsePuzzles({ ...stored, puzzles: [{ id: 'one' }] })).toThrow(/damaged.*goal/s);
  expect(() => parsePuzzles({ ...stored, positions: stored.positions.slice(0, 40) })).toThrow('positions are damaged');
  expect(() => problemOf({ ...puzzle, position: '{}' })).toThrow('does not load');
});
