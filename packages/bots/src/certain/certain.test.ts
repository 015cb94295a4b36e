import {
  countForces,
  presence,
  view,
  type Action,
  type FactionId,
  type Game,
  type ScenarioDescription,
} from '@arrakis/engine';
import { describe, expect, test } from 'vitest';
import { createBot } from '../index.js';
import { mustApply, positionAt, toolsFor } from '../testing/play.js';
import { guarded, surest } from './index.js';

const PASS = { type: 'pass' };
const guard = (game: Game, seat: FactionId, proposed: Action) =>
  surest(view(game.state, seat) as never, toolsFor(game, seat, 'seed'), proposed);

describe('a battle', () => {
  // The Emperor's best is 7 forces and Hasimir Fenring (6), and its unseen card may kill the Guild's leader.
  const forTheGame: ScenarioDescription = {
    factions: ['guild', 'emperor', 'fremen'],
    phase: 'battle',
    forces: { guild: { arrakeen: 15, carthag: 1, 'tueks-sietch': 1 }, emperor: { arrakeen: 7 } },
    hands: { emperor: ['baliset'] },
  };
  const timid = { type: 'plan', leader: 'staban-tuek', dial: 6 };

  test('the Guild dials 14 to win the game, and its hint says why', () => {
    const game = positionAt(forTheGame, 'guild', 'plan/plan');
    expect(guard(game, 'guild', timid)).toMatchObject({ dial: 14 });
    const hints = createBot('hard').explain!(game.view('guild'), toolsFor(game, 'guild', 'seed'));
    expect(hints[0]!.reason).toBe('This wins the game whatever they play, barring a traitor');
    expect(hints[0]!.action.dial).toBeGreaterThanOrEqual(13);
  });

  test('a plan stands where none is sure', () => {
    const forces = { ...forTheGame.forces, emperor: { arrakeen: 9 } };
    expect(guard(positionAt({ ...forTheGame, forces }, 'guild', 'plan/plan'), 'guild', timid)).toBe(timid);
  });

  test('Prescience is told a dial that leaves the sure win open', () => {
    const forces = { guild: forTheGame.forces!.guild, atreides: { arrakeen: 7 } };
    const table = {
      ...forTheGame,
      factions: ['guild', 'atreides', 'fremen'],
      forces,
      hands: { atreides: ['baliset'] },
    };
    const game = positionAt(table as ScenarioDescription, 'atreides', 'atreides-prescience/ask');
    mustApply(game, 'atreides', { type: 'prescience', element: 'dial' });
    expect(guard(game, 'guild', { type: 'answer-dial', answer: 6 })).toEqual({ type: 'answer-dial', answer: 14 });
  });

  test('16 Fremen dial just enough against a single force', () => {
    const forces = { fremen: { arrakeen: 16 }, emperor: { arrakeen: 1 } };
    const game = positionAt({ ...forTheGame, forces }, 'fremen', 'plan/plan');
    expect(guard(game, 'fremen', { type: 'plan', leader: 'stilgar', dial: 0 })).toMatchObject({ dial: 8 });
  });

  test('the Bene Gesserit may lose to the faction that they foretold', () => {
    const table = (turn: number): ScenarioDescription => ({
      factions: ['bene-gesserit', 'emperor', 'fremen'],
      phase: 'battle',
      forces: { 'bene-gesserit': { arrakeen: 16 }, emperor: { arrakeen: 2, carthag: 1, 'tueks-sietch': 1 } },
      pieces: { prediction: { faction: 'emperor', turn } },
    });
    const yielding = { type: 'plan', leader: 'alia', dial: 0 };
    const answerIf = (turn: number) =>
      guard(positionAt(table(turn), 'bene-gesserit', 'plan/plan'), 'bene-gesserit', yielding);
    expect(answerIf(2)).toBe(yielding);
    expect(answerIf(3).dial).toBeGreaterThan(0);
  });
});

describe('a go', () => {
  const nearVictory: ScenarioDescription = {
    factions: ['atreides', 'harkonnen', 'emperor'],
    phase: 'movement',
    forces: { atreides: { 'tueks-sietch': 9, 'sietch-tabr': 9, arrakeen: 1 } },
  };

  test('the last to move raids the weakest stronghold of a leader, and those before it need not', () => {
    const last = positionAt(nearVictory, 'emperor', 'shipment/ship');
    mustApply(last, 'emperor', guard(last, 'emperor', PASS));
    mustApply(last, 'emperor', guard(last, 'emperor', PASS));
    // Enough to beat the Atreides' best leader, of 5, even with its own killed.
    expect(countForces(presence(last.state.table, 'arrakeen', 'emperor'))).toBeGreaterThan(5);
    expect(guard(positionAt(nearVictory, 'harkonnen', 'shipment/ship'), 'harkonnen', PASS)).toBe(PASS);
  });

  test('on the first turn even the first to move leaves no easy victory open', () => {
    const forces = { atreides: { arrakeen: 10 }, harkonnen: { carthag: 10, 'tueks-sietch': 4 } };
    const onTurn = (turn: number) => {
      const table = { factions: ['atreides', 'harkonnen', 'choam'], phase: 'movement', turn, forces } as const;
      return guard(positionAt(table, 'atreides', 'shipment/ship'), 'atreides', PASS);
    };
    expect(onTurn(1).type).toBe('ship');
    expect(onTurn(2)).toBe(PASS);
  });

  test('no win is called sure that needs one leader in two battles', () => {
    // Only Staban Tuek (5) beats four forces, once his weapon has killed their leader.
    const hintWith = (third: string, closed: Record<string, number>) => {
      const forces = {
        emperor: { arrakeen: 4, carthag: 4 },
        guild: { arrakeen: 1, 'tueks-sietch': 1, [third]: 1 },
        fremen: closed,
      };
      const table = {
        factions: ['fremen', 'emperor', 'guild'],
        phase: 'movement',
        forces,
        hands: { guild: ['chaumas'] },
      };
      const game = positionAt(table as ScenarioDescription, 'guild', 'move/move');
      const idle = guarded({ decide: () => PASS, explain: () => [{ action: PASS, score: 0, reason: 'Stay' }] });
      return idle.explain!(game.view('guild'), toolsFor(game, 'guild', 'seed'))[0]!.reason;
    };
    expect(hintWith('habbanya-sietch', { 'sietch-tabr': 9 })).toContain('wins the game');
    expect(hintWith('carthag', { 'sietch-tabr': 9, 'habbanya-sietch': 9 })).toBe('Stay');
  });

  test('Ecaz joins its ally in a third stronghold', () => {
    const forces = {
      ecaz: { 'sietch-tabr': 2, 'tueks-sietch': 2 },
      emperor: { 'sietch-tabr': 3, 'tueks-sietch': 3, 'habbanya-sietch': 3 },
      harkonnen: { arrakeen: 10, carthag: 10 },
    };
    const table = {
      factions: ['harkonnen', 'emperor', 'ecaz'],
      phase: 'movement',
      alliances: [['ecaz', 'emperor']],
      forces,
    };
    const game = positionAt(table as ScenarioDescription, 'ecaz', 'shipment/ship');
    expect(guard(game, 'ecaz', PASS)).toMatchObject({ type: 'ship', to: 'habbanya-sietch:17' });
  });
});

test('a guarded bot keeps its interests, which a copy with other policies does not inherit', () => {
  const medium = createBot('medium');
  expect(guarded(medium).interests).toBe(medium.interests);
  expect({ ...guarded(medium) }).not.toHaveProperty('interests');
});
