import { expect, test } from 'vitest';
import { codeOf } from '../testing/player.js';
import { scratchDatabase, serve, withStore } from '../testing/site.js';
import { closeReport, listReports } from './store.js';

async function threeInARoom() {
  const database = scratchDatabase();
  const site = await serve({ database });
  const created = await site.create({ name: 'Leto', settings: { paceMs: 10_000 } });
  const [piter, thufir] = [await site.join(created.room, 'Piter'), await site.join(created.room, 'Thufir')];
  const players = { leto: await site.connect(created), piter: await site.connect(piter) };
  const reports = (open: boolean) => withStore(database, (store) => listReports(store, { open }));
  return { ...players, site, database, created, reports, ids: { piter: piter.member, thufir: thufir.member } };
}

test('a mute is kept for all of a member’s devices, and nobody else hears of it', async () => {
  const { site, created, leto, piter, ids } = await threeInARoom();
  await piter.drained();
  const frames = piter.frames.length;
  await leto.must({ type: 'mute', member: ids.piter });
  expect((await site.connect(created)).state.you!.muted).toEqual([ids.piter]);
  await piter.drained();
  expect(piter.frames).toHaveLength(frames);
  await leto.must({ type: 'mute', member: ids.piter, muted: false });
  expect(leto.state.you!.muted).toEqual([]);
  expect(codeOf(await leto.send({ type: 'mute', member: created.member }))).toBe('no-such-member');
});

test('a report carries what its maker was told, and keeps private words back while the game runs', async () => {
  const { database, created, leto, piter, ids, reports } = await threeInARoom();
  await leto.must({ type: 'start' });
  await piter.must({ type: 'chat', text: 'To all' });
  await piter.must({ type: 'chat', text: 'To Leto', to: { member: created.member } });
  await piter.must({ type: 'chat', text: 'To Thufir', to: { member: ids.thufir } });
  await leto.must({ type: 'report', member: ids.piter, reason: 'spam' });
  await leto.must({ type: 'report', member: ids.piter, reason: 'abuse', note: ' <b>Rude</b> ' });
  const [report, ...others] = await reports(true);
  expect(others).toEqual([]);
  expect(report).toMatchObject({
    by: { name: 'Leto' },
    about: { name: 'Piter' },
    reason: 'abuse',
    note: '<b>Rude</b>',
  });
  expect(report!.messages.map(({ text }) => text)).toEqual(['To all', null]);

  await withStore(database, async (store) => {
    await store.remove(created.room);
    const close = () => store.durably((db) => closeReport(db, report!.id));
    expect([await close(), await close()]).toEqual([report!.about.name, undefined]);
  });
  expect(await reports(true)).toEqual([]);
  expect((await reports(false))[0]!.messages.map(({ text }) => text)).toEqual(['To all', 'To Leto']);
});
