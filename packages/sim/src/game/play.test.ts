import { createBot } from '@arrakis/bots';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { review } from '../replay/review.js';
import { firstDifference, isJsonTwin } from './difference.js';
import { Digest } from './digest.js';
import { playGame } from './play.js';

const config = { rules: 'advanced', factions: ['atreides', 'harkonnen', 'fremen'], modules: [], turns: 4 };
const fixture = { index: 0, seed: 'detectors', config, seats: config.factions.map(() => ({ bot: 0, stream: '' })) };
const random = createBot('random');

/** Plays a game in which `tamper` gets at the live game once, at the first decision of turn 2. */
function playTampered(check, tamper, settings = {}) {
  let game;
  let tampered = false;
  const decide = (view, tools) => {
    const action = createBot('passive').decide(view, tools);
    if (tampered || view.table.turn < 2) return action;
    tampered = true;
    return tamper(game) ?? action;
  };
  const play = { check, maxActions: 5000, botTimeout: 10, ...settings };
  return playGame(fixture, [{ name: 'meddler', bot: { decide } }], play, { onStart: (live) => (game = live) });
}

const playRandom = (check, seed = 'plain') =>
  playGame({ ...fixture, seed }, [{ name: 'random', bot: random }], {
    check,
    maxActions: 20_000,
    botTimeout: 10,
    keepTurns: true,
  });

describe('each detector can fire', () => {
  test('an untouched game sets none off', async () => {
    const { record } = await playTampered('full', () => undefined);
    expect(record.fault).toBeUndefined();
    expect(record.result).not.toBeNull();
  });

  test('an illegal action is rejected, blamed on its bot, and ends the replay', async () => {
    const { record, replay } = await playTampered('off', () => ({ type: 'summon-worm' }));
    expect(record).toMatchObject({ result: null, fault: { kind: 'rejected', bot: 'meddler', step: record.actions } });
    expect(replay().actions.at(-1).action).toEqual({ type: 'summon-worm' });
    expect(review(replay()).fault).toMatchObject({ kind: 'rejected', step: record.actions });
  });

  test.each([
    ['full', NaN],
    ['full', -0],
    ['full', undefined],
    ['full', new Map()],
    ['sample', NaN],
  ])('--check %s names the path of a value that JSON changes: %s', async (check, value) => {
    const { record } = await playTampered(check, (game) => void (game.state.table.config.extra = value));
    expect(record.fault).toMatchObject({ kind: 'drift', path: 'state.table.config.extra' });
  });

  test('a game that plays on differently from its save has drifted, though the save is faithful', async () => {
    const { record } = await playTampered('full', (game) => {
      const apply = game.apply.bind(game);
      game.apply = (seat, action) => {
        const outcome = apply(seat, action);
        return { ...outcome, events: [...outcome.events, { type: 'unsaved' }] };
      };
    });
    expect(record.fault.kind).toBe('drift');
    expect(record.fault.path).toMatch(/^events\[\d+\]$/);
  });

  test.each(['full', 'sample'])('--check %s finds a vanished force', async (check) => {
    const vanish = (game) => {
      const apply = game.apply.bind(game);
      game.apply = (seat, action) => {
        game.apply = apply;
        const outcome = apply(seat, action);
        game.state.table.forces.find(({ count }) => count > 1).count--;
        return outcome;
      };
    };
    const { record } = await playTampered(check, vanish);
    // A twin that is playing along may notice first that the two games differ.
    expect(['invariant', 'drift']).toContain(record.fault.kind);
    expect(record.fault.message).toMatch(/forces/);
  });

  test('a position that has lost a force breaks an invariant', async () => {
    let start;
    await playTampered('off', (game) => void (start = structuredClone(game.state)));
    start.table.forces.find(({ count }) => count > 1).count--;
    const { record } = await playTampered('full', () => undefined, {
      start: { save: JSON.stringify(start), sameDeal: true },
    });
    expect(record.fault).toMatchObject({ kind: 'invariant', step: 0 });
  });

  test('a game in which nobody can act is a stall', async () => {
    const { record } = await playTampered(
      'off',
      (game) => void game.state.hidden.stack.splice(0, game.state.hidden.stack.length - 1),
    );
    expect(record.fault).toMatchObject({ kind: 'stall', message: 'Nobody can act, but the game is not over.' });
  });

  test('a game that reaches the action cap is a stall', async () => {
    const { record } = await playTampered('off', () => undefined, { maxActions: 7 });
    expect(record.fault).toMatchObject({ kind: 'stall', step: 7 });
  });

  test('an exception in the engine is a crash, with its stack, and no bot is blamed', async () => {
    const { record } = await playTampered(
      'off',
      (game) => void game.state.hidden.stack.splice(-1, 0, { step: 'no/such-step', args: {} }),
    );
    expect(record.fault.kind).toBe('crash');
    expect(record.fault.bot).toBeUndefined();
    expect(record.fault.stack.join()).toContain('engine');
  });
});

