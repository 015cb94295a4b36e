import {
  FACTION_IDS,
  Game,
  MODULE_IDS,
  parseReplay,
  randomStream,
  type Action,
  type FactionId,
  type GameConfig,
  type GameEvent,
} from '@arrakis/engine';
import { expect, test } from 'vitest';
import { paths, playSchema, serverFrameSchema, type Credentials } from '@arrakis/table/protocol';
import { hashOf } from '../secrets.js';
import { codeOf, type Player } from '../testing/player.js';
import { after, beforeWindow, FULL_TABLES, PASS, someAction, viewOf } from '@arrakis/table/testing';
import { ALWAYS_ASK, serve, tableAt, type Site } from '../testing/site.js';

type Reader = FactionId | 'spectator';
const SEED = 'the-seed-of-this-game';

/** A second copy of the game, played beside the server's, which says what each reader may know by now. */
class Oracle {
  game: Game;
  readonly acts: { seat: FactionId; action: Action }[] = [];
  private readonly events: GameEvent[];
  /** The view each reader may have been shown last, and how many events had happened by then. */
  readonly shown = new Map<Reader, { view: string; events: number }>();

  constructor(private readonly config: GameConfig) {
    this.game = Game.create(config, SEED, { stepwise: true });
    this.events = this.game.takeEvents();
    this.goOn();
    this.show([...config.factions, 'spectator']);
  }

  /** Those who may be sent anything now. */
  get readers(): readonly Reader[] {
    return this.game.askingInPrivate ? this.game.asked : [...this.config.factions, 'spectator'];
  }

  apply(seat: FactionId, action: Action, show = true): void {
    // A question that is asked only so that no pause tells is no part of the record.
    if (!this.game.askingForShow) this.acts.push({ seat, action });
    const outcome = this.game.apply(seat, action);
    if (!outcome.ok) throw new Error(outcome.error.message);
    this.events.push(...outcome.events);
    this.goOn();
    if (show) this.show(this.readers);
  }

  rewound(length: number): Oracle {
    const oracle = new Oracle(this.config);
    for (const [index, { seat, action }] of this.acts.slice(0, length).entries()) {
      while (oracle.game.askingForShow) oracle.apply(oracle.game.asked[0]!, PASS, false);
      oracle.apply(seat, action, index === length - 1);
    }
    return oracle;
  }

  eventsFor(reader: Reader): GameEvent[] {
    const known = this.events.slice(0, this.shown.get(reader)!.events);
    return known.filter(({ audience }) => audience === 'all' || audience.includes(reader as FactionId));
  }

  private goOn(): void {
    while (!this.game.result && this.game.asked.length === 0) this.events.push(...this.game.passOver());
  }

  private show(readers: readonly Reader[]): void {
    for (const reader of readers)
      this.shown.set(reader, { view: JSON.stringify(viewOf(this.game, reader)), events: this.events.length });
  }
}

async function seatEveryone(site: Site, { rules, factions, modules, turns }: GameConfig) {
  const created = await site.create({
    name: factions[0],
    settings: { rules, factions: [...factions], modules: [...modules], turns, windowSeconds: 600 },
  });
  const credentials = new Map<Reader, Credentials>([[factions[0]!, created]]);
  for (const seat of factions.slice(1)) credentials.set(seat, await site.join(created.room, seat, seat));
  credentials.set('spectator', await site.join(created.room, 'Irulan'));
  const players = new Map<Reader, Player>();
  for (const [reader, own] of credentials) {
    const player = await site.connect(own);
    await player.must({ type: 'orders', orders: ALWAYS_ASK });
    await player.must({ type: 'ready', ready: true });
    players.set(reader, player);
  }
  await players.get(factions[0]!)!.must({ type: 'start' });
  return { room: created.room, credentials, players };
}

test('the tables below seat every faction, with every module', () => {
  expect(FULL_TABLES.flatMap(({ factions }) => factions).sort()).toEqual(FACTION_IDS.toSorted());
  for (const { modules } of FULL_TABLES) expect(modules).toEqual(MODULE_IDS);
});

