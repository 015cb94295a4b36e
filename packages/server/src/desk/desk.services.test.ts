import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { accountPaths, AS_ACCOUNT, deskPaths, paths, type PersonAct, type RoomAct } from '@arrakis/table/protocol';
import { lobbyOf, outcome, signUp, signUpAdmin } from '../testing/accounts.js';
import { onEachDatabase } from '../testing/databases.js';
import { codeOf, type Player } from '../testing/player.js';
import { scratchDatabase, scratchFolder, serve } from '../testing/site.js';
import { backUp, listAdmins, noteBackup, setRole } from './upkeep.js';

async function deskOn(database: string) {
  const site = await serve({ database });
  const admin = await signUpAdmin(site, database);
  const { headers } = admin;
  return {
    site,
    admin,
    read: async (path: string) => (await site.call(path, { headers })).json,
    onRoom: (room: string, body: RoomAct) => site.call(deskPaths.room(room), { body, headers }).then(outcome),
    onPerson: (body: PersonAct) => site.call(deskPaths.sanctions, { body, headers }).then(outcome),
  };
}

onEachDatabase((newDatabase) => {
  test('a room on another server is paused, closed and restored, with nothing lost and every act logged', async () => {
    const database = await newDatabase();
    const { site, admin, read, onRoom } = await deskOn(database);
    const other = await serve({ database });
    const paul = await signUp(site, 'Paul');
    const { room, players } = await lobbyOf(other, [paul]);
    const [player] = players as [Player];
    expect(await onRoom(room, { act: 'pause' })).toBe('not-started');
    await player.must({ type: 'start' });
    await player.until(({ play }) => play?.view.prompt?.required);

    await onRoom(room, { act: 'pause', reason: 'Looking into a report' });
    await player.must({ type: 'pause', wanted: false });
    expect(codeOf(await player.act())).toBe('paused');
    const listed = {
      id: room,
      state: 'playing',
      paused: true,
      rated: false,
      turn: expect.any(Number),
      changed: expect.any(Number),
    };
    const people = [{ subject: `account:${paul.id}`, name: 'Paul', seat: 'atreides', sanctions: [] }];
    for (const query of ['', '?search=PAUL', `?search=${encodeURIComponent(`${site.url}/#/room/${room}`)}`])
      expect(await read(deskPaths.rooms + query)).toEqual({ items: [{ ...listed, people }], more: false });

    await onRoom(room, { act: 'close' });
    await player.until(({ problem }) => problem?.code === 'room-closed');
    for (const each of [site, other]) expect(outcome(await each.call(paths.state(room)))).toBe('room-closed');
    expect((await site.call(accountPaths.games, { headers: paul.headers })).json.games).toEqual([]);
    expect((await read(deskPaths.health)).rooms).toEqual({ playing: 0, lobby: 0, finished: 0, closed: 1 });

    await onRoom(room, { act: 'restore' });
    const back = await other.connect({ room, secret: AS_ACCOUNT, headers: paul.headers });
    expect(back.play.view).toEqual(player.play.view);
    expect(codeOf(await back.act())).toBe('ok');
    const by = `Shaddam (${admin.id})`;
    expect((await read(deskPaths.log)).items).toMatchObject([
      { by, act: 'restore' },
      { by, act: 'close' },
      { by, act: 'pause', subject: `room ${room}`, reason: 'Looking into a report' },
      { by: 'the command line', act: 'make admin', subject: by },
    ]);
  });

  test('a mute or a ban holds for an account or a guest, until it is lifted or runs out', async () => {
    const { site, admin, read, onPerson } = await deskOn(await newDatabase());
    const feyd = await signUp(site, '100% Feyd');
    const { room, players } = await lobbyOf(site, [feyd]);
    const rabban = await site.join(room, 'Rabban');
    const subjects = [
      [players[0]!, `account:${feyd.id}`],
      [await site.connect(rabban), `guest:${rabban.member}`],
    ] as const;
    for (const [player, subject] of subjects) {
      const tries = async () => [
        codeOf(await player.send({ type: 'chat', text: 'Hear me' })),
        codeOf(await player.send({ type: 'ready', ready: true })),
      ];
      await onPerson({ act: 'mute', subject, room });
      expect(await tries()).toEqual(['muted', 'ok']);
      await onPerson({ act: 'unmute', subject });
      expect(await tries()).toEqual(['ok', 'ok']);
      await onPerson({ act: 'ban', subject, room, days: 1, reason: 'Poison' });
      expect(await tries()).toEqual(['banned', 'banned']);
    }
    expect((await read(deskPaths.sanctions)).map(({ name }: { name: string }) => name)).toEqual([
      '100% Feyd',
      'Rabban',
    ]);
    expect((await read(`${deskPaths.people}?search=%25`)).items).toMatchObject([
      { sanctions: [{ kind: 'ban', reason: 'Poison' }] },
    ]);
    expect(await onPerson({ act: 'ban', subject: `account:${admin.id}` })).toBe('is-an-admin');
    expect(await onPerson({ act: 'ban', subject: 'guest:nobody', room })).toBe('no-such-member');

    const tomorrow = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 86_400_001);
    const later = await site.call(accountPaths.games, { headers: feyd.headers }).finally(() => tomorrow.mockRestore());
    expect(outcome(later)).toBe('ok');
  });
});

test('the desk shows the last backup, and is closed at once to an admin who is unmade', async () => {
  const database = scratchDatabase();
  const { read } = await deskOn(database);
  expect((await read(deskPaths.health)).lastBackup).toBeNull();
  await backUp(database, join(scratchFolder(), 'copy.sqlite'));
  const first = (await read(deskPaths.health)).lastBackup;
  expect(first).toBeLessThanOrEqual(Date.now());
  await noteBackup(database);
  expect((await read(deskPaths.health)).lastBackup).toBeGreaterThan(first);

  await expect(setRole(database, 'Nobody', 'admin')).rejects.toThrow('no account called Nobody');
  expect(await listAdmins(database)).toEqual(['Shaddam']);
  await setRole(database, 'shaddam', 'player');
  expect((await read(deskPaths.health)).error.code).toBe('not-an-admin');
});

test('a report’s private messages are kept back while its game runs, also if the room is closed', async () => {
  const { site, admin, read, onRoom } = await deskOn(scratchDatabase());
  const { room, players } = await lobbyOf(site, [await signUp(site, 'Paul'), await signUp(site, 'Feyd')]);
  const [paul, feyd] = players as [Player, Player];
  await paul.must({ type: 'start' });
  await feyd.must({ type: 'chat', text: 'I hold the Lasgun', to: { member: paul.state.you!.member } });
  await paul.must({ type: 'report', member: feyd.state.you!.member, reason: 'abuse' });
  await onRoom(room, { act: 'close' });
  const [report] = await read(deskPaths.reports);
  expect(report.messages).toMatchObject([{ private: true, text: null }]);
  const close = () => site.call(deskPaths.closeReport(report.id), { body: {}, headers: admin.headers }).then(outcome);
  expect([await close(), await close(), await read(deskPaths.reports)]).toEqual(['ok', 'no-such-report', []]);
  expect((await read(deskPaths.log)).items[0]).toMatchObject({ act: 'close report', subject: 'the report on Feyd' });
});

test('a backup leaves the store of an earlier release as it is', async () => {
  const [old, database] = [new URL('../../../../fixtures/0.1.0/rooms.sqlite', import.meta.url), scratchDatabase()];
  copyFileSync(old, database);
  await backUp(database, join(scratchFolder(), 'copy.sqlite'));
  expect(readFileSync(database).equals(readFileSync(old))).toBe(true);
});
