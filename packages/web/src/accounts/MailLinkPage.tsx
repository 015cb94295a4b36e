import { accountPaths } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import { links } from '../routes';
import { Page } from '../screens/Page';
import { request } from '../sources/request';
import { Form } from '../ui/Form';
import { signInAt } from './actions';
import { noteAccount } from './current';
import { NewPassword } from './fields';

/** Keeps the token out of the browser's history. */
const leaveFor = (link: string): void => location.replace(link);

/** Nothing happens before a click, so a program that scans mail cannot use the link up. */
export default function MailLinkPage({ to, token }: { to: string; token: string }): ReactElement {
  const signIn = async (): Promise<void> => {
    await signInAt(accountPaths.signInByLink, { token });
    leaveFor(links.myGames);
  };
  const reset = async (typed: (name: string) => string): Promise<void> => {
    await request(accountPaths.resetPassword, { token, newPassword: typed('newPassword') });
    noteAccount(null);
    leaveFor(links.signIn());
  };
  const confirm = async (): Promise<void> => {
    await request(accountPaths.confirmEmail, { token });
    leaveFor(links.account);
  };
  return (
    <Page title="Your link">
      <div className="panel stack narrow">
        {to === 'sign-in' && <Form primary submit="Sign in on this device" onSubmit={signIn} />}
        {to === 'reset-password' && (
          <Form primary submit="Set the password" onSubmit={reset}>
            <NewPassword />
            <p className="muted">This signs all your devices out. Then sign in with the new password.</p>
          </Form>
        )}
        {to === 'confirm-email' && (
          <Form primary submit="Add this address to my account" onSubmit={confirm}>
            <p>Open this link in a browser that is signed in to the account that asked for it.</p>
          </Form>
        )}
      </div>
    </Page>
  );
}
