import { scenario, type FactionId } from '@arrakis/engine';
import { askedTo, findPosition, PASS, someAction } from '@arrakis/table/testing';
import { describe, expect, test } from 'vitest';
import { codeOf, type Player } from '../testing/player.js';
import { scratchDatabase, seedRoom, serve, tableAt } from '../testing/site.js';

const PEOPLE: FactionId[] = ['atreides', 'emperor'];

/** The Atreides are asked for a bid, and the Emperor is next. */
const auction = () => scenario({ factions: PEOPLE, phase: 'bidding', spice: { atreides: 10, emperor: 50 } });

describe('going back needs the consent of a person', () => {
  async function afterABid(settings = {}) {
    const { players, ...table } = await tableAt(auction(), { settings: { paceMs: 10_000, ...settings } });
    await players.atreides.act({ type: 'bid', amount: 1 });
    await players.emperor.until(({ play }) => play!.view.prompt?.required);
    return { ...table, ...players };
  }
  const stillVoting = ({ state }: Player) =>
    expect(state).toMatchObject({ epoch: 0, room: { undoVote: { waitingFor: ['emperor'] } } });

  test('who has been replaced as idle', async () => {
    const { atreides } = await afterABid({ idleSeconds: 1 });
    await atreides.must({ type: 'request-undo' });
    const replace = async () => codeOf(await atreides.send({ type: 'replace-idle', faction: 'emperor' }));
    await expect.poll(replace, { timeout: 60_000, interval: 200 }).toBe('ok');
    stillVoting(atreides);
  });

  test('who has handed the seat to a bot, and who is told what would be undone', async () => {
    const { atreides, emperor } = await afterABid();
    await emperor.must({ type: 'hand-over' });
    await atreides.must({ type: 'request-undo' });
    stillVoting(atreides);
    expect(atreides.state.room!.undoVote!.what).toMatch(/Atreides bid 1/);
    await emperor.must({ type: 'vote-undo', agree: true });
    expect(emperor.state.epoch).toBe(1);
  });

  test('whom a shorter limit does not make idle until the next decision', async () => {
    const { atreides, emperor } = await afterABid();
    const [before] = atreides.play.waitingFor;
    await atreides.must({ type: 'configure', settings: { idleSeconds: 1 } });
    expect(atreides.play.waitingFor).toEqual([before]);
    expect(await atreides.send({ type: 'replace-idle', faction: 'emperor' })).toMatchObject({
      error: { code: 'not-idle', message: expect.stringMatching(/1\d\d more seconds/) },
    });
    await emperor.act({ type: 'bid', amount: 2 });
    const [next] = emperor.play.waitingFor;
    expect(next!.idleAt - next!.since).toBe(1000);
  });

  test('who has been paid a bribe', async () => {
    const { atreides } = await afterABid();
    await atreides.act({ type: 'bribe', to: 'emperor', amount: 2 });
    expect(atreides.play.view.table.factions.emperor!.bribes).toBe(2);
    expect(codeOf(await atreides.send({ type: 'undo' }))).toBe('cannot-undo');
  });
});

test('a notice reaches the table however full the chat is', async () => {
  const database = scratchDatabase();
  const seeded = await seedRoom(database, auction());
  const { atreides } = await (await serve({ database, limits: { chatPerRoom: 1 } })).seat(seeded);
  await atreides.must({ type: 'chat', text: 'Full' });
  await atreides.act({ type: 'bid', amount: 1 });
  await atreides.must({ type: 'undo' });
  expect(atreides.state.chat.at(-1)).toMatchObject({ channel: 'notice', text: 'took back an action.' });
});

describe('an answer is refused if its terms changed since they were seen:', () => {
  const offer = (from: Player, fields: object) => from.act({ type: 'offer-deal', to: 'emperor', ...fields });

  test('a deal', async () => {
    const { atreides, emperor } = (await tableAt(auction())).players;
    const accept = (seen: number) =>
      emperor.send({ type: 'act', promptId: 0, seen, action: { type: 'accept-deal', from: 'atreides' } });
    expect(await offer(atreides, { pay: 1 })).toEqual({ ok: true });
    await emperor.drained();
    const { seen } = emperor.play;
    expect(await offer(atreides, { theyPay: 9 })).toEqual({ ok: true });
    expect(codeOf(await accept(seen))).toBe('terms-changed');
    expect(emperor.play.view.secrets!.spice).toBe(50);

    // Play going on is no change of terms.
    const seenNow = emperor.play.seen;
    await atreides.act({ type: 'bid', amount: 1 });
    expect(await accept(seenNow)).toEqual({ ok: true });
  });

  test('any decision, once another seat has done something that this one is shown', async () => {
    const { state, found: seat } = findPosition((game) => askedTo(game, 'shipment/ship'));
    const { players } = await tableAt(state);
    const { promptId, seen, view } = players[seat].play;
    const briber = Object.values(players).find(
      ({ play }) => !play.view.prompt?.required && play.view.prompt?.optional.includes('bribe'),
    )!;
    await briber.act(someAction(briber.play.view, undefined, 'bribe'));
    const action = someAction(view, undefined, 'ship');
    expect(codeOf(await players[seat].send({ type: 'act', promptId, seen, action }))).toBe('terms-changed');
    expect(await players[seat].send({ type: 'act', promptId, seen, action: PASS })).toEqual({ ok: true });
  });
});

test('table talk is bounded in each phase, but for replies', async () => {
  const { atreides, emperor } = (await tableAt(auction())).players;
  const offer = (from: Player, to: FactionId) => from.act({ type: 'offer-deal', to, text: 'Again' });
  for (let count = 0; count < 30; count++) expect(await offer(atreides, 'emperor')).toEqual({ ok: true });
  expect(codeOf(await offer(atreides, 'emperor'))).toBe('too-much-talk');
  await offer(emperor, 'atreides');
  expect(await atreides.act({ type: 'decline-deal', from: 'emperor' })).toEqual({ ok: true });
});

test('a bot that fails is stood in for by the next weaker, and the table is told', async () => {
  const database = scratchDatabase();
  const seeded = await seedRoom(database, auction(), { people: ['emperor'], bot: 'brutal' });
  const site = await serve({ database, botPatienceMs: 1 });
  const { emperor } = await site.seat(seeded);
  await emperor.until(({ play }) => play!.view.prompt?.decision === 'bidding/bid');
  expect(emperor.state.chat.at(-1)).toMatchObject({
    channel: 'notice',
    name: 'The brutal bot of Atreides',
    text: 'failed, so the hard bot stood in for it.',
  });
  expect(site.log()).toContain('A bot failed');
});
