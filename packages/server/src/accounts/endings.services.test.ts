import { expect, onTestFinished, test, vi } from 'vitest';
import { accountPaths } from '@arrakis/table/protocol';
import { Refusal } from '../refusal.js';
import { Store } from '../store/store.js';
import { outcome, PASSWORD, signUp } from '../testing/accounts.js';
import { openMailbox } from '../testing/mailbox.js';
import { serve } from '../testing/site.js';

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

test('a link for a new password ends with the address that it was sent to', async () => {
  const { mails, options } = await openMailbox();
  const site = await serve({ mail: options });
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
  await post(accountPaths.email, { email: null, password: PASSWORD });
  expect(await post(accountPaths.resetPassword, { token, newPassword: 'fear is the mind-killer' })).toBe('dead-link');
});
