import { expect, test } from 'vitest';
import { botAccountPaths, paths } from '@arrakis/table/protocol';
import { signUp } from '../testing/accounts.js';
import { serve } from '../testing/site.js';

test('a token holds a seat, marked as a bot, until its owner replaces it', async () => {
  const site = await serve();
  const [{ headers }, other] = [await signUp(site, 'Ix'), await signUp(site, 'Richese')];
  const { id, token } = (await site.call(botAccountPaths.all, { headers, body: { name: 'Mentat' } })).json;
  expect((await site.call(botAccountPaths.all, { headers })).json).toEqual({ bots: [{ id, name: 'Mentat' }] });

  const { room } = await site.create();
  await site.call(paths.members(room), { secret: token, body: { name: 'Mentat', faction: 'emperor' } });
  const bot = await site.connect({ room, secret: token });
  await bot.must({ type: 'ready', ready: true });
  expect(bot.state.room!.members.map(({ name, bot }) => [name, bot])).toEqual([
    ['Host', undefined],
    ['Mentat', true],
  ]);

  const renew = (asker: object) => site.call(botAccountPaths.token(id), { ...asker, method: 'POST' });
  expect((await renew({})).json.error.code).toBe('not-signed-in');
  expect((await renew({ secret: token })).json.error.code).toBe('not-a-person');
  expect((await renew({ headers: other.headers })).json.error.code).toBe('no-such-bot');
  const fresh = (await renew({ headers })).json.token;
  expect((await site.call(paths.state(room), { secret: token })).json.error.code).toBe('bad-token');
  expect((await site.call(paths.state(room), { secret: fresh })).json.you.seat).toBe('emperor');
  expect(site.log()).not.toContain(token);

  const make = async (name: string) => (await site.call(botAccountPaths.all, { headers, body: { name } })).json;
  expect((await make('richese')).error.code).toBe('name-taken');
  for (const name of 'ABCD') await make(name);
  expect((await make('One too many')).error.code).toBe('too-many-bots');
  expect((await site.call(botAccountPaths.all, { headers })).json.bots).toHaveLength(5);

  const remove = (asker: object) => site.call(botAccountPaths.one(id), { ...asker, method: 'DELETE' });
  expect((await remove({ headers: other.headers })).json.error.code).toBe('no-such-bot');
  await remove({ headers });
  expect((await site.call(paths.state(room), { secret: fresh })).json.error.code).toBe('bad-token');
  expect((await site.call(paths.room(room))).json.members).toHaveLength(1);
});
