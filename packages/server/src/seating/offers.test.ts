import { expect, onTestFinished, test, vi } from 'vitest';
import { createGame, type FactionId } from '@arrakis/engine';
import { AS_ACCOUNT, paths } from '@arrakis/table/protocol';
import { signUp } from '../testing/accounts.js';
import { codeOf, type Player } from '../testing/player.js';
import { scratchDatabase, seedRoom, serve } from '../testing/site.js';

const FACTIONS: FactionId[] = ['atreides', 'emperor', 'fremen'];

/** A game from its beginning, so that each seat has been dealt secrets. Atreides hosts, and a bot plays the Fremen. */
async function game() {
  const site = await serve();
  const created = await site.create({ name: 'Leto', settings: { factions: FACTIONS, paceMs: 10_000 } });
  const { room } = created;
  const host = await site.connect(created);
  const shaddam = await site.connect(await site.join(room, 'Shaddam', 'emperor'));
  await shaddam.must({ type: 'ready', ready: true });
  await host.must({ type: 'start' });
  const irulan = await site.connect(await site.join(room, 'Irulan'));
  await shaddam.drained();
  return { site, room, host, shaddam, irulan };
}

const seen = ({ state }: Player) => ({ view: state.play!.view, events: state.events });
const idOf = ({ state }: Player) => state.you!.member;

test('a seat passes with its secrets and its history, and its giver is left with what a spectator sees', async () => {
  const { site, room, shaddam, irulan } = await game();
  const [seated, spectator] = [seen(shaddam), seen(await site.connect({ room }))];
  expect(seated.events.length).toBeGreaterThan(spectator.events.length);
  expect(seen(irulan)).toEqual(spectator);

  await shaddam.must({ type: 'offer-seat', to: idOf(irulan) });
  const stranger = await site.call(paths.members(room), { body: { name: 'Fenring', faction: 'emperor' } });
  expect(stranger.json.error.code).toBe('not-offered');
  await irulan.must({ type: 'take-seat', faction: 'emperor' });
  await shaddam.until(({ you }) => you!.seat === null);
  expect([seen(irulan), seen(shaddam)]).toEqual([seated, spectator]);
  expect(irulan.state.room!.members.map(({ name }) => name)).toEqual(['Leto', 'Shaddam', 'Irulan']);
  expect(irulan.state.chat.at(-1)!.text).toBe('took the Emperor seat from Shaddam.');
  expect(codeOf(await shaddam.act({ type: 'pass' }))).toBe('no-seat');
  expect(codeOf(await irulan.act())).toBe('ok');
});

test('a newcomer takes a seat that is offered to anyone as they join, and only the first does', async () => {
  const { site, room, host } = await game();
  const join = (name: string) => site.call(paths.members(room), { body: { name, faction: 'fremen' } });
  expect((await join('Early')).json.error.code).toBe('already-started');
  await host.must({ type: 'offer-seat', faction: 'fremen' });
  const tries = await Promise.all([join('Stilgar'), join('Chani')]);
  expect(tries.map(({ status }) => status).sort()).toEqual([201, 409]);
  const { seats, members } = (await site.call(paths.room(room))).json;
  expect(seats[2]).toEqual({ faction: 'fremen', member: members[3].id, bot: 'medium', botPlaying: false });
});

test('nobody takes a second seat, not even after giving up the first', async () => {
  const { host, shaddam, irulan } = await game();
  await host.must({ type: 'offer-seat', faction: 'fremen' });
  expect(codeOf(await shaddam.send({ type: 'take-seat', faction: 'fremen' }))).toBe('second-seat');
  await shaddam.must({ type: 'offer-seat' });
  await irulan.must({ type: 'take-seat', faction: 'emperor' });
  expect(codeOf(await shaddam.send({ type: 'take-seat', faction: 'fremen' }))).toBe('second-seat');
  await irulan.must({ type: 'offer-seat', to: idOf(shaddam) });
  await shaddam.must({ type: 'take-seat', faction: 'emperor' });
});

test('an account cannot get a second seat by leaving the room and coming back', async () => {
  const database = scratchDatabase();
  const site = await serve({ database });
  const { id, headers } = await signUp(site, 'Shaddam');
  const state = createGame({ rules: 'basic', factions: FACTIONS, modules: [] }, 'seed');
  const seating = { people: FACTIONS.slice(0, 2), accounts: { emperor: id }, settings: { paceMs: 10_000 } };
  const { room, secrets } = await seedRoom(database, state, seating);
  const shaddam = await site.connect({ room, secret: AS_ACCOUNT, headers });
  await shaddam.must({ type: 'offer-seat' });
  await site.join(room, 'Irulan', 'emperor');
  await shaddam.send({ type: 'remove', member: idOf(shaddam) });
  await (await site.connect({ room, secret: secrets.atreides })).must({ type: 'offer-seat', faction: 'fremen' });
  const again = await site.call(paths.members(room), { headers, body: { name: 'Someone', faction: 'fremen' } });
  expect(again.json.error.code).toBe('second-seat');
});

test('only its holder gives a seat away, until a bot has it and the holder has had time to come back', async () => {
  const { host, shaddam, irulan } = await game();
  const [offer, take] = [
    { type: 'offer-seat', faction: 'emperor' },
    { type: 'take-seat', faction: 'emperor' },
  ] as const;
  expect(codeOf(await irulan.send(take))).toBe('not-offered');
  expect(codeOf(await irulan.send(offer))).toBe('not-the-host');
  expect(codeOf(await shaddam.send({ ...offer, faction: 'fremen' }))).toBe('not-the-host');
  expect(codeOf(await host.send(offer))).toBe('seat-in-play');

  await shaddam.must({ type: 'hand-over' });
  await host.must(offer);
  expect(codeOf(await irulan.send(take))).toBe('not-idle');
  await shaddam.must({ type: 'take-back' });
  expect(codeOf(await irulan.send(take))).toBe('not-offered');

  await shaddam.must({ type: 'hand-over' });
  await host.must(offer);
  const clock = vi.spyOn(Date, 'now').mockReturnValue(host.state.room!.seats[1]!.offer!.opensAt);
  onTestFinished(() => clock.mockRestore());
  await irulan.must(take);
  expect(irulan.state.room!.seats[1]).toMatchObject({ member: idOf(irulan), botPlaying: false });
});

test('an offer ends when its maker withdraws it or its addressee declines', async () => {
  const { host, shaddam, irulan } = await game();
  const withdraw = { type: 'withdraw-seat', faction: 'emperor' } as const;
  for (const ender of [shaddam, irulan]) {
    await shaddam.must({ type: 'offer-seat', to: idOf(irulan) });
    expect(codeOf(await host.send(withdraw))).toBe('not-your-seat');
    await ender.must(withdraw);
    expect(codeOf(await irulan.send({ type: 'take-seat', faction: 'emperor' }))).toBe('not-offered');
  }
});

test('in a rated game the host cannot give a bot’s seat away', async () => {
  const database = scratchDatabase();
  const site = await serve({ database });
  const accounts = { atreides: (await signUp(site, 'Leto')).id, emperor: (await signUp(site, 'Shaddam')).id };
  const state = createGame({ rules: 'basic', factions: FACTIONS, modules: [] }, 'seed');
  const seating = { people: FACTIONS.slice(0, 2), accounts, settings: { rated: true, paceMs: 10_000 } };
  const { room, secrets } = await seedRoom(database, state, seating);
  const host = await site.connect({ room, secret: secrets.atreides });
  expect(codeOf(await host.send({ type: 'offer-seat', faction: 'fremen' }))).toBe('rated-game');
});
