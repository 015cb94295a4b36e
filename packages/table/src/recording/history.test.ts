import * as engine from '@arrakis/engine';
import { Game, randomStream, RULES_VERSION, view } from '@arrakis/engine';
import { afterEach, expect, test, vi } from 'vitest';
import * as today from '../index.js';
import { DEFAULT_ORDERS } from '../protocol/index.js';
import { FULL_TABLES, plain, someAction } from '../testing/positions.js';
import { filledIn, Recording, replayOf, viewIn } from './index.js';

const CONFIG = { ...FULL_TABLES[0], turns: 2 };
const COMPANY = {
  chairs: Object.fromEntries(
    CONFIG.factions.map((seat) => [seat, { bot: 'none', botPlaying: false, orders: { ...DEFAULT_ORDERS } }]),
  ),
  limits: { paceMs: 0, idleSeconds: 180, windowSeconds: 30, countdownSeconds: 4 },
};
const SURROUNDINGS = { company: COMPANY, roster: {}, now: 0 };

/** People who answer at random. `saw` holds, by the number of actions played, the views at each open decision. */
class People {
  history = [];
  saw = new Map();
  private random = randomStream('people');

  constructor() {
    this.store(today.Sitting.begin(Game.create(CONFIG, 'history'), 'history', false, SURROUNDINGS));
  }

  get replay() {
    return replayOf(this.position.match, CONFIG, plain(this.history), {});
  }

  store({ match, game, shown, moves, kept }) {
    this.position = { match: plain(match), game, shown };
    this.history = [...this.history.slice(0, kept), ...moves];
    const actions = this.history.filter(({ act }) => act).length;
    for (const step of this.saw.keys()) if (step >= actions) this.saw.delete(step);
    if (game.askingInPrivate) return;
    this.saw.set(
      actions,
      CONFIG.factions.map((seat) => ({ ...view(game.state, seat), prompt: null })),
    );
  }

  play(changes = Infinity, { Sitting, nextChore, isKeptFrom, sightOf } = today) {
    for (let made = 0; made < changes && !this.position.game.result; made++) {
      const { position } = this;
      const sitting = new Sitting(position, SURROUNDINGS);
      const playOf = (seat) => sightOf(position, COMPANY.limits, seat).play;
      if (nextChore(position, COMPANY)?.at === 0) sitting.tick();
      else {
        const seat = CONFIG.factions.findLast(
          (each) => !isKeptFrom(position, each) && playOf(each).view.prompt?.required,
        );
        const { view: seen, promptId } = plain(playOf(seat));
        sitting.act(seat, promptId, someAction(seen, this.random));
      }
      this.store(sitting);
    }
    return this;
  }

  /** Goes on to a decision that everyone is shown. */
  playToOpen(changes) {
    for (this.play(changes); this.position.game.askingInPrivate;) this.play(1);
    return this;
  }
}

function expectToShow(recording, saw) {
  const shown = [...saw].filter((_, at) => at % 3 === 0 || at === saw.size - 1);
  expect(shown.length).toBeGreaterThan(20);
  for (const [step, views] of shown) {
    const picture = recording.pictureAt(step);
    expect(
      CONFIG.factions.map((seat) => viewIn(picture, seat)),
      `step ${step}`,
    ).toEqual(views);
  }
}

afterEach(() => {
  vi.doUnmock('@arrakis/engine');
  vi.resetModules();
});

test('a game among people is recorded as they saw it, without the moves that were taken back', () => {
  const people = new People().playToOpen(80);
  const sitting = new today.Sitting(people.position, SURROUNDINGS);
  sitting.rewind(
    people.history,
    people.history.findIndex(({ act }, at) => at > 40 && act && !act.inPrivate),
  );
  people.store(sitting);
  const { replay, history, saw } = people.play();

  expect(history.slice(1).some(({ act }) => act === null)).toBe(true);
  const recording = new Recording(replay);
  expectToShow(recording, saw);
  expect(recording.events).toEqual(new Recording({ ...replay, recording: undefined }).events);
  // The setup, two turns and the undo.
  expect(recording.steps.filter(({ picture }) => picture).length).toBeLessThanOrEqual(4);
});

test('a game that runs across a change of rules is recorded whole, each part as its own rules showed it', async () => {
  const people = new People().playToOpen(60);
  const before = people.history.flatMap(({ events }) => events).length;

  // The new rules word everything otherwise, and have dealt with this game in a way that no list of actions explains.
  vi.resetModules();
  const describeEvent = (event) => `Newly: ${engine.describeEvent(event)}`;
  vi.doMock('@arrakis/engine', () => ({ ...engine, RULES_VERSION: RULES_VERSION + 1, describeEvent }));
  const { table, secrets } = people.position.game.state;
  secrets.atreides.spice += 7;
  table.factions.atreides.spiceAtMost += 7;
  people.saw.delete([...people.saw.keys()].at(-1));
  const { replay, saw } = people.play(Infinity, await import('../index.js'));

  const recording = new (await import('./index.js')).Recording(replay);
  expect(replay.rulesVersion).toBe(RULES_VERSION);
  expectToShow(recording, saw);
  const newly = recording.events.map(({ text }) => text.startsWith('Newly'));
  expect([newly.indexOf(true), newly.lastIndexOf(false)]).toEqual([before, before - 1]);
});

test('moves that were stored without scenes are filled in only while they play as they did', () => {
  const { position, history } = new People().playToOpen(30);
  const { match } = position;
  const bare = history.map(({ scene, ...move }, at) => (at < 20 ? move : { ...move, scene }));
  expect(filledIn(match, CONFIG, bare).filter(({ scene }) => !scene)).toEqual([]);
  expect(filledIn(match, CONFIG, bare).slice(20)).toEqual(history.slice(20));
  expect(filledIn({ ...match, rulesVersion: RULES_VERSION + 1 }, CONFIG, bare)).toEqual(bare);
  expect(filledIn({ ...match, seed: 'other cards' }, CONFIG, bare)).toEqual(bare);
});
