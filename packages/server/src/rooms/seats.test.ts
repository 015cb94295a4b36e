import { BOT_NAMES } from '@arrakis/bots';
import { Game, randomStream, scenario } from '@arrakis/engine';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../testing/player.js';
import { after, askedTo, BASE_TABLE, beforeWindow, findPosition, PASS, someAction } from '@arrakis/table/testing';
import { storedMoves, tableAt } from '../testing/site.js';

const bidding = () =>
  findPosition((game) => game.state.table.auction?.passed.length === 0 && askedTo(game, 'bidding/bid'));
const actsIn = async (database: string, room: string) =>
  (await storedMoves(database, room)).flatMap(({ act }) => act ?? []);

describe('acting', () => {
  test('a seat acts only for itself, only when asked, and only on the prompt it was shown', async () => {
    const { state, found: seat } = bidding();
    const { players, site, room, database } = await tableAt(state);
    const other = players[state.table.order.find((each) => each !== seat)!];
    const spectator = await site.connect(await site.join(room, 'Irulan'));
    expect(codeOf(await other.act(PASS))).toBe('not-asked');
    expect(codeOf(await other.act({ type: 'pass', seat }))).toBe('not-asked');
    expect(codeOf(await spectator.act(PASS))).toBe('no-seat');
    expect(await players[seat].act({ type: 'bid', amount: 900 })).toMatchObject({
      ok: false,
      error: { message: expect.any(String) },
    });
    const { promptId } = players[seat].play;
    expect(codeOf(await players[seat].send({ type: 'act', promptId: promptId - 1, action: PASS }))).toBe(
      'stale-prompt',
    );
    expect(await actsIn(database, room)).toEqual([]);
  });

  test('one sealed answer leaves the others’ prompts fresh, and the table sees who is still awaited', async () => {
    const { state, found: seats } = findPosition(
      (game) => !game.askingInPrivate && game.asked.length > 2 && [...game.asked],
    );
    const { players } = await tableAt(state);
    const second = players[seats[1]!];
    const { promptId } = second.play;
    await players[seats[0]!].act();
    await second.until(({ play }) => play!.waitingFor.length < seats.length);
    expect(second.play.waitingFor.map(({ faction }) => faction).sort()).toEqual(seats.slice(1).sort());
    expect(await second.send({ type: 'act', promptId, action: someAction(second.play.view) })).toEqual({ ok: true });
  });

  test('a hint is a legal answer, for the asked seat alone', async () => {
    const { state, found: seat } = bidding();
    const { players } = await tableAt(state);
    const reply = await players[seat].send({ type: 'hint' });
    expect(reply.ok && new Game(structuredClone(state)).apply(seat, reply.hint!.action).ok).toBe(true);
    expect(codeOf(await players[state.table.order.find((each) => each !== seat)!].send({ type: 'hint' }))).toBe(
      'not-asked',
    );
  });
});

describe('bots', () => {
  test.each([...BOT_NAMES])('the %s bot answers from the worker pool', async (bot) => {
    const { state, found: seat } = bidding();
    const { players, site, database, room } = await tableAt(state);
    await players[seat].must({ type: 'hand-over', bot });
    await expect
      .poll(() => actsIn(database, room), { timeout: 60_000 })
      .toContainEqual(expect.objectContaining({ seat, by: 'bot' }));
    expect(site.log()).not.toContain('"level":50');
  });

  test('hard and brutal play from the Movement phase to the end of a game with a person', async () => {
    const start = scenario({
      rules: 'advanced',
      factions: ['emperor', 'harkonnen', 'atreides'],
      turns: 2,
      phase: 'movement',
      forces: { emperor: { arrakeen: 8 }, harkonnen: { arrakeen: 8 }, atreides: { carthag: 5 } },
    });
    const { players, site, database, room } = await tableAt(start, { people: ['emperor', 'atreides'], bot: 'brutal' });
    await players.emperor.must({ type: 'hand-over', bot: 'hard' });
    players.atreides.autoplay(randomStream('atreides'), () => undefined);
    await players.atreides.until(({ room }) => room!.status === 'finished');
    const byBots = (await actsIn(database, room)).filter(({ by }) => by === 'bot');
    expect(new Set(byBots.map(({ seat }) => seat))).toEqual(new Set(['emperor', 'harkonnen']));
    expect(site.log()).not.toContain('"level":50');
  });

  test('a person with the default orders finishes a game against bots, and is never stuck', async () => {
    const start = Game.create({ ...BASE_TABLE, turns: 2 }, 'against bots').state;
    const { players, site } = await tableAt(start, {
      people: ['fremen'],
      orders: { openWindows: 'key-moments', karamaWindows: 'key-moments', claimCharity: true },
    });
    const { fremen } = players;
    const answer = (): void =>
      void (fremen.play.view.prompt?.required && fremen.act(someAction(fremen.play.view, random)));
    const random = randomStream('fremen');
    fremen.subscribe(answer);
    answer();
    await fremen.until(({ room }) => room!.status === 'finished');
    expect(fremen.play.view.table.result).not.toBeNull();
    expect(site.log()).not.toContain('"level":50');
  });

  test('a bot waits for the pace, and its seat can be taken back before it acts', async () => {
    const { state, found: seat } = bidding();
    const { players, database, room } = await tableAt(state, { settings: { paceMs: 10_000 } });
    await players[seat].must({ type: 'hand-over' });
    expect(codeOf(await players[seat].act(PASS))).toBe('bot-playing');
    await players[seat].must({ type: 'take-back' });
    expect(await players[seat].act(PASS)).toEqual({ ok: true });
    expect(await actsIn(database, room)).toMatchObject([{ seat, by: 'person' }]);
  });

  test('a seat can be handed over in the middle of a hidden window', async () => {
    const { state, found } = beforeWindow();
    const { players, database, room } = await tableAt(state);
    const reply = players[found.actor].act(found.action);
    await players[found.holder].until(({ play }) => play!.view.prompt?.kind === 'window');
    await players[found.holder].must({ type: 'hand-over' });
    expect(await reply).toEqual({ ok: true });
    expect((await actsIn(database, room))[1]).toMatchObject({ seat: found.holder, by: 'bot', inPrivate: true });
  });
});

