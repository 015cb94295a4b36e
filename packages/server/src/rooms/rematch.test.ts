import { describe, expect, test } from 'vitest';
import { paths, type Credentials } from '@arrakis/table/protocol';
import { codeOf, type Player } from '../testing/player.js';
import { scratchDatabase, serve, withStore } from '../testing/site.js';

async function playOut(host: Player, guest: Player) {
  await guest.must({ type: 'ready', ready: true });
  await host.must({ type: 'start' });
  for (const player of [host, guest]) await player.must({ type: 'hand-over', bot: 'passive' });
  await Promise.all([host, guest].map((player) => player.until(({ room }) => room!.status === 'finished')));
}

/** A finished game of two people, and the lobby of the rematch that its host has asked for. */
async function rematched() {
  const database = scratchDatabase();
  const site = await serve({ database });
  const paul = await site.create({ name: 'Paul', settings: { factions: ['atreides', 'guild'], turns: 1, paceMs: 0 } });
  const edric = await site.join(paul.room, 'Edric', 'guild');
  const [host, guest] = [await site.connect(paul), await site.connect(edric)];
  await playOut(host, guest);
  await host.must({ type: 'rematch' });
  const rooms = { first: paul.room, next: host.state.room!.rematch! };
  const recover = (room: string, recovery: string, revoke = false) =>
    site.call(paths.recover(room), { body: { recovery, revoke } });
  const opens = async (room: string, { secret }: Credentials) =>
    (await site.call(paths.state(room), { secret })).status === 200;
  return { database, site, paul, edric, host, guest, rooms, recover, opens };
}

describe('one identity across a rematch', () => {
  test.each(['first', 'next'] as const)('revoking in the %s room signs the others out of both', async (where) => {
    const { site, paul, edric, rooms, recover, opens } = await rematched();
    const lostPhone = await site.connect({ room: rooms.next, secret: edric.secret });
    const moved = (await recover(rooms[where], edric.recovery, true)).json;
    for (const room of Object.values(rooms)) {
      expect([await opens(room, edric), await opens(room, moved), await opens(room, paul)]).toEqual([
        false,
        true,
        true,
      ]);
      expect((await recover(room, edric.recovery)).json.error.code).toBe('bad-recovery');
      expect((await recover(room, moved.recovery)).json).toMatchObject({ room, member: edric.member });
    }
    await lostPhone.until(({ problem }) => problem?.code === 'not-a-member');
  });

  test('a device added in the third game opens the first, also if the rooms do not name their forerunners', async () => {
    const { database, site, paul, edric, rooms, recover, opens } = await rematched();
    const host = await site.connect({ ...paul, room: rooms.next });
    await playOut(host, await site.connect({ ...edric, room: rooms.next }));
    await host.must({ type: 'rematch' });
    // As release 0.1.0 stored it.
    await withStore(database, async (store) => {
      const { version, record } = (await store.read(rooms.next))!;
      const columns = { record: JSON.stringify({ ...JSON.parse(record), previous: undefined }) };
      expect(await store.commit({ room: rooms.next, version, columns, moves: [], chat: [] })).toBe(true);
    });
    const phone = (await recover(host.state.room!.rematch!, edric.recovery)).json;
    for (const room of Object.values(rooms))
      expect([await opens(room, phone), await opens(room, edric)]).toEqual([true, true]);
  });

  test('recovering does not bring back someone who has left the rematch', async () => {
    const { site, paul, edric, rooms, recover, opens } = await rematched();
    await (await site.connect({ ...paul, room: rooms.next })).must({ type: 'remove', member: edric.member });
    const moved = (await recover(rooms.first, edric.recovery, true)).json;
    expect([await opens(rooms.first, moved), await opens(rooms.next, moved)]).toEqual([true, false]);
  });
});

test('a rematch that has expired is made again, and one that has not is left as it is', async () => {
  const { database, site, paul, edric, guest, rooms } = await rematched();
  const lobby = async () => (await site.call(paths.room(rooms.next))).json;
  await guest.must({ type: 'rematch' });
  expect((await lobby()).host).toBe(paul.member);
  await withStore(database, (store) => store.remove(rooms.next));
  expect((await lobby()).error.code).toBe('no-such-room');
  await guest.must({ type: 'rematch' });
  expect(await lobby()).toMatchObject({ status: 'lobby', host: edric.member });
});

describe('a rematch does not depend on whoever asked for it', () => {
  test('any seated player starts it once the others are ready, but no spectator does', async () => {
    const { site, paul, edric, rooms } = await rematched();
    const guest = await site.connect({ ...edric, room: rooms.next });
    const watcher = await site.connect(await site.join(rooms.next, 'Irulan'));
    expect(codeOf(await guest.send({ type: 'start' }))).toBe('not-ready');
    await (await site.connect({ ...paul, room: rooms.next })).must({ type: 'ready', ready: true });
    expect(codeOf(await watcher.send({ type: 'start' }))).toBe('not-the-host');
    expect(codeOf(await guest.send({ type: 'remove', member: paul.member }))).toBe('not-the-host');
    await guest.must({ type: 'start' });
    expect(guest.state.room!.status).toBe('playing');
  });

  test('any seated player can go on without one who never gets ready', async () => {
    const { site, paul, edric, rooms } = await rematched();
    const guest = await site.connect({ ...edric, room: rooms.next });
    await guest.must({ type: 'remove', member: paul.member });
    await guest.must({ type: 'start' });
    expect(guest.state.room).toMatchObject({ status: 'playing', host: edric.member });
  });
});
