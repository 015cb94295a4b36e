import {
  Game,
  RULES_VERSION,
  scenario,
  type Action,
  type FactionId,
  type Replay,
  type ScenarioDescription,
} from '@arrakis/engine';
import { describe, expect, test } from 'vitest';
import type { Bot } from '../../bot.js';
import { createBot } from '../../create.js';
import { playOn } from '../../play-on.js';
import { positionAt } from '../../testing/play.js';
import { ledgerOf } from '../ledger.js';
import { gameAfter } from '../walk.js';
import { judgeDecision } from './judge.js';
import { review } from './review.js';

/** A replay from this position: the given actions, and then `medium`'s to the end of the game or the turn. */
function replayFrom(game: Game, given: [FactionId, Action][], until?: 'turn-end'): Replay {
  const start = game.clone().state;
  const actions = given.map(([seat, action]) => ({ seat, action }));
  for (const { seat, action } of actions) expect(game.apply(seat, action).ok).toBe(true);
  const medium = createBot('medium');
  const noting: Bot = {
    decide(view, tools) {
      const action = medium.decide(view, tools);
      actions.push({ seat: view.seat, action });
      return action;
    },
  };
  const { turn } = start.table;
  playOn(game, noting, { seed: 'bots', offers: false, until: ({ state }) => !!until && state.table.turn > turn });
  return { format: 1, rulesVersion: RULES_VERSION, config: start.table.config, seed: 'review', start, actions };
}

const PASS = { type: 'pass' };
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

describe('a decision', () => {
  // The Emperor moves last, holds two strongholds, and stands next to an empty third.
  const table: ScenarioDescription = {
    factions: ['atreides', 'harkonnen', 'emperor'],
    phase: 'movement',
    forces: { emperor: { 'tueks-sietch': 1, 'sietch-tabr': 1, 'imperial-basin:10': 2 }, harkonnen: { carthag: 15 } },
    spice: { emperor: 0, harkonnen: 30, atreides: 30 },
  };
  const position = (more: Partial<ScenarioDescription> = {}) =>
    positionAt({ ...table, ...more }, 'emperor', 'move/move');

  test('that throws a win away is a blunder, with the better move and its reason', () => {
    const { mistakes, decisions } = review(replayFrom(position(), [['emperor', PASS]], 'turn-end'), {
      seats: ['emperor'],
    });
    expect(decisions).toBeGreaterThan(0);
    expect(mistakes[0]).toMatchObject({
      step: 0,
      seat: 'emperor',
      kind: 'move',
      grade: 'blunder',
      played: { action: PASS, text: 'Stay put' },
      better: { text: expect.stringMatching(/^Move . forces? from Imperial Basin to Arrakeen$/), chance: 1 },
      reason: expect.stringContaining('You win this turn 100% of the time, against 0%.'),
    });
  });

  test('that is as good as the best is no mistake', () => {
    for (const count of [1, 2]) {
      const move = {
        type: 'move',
        from: 'imperial-basin',
        to: 'arrakeen:10',
        forces: { 'imperial-basin:10/regular': count },
      };
      expect(judgeDecision(position(), 'emperor', [move], 'seed')).toBeNull();
    }
  });

  test('is judged the same whatever the seat could not see', () => {
    const judged = (more: Partial<ScenarioDescription>) => judgeDecision(position(more), 'emperor', [PASS], 'seed');
    const one = judged({ seed: 'one', hands: { harkonnen: ['lasgun'] }, traitors: { harkonnen: ['bashar'] } });
    expect(one?.grade).toBe('blunder');
    expect(judged({ seed: 'two', hands: { harkonnen: ['baliset'] }, traitors: { harkonnen: ['caid'] } })).toEqual(one);
  });
});

