import { createBot } from '@arrakis/bots';
import {
  Game,
  randomAction,
  randomStream,
  scenario,
  type Action,
  type FactionId,
  type GameState,
} from '@arrakis/engine';
import { cloneState } from '@arrakis/engine/host';
import { eventsFor, toolsFor } from '@arrakis/table';
import { DEFAULT_ORDERS, type Orders } from '@arrakis/table/protocol';
import { FULL_TABLES, PASS, plain, viewOf } from '@arrakis/table/testing';
import { describe, expect, test } from 'vitest';
import { codeOf, type Player } from '../testing/player.js';
import { scratchDatabase, seedRoom, serve, storedMoves, tableAt, withStore } from '../testing/site.js';

const ASK_ALWAYS: Orders = { ...DEFAULT_ORDERS, openWindows: 'ask', karamaWindows: 'ask', claimCharity: false };
const passive = createBot('passive');

/** What one seat is shown up to the next open decision if the people pass, and whom the engine asks on the way. */
function outcomeOf(state: GameState, seat: FactionId, action: Action, people: FactionId[]) {
  const game = new Game(cloneState(state));
  const moves = [game.apply(seat, action)];
  const asked: FactionId[] = [];
  while (game.askingInPrivate) {
    const next = game.asked[0]!;
    const answer = people.includes(next) ? PASS : passive.decide(game.view(next), toolsFor(game, next, 'any'));
    if (answer.type !== 'pass') return null;
    asked.push(next);
    moves.push(game.apply(next, answer));
    if (!moves.at(-1)!.ok) return null;
  }
  const events = eventsFor(
    seat,
    moves.map((move) => ({ events: move.ok ? move.events : [] })),
  );
  return { shown: JSON.stringify([events, viewOf(game, seat)]), others: asked.filter((each) => each !== seat) };
}

/** Pairs of positions that one seat cannot tell apart, before or after its action, in which others are asked apart. */
function* twins(index: number) {
  const game = Game.create({ ...FULL_TABLES[index]!, turns: 6 }, `twins-${index}`, { events: false });
  const random = randomStream(`twins-${index}`);
  const taken = new Map<string, number>();
  for (let step = 0; !game.result; step++) {
    const seat = game.asked[0]!;
    const { kind, decision } = game.view(seat).prompt!;
    const action = plain(randomAction(game.view(seat), random)!);
    if (kind === 'open' && (taken.get(decision!) ?? 0) < 2) {
      const people = [seat, ...game.state.table.order.filter((other) => other !== seat && random() < 0.6)];
      const states = [plain(game.state), game.sampleWorld(seat, `twin-${step}`).state];
      const [one, other] = states.map((state) => outcomeOf(state, seat, action, people));
      if (one && one.shown === other?.shown && one.others.join() !== other.others.join()) {
        taken.set(decision!, (taken.get(decision!) ?? 0) + 1);
        yield { states, seat, action, people, asked: [...one.others, ...other.others] };
      }
    }
    game.apply(seat, action);
  }
}

const withoutTimes = (frame: string) => frame.replace(/"(since|idleAt|passesAt|closesAt)":\d+|"id":"[\d-]+"/g, '');

test.each([0, 1])(
  'the frames that a socket receives do not depend on another seat’s cards, at table %i',
  async (index) => {
    const database = scratchDatabase();
    const site = await serve({ database });
    const seen = { twins: 0, people: 0, bots: 0, keyMoments: 0 };
    for (const { states, seat, action, people, asked } of twins(index)) {
      const orders = seen.twins++ % 2 ? ASK_ALWAYS : { ...DEFAULT_ORDERS, claimCharity: false };
      const received = [];
      for (const state of states) {
        const seeded = await seedRoom(database, state, {
          people,
          orders,
          bot: 'passive',
          settings: { paceMs: 10_000 },
        });
        const players = await site.seat(seeded);
        const readers = [players[seat], await site.connect({ room: seeded.room })];
        const everyone = [...Object.values(players), readers[1]!];
        const drained = () => Promise.all(everyone.map((player) => player.drained()));
        await drained();
        for (const { frames } of readers) frames.length = 0;

        await Promise.all([players[seat].act(action), players[seat].send({ type: 'orders', orders: {} })]);
        for (await drained(); players[seat].play.keyMoment; await drained()) {
          const next = people.find((each) => players[each].play.passesAt !== null)!;
          expect(await players[next].act(PASS)).toEqual({ ok: true });
          seen.keyMoments++;
        }
        received.push(readers.map(({ frames }) => frames.map(withoutTimes)));
        for (const player of everyone) player.close();
      }
      expect(received[0], JSON.stringify(action)).toEqual(received[1]);
      if (asked.some((each) => people.includes(each))) seen.people++;
      if (asked.some((each) => !people.includes(each))) seen.bots++;
    }
    for (const count of Object.values(seen)) expect(count, JSON.stringify(seen)).toBeGreaterThan(3);
  },
);

