import { FACTION_IDS, type FactionId } from '@arrakis/engine';
import { drawFactions } from '@arrakis/table/protocol';
import { expect, test } from 'vitest';
import { codeOf } from '../testing/player.js';
import { serve } from '../testing/site.js';

const POOL: FactionId[] = ['ixians', 'tleilaxu', 'choam', 'richese', 'ecaz'];

/** Three people and a bot. */
async function lobby() {
  const site = await serve();
  const created = await site.create({
    name: 'Paul',
    bot: 'passive',
    settings: {
      factions: ['atreides', 'harkonnen', 'emperor', 'guild'],
      houseRules: ['faction-draw', 'storm-deck'],
      pool: POOL,
    },
  });
  const joined = [
    await site.join(created.room, 'Feyd', 'harkonnen'),
    await site.join(created.room, 'Irulan', 'emperor'),
  ];
  const [paul, feyd, irulan] = await Promise.all([created, ...joined].map((keys) => site.connect(keys)));
  const room = async () => (await site.call(`/api/rooms/${created.room}`)).json;
  const seats = async () => (await room()).members.map(({ seat }) => seat);
  return { site, paul, feyd, irulan, room, seats, id: created.room, hostId: created.member };
}

async function dealt() {
  const table = await lobby();
  await table.paul.must({ type: 'deal-factions' });
  const { settings } = await table.room();
  return { ...table, held: await table.seats(), spare: POOL.find((id) => !settings.factions.includes(id))! };
}

test('HOUSE-4 every faction of the pool can come to every seat', () => {
  const deals = Array.from({ length: 200 }, (_, seed) => drawFactions(FACTION_IDS, 6, String(seed)));
  for (let seat = 0; seat < 6; seat++) expect(new Set(deals.map((deal) => deal[seat])).size).toBe(12);
  expect(deals.filter((deal) => new Set(deal).size !== 6)).toEqual([]);
});

test('HOUSE-4 the host deals each seat a faction of the pool in public, and the game is played with those', async () => {
  const { paul, feyd, irulan, room, seats } = await lobby();
  expect(codeOf(await paul.send({ type: 'start' }))).toBe('not-dealt');
  expect(codeOf(await feyd.send({ type: 'deal-factions' }))).toBe('not-the-host');
  await paul.must({ type: 'deal-factions' });
  expect(codeOf(await paul.send({ type: 'deal-factions' }))).toBe('already-dealt');
  const { factions } = (await room()).settings;
  expect([factions.filter((id) => POOL.includes(id)).length, await seats()]).toEqual([4, factions.slice(0, 3)]);
  await feyd.until(({ chat }) => chat.some(({ text }) => /^dealt the factions: .* to Feyd, .* to a bot/.test(text)));

  for (const guest of [feyd, irulan]) await guest.must({ type: 'ready', ready: true });
  await paul.must({ type: 'start' });
  await feyd.until(({ play }) => play?.view.seat === factions[1]);
  expect(feyd.state.play!.view.table.config).toMatchObject({ factions, houseRules: ['faction-draw', 'storm-deck'] });
  expect(codeOf(await feyd.send({ type: 'offer-swap', faction: factions[0] }))).toBe('already-started');
});

test('HOUSE-4 two players swap by mutual consent, which clears readiness', async () => {
  const { paul, feyd, irulan, room, seats, held, hostId } = await dealt();
  await irulan.must({ type: 'ready', ready: true });
  await paul.must({ type: 'offer-swap', faction: held[1] });
  const answer = { type: 'answer-swap', member: hostId, faction: held[1], agree: true } as const;
  expect(codeOf(await irulan.send(answer))).toBe('no-such-swap');
  expect(codeOf(await feyd.send({ ...answer, faction: held[2] }))).toBe('no-such-swap');
  expect(await seats()).toEqual(held);
  await feyd.must(answer);
  expect(await seats()).toEqual([held[1], held[0], held[2]]);
  expect((await room()).members.map(({ ready }) => ready)).toEqual([false, false, false]);
});

test('HOUSE-4 a swap for an undealt faction needs everybody, and one refusal ends it', async () => {
  const { paul, feyd, irulan, room, seats, held, spare, hostId } = await dealt();
  const answer = (agree: boolean) => ({ type: 'answer-swap', member: hostId, faction: spare, agree }) as const;
  for (const agree of [false, true]) {
    await paul.must({ type: 'offer-swap', faction: spare });
    await feyd.must(answer(true));
    expect(await seats()).toEqual(held);
    await irulan.must(answer(agree));
    expect([(await seats())[0], (await room()).draw]).toEqual([agree ? spare : held[0], { swaps: [] }]);
  }
  expect(codeOf(await paul.send({ type: 'offer-swap', faction: 'fremen' }))).toBe('not-in-pool');
});

test('HOUSE-4 nobody picks a faction by sitting down, until the draw is called off in public', async () => {
  const { paul, feyd, room } = await dealt();
  const sit = { type: 'sit', faction: (await room()).settings.factions[3] } as const;
  expect(codeOf(await feyd.send(sit))).toBe('already-dealt');
  await paul.must({ type: 'cancel-draw' });
  await feyd.until(({ chat }) => chat.at(-1)?.text === 'called off the draw of factions.');
  await feyd.must(sit);
  expect(codeOf(await paul.send({ type: 'start' }))).toBe('not-dealt');
});

test('HOUSE-4 the pool has a faction for each seat, and a change of pool or seats calls off the draw', async () => {
  const { paul, room } = await dealt();
  const configure = (settings) => paul.send({ type: 'configure', settings });
  expect(codeOf(await configure({ pool: POOL.slice(2) }))).toBe('bad-settings');
  expect(codeOf(await configure({ pool: [...POOL, 'ecaz'] }))).toBe('bad-settings');
  await configure({ turns: 5 });
  expect((await room()).draw).toBeDefined();
  await configure({ factions: ['atreides', 'fremen'] });
  expect((await room()).draw).toBeUndefined();
});