test.each(FULL_TABLES.map((config) => ({ ...config, turns: 3 })))(
  'in full game %#, no frame or response holds more than its reader may know',
  async (config) => {
    const site = await serve({ seed: SEED });
    const { room, credentials, players } = await seatEveryone(site, config);
    const forbidden = [
      SEED,
      ...[...credentials.values()].flatMap(({ secret, recovery }) => [
        secret,
        recovery,
        hashOf(secret),
        hashOf(recovery),
      ]),
    ];
    const random = randomStream('secrecy');
    const seen = { hiddenPasses: 0, undos: 0, agreedUndos: 0, reconnections: 0, patches: 0 };
    const replies: Promise<unknown>[] = [];
    let oracle = new Oracle(config);

    function check(reader: Reader, text: string): void {
      const frame = JSON.parse(text);
      const { play, patch, events } = frame;
      // Parsing drops any field that the protocol does not have.
      expect(JSON.stringify(serverFrameSchema.parse(frame))).toHaveLength(text.length);
      expect(forbidden.filter((secret) => text.includes(secret))).toEqual([]);
      if (play) expect(JSON.stringify(play.view)).toBe(oracle.shown.get(reader)!.view);
      if (patch?.view) {
        const { table = {}, ...rest } = patch.view;
        const allowed = JSON.parse(oracle.shown.get(reader)!.view);
        for (const name in rest) expect(rest[name]).toEqual(allowed[name]);
        for (const name in table) expect(table[name]).toEqual(allowed.table[name]);
        seen.patches++;
      }
      if (patch) expect(Object.keys(playSchema.shape)).toEqual(expect.arrayContaining(Object.keys(patch)));
      if (events)
        expect(JSON.stringify(events.items)).toBe(JSON.stringify(oracle.eventsFor(reader).slice(events.from)));
      if (frame.you) expect(frame.you.member).toBe(credentials.get(reader)!.member);
    }

    /** Checks every frame since the last call. After a move, those kept waiting must have had none. */
    async function checkFrames(afterMove = false): Promise<void> {
      // A request through the room's queue is answered only when what came before it has been sent.
      await players.get('spectator')!.send({ type: 'take-back' });
      players.get('spectator')!.frames.pop();
      await Promise.all([...players.values()].map((player) => player.drained()));
      for (const [reader, player] of players) {
        const frames = player.frames.splice(0);
        if (afterMove && !oracle.readers.includes(reader)) expect(frames).toEqual([]);
        for (const text of frames) check(reader, text);
        expect(JSON.stringify(player.play.view)).toBe(oracle.shown.get(reader)!.view);
      }
    }

    await checkFrames();
    for (let step = 1; !oracle.game.result; step++) {
      const seat = oracle.game.asked[0]!;
      const player = players.get(seat)!;
      const { view } = player.play;
      const { optional } = view.prompt!;
      const action = someAction(
        view,
        random,
        random() < 0.05 ? optional[Math.floor(random() * optional.length)] : undefined,
      );
      const wasPrivate = oracle.game.askingInPrivate;
      replies.push(player.act(action).then((reply) => expect(reply).toEqual({ ok: true })));
      oracle.apply(seat, action);
      if (wasPrivate && oracle.game.askingInPrivate && action.type === 'pass') seen.hiddenPasses++;
      // The two sockets are not ordered, so wait for a sign that the server has the action.
      await player.drained();
      await checkFrames(true);

      if (player.play.canUndo && !oracle.game.askingInPrivate && random() < 0.1) {
        oracle = oracle.rewound(oracle.acts.length - 1);
        await player.must({ type: 'undo' });
        seen.undos++;
      } else if (
        !wasPrivate &&
        !oracle.game.askingInPrivate &&
        !oracle.game.result &&
        step > 150 * (seen.agreedUndos + 0.5)
      ) {
        await player.must({ type: 'request-undo' });
        await checkFrames();
        for (const other of config.factions)
          if (other !== seat) await players.get(other)!.must({ type: 'vote-undo', agree: true });
        oracle = oracle.rewound(oracle.acts.length - 1);
        seen.agreedUndos++;
      } else if (step % 25 === 0) {
        const [reader, own] = [...credentials][seen.reconnections++ % credentials.size]!;
        await players.get(reader)!.reconnected();
        check(reader, (await site.call(paths.state(room), { secret: own.secret })).text);
        check('spectator', (await site.call(paths.state(room))).text);
        if (!oracle.game.result) expect((await site.call(paths.replay(room), { secret: own.secret })).status).toBe(403);
      } else continue;
      await checkFrames();
    }
    await Promise.all(replies);
    for (const [reader, player] of players) expect(player.state.events).toEqual(oracle.eventsFor(reader));
    for (const count of Object.values(seen)) expect(count, JSON.stringify(seen)).toBeGreaterThan(0);
    expect(site.responses.join() + site.log()).not.toContain(SEED);

    const { text, headers } = await site.call(paths.replay(room));
    expect(headers.get('content-disposition')).toMatch(/^attachment/);
    expect(parseReplay(text)).toMatchObject({ ok: true, replay: { seed: SEED, config, actions: oracle.acts } });

    const host = players.get(config.factions[1]!)!;
    await host.must({ type: 'rematch' });
    const next = await site.connect({ room: host.state.room!.rematch!, secret: host.secret });
    expect(next.state).toMatchObject({
      play: null,
      room: { status: 'lobby', settings: config },
      you: { seat: config.factions[1] },
    });
  },
  300_000,
);