describe('an absent player', () => {
  test('can be replaced only when awaited, and only after the idle time', async () => {
    const { state, found: seat } = bidding();
    const other = state.table.order.find((each) => each !== seat)!;
    const replaceAt = async (table: typeof players, faction = seat) =>
      codeOf(await table[other].send({ type: 'replace-idle', faction }));
    const patient = (await tableAt(state)).players;
    expect(await replaceAt(patient)).toBe('not-idle');
    expect(await replaceAt(patient, other)).toBe('not-awaited');
    const { players, database, room } = await tableAt(state, { settings: { idleSeconds: 1 } });
    const replace = () => replaceAt(players);
    await expect.poll(replace, { timeout: 60_000, interval: 200 }).toBe('ok');
    await expect
      .poll(() => actsIn(database, room), { timeout: 60_000 })
      .toContainEqual(expect.objectContaining({ seat, by: 'bot' }));
    expect(players[other].state.chat.at(-1)).toMatchObject({
      channel: 'notice',
      text: expect.stringContaining('idle'),
    });
  });

  test('passes in a hidden window, keeps the seat, and is never named', async () => {
    const { state, found } = beforeWindow();
    const { players, database, room } = await tableAt(state, { settings: { windowSeconds: 1 } });
    const actor = players[found.actor];
    await actor.drained();
    actor.frames.length = 0;
    expect(await actor.act(found.action)).toEqual({ ok: true });
    expect((await actsIn(database, room))[1]).toMatchObject({ seat: found.holder, by: 'time-limit', action: PASS });
    const { asked } = after(after(new Game(state), found.actor, found.action), found.holder, PASS);
    expect(actor.parsedFrames).toMatchObject([{ type: 'update' }, { type: 'reply' }]);
    expect(actor.play.waitingFor).toMatchObject(asked.map((faction) => ({ faction })));
    expect(Object.keys(actor.parsedFrames[0]!)).not.toContain('room');
  });

  test('who is the only player is not waited for without end by a host who has no seat', async () => {
    const { state, found } = beforeWindow();
    const inWindow = after(new Game(state), found.actor, found.action).state;
    const { players } = await tableAt(inWindow, { people: [found.holder], seatlessHost: true });
    expect(players[found.holder].play.passesAt).toBeGreaterThan(Date.now());
  });

  test('is not hurried when nobody else is waiting', async () => {
    const { state, found } = beforeWindow();
    const inWindow = after(new Game(state), found.actor, found.action).state;
    expect((await tableAt(inWindow)).players[found.holder].play.passesAt).toBeGreaterThan(Date.now());
    expect((await tableAt(inWindow, { people: [found.holder] })).players[found.holder].play.passesAt).toBeNull();
  });
});

test('a bid ceiling is run by the server, is told to nobody else, and ends with the phase', async () => {
  const { state, found: seat } = bidding();
  const { players, site, room, database } = await tableAt(state, {
    people: [seat],
    orders: { openWindows: 'pass', karamaWindows: 'pass' },
  });
  const spectator = await site.connect({ room });
  await players[seat].must({ type: 'orders', orders: { bidCeiling: 0 } });
  await players[seat].until(({ you }) => you!.orders.bidCeiling === null);
  expect(players[seat].play.view.table.phase).not.toBe('bidding');
  expect(await actsIn(database, room)).toContainEqual(
    expect.objectContaining({ seat, by: 'orders', action: PASS, inPrivate: false }),
  );
  expect(spectator.frames.join()).not.toContain('bidCeiling');
});
