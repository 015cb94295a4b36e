import { scenario } from '@arrakis/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { codeOf } from '../testing/player.js';
import { serve, tableAt, withStore } from '../testing/site.js';

const DAY = 86_400;
const atTheDials = () => scenario({ factions: ['atreides', 'emperor', 'harkonnen'], dialers: ['atreides', 'emperor'] });

test('a pace sets the time limits that the request does not', async () => {
  const site = await serve();
  const host = await site.connect(await site.create({ settings: { pace: 'three-days', bankSeconds: 60 } }));
  expect(host.state.room!.settings).toMatchObject({ idleSeconds: 3 * DAY, countdownSeconds: 3 * DAY, bankSeconds: 60 });
  await host.must({ type: 'configure', settings: { pace: 'live' } });
  expect(host.state.room!.settings).toMatchObject({ idleSeconds: 180, countdownSeconds: 4, bankSeconds: 0 });
});

test('a slow game stores its deadline, and a bot takes the seat whose time and bank have run out', async () => {
  const settings = { pace: 'day', idleSeconds: 1, bankSeconds: 1, paceMs: 10_000 } as const;
  const { players, database, room } = await tableAt(atTheDials(), { settings });
  const { atreides, emperor } = players;
  await atreides.act();
  const [{ idleAt }] = emperor.play.waitingFor as [{ idleAt: number }];
  expect((await withStore(database, (store) => store.read(room)))!.wake_at).toBe(idleAt);
  await emperor.until(({ chat }) => chat.length > 0);
  expect(emperor.state.chat).toMatchObject([{ name: 'emperor', text: expect.stringContaining('ran out of time') }]);
  expect(emperor.state.room!.seats.filter(({ botPlaying }) => botPlaying)).toMatchObject([{ faction: 'emperor' }]);
  await emperor.must({ type: 'take-back' });
  expect(emperor.play.bankMs).toBe(0);
  expect(await emperor.act()).toEqual({ ok: true });
});

test('a game is paused while most of its people ask for that, and through a restart', async () => {
  const { site, players, database, ...seeded } = await tableAt(atTheDials(), { settings: { pace: 'day' } });
  await players.atreides.must({ type: 'pause', wanted: true });
  expect(players.atreides.state.room!.pause).toEqual({ since: null, byOperator: false, wantedBy: ['atreides'] });
  await players.harkonnen.must({ type: 'pause', wanted: true });
  await site.stop();
  const { since } = players.harkonnen.state.room!.pause!;
  expect((await withStore(database, (store) => store.read(seeded.room)))!.wake_at).toBe(since! + 14 * DAY * 1000);

  const { emperor, harkonnen } = await (await serve({ database })).seat(seeded);
  expect(codeOf(await emperor.act())).toBe('paused');
  for (const command of [{ type: 'hint' }, { type: 'undo' }, { type: 'replace-idle', faction: 'atreides' }] as const)
    expect(codeOf(await emperor.send(command))).toBe('paused');
  await harkonnen.must({ type: 'pause', wanted: false });
  expect(harkonnen.state.room!.pause).toEqual({ since: null, byOperator: false, wantedBy: [] });
  expect(await emperor.act()).toEqual({ ok: true });
});

test('a start loads no idle game, but wakes one whose pause has lasted two weeks', async () => {
  const { site, players, database, ...seeded } = await tableAt(atTheDials(), { settings: { pace: 'day' } });
  for (const seat of ['atreides', 'emperor'] as const) await players[seat].must({ type: 'pause', wanted: true });
  for (const player of Object.values(players)) player.close();
  await site.stop();
  const idle = await serve({ database });
  expect((await idle.call('/metrics')).text).toContain('arrakis_rooms_loaded 0');
  await idle.stop();

  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, now: Date.now() + 14 * DAY * 1000 });
  onTestFinished(() => void vi.useRealTimers());
  await serve({ database });
  const said = () => withStore(database, (store) => store.chat(seeded.room, 0, 10));
  await expect.poll(async () => (await said()).at(-1), { timeout: 30_000 }).toContain('goes on.');
  expect(await said()).not.toContainEqual(expect.stringContaining('ran out of time'));
});