describe('Weather Control’s chance', () => {
  const PEOPLE = ['atreides', 'emperor', 'harkonnen'] as const;
  const control = { type: 'weather-control', distance: 0 };

  /** The Harkonnen hold the card, the Atreides another, and the Emperor none. The storm dials are in. */
  async function atTheChance(seating: Parameters<typeof tableAt>[1] = {}) {
    const start = scenario({
      factions: [...PEOPLE],
      dialers: ['atreides', 'emperor'],
      hands: { harkonnen: ['weather-control'], atreides: ['shield'] },
    });
    const table = await tableAt(start, { orders: DEFAULT_ORDERS, ...seating });
    const everyone = PEOPLE.map((seat) => table.players[seat]);
    const drained = () => Promise.all(everyone.map((player) => player.drained()));
    await table.players.atreides.act();
    const lastDial = table.players.emperor.act();
    await table.players.harkonnen.until(({ play }) => play!.view.prompt?.decision === 'weather-control/window');
    await drained();
    return { ...table, ...table.players, lastDial, drained };
  }
  const wait = (player: Player) => player.send({ type: 'wait', promptId: player.play.promptId });

  test.each([
    ['are stored as one change', PASS, ['ok', 'ok']],
    ['each get their own reply if one is refused', control, ['not-available', 'ok']],
  ])('answers that come together %s', async (_, action, codes) => {
    const { atreides, harkonnen, database, room } = await atTheChance();
    const version = () => withStore(database, async (store) => (await store.read(room))!.version);
    const before = await version();
    const replies = await Promise.all([atreides.act(action), harkonnen.act(control)]);
    expect([replies.map(codeOf), (await version()) - before]).toEqual([codes, 1]);
  });

  test('is put at once to everyone who has a card in hand, and ends when they have all answered', async () => {
    const { atreides, emperor, harkonnen, lastDial, drained } = await atTheChance();
    expect(await lastDial).toEqual({ ok: true });
    expect(atreides.play.view.prompt).toMatchObject({ required: true, title: harkonnen.play.view.prompt!.title });
    expect(atreides.play.passesAt).toBe(harkonnen.play.passesAt);
    expect(emperor.play).toMatchObject({
      passesAt: null,
      keyMoment: { waiting: [] },
      view: { prompt: { required: false } },
    });
    expect(codeOf(await atreides.act(control))).toBe('not-available');
    expect(codeOf(await harkonnen.act({ ...control, distance: 11 }))).toBe('out-of-range');
    expect(codeOf(await emperor.act(PASS))).toBe('not-asked');
    expect(await atreides.send({ type: 'hint' })).toMatchObject({ hint: { action: PASS } });

    emperor.frames.length = 0;
    await harkonnen.act(control);
    await drained();
    expect(emperor.frames).toEqual([]);
    await atreides.act(PASS);
    await drained();
    expect(emperor.state.events.map(({ type }) => type)).toContain('weather-controlled');
  });

  test('passes by itself, but for a seat that presses Wait, with the card or without', async () => {
    const { atreides, emperor, harkonnen, database, room } = await atTheChance();
    expect(await wait(atreides)).toEqual({ ok: true });
    expect(codeOf(await wait(emperor))).toBe('not-asked');
    await emperor.until(({ play }) => play!.keyMoment!.waiting.includes('atreides'));
    await atreides.must({ type: 'configure', settings: { countdownSeconds: 1 } });
    await harkonnen.until(({ play }) => play!.passesAt === null);
    expect(atreides.play.view.prompt).toMatchObject({ decision: 'weather-control/window' });
    await atreides.act(PASS);
    const acts = (await storedMoves(database, room)).flatMap(({ act }) => act ?? []);
    expect(acts.slice(2, 3)).toMatchObject([{ seat: 'harkonnen', action: PASS, by: 'time-limit' }]);
  });

  test('with limits of a day, goes on once the host lowers them', async () => {
    const day = 86_400;
    const { atreides, harkonnen } = await atTheChance({ settings: { windowSeconds: day, idleSeconds: day } });
    const { turn, storm } = atreides.play.view.table;
    await wait(harkonnen);
    harkonnen.close();
    await atreides.act(PASS);
    await atreides.must({ type: 'configure', settings: { windowSeconds: 1, idleSeconds: 1 } });
    await atreides.until(({ play }) => play!.view.table.storm !== storm);
    expect(atreides.play.view.table.turn).toBe(turn);
  });

  test('with limits of a day, goes on when it is the host who has left', async () => {
    const day = 86_400;
    const { site, database, room, secrets, atreides } = await atTheChance({
      settings: { windowSeconds: day, idleSeconds: day },
    });
    const { storm } = atreides.play.view.table;
    await site.stop();
    const restarted = await serve({ database, limits: { hostClaimSeconds: 0 } });
    const harkonnen = await restarted.connect({ room, secret: secrets.harkonnen });
    await harkonnen.act(PASS);
    const lower = { type: 'configure', settings: { windowSeconds: 1, idleSeconds: 1 } } as const;
    await harkonnen.must({ type: 'claim-host' });
    expect(codeOf(await harkonnen.send(lower))).toBe('not-the-host');
    await harkonnen.must({ type: 'claim-host' });
    await harkonnen.must(lower);
    await harkonnen.until(({ play }) => play!.view.table.storm !== storm);
    expect(harkonnen.state.chat.map(({ text }) => text)).toContain('is now the host.');
  });

  test('outlives a restart, with the answers given so far', async () => {
    const { site, database, room, secrets, harkonnen } = await atTheChance();
    await harkonnen.act(control);
    await site.stop();
    const { atreides } = await (await serve({ database })).seat({ room, secrets });
    await atreides.act(PASS);
    expect(atreides.state.events.map(({ type }) => type)).toContain('weather-controlled');
  });

  test('is put only to its holder if the players have asked for that', async () => {
    const { atreides, harkonnen, lastDial } = await atTheChance({ orders: { ...DEFAULT_ORDERS, onlyWhenAble: true } });
    expect(atreides.play).toMatchObject({ keyMoment: null, passesAt: null });
    await harkonnen.act(PASS);
    expect(await lastDial).toEqual({ ok: true });
  });
});
