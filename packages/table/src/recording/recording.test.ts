import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describeEvent, Game, parseReplay, randomAction, randomStream, RULES_VERSION, view } from '@arrakis/engine';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { FULL_TABLES, plain } from '../testing/positions.js';
import { packRecording, playAgain, Recording, viewIn } from './index.js';
import { Recorder } from './recorder.js';

/** A random game of two turns. `look` sees it after the setup and after each action. */
function randomGame(table, look = (_game, _events) => undefined) {
  const config = { ...table, turns: 2 };
  const game = Game.create(config, 'recorded');
  const random = randomStream('recorded');
  const actions = [];
  look(game, game.takeEvents());
  for (let [seat] = game.asked; seat; [seat] = game.asked) {
    const action = plain(randomAction(game.view(seat), random));
    actions.push({ seat, action });
    look(game, game.apply(seat, action).events);
  }
  return { format: 1, rulesVersion: RULES_VERSION, config, seed: 'recorded', actions };
}

const withRecording = (replay, moves = playAgain(replay).moves) => ({
  ...replay,
  recording: packRecording(replay, moves),
});

/** This package as it would be in a release whose rules share nothing with today's. */
async function underLaterRules() {
  const gone = () => {
    throw new Error('The old rules are gone');
  };
  vi.resetModules();
  vi.doMock('@arrakis/engine', () => ({ RULES_VERSION: RULES_VERSION + 1, Game: gone, describeEvent: gone }));
  return import('./index.js');
}
afterEach(() => {
  vi.doUnmock('@arrakis/engine');
  vi.resetModules();
});

test.each(FULL_TABLES)(
  'under later rules a recording shows what each seat saw and was asked (table %#)',
  async (table) => {
    const eyes = [...table.factions, 'spectator'];
    const saw = [];
    const replay = randomGame(table, (game, events) => {
      const sampled = saw.length % 7 === 0 || game.result;
      saw.push({
        events: events.map((event) => ({ ...event, text: describeEvent(event) })),
        views: sampled && eyes.map((seat) => ({ ...view(game.state, seat), prompt: null })),
        titles: game.asked.map((seat) => game.view(seat).prompt.title),
      });
    });
    const file = JSON.stringify(withRecording(replay));

    const later = await underLaterRules();
    expect(() => new later.Recording(replay)).toThrow(/older rules \(version \d+\).*arrakis record/);
    const recording = new later.Recording(parseReplay(file).replay);
    expect(recording.steps.map(({ events }) => events)).toEqual(saw.map(({ events }) => events));
    for (const [step, { views, titles }] of saw.entries()) {
      if (!views) continue;
      const picture = recording.pictureAt(step);
      expect(eyes.map((seat) => later.viewIn(picture, seat))).toEqual(views);
      expect(picture.asked.map(({ title }) => title)).toEqual(titles);
    }
    expect(Object.keys(recording.standings)).toHaveLength(saw.at(-1).views[0].table.turn + 1);
  },
);

