// `pnpm test:kills` runs this with 50 kills.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { firstAction, Game, randomStream, scenario, type Action, type FactionId } from '@arrakis/engine';
import { alertsPath, DEFAULT_ORDERS, paths, type Command, type Play } from '@arrakis/table/protocol';
import { PASS, someAction } from '@arrakis/table/testing';
import { expect, test } from 'vitest';
import type { Alert } from '../alerts/forms.js';
import { signUp } from '../testing/accounts.js';
import { onEachDatabase } from '../testing/databases.js';
import { openReceiver } from '../testing/receiver.js';
import { bundleServer, seedRoom, serve, spawnServer, storedMoves, withStore, type Site } from '../testing/site.js';

const KILLS = Number(process.env.ARRAKIS_KILLS ?? 3);
const GAMES_AT_ONCE = 4;
const SEATS = ['atreides', 'guild'] as const;
const FLAGS = ['--allow-alerts-to', '127.0.0.1', '--alert-delay-seconds', '1', '--alert-gap-seconds', '1'];
const PATIENT = { timeout: 100_000, interval: 100 };

/** A seat in a slow game whose player looks at it only when alerted. An alert that was lost would stop the game. */
class Sleeper {
  /** Its answers to open decisions. A pass at a key moment is no move if the seat had nothing to play. */
  readonly acknowledged: Action[] = [];
  private answered = 0;
  visits: Promise<void> = Promise.resolve();

  constructor(
    private readonly site: Site,
    readonly room: string,
    readonly seat: FactionId,
    private readonly secret: string,
    private readonly onAct: () => void,
  ) {}

  wake(): void {
    this.visits = this.visits.then(() => this.visit());
  }

  async send(command: Command): Promise<boolean> {
    const { json } = await this.insist(paths.commands(this.room), { id: randomUUID(), command });
    expect(json.ok || json.error.code).toBeOneOf([true, 'stale-prompt']);
    return json.ok;
  }

  private async visit(): Promise<void> {
    for (;;) {
      const { view, promptId }: Play = (await this.insist(paths.state(this.room))).json.play;
      if (!view.prompt?.required) return;
      expect(promptId, 'a question that was answered has come back').toBeGreaterThan(this.answered);
      const action = view.prompt.actions.includes('pass') ? PASS : firstAction(view)!;
      const sent = this.send({ type: 'act', promptId, action });
      this.onAct();
      if (!(await sent)) continue;
      this.answered = promptId;
      if (view.awaiting.length > 0) this.acknowledged.push(action);
    }
  }

  /** Sends the same request until a server answers it. */
  private async insist(path: string, body?: unknown) {
    for (; ; await sleep(100)) {
      const response = await this.site.call(path, { body, secret: this.secret }).catch(() => null);
      if (response) return response;
    }
  }
}

