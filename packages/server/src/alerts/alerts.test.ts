import { expect, test } from 'vitest';
import { nameOf } from '@arrakis/engine';
import { alertsPath } from '@arrakis/table/protocol';
import { beforeWindow } from '@arrakis/table/testing';
import { signUp } from '../testing/accounts.js';
import { addWebhook, seedAuction, serveAlerts, SOON } from '../testing/alerts.js';
import { scratchDatabase, seedRoom, withStore } from '../testing/site.js';

const BID = { type: 'bid', amount: 1 };
const YOUR_MOVE = 'Your move as Harkonnen in atreides’s game (turn 2, Bidding).';

const stored = (database: string) =>
  withStore(database, (store) => store.query((db) => db.selectFrom('alerts').selectAll().orderBy('at').execute()));

async function auction(limits = {}) {
  const database = scratchDatabase();
  const seats = await seedAuction(database);
  const site = await serveAlerts({ database, limits });
  return { ...seats, database, site, bidder: await site.connect(seats.atreides) };
}

test('a player who is away is told of their move, with a link to the room and nothing that opens a seat', async () => {
  const { site, room, harkonnen, bidder } = await auction();
  const hook = await addWebhook(site, harkonnen);
  await bidder.act(BID);
  await expect.poll(hook.alerts, SOON).toHaveLength(1);
  const member = bidder.state.room!.seats[1]!.member;
  expect(hook.alerts()).toEqual([
    { id: expect.any(String), kind: 'turn', room, member, text: YOUR_MOVE, url: `${site.url}/#/room/${room}` },
  ]);
});

test('a player who is looking is not alerted, until they look away without having moved', async () => {
  const { site, atreides, harkonnen, bidder } = await auction();
  const hook = await addWebhook(site, harkonnen, ['turn', 'chat']);
  const later = await addWebhook(site, atreides, ['chat']);
  const looker = await site.connect(harkonnen);
  await bidder.act(BID);
  await bidder.must({ type: 'chat', text: 'Seen already' });
  bidder.setAway(true);
  await bidder.drained();
  await looker.must({ type: 'chat', text: 'Hello?' });
  await expect.poll(later.texts, SOON).toEqual(['harkonnen says in atreides’s game: Hello?']);
  expect(hook.texts()).toEqual([]);
  looker.setAway(true);
  await expect.poll(hook.texts, SOON).toEqual([YOUR_MOVE]);
});

test('a move takes back its alert and its reminder, which was set for the last eighth of the time', async () => {
  const { site, database, harkonnen, bidder } = await auction({ alertDelaySeconds: 600 });
  await addWebhook(site, harkonnen);
  await bidder.act(BID);
  const [turn, reminder] = await stored(database);
  const until = bidder.play.waitingFor[0]!.idleAt;
  expect([turn!.kind, reminder!.kind]).toEqual(['turn', 'reminder']);
  expect((reminder!.at - turn!.at) / (until - turn!.at)).toBeCloseTo(7 / 8);
  await (await site.connect(harkonnen)).act({ type: 'bid', amount: 2 });
  expect(await stored(database)).toEqual([]);
});

test('an account’s alerts from several games outlast a restart, and come as one message', async () => {
  const database = scratchDatabase();
  const first = await serveAlerts({ database, limits: { alertDelaySeconds: 600 } });
  const { id, headers } = await signUp(first, 'Feyd');
  const hook = await addWebhook(first, { headers }, ['turn']);
  const rooms = [];
  for (let game = 0; game < 2; game++) {
    const { room, atreides } = await seedAuction(database, { accounts: { harkonnen: id } });
    await (await first.connect(atreides)).act(BID);
    rooms.push(room);
  }
  await first.stop();
  await withStore(database, (store) =>
    store.query((db) => db.updateTable('alerts').set({ at: 0 }).where('kind', '=', 'turn').execute()),
  );
  await serveAlerts({ database });
  await expect
    .poll(
      () =>
        hook
          .alerts()
          .map(({ room }) => room)
          .sort(),
      SOON,
    )
    .toEqual(rooms.sort());
  expect(hook.receiver.accepted).toHaveLength(1);
});

