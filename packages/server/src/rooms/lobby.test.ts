import { describe, expect, test } from 'vitest';
import { paths, type Command } from '@arrakis/table/protocol';
import { codeOf } from '../testing/player.js';
import { scratchDatabase, serve, withStore } from '../testing/site.js';

async function lobby(database?: string) {
  const site = await serve(database ? { database } : {});
  const created = await site.create({
    name: 'Paul',
    bot: 'random',
    settings: { factions: ['atreides', 'harkonnen', 'guild'] },
  });
  const joined = await site.join(created.room, 'Feyd', 'harkonnen');
  return {
    site,
    created,
    joined,
    room: created.room,
    host: await site.connect(created),
    guest: await site.connect(joined),
  };
}

describe('the lobby', () => {
  test('a room made with no body at all seats its host at the six-faction table', async () => {
    const site = await serve();
    const response = await fetch(site.url + paths.rooms, { method: 'POST' });
    const { room, member } = (await response.json()) as { room: string; member: string };
    const { json } = await site.call(paths.room(room));
    expect(json).toMatchObject({ status: 'lobby', host: member, members: [{ name: 'Host', seat: 'atreides' }] });
    expect(json.seats.map(({ botPlaying }: { botPlaying: boolean }) => botPlaying)).toEqual([
      false,
      true,
      true,
      true,
      true,
      true,
    ]);
  });

  test('the game starts only when every seated person is ready, and bots take the other seats', async () => {
    const { host, guest } = await lobby();
    expect(await host.send({ type: 'start' })).toMatchObject({
      error: { code: 'not-ready', message: 'Not ready: Feyd.' },
    });
    await guest.must({ type: 'ready', ready: true });
    await host.must({ type: 'start' });
    await guest.until(({ play }) => play?.view.seat === 'harkonnen');
    expect(guest.state.room!.seats.filter(({ botPlaying }) => botPlaying)).toMatchObject([{ faction: 'guild' }]);
    expect(codeOf(await host.send({ type: 'configure', settings: { rules: 'advanced' } }))).toBe('already-started');
    await host.must({ type: 'configure', settings: { paceMs: 50 } });
  });

  test.each<[Command, boolean]>([
    [{ type: 'configure', settings: { rules: 'advanced' } }, false],
    [{ type: 'configure', settings: { idleSeconds: 5 } }, false],
    [{ type: 'set-bot', faction: 'guild', bot: 'passive' }, false],
    [{ type: 'configure', settings: { rules: 'basic' } }, true],
  ])('after %j a guest’s readiness is %s', async (command, ready) => {
    const { host, guest } = await lobby();
    await guest.must({ type: 'ready', ready: true });
    await host.must(command);
    expect(host.state.room!.members[1]!.ready).toBe(ready);
  });

  test('dropping a faction unseats its player, and says so', async () => {
    const { host, guest } = await lobby();
    await host.must({ type: 'configure', settings: { factions: ['atreides', 'fremen'] } });
    await guest.until(({ you }) => you!.seat === null);
    expect(guest.state.chat).toMatchObject([
      { channel: 'notice', name: 'Paul', text: expect.stringContaining('Feyd without a seat') },
    ]);
    await guest.must({ type: 'sit', faction: 'fremen' });
  });

  test('each refusal names its cause, and changes nothing', async () => {
    const { host, guest, created } = await lobby();
    await host.until(({ room }) => room!.members[1]!.online);
    const before = host.state.room;
    const refusals = [
      [guest, { type: 'start' }, 'not-the-host'],
      [guest, { type: 'configure', settings: { turns: 3 } }, 'not-the-host'],
      [guest, { type: 'set-bot', faction: 'guild', bot: 'passive' }, 'not-the-host'],
      [guest, { type: 'remove', member: created.member }, 'not-the-host'],
      [guest, { type: 'sit', faction: 'atreides' }, 'seat-taken'],
      [guest, { type: 'sit', faction: 'fremen' }, 'no-such-seat'],
      [guest, { type: 'rename', name: ' PAUL ' }, 'name-taken'],
      [guest, { type: 'rename', name: '\u200b\n' }, 'empty-name'],
      [guest, { type: 'rename', name: 'x'.repeat(33) }, 'name-too-long'],
      [guest, { type: 'act', promptId: 0, action: { type: 'pass' } }, 'not-started'],
      [guest, { type: 'rematch' }, 'not-over'],
      [host, { type: 'set-bot', faction: 'guild', bot: 'brutal@999999999' }, 'no-such-bot'],
      [host, { type: 'configure', settings: { modules: ['stronghold-cards'] } }, 'bad-settings'],
      [host, { type: 'configure', settings: { factions: ['guild', 'guild'] } }, 'bad-settings'],
    ] satisfies [unknown, Command, string][];
    for (const [player, command, code] of refusals) {
      expect(await player.send(command)).toEqual({
        ok: false,
        error: { code, message: expect.stringMatching(/\w+ \w+/) },
      });
    }
    expect(host.state.room).toBe(before);
  });

  test('the invitation never grants a taken seat, nor a bot’s once the game is under way', async () => {
    const { site, room, host, guest } = await lobby();
    const join = (faction: string) => site.call(paths.members(room), { body: { name: 'Rabban', faction } });
    expect((await join('harkonnen')).json.error.code).toBe('seat-taken');
    await guest.must({ type: 'ready', ready: true });
    await host.must({ type: 'start' });
    expect((await join('guild')).json.error.code).toBe('already-started');
    const late = await site.connect(await site.join(room, 'Rabban'));
    expect(codeOf(await late.send({ type: 'sit', faction: 'guild' }))).toBe('already-started');
    expect(late.play.view).toMatchObject({ seat: 'spectator', secrets: null });
    expect(codeOf(await host.send({ type: 'remove', member: guest.state.you!.member }))).toBe('seat-in-play');
  });

  test('someone whom the host removes is signed out, and a host who leaves passes the room on', async () => {
    const { site, room, host, guest, created, joined } = await lobby();
    const third = await site.connect(await site.join(room, 'Irulan'));
    await host.must({ type: 'remove', member: joined.member });
    await guest.until(({ problem }) => problem?.code === 'not-a-member');
    void host.send({ type: 'remove', member: created.member });
    await third.until(({ room: now, you }) => now!.host === you!.member);
  });
});

