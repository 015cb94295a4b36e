import { expect, onTestFinished, test, vi } from 'vitest';
import { accountPaths, PASSWORD_LENGTH } from '@arrakis/table/protocol';
import { outcome, PASSWORD, signUp } from '../testing/accounts.js';
import { scratchDatabase, serve } from '../testing/site.js';

test('a password’s length is counted in characters, also where each takes two UTF-16 units', async () => {
  const site = await serve();
  const { headers } = await signUp(site, 'Paul');
  const change = (newPassword: string) =>
    site.call(accountPaths.password, { body: { password: PASSWORD, newPassword }, headers }).then(outcome);
  const longest = '🐛'.repeat(PASSWORD_LENGTH.max);
  expect([await change(`${longest}!`), await change(longest)]).toEqual(['bad-request', 'ok']);
});

test('servers on one database share sign-ins, whatever keys their environment holds for another program', async () => {
  const database = scratchDatabase();
  const { headers } = await signUp(await serve({ database }), 'Paul');
  vi.stubEnv('BETTER_AUTH_SECRETS', '1:the key of another program on this machine');
  onTestFinished(() => void vi.unstubAllEnvs());
  const other = await serve({ database });
  expect(outcome(await other.call(accountPaths.games, { headers }))).toBe('ok');
});