test('an alert that is not taken is sent again under the same id, and its owner can see why it is late', async () => {
  const { site, room, harkonnen, bidder } = await auction();
  const { receiver, id, alerts } = await addWebhook(site, harkonnen);
  receiver.answer = { status: 429, headers: { 'retry-after': '600' } };
  await bidder.act(BID);
  const problem = async () => (await site.call(alertsPath(room), harkonnen)).json.channels[0].problem;
  await expect.poll(problem, SOON).toBe('The address answered 429.');
  const refused = JSON.parse(String(receiver.posts.at(-1)!.body));
  receiver.answer.status = 204;
  await site.call(`${alertsPath(room)}/${id}/test`, { ...harkonnen, method: 'POST' });
  await expect.poll(alerts, SOON).toEqual(refused.alerts);
  expect(site.log()).not.toContain(receiver.url);
});

test('a private question and a private message are told in words that give nothing away', async () => {
  const { state, found } = beforeWindow();
  const database = scratchDatabase();
  const { room, secrets } = await seedRoom(database, state);
  const site = await serveAlerts({ database });
  const hook = await addWebhook(site, { room, secret: secrets[found.holder] }, ['turn', 'chat']);
  const actor = await site.connect({ room, secret: secrets[found.actor] });
  const member = actor.state.room!.seats.find(({ faction }) => faction === found.holder)!.member!;
  await actor.must({ type: 'chat', text: 'My traitor is Piter', to: { member } });
  const { turn, phase } = actor.play.view.table;
  void actor.act(found.action);
  await expect
    .poll(() => hook.texts().sort(), SOON)
    .toEqual([
      'There is a message for you in atreides’s game.',
      `Your move as ${nameOf('faction', found.holder)} in atreides’s game (turn ${turn}, ${nameOf('phase', phase)}).`,
    ]);
});

test('a host hears who has sat down, a guest that the game has begun, and nobody from someone they have muted', async () => {
  const site = await serveAlerts();
  const host = await site.create({ name: 'Leto', settings: { paceMs: 10_000 } });
  const hostHook = await addWebhook(site, host, ['news', 'chat']);
  const guest = await site.join(host.room, 'Jessica', 'emperor');
  const guestHook = await addWebhook(site, guest, ['news']);
  await expect.poll(hostHook.texts, SOON).toEqual(['In your lobby: Jessica.']);
  let sent = 0;
  const send = ({ secret }: typeof host, command: object) =>
    site.call(`/api/rooms/${host.room}/commands`, { secret, body: { id: `c${++sent}`, command } });
  await send(host, { type: 'mute', member: guest.member });
  await send(guest, { type: 'chat', text: 'Unheard' });
  await send(guest, { type: 'ready', ready: true });
  await expect.poll(() => hostHook.texts().slice(1), SOON).toEqual(['In your lobby: Jessica (ready).']);
  await send(host, { type: 'start' });
  await expect.poll(guestHook.texts, SOON).toEqual(['Leto’s game has begun.']);
});

test('a channel rests between two messages', async () => {
  const { site, database, harkonnen, atreides, bidder } = await auction({ alertGapSeconds: 600 });
  const hook = await addWebhook(site, harkonnen, ['chat']);
  await bidder.must({ type: 'chat', text: 'One' });
  await expect.poll(() => stored(database), SOON).toEqual([]);
  const later = await addWebhook(site, harkonnen, ['chat']);
  await (await site.connect(atreides)).must({ type: 'chat', text: 'Two' });
  await expect.poll(later.texts, SOON).toHaveLength(1);
  expect(hook.texts()).toEqual(['atreides says in atreides’s game: One']);
});
