import { Game, load, randomStream, type Action, type FactionId } from '@arrakis/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { listRooms, removeRooms } from '../desk/upkeep.js';
import { paths } from '@arrakis/table/protocol';
import { eventsFor } from '@arrakis/table';
import { codeOf, type Player } from './player.js';
import {
  after,
  askedTo,
  BASE_TABLE,
  beforeWindow,
  findPosition,
  FULL_TABLES,
  PASS,
  someAction,
  viewOf,
} from '@arrakis/table/testing';
import { bundleServer, seedRoom, serve, spawnServer, storedMoves, withStore } from './site.js';

interface Storage {
  newDatabase(): Promise<string>;
  query(database: string, text: string): Promise<Record<string, unknown>[]>;
  /** Throws if the database's own check finds damage. */
  checkIntegrity(database: string): Promise<void>;
}

const KILLS = 50;
const PATIENT = { timeout: 60_000 };

const actsIn = async (database: string, room: string) =>
  (await storedMoves(database, room)).flatMap(({ act }) => (act ? [act] : []));

/** A room's game is stepwise: it halts at private questions that ask nobody, and those leave no action to replay. */
function atNextAnswer(game: Game): Game {
  while (game.chance && game.asked.length === 0) game.passOver();
  return game;
}

/** What every store must do. */
export function storageSuite({ newDatabase, query, checkIntegrity }: Storage): void {
  test('two processes get the same Karama at once, or two battle plans: each counts exactly once', async () => {
    const database = await newDatabase();
    const karama = findPosition((game) => askedTo(game, 'karama/window'));
    const battle = findPosition(
      (game) => game.state.table.battle?.stage === 'plans' && game.asked.length === 2 && [...game.asked],
    );
    const sites = [await spawnServer(database), await spawnServer(database)];

    const view = viewOf(new Game(karama.state), karama.found);
    const type = view.prompt!.actions.find((each) => each !== 'pass' && !view.prompt!.optional.includes(each));
    const action = someAction(view, undefined, type);
    for (let round = 0; round < 10; round++) {
      const { room, secrets } = await seedRoom(database, karama.state);
      const secret = secrets[karama.found];
      const devices = await Promise.all(sites.map((site) => site.connect({ room, secret })));
      const rivals = await sites[0]!.seat({ room, secrets: { ...secrets, [karama.found]: undefined } });
      const stops = Object.values(rivals).map((rival) => passWindows(rival));
      const command = { type: 'act', promptId: devices[0]!.play.promptId, action };
      // The same request twice, or the same answer from two devices.
      const ids = round % 2 ? ['same', 'same'] : ['one', 'other'];
      const replies = await Promise.all(
        sites.map((site, index) => site.call(paths.commands(room), { secret, body: { id: ids[index], command } })),
      );
      expect(replies.map(({ json }) => codeOf(json)).sort()).toEqual(round % 2 ? ['ok', 'ok'] : ['ok', 'stale-prompt']);
      const acts = await actsIn(database, room);
      expect(acts.filter(({ seat }) => seat === karama.found).map((act) => act.action)).toEqual([action]);
      for (const device of devices) await device.until(({ play }) => play!.promptId !== command.promptId);
      for (const stop of stops) stop();
      for (const player of [...devices, ...Object.values(rivals)]) player.close();
    }

    for (let round = 0; round < 10; round++) {
      const { room, secrets } = await seedRoom(database, battle.state, {
        people: battle.found,
        settings: { paceMs: 10_000 },
      });
      const fighters = await Promise.all(
        sites.map((site, index) => site.connect({ room, secret: secrets[battle.found[index]!] })),
      );
      const replies = fighters.map((fighter) => fighter.act());
      const stops = fighters.map((fighter) => passWindows(fighter));
      expect((await Promise.all(replies)).map(codeOf)).toEqual(['ok', 'ok']);
      const seats = (await actsIn(database, room)).slice(0, 2).map(({ seat }) => seat);
      expect(seats.sort()).toEqual(battle.found.toSorted());
      for (const fighter of fighters) await fighter.until(({ play }) => play!.view.table.battle?.stage !== 'plans');
      for (const stop of stops) stop();
      for (const fighter of fighters) fighter.close();
    }
  });

  test('a request sent again, even after a restart, has no second effect', async () => {
    const database = await newDatabase();
    let site = await serve({ database });
    const { room, secret } = await site.create();
    const body = { id: 'once', command: { type: 'chat', text: 'The spice must flow' } };
    expect((await site.call(paths.commands(room), { secret, body })).json).toEqual({ ok: true });
    await site.stop();
    site = await serve({ database });
    expect((await site.call(paths.commands(room), { secret, body })).json).toEqual({ ok: true });
    const guest = await site.join(room, 'Guest');
    await site.call(paths.commands(room), { secret: guest.secret, body });
    const { chat } = (await site.call(paths.state(room))).json;
    expect(chat.items.map(({ name }: { name: string }) => name)).toEqual(['Host', 'Guest']);
  });

  test(`killed at ${KILLS} random moments, the server loses no acknowledged action and clients resume`, async () => {
    const database = await newDatabase();
    const random = randomStream('kills');
    const program = await bundleServer();
    let site = await spawnServer(database, 0, program);
    const tables: { room: string; players: Player[]; acknowledged: Map<Player, Action[]> }[] = [];
    const refusals: string[] = [];
    let replies = 0;

    async function openTable(): Promise<void> {
      const config = FULL_TABLES[tables.length % FULL_TABLES.length]!;
      const seeded = await seedRoom(database, Game.create(config, `kills-${tables.length}`).state);
      const players = Object.values(await site.seat(seeded));
      const acknowledged = new Map(players.map((player) => [player, [] as Action[]]));
      tables.push({ room: seeded.room, players, acknowledged });
      for (const player of players) {
        stops.push(
          player.autoplay(randomStream(`${tables.length}/${player.state.you!.seat}`), (reply, action) => {
            replies++;
            if (reply.ok) acknowledged.get(player)!.push(action);
            else refusals.push(reply.error.code);
          }),
        );
      }
    }
    const stops: (() => void)[] = [];
    const playing = (): number => tables.filter(({ players }) => players[0]!.state.room!.status === 'playing').length;

    for (let kill = 0; kill < KILLS; kill++) {
      // The kill must find the server at work.
      const target = replies + 2;
      for (; replies < target; await sleep(5)) if (playing() < 2) await openTable();
      await sleep(random() * 30);
      await site.stop('SIGKILL');
      site = await spawnServer(database, site.port, program);
    }
    for (const stop of stops) stop();
    await checkIntegrity(database);

    expect(refusals).toEqual([]);
    for (const { room, players, acknowledged } of tables) {
      await vi.waitFor(
        async () => {
          const moves = await storedMoves(database, room);
          const row = (await withStore(database, (store) => store.read(room)))!;
          const { start, open, asides } = JSON.parse(row.record).match;
          const game = new Game(JSON.parse(start), { stepwise: true });
          for (const { act } of moves) if (act) expect(atNextAnswer(game).apply(act.seat, act.action).ok).toBe(true);
          const loaded = load(row.state!);
          if (!loaded.ok) throw new Error(loaded.error.message);
          expect(atNextAnswer(new Game(loaded.state, { stepwise: true })).state).toEqual(atNextAnswer(game).state);
          for (const player of players) {
            const seat = player.state.you!.seat!;
            const stored = moves.flatMap(({ act }) => (act?.seat === seat ? [act.action] : []));
            const sure = acknowledged.get(player)!;
            expect(stored.slice(0, sure.length)).toEqual(sure);
            // The one more is an action whose reply waits for the end of a private decision.
            expect(stored.length - sure.length).toBeLessThanOrEqual(game.askingInPrivate ? 1 : 0);
            expect(player.state.connection).toBe('open');
            expect(player.state.events).toEqual(eventsFor(seat, moves.slice(0, (asides[seat] ?? open).moves)));
          }
        },
        { ...PATIENT, interval: 500 },
      );
    }
  }, 600_000);

  test('a restart inside a hidden window shows the other seats their last view, and their held action still lands', async () => {
    const database = await newDatabase();
    const { state, found } = beforeWindow();
    const seeded = await seedRoom(database, state);
    const first = await serve({ database });
    const players = await first.seat(seeded);
    const before = structuredClone(players[found.actor].play);
    const reply = players[found.actor].act(found.action);
    await players[found.holder].until(({ play }) => play!.view.prompt?.kind === 'window');
    await first.stop();

    const second = await serve({ database, port: first.port });
    expect((await second.connect({ room: seeded.room, secret: seeded.secrets[found.actor] })).play).toEqual(before);
    expect(await players[found.holder].act(PASS)).toEqual({ ok: true });
    expect(await reply).toEqual({ ok: true });
    const expected = after(after(new Game(state), found.actor, found.action), found.holder, PASS);
    expect(players[found.actor].play.view).toEqual(viewOf(expected, found.actor));
    expect(await actsIn(database, seeded.room)).toHaveLength(2);
  });

  test('bots carry on after a restart with nobody connected, and with two servers each acts once', async () => {
    const database = await newDatabase();
    const start = Game.create({ ...BASE_TABLE, turns: 2 }, 'bots').state;
    const status = (room: string) => withStore(database, async (store) => (await store.read(room))!.status);
    const { room } = await seedRoom(database, start, { people: [] });
    const first = await serve({ database });
    const watcher = await first.connect({ room });
    await watcher.until(({ play }) => play!.view.table.turn > 0);
    watcher.close();
    await first.stop();
    expect(await status(room)).toBe('playing');

    const sites = await Promise.all([serve({ database }), serve({ database })]);
    await vi.waitFor(async () => expect(await status(room)).toBe('finished'), { timeout: 100_000, interval: 250 });
    const game = new Game(start);
    for (const { seat, action } of await actsIn(database, room)) expect(game.apply(seat, action).ok).toBe(true);
    expect(game.result).not.toBeNull();
    for (const site of sites) expect(site.log()).not.toContain('"level":50');
  });

  test('an undo on one server rewrites the history of a client of another', async () => {
    const database = await newDatabase();
    const { state, found: seat } = findPosition((game) => askedTo(game, 'bidding/bid'));
    const { room, secrets } = await seedRoom(database, state, { people: [seat], settings: { paceMs: 10_000 } });
    const player = await (await serve({ database })).connect({ room, secret: secrets[seat] });
    const watcher = await (await serve({ database })).connect({ room });
    await player.act(PASS);
    await watcher.until(({ play }) => !play!.view.awaiting.includes(seat));
    await player.must({ type: 'request-undo' });
    await watcher.until(({ epoch }) => epoch === 1);
    expect(watcher.play.view.awaiting).toEqual([seat]);
    expect(watcher.state.events).toEqual(eventsFor(null, await storedMoves(database, room)));
  });

  test('a room that does not load is set aside and left intact, and the others go on', async () => {
    const database = await newDatabase();
    const start = Game.create(BASE_TABLE, 'aside').state;
    const [broken, newer, sound] = [
      await seedRoom(database, start),
      await seedRoom(database, start),
      await seedRoom(database, start),
    ];
    const damaged = structuredClone(start);
    damaged.secrets.atreides!.spice = -1;
    await query(
      database,
      `update rooms set state = '${JSON.stringify(damaged).replaceAll("'", "''")}', wake_at = 1 where id = '${broken.room}'`,
    );
    await query(
      database,
      `update rooms set record = replace(record, '{"format":1,"id"', '{"format":99,"id"') where id = '${newer.room}'`,
    );
    const rows = () => query(database, `select * from rooms where id <> '${sound.room}' order by id`);
    const before = await rows();

    const site = await serve({ database });
    expect(await site.call(paths.room(broken.room))).toMatchObject({
      status: 410,
      json: { error: { code: 'set-aside' } },
    });
    expect((await site.connect(newer)).state.problem?.code).toBe('set-aside');
    expect(site.log()).toMatch(/the game does not load.*spice/);
    expect(site.log()).toContain('stored by another release');
    const players = await site.seat(sound);
    expect(await players[new Game(start).asked[0] as FactionId].act()).toEqual({ ok: true });
    expect((await listRooms(database)).map(({ status }) => status).sort()).toEqual([
      'playing',
      'set-aside',
      'set-aside',
    ]);
    expect(await rows()).toEqual(before);
  });

  test('a database from a newer release, or of another program, is refused untouched', async () => {
    const database = await newDatabase();
    await seedRoom(database, Game.create(BASE_TABLE, 'newer').state, { people: [] });
    await query(database, `insert into arrakis_migrations (name, timestamp) values ('9999-future', '2100')`);
    const before = await query(database, 'select * from rooms');
    await expect(serve({ database })).rejects.toThrow(/newer release .*9999-future/);
    expect(await query(database, 'select * from rooms')).toEqual(before);

    const other = await newDatabase();
    await query(other, 'create table recipes (name text)');
    await expect(serve({ database: other })).rejects.toThrow(/not an Arrakis store.*recipes/);
    await expect(query(other, 'select * from rooms')).rejects.toThrow(/no such table: rooms|"rooms" does not exist/);
  });

  test('removing a room takes its history with it and tells its clients', async () => {
    const database = await newDatabase();
    const seeded = await seedRoom(database, Game.create(BASE_TABLE, 'removed').state);
    const { atreides } = await (await serve({ database })).seat(seeded);
    await atreides.must({ type: 'chat', text: 'Anyone?' });
    await expect(removeRooms(database, [seeded.room, 'typo'])).rejects.toThrow('no room typo. Nothing was removed');
    await removeRooms(database, [seeded.room]);
    await atreides.until(({ problem }) => problem?.code === 'no-such-room');
    for (const table of ['rooms', 'moves', 'chat', 'requests'])
      expect(await query(database, `select * from ${table}`)).toEqual([]);
  });

  test('an unstarted room expires, and a started one does not', async () => {
    const database = await newDatabase();
    const first = await serve({ database });
    const [old, fresh] = [await first.create(), await first.create()];
    const started = await seedRoom(database, Game.create(BASE_TABLE, 'old').state);
    await first.stop();
    await query(database, `update rooms set updated_at = updated_at - 120000 where id <> '${fresh.room}'`);
    const site = await serve({ database, limits: { lobbyMinutes: 1 } });
    await vi.waitFor(async () => expect((await site.call(paths.room(old.room))).status).toBe(404), PATIENT);
    for (const { room } of [fresh, started]) expect((await site.call(paths.room(room))).status).toBe(200);
  });

  test('moves that were stored without their scenes get them at the next start', async () => {
    const database = await newDatabase();
    const { room } = await seedRoom(database, findPosition((game) => askedTo(game, 'bidding/bid')).state);
    const recorded = await storedMoves(database, room);
    const rows = recorded.map(({ scene: _, ...move }, seq) => ({ room, seq, body: JSON.stringify(move) }));
    await withStore(database, async (store) => {
      expect(await store.replaceMoves(room, 1, rows)).toBe(false);
      expect(await store.replaceMoves(room, 0, rows)).toBe(true);
    });
    await query(database, `insert into unrecorded values ('${room}')`);
    await serve({ database });
    await vi.waitFor(async () => expect(await storedMoves(database, room)).toEqual(recorded), PATIENT);
  });
}

/** Passes in every private decision, so that replies that wait for their end arrive. */
function passWindows(player: Player): () => void {
  let answered = 0;
  return player.subscribe(() => {
    const { view, promptId } = player.play;
    if (!view.prompt?.required || view.awaiting.length > 0 || promptId === answered) return;
    answered = promptId;
    void player.act(view.prompt.actions.includes('pass') ? PASS : undefined);
  });
}