onEachDatabase((newDatabase) => {
  test(
    `over ${KILLS} kills no acknowledged move or due alert is lost, and each game is rated once`,
    async () => {
      const database = await newDatabase();
      const random = randomStream('kills');
      const program = await bundleServer();
      let site = await spawnServer(database, 0, program, FLAGS);
      const accounts = [await signUp(site, 'Paul'), await signUp(site, 'Edric')];
      let kills = 0;
      const sleepers = new Map<string, Sleeper>();
      let atWork = { act: (): void => undefined, alert: (): void => undefined };

      // The receiver takes its time, so that a kill can fall between an alert's sending and its acknowledgement.
      const receiver = await openReceiver(async (body) => {
        if (body.type !== 'alerts') return;
        const killsBefore = kills;
        atWork.alert();
        await sleep(20);
        // What was never acknowledged must come again.
        if (kills > killsBefore) return;
        for (const { kind, member } of body.alerts as Alert[]) if (kind === 'turn') sleepers.get(member)!.wake();
      });
      for (const { headers } of accounts) {
        const added = await site.call(alertsPath(), { headers, body: { kind: 'webhook', url: receiver.url } });
        expect(added.status).toBe(201);
      }

      const rooms: string[] = [];
      async function startGame(): Promise<void> {
        const settings = { factions: SEATS, turns: 1, pace: 'day', paceMs: 0, rated: true };
        const host = await site.call(paths.rooms, { headers: accounts[0]!.headers, body: { settings } });
        const { room } = host.json;
        const body = { name: 'Edric', faction: SEATS[1] };
        const guest = await site.call(paths.members(room), { headers: accounts[1]!.headers, body });
        const pair = [host.json, guest.json].map(({ member, secret }, index) => {
          sleepers.set(member, new Sleeper(site, room, SEATS[index]!, secret, () => atWork.act()));
          return sleepers.get(member)!;
        });
        for (const each of pair) await each.send({ type: 'ready', ready: true });
        await pair[0]!.send({ type: 'start' });
        rooms.push(room);
      }
      const playing = async () => {
        const statuses = await Promise.all(rooms.map(async (room) => (await site.call(paths.room(room))).json.status));
        return statuses.filter((status) => status === 'playing').length;
      };

      while (kills < KILLS) {
        while ((await playing()) < GAMES_AT_ONCE) await startGame();
        // Two kills in three fall on a move, and one on an alert.
        await new Promise<void>((resolve) => (atWork = { ...atWork, [kills % 3 === 1 ? 'alert' : 'act']: resolve }));
        await sleep(random() * (kills % 3 === 1 ? 10 : 60));
        kills++;
        await site.stop('SIGKILL');
        // As if the 15 s had passed for which a dead server keeps a channel that it was sending to.
        await withStore(database, (store) =>
          store.query((db) => db.updateTable('channels').set({ free_at: 0 }).execute()),
        );
        site = await spawnServer(database, site.port, program, FLAGS);
      }
      await expect.poll(playing, PATIENT).toBe(0);

      for (const { room, seat, acknowledged, visits } of sleepers.values()) {
        await visits;
        const acts = (await storedMoves(database, room)).flatMap(({ act }) => act ?? []);
        expect(
          acts.filter((act) => act.seat === seat && act.by === 'person' && !act.inPrivate).map(({ action }) => action),
        ).toEqual(acknowledged);
        expect(acknowledged.length).toBeGreaterThan(2);
      }
      const { ratings, results } = await withStore(database, (store) =>
        store.query(async (db) => ({
          ratings: await db.selectFrom('ratings').select('games').execute(),
          results: await db.selectFrom('results').select('room').where('rated', '=', 1).execute(),
        })),
      );
      expect(ratings).toEqual([{ games: rooms.length }, { games: rooms.length }]);
      expect(results.map(({ room }) => room).sort()).toEqual([...rooms, ...rooms].sort());
    },
    240_000 + KILLS * 20_000,
  );

  test('two servers on one database fire each deadline once', async () => {
    const database = await newDatabase();
    const hands = { harkonnen: ['weather-control' as const] };
    const dials = () =>
      scenario({ factions: ['atreides', 'emperor', 'harkonnen'], dialers: ['atreides', 'emperor'], hands });
    const weather = new Game(dials());
    for (const seat of [...weather.asked]) weather.apply(seat, someAction(weather.view(seat)));
    const sites = await Promise.all([serve({ database }), serve({ database })]);

    const seed = async (state: Game['state'], limits: object) => {
      const settings = { pace: 'day', paceMs: 10_000, bankSeconds: 0, ...limits } as const;
      const { room } = await seedRoom(database, state, { orders: DEFAULT_ORDERS, settings });
      // Each server now has the room in memory, with a timer for the same moment.
      return { room, watchers: await Promise.all(sites.map((site) => site.connect({ room }))) };
    };
    const [decisions, windows] = [[], []] as Awaited<ReturnType<typeof seed>>[][];
    for (let index = 0; index < 5; index++) {
      decisions!.push(await seed(dials(), { idleSeconds: 2 }));
      windows!.push(await seed(weather.state, { countdownSeconds: 2 }));
    }
    for (const watcher of decisions!.flatMap(({ watchers }) => watchers))
      await watcher.until(({ chat }) => chat.length);
    for (const watcher of windows!.flatMap(({ watchers }) => watchers))
      await watcher.until(({ play }) => play!.view.table.phase !== 'storm');
    await Promise.all(sites.map((site) => site.stop()));

    for (const { room } of decisions!) {
      const said = await withStore(database, (store) => store.chat(room, 0, 100));
      expect(said.map((body) => JSON.parse(body).message.name)).toEqual(['atreides', 'emperor']);
    }
    for (const { room } of windows!) {
      const late = (await storedMoves(database, room)).filter(({ act }) => act?.by === 'time-limit');
      expect(late.map(({ act }) => act!.seat)).toEqual(['harkonnen']);
    }
    for (const site of sites) expect(site.log()).not.toContain('"level":50');
  });
});