test('a sound plan that meets a traitor is bad luck, and no mistake', () => {
  const game = positionAt(
    {
      factions: ['emperor', 'guild', 'fremen'],
      phase: 'battle',
      forces: { emperor: { 'tueks-sietch': 3, 'sietch-tabr': 3, arrakeen: 9 }, guild: { arrakeen: 2 } },
      traitors: { guild: ['hasimir-fenring'] },
    },
    'emperor',
    'plan/plan',
  );
  const plans: [FactionId, Action][] = [
    ['emperor', { type: 'plan', leader: 'hasimir-fenring', dial: 4 }],
    ['guild', { type: 'plan', leader: 'staban-tuek', dial: 1 }],
  ];
  const { luck, mistakes, turningPoints } = review(replayFrom(game, plans, 'turn-end'), { seats: ['emperor'] });
  expect(luck[0]).toMatchObject({ kind: 'battles', text: 'The battle in Arrakeen' });
  expect(luck[0]!.swing).toBeLessThan(-0.3);
  expect(mistakes.filter(({ kind }) => kind === 'plan')).toEqual([]);
  expect(turningPoints[0]).toMatchObject({
    faction: 'emperor',
    phase: 'battle',
    text: expect.stringContaining('traitor'),
  });
});

describe('the last two turns of a game', () => {
  const forces = { emperor: { arrakeen: 6, 'tueks-sietch': 4 }, harkonnen: { arrakeen: 3, carthag: 7 } };
  const game = new Game(scenario({ factions: ['emperor', 'harkonnen'], turn: 2, turns: 3, phase: 'battle', forces }));
  const replay = replayFrom(game, []);

  test('have their chart first, and then their decisions one by one', () => {
    const progress: number[] = [];
    const onProgress = ({ judged, timeline }: { judged: number; timeline: unknown[] }) =>
      progress.push(timeline.length > 0 ? judged : NaN);
    const found = review(replay, { seats: ['emperor'], onProgress });
    expect(progress).toEqual([...Array(found.decisions + 1).keys()]);
    for (const { chances } of found.timeline) expect(sum(Object.values(chances))).toBeCloseTo(1, 3);
    expect(found.timeline.at(-1)!.chances[game.result!.winners[0]!]).toBe(1 / game.result!.winners.length);
    for (const { step, seat } of found.timeline.filter((point) => point.seat))
      expect(replay.actions[step]!.seat).toBe(seat);
    expect(found.luck.filter(({ kind }) => kind === 'desert').map(({ turn }) => turn)).toEqual([3]);
  });

  test('have a ledger that adds up to what the engine did', () => {
    const ledger = ledgerOf(replay);
    const { events } = gameAfter(replay, replay.actions.length);
    const totalOf = (measure: string, seat: FactionId) =>
      sum(ledger.filter((entry) => entry.measure === measure && entry.seat === seat).map(({ amount }) => amount));
    for (const seat of ['emperor', 'harkonnen'] as const) {
      const { regular, elite } = game.state.table.factions[seat]!.tanks;
      const revived = events.flatMap(({ type, data }) =>
        type === 'revived' ? [data as { seat: string; forces: object }] : [],
      );
      const back = sum(revived.filter((each) => each.seat === seat).flatMap(({ forces }) => Object.values(forces)));
      expect(totalOf('spice', seat)).toBe(game.state.secrets[seat]!.spice - 10);
      expect(totalOf('forcesLost', seat)).toBe(regular + elite + back);
      expect(totalOf('strongholds', seat)).toBeGreaterThan(0);
    }
    const battles = events.filter(({ type }) => type === 'battle-resolved').length;
    expect(battles).toBeGreaterThan(0);
    expect(ledger.filter(({ measure }) => measure === 'battles')).toHaveLength(2 * battles);
    expect(ledger.filter(({ measure, kind }) => measure === 'winChance' && kind === 'plan')).toHaveLength(2 * battles);
  });

  test('are refused for a seat that did not play, other rules, or an action that cannot be played', () => {
    expect(() => review(replay, { seats: ['fremen'] })).toThrow("game's seats: emperor, harkonnen");
    expect(() => review({ ...replay, rulesVersion: 99 })).toThrow('other rules (version 99)');
    const actions = [{ seat: 'emperor' as const, action: { type: 'bid', amount: 3 } }];
    expect(() => review({ ...replay, actions })).toThrow('Action 1 (emperor: bid) is refused');
  });
});
