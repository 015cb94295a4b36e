import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { applyUpdate, EMPTY_ROOM_STATE, paths, PROTOCOL_VERSION } from '@arrakis/table/protocol';
import { serve } from '../testing/site.js';

const MESSAGES = 150;

/** A room whose history, at 9 MB, is far more than a socket may leave unread or the network holds. */
async function talkativeRoom() {
  const site = await serve({ limits: { unreadBytes: 100_000, chatLength: 60_000 } });
  const created = await site.create();
  const { room, secret } = created;
  for (let count = 0; count < MESSAGES; count++) {
    const command = { type: 'chat', text: `${count} `.padEnd(60_000, 'x') };
    await site.call(paths.commands(room), { secret, body: { id: `m${count}`, command } });
  }
  return { site, created };
}

test('a long history comes in pages that make up the whole', async () => {
  const { site, created } = await talkativeRoom();
  const host = await site.connect(created);
  expect(host.state.chat).toHaveLength(MESSAGES);
  await host.must({ type: 'rename', name: 'Paul' });

  const updates = host.parsedFrames.filter((frame) => frame.type === 'update');
  expect(Math.max(...host.frames.map(({ length }) => length))).toBeLessThan(300_000);
  // One connection, whose first update names the room. A client that knows nothing of pages ends up with it all.
  expect(updates.filter(({ chat }) => chat?.from === 0)).toMatchObject([{ room: { id: created.room }, more: true }]);
  const whole = (await site.call(paths.state(created.room), { secret: created.secret })).json;
  expect(whole.chat.items).toHaveLength(MESSAGES);
  expect(updates.reduce(applyUpdate, EMPTY_ROOM_STATE).chat).toEqual(whole.chat.items);
});

test('a slow socket that is still taking in the history is not dropped by the next update', async () => {
  const { site, created } = await talkativeRoom();
  const host = await site.connect(created);
  const guest = await site.join(created.room, 'Feyd');
  const slow = new WebSocket(site.url.replace('http', 'ws') + paths.socket(created.room));
  onTestFinished(() => slow.terminate());
  await once(slow, 'open');
  slow.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, secret: guest.secret }));
  slow.pause();
  await host.until(({ room }) => room!.members[1]?.online);
  await host.must({ type: 'chat', text: 'the last word' });

  const outcome = new Promise((resolve) => {
    slow.on('message', (data) => String(data).includes('the last word') && resolve('caught up'));
    slow.on('close', () => resolve('dropped'));
  });
  slow.resume();
  expect(await outcome).toBe('caught up');
});
