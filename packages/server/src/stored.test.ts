import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { describeEvent, parseReplay, randomStream } from '@arrakis/engine';
import { describe, expect, test, vi } from 'vitest';
import { paths } from '@arrakis/table/protocol';
import { Recording } from '@arrakis/table/recording';
import { codeOf } from './testing/player.js';
import { scratchDatabase, serve, storedMoves } from './testing/site.js';

const FIXTURES = new URL('../../../fixtures/', import.meta.url);

describe.each(readdirSync(FIXTURES))('the SQLite store of release %s', (release) => {
  const rooms = JSON.parse(readFileSync(new URL(`${release}/rooms.json`, FIXTURES), 'utf8'));

  async function open(name: string) {
    const database = scratchDatabase();
    copyFileSync(new URL(`${release}/rooms.sqlite`, FIXTURES), database);
    const site = await serve({ database, limits: { lobbyMinutes: 2 ** 31 } });
    const { room, recovery, status, decision, events, chat } = rooms[name];
    const player = await site.connect(rooms[name]);
    expect(player.state).toMatchObject({ problem: null, room: { status }, chat });
    expect(player.state.play?.view.prompt?.decision ?? null).toBe(decision);
    expect(player.state.events.slice(0, events).map(describeEvent)).toHaveLength(events);
    expect((await site.call(paths.recover(room), { body: { recovery } })).status).toBe(200);
    return { site, player, room, database };
  }

  test('a lobby starts its game', async () => {
    const { player } = await open('lobby');
    await player.must({ type: 'start' });
    expect(player.play.view.seat).toBe('bene-gesserit');
  });

  test('a game in a hidden window is played to its end', async () => {
    const { site, player, room } = await open('hidden window');
    player.autoplay(randomStream(release), () => undefined);
    await player.until(({ room }) => room!.status === 'finished');
    expect(site.log()).not.toContain('"level":50');
    const recording = new Recording(parseReplay((await site.call(paths.replay(room))).text).replay);
    expect(recording.stops[0].actions).toBe(0);
    expect(recording.pictureAt(recording.steps.length - 1).table).toEqual(player.play.view.table);
  });

  test('a game takes its next action, and goes back through its stored moves', async () => {
    const { player } = await open('open decision');
    const back = codeOf(await player.send({ type: 'request-undo', decisions: 2 }));
    expect(back).toBe('ok');
    const replies = [];
    await new Promise((resolve) => player.autoplay(randomStream(release), (reply) => resolve(replies.push(reply))));
    expect(replies[0]).toEqual({ ok: true });
  });

  test('every room is recorded once the server has started, whether or not anyone opens it', async () => {
    const { database } = await open('lobby');
    for (const name of ['open decision', 'finished']) {
      const unrecorded = async () => (await storedMoves(database, rooms[name].room)).filter(({ scene }) => !scene);
      await vi.waitFor(async () => expect(await unrecorded()).toEqual([]), { timeout: 30_000, interval: 200 });
    }
  });

  test('a finished game gives its replay, and a rematch', async () => {
    const { site, player, room } = await open('finished');
    const { replay } = parseReplay((await site.call(paths.replay(room))).text);
    expect(replay.actions.length).toBeGreaterThan(100);
    expect(replay.rulesVersion).toBe(rooms.finished.rulesVersion);
    const later = new Recording({ ...replay, rulesVersion: replay.rulesVersion + 1, seed: 'other cards' });
    expect(later.pictureAt(replay.actions.length).table).toEqual(player.play.view.table);
    await player.must({ type: 'rematch' });
  });
});
