import { accountPaths } from '@arrakis/table/protocol';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import AccountPage from './AccountPage';
import { noteAccount } from './current';

afterEach(() => {
  cleanup();
  noteAccount(null);
  vi.unstubAllGlobals();
});

test('a stopped address’s alerts say how to begin again, and show as working once mail is allowed', async () => {
  const [account, email] = [{ id: 'paul', name: 'Paul', role: 'player' }, 'paul@example.org'];
  const channel = { id: '', kind: 'mail', label: email, fingerprint: '', topics: [], confirmed: true, problem: null };
  let stopped = true;
  vi.stubGlobal('fetch', async (path: string) => {
    if (path === accountPaths.email) stopped = false;
    const session = { account, email, mailStopped: stopped, passkeys: [], sanctions: [], sendsMail: true };
    return Response.json({ ...session, channels: [{ ...channel, ended: stopped }], pushKey: '', bots: [] });
  });
  render(<AccountPage />);
  const patiently = { timeout: 30_000 };
  await screen.findByText(/The same link allows it again/, {}, patiently);
  expect(screen.queryByLabelText('My move')).toBeNull();

  fireEvent.submit(screen.getByText('Allow mail again').closest('form')!);
  await screen.findByLabelText('My move', {}, patiently);
  expect(screen.queryByText(/No alerts go here/)).toBeNull();
});
