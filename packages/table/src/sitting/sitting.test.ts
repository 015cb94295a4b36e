import { setImmediate as nextRound } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Game, randomStream, save, type FactionId, type GameConfig } from '@arrakis/engine';
import { loadStepwise } from '@arrakis/engine/host';
import { expect, test } from 'vitest';
import { DEFAULT_ORDERS } from '../protocol/index.js';
import type { Roster } from '../roster.js';
import { BASE_TABLE, FULL_TABLES, plain, someAction } from '../testing/positions.js';
import { nextChore } from './chores.js';
import type { Company } from './company.js';
import { matchSchema, type Move, type Position } from './match.js';
import { isKeptFrom, sightOf } from './sight.js';
import { Sitting } from './sitting.js';

const NO_BOTS = {} as Roster;

/** People with the default orders, who answer at random. Yields the position after each change. */
function* playAmongPeople(config: GameConfig, seed: string, history: Move[] = []) {
  const chair = () => ({ bot: 'none', botPlaying: false, orders: { ...DEFAULT_ORDERS } });
  const company: Company = {
    chairs: Object.fromEntries(config.factions.map((seat) => [seat, chair()])),
    limits: { paceMs: 0, idleSeconds: 180, windowSeconds: 30, countdownSeconds: 4 },
  };
  const surroundings = { company, roster: NO_BOTS, now: 0 };
  const random = randomStream(seed);
  let sitting = Sitting.begin(Game.create(config, seed), seed, false, surroundings);
  for (;;) {
    history.push(...sitting.moves);
    const { match, game, shown } = sitting;
    const position: Position = { match, game, shown };
    yield position;
    if (game.result) return;
    sitting = new Sitting(position, surroundings);
    if (nextChore(position, company)?.at === 0) {
      sitting.tick();
      continue;
    }
    const isAsked = (seat: FactionId) => !isKeptFrom(position, seat) && playOf(seat).view.prompt?.required;
    const playOf = (seat: FactionId) => sightOf(position, company.limits, seat).play;
    const seat = config.factions.findLast(isAsked)!;
    const { view, promptId, seen } = plain(playOf(seat));
    sitting.act(seat, promptId, someAction(view, random), seen);
  }
}

test.each([0, 1])('among people nobody is asked unseen about a card, and game %i replays to the same end', (index) => {
  const config = { ...FULL_TABLES[index]!, turns: 4 };
  const history: Move[] = [];
  const unseen = new Set<string>();
  let last!: Position;
  let step = 0;
  for (last of playAmongPeople(config, `people-${index}`, history)) {
    if (isKeptFrom(last, null)) unseen.add(last.game.chance!.decision);
    if (step++ % 25 > 0) continue;
    expect(matchSchema.parse(plain(last.match))).toEqual(last.match);
    expect(loadStepwise(save(last.game.state))).toMatchObject({ ok: true });
  }
  expect([...unseen].filter((decision) => !/^(choam-trade|early-revival|bureaucrat)\//.test(decision))).toEqual([]);

  const again = Game.create(config, `people-${index}`);
  const events = again.takeEvents();
  for (const { seat, action } of history.flatMap(({ act }) => act ?? [])) {
    const outcome = again.apply(seat, action);
    if (!outcome.ok) throw new Error(outcome.error.message);
    events.push(...outcome.events);
  }
  expect(again.state).toEqual(last.game.state);
  expect(history.flatMap((move) => move.events)).toEqual(events);
});

test('a game does not keep the games before it in memory', async () => {
  const positions = playAmongPeople(BASE_TABLE, 'memory');
  const first = new WeakRef(positions.next().value!.game);
  for (let steps = 0; steps < 20; steps++) positions.next();

  await nextRound();
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect([first.deref() === undefined, positions.next().done]).toEqual([true, false]);
});
