import { Game, type FactionId } from '@arrakis/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { codeOf } from '../testing/player.js';
import { after, askedTo, beforeWindow, findPosition, PASS, plain, someAction, viewOf } from '@arrakis/table/testing';
import { serve, tableAt } from '../testing/site.js';

/** The opening of an auction in which two seats can pass without ending it. */
function auction() {
  const { state, found } = findPosition((game) => {
    const first = askedTo(game, 'bidding/bid');
    const second = first && askedTo(after(game, first, PASS), 'bidding/bid');
    const third = second && askedTo(after(after(game, first, PASS), second, PASS), 'bidding/bid');
    return third && game.state.table.auction!.passed.length === 0 && { first, second, third };
  });
  return { state, ...found };
}

test('one’s last action can be taken back, with its events, until someone answers it', async () => {
  const { state, first, second } = auction();
  const { players } = await tableAt(state);
  const { view, promptId } = players[first].play;
  const { events } = players[second].state;
  await players[first].act(PASS);
  await players[second].until(({ play }) => play!.view.prompt?.required);
  const stale = players[second].play.promptId;
  expect([players[first].play.canUndo, players[second].play.canUndo]).toEqual([true, false]);
  expect(codeOf(await players[second].send({ type: 'undo' }))).toBe('cannot-undo');

  await players[first].must({ type: 'undo' });
  expect(players[first].play).toMatchObject({ view, canUndo: false });
  expect(players[first].play.promptId).toBeGreaterThan(promptId);
  await players[second].until(({ epoch }) => epoch === 1);
  expect(players[second].state.events).toEqual(events);

  await players[first].act(PASS);
  expect(codeOf(await players[second].send({ type: 'act', promptId: stale, action: PASS }))).toBe('stale-prompt');
  await players[second].act(PASS);
  expect(codeOf(await players[first].send({ type: 'undo' }))).toBe('cannot-undo');
});

test('passing through a hidden window ends the undo', async () => {
  const { state, found } = beforeWindow();
  const { players } = await tableAt(state, { orders: { openWindows: 'pass', karamaWindows: 'pass' } });
  await players[found.actor].act(found.action);
  expect(players[found.actor].play.canUndo).toBe(false);
});

test('another seat’s secret table action neither ends an undo nor is lost by it', async () => {
  const { state, found } = findPosition((game) => {
    const seat = askedTo(game, 'bidding/bid');
    if (!seat || game.state.table.auction!.passed.length > 0) return null;
    const next = after(game, seat, PASS);
    for (const other of game.state.table.order.filter((each) => each !== seat && !next.askingInPrivate)) {
      for (const type of next.view(other).prompt?.optional ?? []) {
        const action = someAction(viewOf(next, other), undefined, type);
        const outcome = new Game(plain(next.state)).apply(other, action);
        const unseen =
          outcome.ok && outcome.events.every(({ audience }) => audience !== 'all' && !audience.includes(seat));
        if (unseen && game.clone().apply(other, action).ok) return { seat, other, action };
      }
    }
    return null;
  });
  const { players } = await tableAt(state);
  await players[found.seat].act(PASS);
  players[found.seat].frames.length = 0;
  expect(await players[found.other].act(found.action)).toEqual({ ok: true });
  await players[found.seat].drained();
  expect(players[found.seat].frames).toEqual([]);
  await players[found.seat].must({ type: 'undo' });
  await players[found.other].until(({ epoch }) => epoch === 1);
  expect(players[found.other].play.view).toEqual(
    viewOf(after(new Game(state), found.other, found.action), found.other),
  );
});

test('going further back needs every person’s consent, and a bot’s seat has no vote', async () => {
  const { state, first, second, third } = auction();
  const { players } = await tableAt(state, { people: [first, second, third] });
  const { view } = players[first].play;
  const vote = (seat: FactionId, agree: boolean) => players[seat].must({ type: 'vote-undo', agree });
  expect(codeOf(await players[first].send({ type: 'request-undo' }))).toBe('nothing-to-undo');
  await players[first].act(PASS);
  await players[second].until(({ play }) => play!.view.prompt?.required);
  await players[second].act(PASS);

  await players[first].must({ type: 'request-undo' });
  await vote(second, true);
  expect(players[second].state.room!.undoVote).toMatchObject({ by: first, phase: 'bidding', waitingFor: [third] });
  await vote(third, false);
  expect(players[third].state).toMatchObject({ epoch: 0, room: { undoVote: null } });

  await players[first].must({ type: 'request-undo' });
  await vote(second, true);
  await vote(third, true);
  await players[first].until(({ epoch }) => epoch === 1);
  expect(players[first].play.view).toEqual(view);
});

test('a vote that nobody answers lapses', async () => {
  const { state, first } = auction();
  const { players, site, database, room } = await tableAt(state);
  await players[first].act(PASS);
  await players[first].must({ type: 'request-undo' });
  await site.stop();
  vi.useFakeTimers({ toFake: ['Date'], now: players[first].state.room!.undoVote!.lapsesAt });
  onTestFinished(() => void vi.useRealTimers());
  const watcher = await (await serve({ database })).connect({ room });
  await watcher.until((now) => now.room!.undoVote === null);
  expect(watcher.state.epoch).toBe(0);
});