describe('a recording', () => {
  const table = { rules: 'advanced', factions: ['atreides', 'guild', 'harkonnen'], modules: [] };
  const replay = randomGame(table);
  const { moves } = playAgain(replay);
  function upTo(length) {
    const game = Game.create(replay.config, replay.seed);
    for (const { seat, action } of replay.actions.slice(0, length)) game.apply(seat, action);
    const recorder = new Recorder();
    recorder.record(game, []);
    return { game, mark: recorder.markWith(JSON.stringify(game.state)) };
  }
  const middle = moves.findIndex(
    (_, at) => at > 20 && [at, at + 1].every((each) => JSON.parse(moves[each].scene).patch),
  );

  function sceneAfter(length, mark, change = (_state) => undefined) {
    const { game } = upTo(length);
    change(game.state);
    const recorder = new Recorder(game, mark);
    const { seat, action } = replay.actions[length];
    return recorder.record(game, game.apply(seat, action).events);
  }

  const late = moves.map(({ events, scene }, at) => (at <= middle ? { events } : { events, scene }));
  late[middle + 1].scene = sceneAfter(middle, undefined);

  test('goes on after a restart as if it had never stopped', () => {
    expect(sceneAfter(middle, upTo(middle).mark)).toEqual(moves[middle + 1].scene);
  });

  test('takes a whole picture when its game is no longer as last recorded', () => {
    expect(sceneAfter(middle, undefined)).toContain('"picture":');
    expect(sceneAfter(middle, upTo(middle + 9).mark)).toContain('"picture":');
    expect(sceneAfter(middle, upTo(middle).mark, ({ table }) => (table.migrated = true))).toContain('"picture":');
  });

  test('that began in mid-game has the whole chronicle, and pictures from there on', () => {
    const [partial, whole] = [new Recording(withRecording(replay, late)), new Recording(replay)];
    expect(partial.events).toEqual(whole.events);
    expect(partial.stops[0].actions).toBe(middle + 1);
    expect(partial.pictureAt(middle)).toBeNull();
    expect(partial.pictureAt(middle + 5)).toEqual(whole.pictureAt(middle + 5));
    expect(packRecording(replay, late.slice(0, middle))).toBeUndefined();
  });

  test('gives way to the actions, if those have been edited and still play', () => {
    const shortened = { ...withRecording(replay), actions: replay.actions.slice(0, 9) };
    expect(new Recording(shortened).steps).toHaveLength(10);
    expect(new Recording(parseReplay(JSON.stringify(withRecording(replay, late))).replay).pictureAt(0)).toBeNull();
  });

  test('opens every shield only to all eyes', () => {
    const picture = new Recording(replay).pictureAt(middle);
    expect(viewIn(picture, 'all').shared.opened).toEqual(upTo(middle).game.state.secrets);
    expect(viewIn(picture, 'guild').shared.opened).toBeNull();
  });

  test('of a whole game is smaller than five saves', () => {
    expect(packRecording(replay, moves).data.length).toBeLessThan(5 * JSON.stringify(upTo(middle).game.state).length);
  });

  const holding = (contents) => ({ format: 1, data: gzipSync(contents).toString('base64') });
  const patched = (patch) =>
    packRecording(replay, moves.with(middle, { events: [], scene: JSON.stringify({ sentences: [], patch }) }));
  const whole = packRecording(replay, moves);
  test.each([
    ['of a later format', () => ({ ...whole, format: 2 }), /has format 2, and this version reads format 1/],
    ['that is cut short', () => ({ ...whole, data: whole.data.slice(0, 2000) }), /damaged/],
    ['that is no base64', () => ({ ...whole, data: '<html>' }), /damaged/],
    ['of another shape', () => holding('{"game":"","steps":[{}],"fault":null}'), /damaged \(steps.0.events/],
    ['of another game', () => packRecording(replay, moves.slice(0, 9)), /shows 8 actions, and the replay lists/],
    ['whose patch does not fit', () => patched([{ op: 'add', path: '/no/such/place', value: 1 }]), /damaged/],
    ['that patches a prototype', () => patched([{ op: 'add', path: '/__proto__/x', value: 1 }]), /damaged/],
    ['that unpacks to too much', () => holding(Buffer.alloc(70e6, ' ')), /unpacks to over 64 MB/],
  ])('%s is refused with the cause', (_, recording, cause) => {
    expect(() => new Recording({ ...replay, recording: recording() })).toThrow(cause);
  });
});

test('a recording of format 1 opens under any rules, and ends as its game did', async () => {
  const text = readFileSync(new URL('fixtures/recording-1.json', import.meta.url), 'utf8');
  const recording = new (await underLaterRules()).Recording(parseReplay(text).replay);
  expect(recording.pictureAt(397).table.result).toEqual({ winners: ['ecaz'], turn: 3, kind: 'strongholds' });
  expect(recording.events.at(-1).text).toBe('Ecaz won on turn 3, by holding enough strongholds.');
});

test.each(FULL_TABLES)('a replay with no recording reads just as it does with one (table %#)', (table) => {
  const replay = randomGame(table);
  const [played, recorded] = [new Recording(replay), new Recording(withRecording(replay))];
  for (const part of ['stops', 'events', 'standings', 'fault']) expect(played[part]).toEqual(recorded[part]);
  for (const { actions } of played.stops) expect(played.pictureAt(actions)).toEqual(recorded.pictureAt(actions));
});