describe('a seat’s secret', () => {
  test('a recovery link adds a device, or moves the seat and signs the others out', async () => {
    const { site, room, joined, guest } = await lobby();
    const recover = (recovery: string, revoke: boolean) =>
      site.call(paths.recover(room), { body: { recovery, revoke } });
    const phone = await site.connect((await recover(` ${joined.recovery}\n`, false)).json);
    expect(phone.state.you).toEqual(guest.state.you);
    await guest.must({ type: 'ready', ready: true });

    const moved = (await recover(joined.recovery, true)).json;
    for (const old of [guest, phone]) await old.until(({ problem }) => problem?.code === 'not-a-member');
    expect((await site.call(paths.state(room), { secret: joined.secret })).status).toBe(401);
    expect((await recover(joined.recovery, false)).status).toBe(401);
    expect((await recover(moved.secret, false)).status).toBe(401);
    expect((await site.connect(moved)).state.you!.seat).toBe('harkonnen');
    expect((await recover(moved.recovery, false)).status).toBe(200);
  });

  test('a revocation whose answer was lost can be sent again, but only by whoever sent it', async () => {
    const { site, room, joined } = await lobby();
    const revoke = (nonce: string) =>
      site.call(paths.recover(room), { body: { recovery: joined.recovery, revoke: true, nonce: nonce.repeat(32) } });
    const lost = (await revoke('a')).json;
    expect((await revoke('b')).json.error.code).toBe('bad-recovery');
    expect((await revoke('a')).json).toEqual(lost);
    expect((await site.connect(lost)).state.you!.seat).toBe('harkonnen');
  });

  test('opens no other room, and is never stored or logged', async () => {
    const database = scratchDatabase();
    const { site, room, created, joined } = await lobby(database);
    const other = await site.create();
    const body = { id: 'a', command: { type: 'start' } };
    expect((await site.call(paths.commands(other.room), { secret: created.secret, body })).status).toBe(401);
    expect((await site.call(paths.commands(other.room), { body })).status).toBe(401);
    expect((await site.call(paths.state(other.room), { secret: created.secret })).status).toBe(401);
    expect((await site.call(paths.recover(other.room), { body: { recovery: created.recovery } })).status).toBe(401);
    const intruder = await site.connect({ room: other.room, secret: created.secret });
    expect(intruder.parsedFrames).toMatchObject([{ type: 'error', fatal: true, error: { code: 'not-a-member' } }]);
    expect(codeOf(await (await site.connect({ room })).send({ type: 'start' }))).toBe('not-a-member');

    const kept = JSON.stringify(await withStore(database, (store) => store.read(room))) + site.log();
    expect(kept).toContain('Feyd');
    for (const secret of [created.secret, created.recovery, joined.secret, joined.recovery])
      expect(kept).not.toContain(secret);
  });
});
