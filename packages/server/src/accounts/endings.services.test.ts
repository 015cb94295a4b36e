import { expect, onTestFinished, test, vi } from 'vitest';
import { accountPaths } from '@arrakis/table/protocol';
import { resetPassword } from '../desk/upkeep.js';
import { Refusal } from '../refusal.js';
import { Store } from '../store/store.js';
import { outcome, PASSWORD, signUp } from '../testing/accounts.js';
import { openMailbox } from '../testing/mailbox.js';
import { scratchDatabase, serve } from '../testing/site.js';

test.each([
  ['query', accountPaths.games, undefined],
  ['durably', accountPaths.signOut, {}],
] as const)('while the store refuses `%s`, %s is a 503, and the session goes on', async (method, path, body) => {
  const site = await serve();
  const { headers } = await signUp(site, 'Paul');
  const outage = vi.spyOn(Store.prototype, method).mockRejectedValue(new Refusal('no-database', 'It is down.', 503));
  onTestFinished(() => outage.mockRestore());
  expect(outcome(await site.call(path, { body, headers }))).toBe('no-database');
  outage.mockRestore();
  expect(outcome(await site.call(accountPaths.games, { headers }))).toBe('ok');
});

test.each([
  'the address is removed',
  'the password is changed',
  'another link is used',
  'the operator sets one',
] as const)('a link for a new password ends once %s', async (ending) => {
  const { mails, options } = await openMailbox();
  const database = scratchDatabase();
  const site = await serve({ database, mail: options });
  const { headers } = await signUp(site, 'Paul');
  const post = (path: string, body: object) => site.call(path, { body, headers }).then(outcome);
  const nextToken = async () => {
    const { text } = await vi.waitUntil(() => mails.shift(), { timeout: 30_000 });
    return /#\/account\/[\w-]+\/(\S+)/.exec(text!)![1];
  };
  const email = 'paul@example.org';
  await post(accountPaths.email, { email, password: PASSWORD });
  await post(accountPaths.confirmEmail, { token: await nextToken() });
  await post(accountPaths.askForLink, { email, to: 'reset-password' });
  const token = await nextToken();
  const newPassword = 'the spice must flow';
  await {
    'the address is removed': () => post(accountPaths.email, { email: null, password: PASSWORD }),
    'the password is changed': () => post(accountPaths.password, { password: PASSWORD, newPassword }),
    'another link is used': async () => {
      await post(accountPaths.askForLink, { email, to: 'reset-password' });
      expect(await post(accountPaths.resetPassword, { token: await nextToken(), newPassword })).toBe('ok');
    },
    'the operator sets one': () => resetPassword(database, 'Paul'),
  }[ending]();
  expect(await post(accountPaths.resetPassword, { token, newPassword: 'fear is the mind-killer' })).toBe('dead-link');
});