test('checking a game does not change it', async () => {
  const [off, sample, full] = await Promise.all(['off', 'sample', 'full'].map((check) => playRandom(check)));
  expect(off.record.fault).toBeUndefined();
  expect(sample.record).toEqual(off.record);
  expect(full.record).toEqual(off.record);
});

test('a record agrees with the events of its replay', async () => {
  let battles = 0;
  for (const seed of ['one', 'two', 'three', 'four']) {
    const { record, replay } = await playRandom('off', seed);
    const { entries, game, fault } = review(JSON.parse(JSON.stringify(replay())));
    expect(fault).toBeNull();
    expect(game.result).toEqual(record.result);
    expect(entries.flatMap(({ events }) => events).filter(({ type }) => type === 'battle-resolved')).toHaveLength(
      record.battles,
    );
    expect(record.byTurn.map(({ turn }) => turn)).toEqual(
      Array.from({ length: record.result.turn }, (_, at) => at + 1),
    );
    battles += record.battles;
  }
  expect(battles).toBeGreaterThan(0);
});

test('a bot that always has an optional action cannot hold up the game', async () => {
  let offers = 0;
  const offer = (view) => {
    if (!view.prompt?.optional.includes('bribe')) return null;
    const action = random.offer(view, { random: () => 0 });
    offers += Number(action !== null);
    return action;
  };
  const { record } = await playGame(fixture, [{ name: 'eager', bot: { decide: createBot('passive').decide, offer } }], {
    check: 'off',
    maxActions: 20_000,
    botTimeout: 10,
  });
  expect(record.fault).toBeUndefined();
  expect(offers).toBeGreaterThan(0);
});

test('a JSON twin is just what a trip through JSON gives, of a value that the trip leaves alone', () => {
  const odd = fc.anything({
    maxDepth: 2,
    withDate: true,
    withMap: true,
    withSparseArray: true,
    withNullPrototype: true,
  });
  const property = fc.property(odd, odd, (one, other) => {
    const [live, another] = [{ one }, { one: other }];
    const reread = JSON.parse(JSON.stringify(live));
    const survives = firstDifference(live, reread, '') === null;
    expect(isJsonTwin(live, live)).toBe(survives);
    expect(isJsonTwin(live, reread)).toBe(survives);
    expect(isJsonTwin(live, another)).toBe(survives && firstDifference(live, another, '') === null);
  });
  fc.assert(property, {
    seed: 1,
    numRuns: 1000,
    examples: [
      [-0, -0],
      [NaN, NaN],
      [{}, { a: 1 }],
      [[], {}],
    ],
  });
});

test('two JSON values have a difference, and different digests, exactly when they are not equal', () => {
  const digestOf = (value) => {
    const digest = new Digest();
    digest.add(value);
    return String(digest);
  };
  const json = fc.jsonValue({ maxDepth: 3 }).map((value) => JSON.parse(JSON.stringify(value)));
  const property = fc.property(json, json, (one, other) => {
    expect(firstDifference(one, structuredClone(one), '')).toBeNull();
    expect(firstDifference(one, other, '') === null).toBe(JSON.stringify(one) === JSON.stringify(other));
    expect(digestOf(one) === digestOf(other)).toBe(JSON.stringify(one) === JSON.stringify(other));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(firstDifference({ a: [{ b: 1 }] }, { a: [{ c: 2, b: 1 }] }, 'state')).toEqual({
    path: 'state.a[0].c',
    left: 'missing',
    right: '2',
  });
});
