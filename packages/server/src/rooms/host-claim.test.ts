import { expect, test } from 'vitest';
import { codeOf } from '../testing/player.js';
import { serve } from '../testing/site.js';

const CLAIM = { type: 'claim-host' } as const;
const KEEP = { type: 'keep-host' } as const;

async function lobby(hostClaimSeconds: number) {
  const site = await serve({ limits: { hostClaimSeconds } });
  const made = await site.create({ name: 'Leto' });
  const enter = async (...who: [string, 'fremen' | 'guild'] | [string]) =>
    site.connect(await site.join(made.room, who[0], who[1]));
  return {
    host: await site.connect(made),
    chani: await enter('Chani', 'fremen'),
    edric: await enter('Edric', 'guild'),
    watcher: await enter('Irulan'),
  };
}

test('nobody takes the host’s place before the table has had its time to object', async () => {
  const { chani, watcher } = await lobby(180);
  expect(codeOf(await watcher.send(CLAIM))).toBe('no-seat');
  await chani.must(CLAIM);
  expect(codeOf(await chani.send(CLAIM))).toBe('not-idle');
  expect(codeOf(await watcher.send(KEEP))).toBe('not-the-host');
  expect(codeOf(await chani.send({ type: 'start' }))).toBe('not-the-host');
});

test.each(['host', 'edric'] as const)('an objection by %s ends a claim', async (who) => {
  const people = await lobby(0);
  await people.chani.must(CLAIM);
  await people[who].must(KEEP);
  await people.chani.must(CLAIM);
  expect(people.chani.state.room!.host).toBe(people.host.state.you!.member);
});

test('a host who comes back has the place again at once, however often it has changed hands', async () => {
  const { host, chani, edric } = await lobby(0);
  for (const player of [chani, edric]) {
    await player.must(CLAIM);
    await player.must(CLAIM);
    expect(player.state.room!.host).toBe(player.state.you!.member);
  }
  await host.must(CLAIM);
  expect(host.state.room).toMatchObject({ host: host.state.you!.member, absentHost: null });
});
