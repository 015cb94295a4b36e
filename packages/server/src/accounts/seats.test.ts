import { expect, test } from 'vitest';
import { AS_ACCOUNT, paths } from '@arrakis/table/protocol';
import { signUp } from '../testing/accounts.js';
import { scratchDatabase, serve, withStore } from '../testing/site.js';

test('an account has one place in a room, opens it without a secret, and is known to be due', async () => {
  const database = scratchDatabase();
  const site = await serve({ database });
  const { id, headers } = await signUp(site, 'Paul');
  const { room, member } = (await site.call(paths.rooms, { body: { settings: { paceMs: 0 } }, headers })).json;
  const again = await site.call(paths.members(room), { body: { name: 'Usul' }, headers });
  expect(again.json.error.code).toBe('already-a-member');

  const player = await site.connect({ room, secret: AS_ACCOUNT, headers });
  expect(player.state.you?.member).toBe(member);
  await player.must({ type: 'start' });
  await player.until(({ play }) => Boolean(play?.view.prompt?.required));
  const rows = await withStore(database, (store) =>
    store.query((db) => db.selectFrom('memberships').selectAll().execute()),
  );
  expect(rows).toMatchObject([{ room, member, account: id, status: 'playing', due: 1 }]);
  expect((await site.call(paths.state(room), { secret: AS_ACCOUNT })).json.error.code).toBe('not-signed-in');
});