test('a seat that is asked in a window and passes sends the others the same frames as one that is skipped', async () => {
  const { state, found } = beforeWindow();
  const others = state.table.order.filter((seat) => seat !== found.holder);
  async function framesOf(asked: boolean): Promise<unknown> {
    const { players, site, room } = await tableAt(state);
    const readers = [...others.map((seat) => players[seat]), await site.connect({ room })];
    if (!asked)
      await players[found.holder].must({ type: 'orders', orders: { openWindows: 'pass', karamaWindows: 'pass' } });
    for (const reader of readers) await reader.drained().then(() => reader.frames.splice(0));
    const reply = players[found.actor].act(found.action);
    if (asked) {
      await players[found.holder].until(({ play }) => play!.view.prompt?.kind === 'window');
      await players[found.holder].act(PASS);
    }
    await reply;
    await Promise.all(readers.map((reader) => reader.drained()));
    const metrics = (await site.call('/metrics')).text.match(/^arrakis_actions_total.*/m)![0];
    return [
      metrics,
      readers.map(({ frames }) => frames.map((frame) => frame.replace(/"(since|idleAt)":\d+|"id":"[\d-]+"/g, ''))),
    ];
  }
  expect(await framesOf(true)).toEqual(await framesOf(false));
});

test('an action sent during another seat’s hidden window waits, unanswered, and is applied after it', async () => {
  const { state, found } = beforeWindow();
  const { players } = await tableAt(state);
  const briber =
    players[
      state.table.order.find(
        (seat) =>
          ![found.actor, found.holder].includes(seat) && players[seat].play.view.prompt?.optional.includes('bribe'),
      )!
    ];
  const bribe = someAction(briber.play.view, undefined, 'bribe');
  void players[found.actor].act(found.action);
  await players[found.holder].until(({ play }) => play!.view.prompt?.kind === 'window');

  briber.frames.length = 0;
  const replies = [briber.act(bribe), briber.act({ type: 'nonsense' })];
  await briber.must({ type: 'chat', text: 'Talk goes on' });
  expect(briber.parsedFrames).toMatchObject([{ chat: {} }, { type: 'reply' }]);
  await players[found.holder].act(PASS);
  expect((await Promise.all(replies)).map((reply) => codeOf(reply) === 'ok')).toEqual([true, false]);
  const seat = briber.state.you!.seat!;
  const expected = after(after(after(new Game(state), found.actor, found.action), found.holder, PASS), seat, bribe);
  expect(briber.play.view).toEqual(viewOf(expected, seat));
});
