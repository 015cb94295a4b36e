import type { FactionId } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { codeOf, type Player } from '../testing/player.js';
import { findPosition } from '@arrakis/table/testing';
import { serve, tableAt } from '../testing/site.js';

const heard = ({ state }: Player): string[] => state.chat.map(({ text }) => text);

test('table, ally and private messages reach only their readers, now and in the history', async () => {
  const { state, found } = findPosition(({ state: { table }, askingInPrivate }) => {
    const seat = table.order.find((each) => table.factions[each]!.ally);
    const loner = table.order.find((each) => !table.factions[each]!.ally);
    return !askingInPrivate && seat && loner && { seat, loner, ally: table.factions[seat]!.ally as FactionId };
  });
  const { site, room, secrets, players } = await tableAt(state);
  const [speaker, loner] = [players[found.seat], players[found.loner]];
  const spectator = await site.connect({ room });
  await speaker.must({ type: 'chat', text: 'to the ally', to: 'ally' });
  await speaker.must({ type: 'chat', text: 'to one', to: { member: loner.state.you!.member } });
  expect(codeOf(await loner.send({ type: 'chat', text: 'anyone?', to: 'ally' }))).toBe('no-ally');
  await speaker.must({ type: 'chat', text: 'to all' });

  const expected = [
    [found.seat, ['to the ally', 'to one', 'to all']],
    [found.ally, ['to the ally', 'to all']],
    [found.loner, ['to one', 'to all']],
  ] as const;
  for (const [seat, texts] of expected) {
    await players[seat].reconnected();
    expect(heard(players[seat])).toEqual(texts);
    expect(heard(await site.connect({ room, secret: secrets[seat] }))).toEqual(texts);
  }
  await spectator.drained();
  // Its place in the list does not tell that others came before it.
  expect(spectator.parsedFrames.flatMap((frame) => ('chat' in frame ? frame.chat : []))).toMatchObject([
    { from: 0, items: [] },
    { from: 0, items: [{ text: 'to all' }] },
  ]);
});

test('a message is kept as typed, and its length is counted in characters', async () => {
  const site = await serve({ limits: { chatLength: 40, chatPerRoom: 3 } });
  const host = await site.connect(await site.create());
  const texts = [`<b>'); drop table chat; -- "\\ $1`, '🪱'.repeat(40)];
  for (const text of texts) await host.must({ type: 'chat', text });
  expect(codeOf(await host.send({ type: 'chat', text: 'x'.repeat(41) }))).toBe('message-too-long');
  await host.must({ type: 'chat', text: ' one\u0000line\n' });
  expect(codeOf(await host.send({ type: 'chat', text: 'more' }))).toBe('chat-full');
  expect(heard(await site.connect({ room: host.state.room!.id }))).toEqual([...texts, 'one line']);
});
