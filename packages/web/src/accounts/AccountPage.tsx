import { accountPaths } from '@arrakis/table/protocol';
import type { ReactElement, ReactNode } from 'react';
import { AlertChannels } from '../alerts/AlertChannels';
import { BotAccounts } from '../bot-accounts/BotAccounts';
import { go, links } from '../routes';
import { request } from '../sources/request';
import { Form, TextField } from '../ui/Form';
import { when } from '../ui/when';
import { SignedInPage, type SignedIn } from './AccountFrame';
import { signOut } from './actions';
import { noteAccount } from './current';
import { Address, NewPassword, Password } from './fields';
import { addPasskey, passkeysWorkHere } from './passkeys';

type Typed = (name: string) => string;

export default function AccountPage(): ReactElement {
  return (
    <SignedInPage title="Account">
      {(session) => (
        <>
          <section className="panel wrap spaced">
            <p className="grow">
              Signed in as{' '}
              <strong>
                <bdi>{session.account.name}</bdi>
              </strong>
            </p>
            <Form submit="Sign out" onSubmit={() => signOut().then(() => go(links.home))} />
          </section>
          {!session.sanctions.some(({ kind }) => kind === 'ban') && (
            <>
              <Part title="Alerts">
                {/* Allowing mail again revives its channel. */}
                <AlertChannels key={String(session.mailStopped)} />
              </Part>
              <Part title="Your bots">
                <BotAccounts />
              </Part>
            </>
          )}
          <Part title="Signing in">
            <ChangePassword />
            <Passkeys {...session} />
            <Mail {...session} />
          </Part>
          <Part title="Your data">
            <a className="button" href={accountPaths.export} download>
              Download my data
            </a>
            <Deletion />
          </Part>
        </>
      )}
    </SignedInPage>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="panel stack tight">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function ChangePassword(): ReactElement {
  const change = async (typed: Typed): Promise<string> => {
    await request(accountPaths.password, { password: typed('password'), newPassword: typed('newPassword') });
    return 'Your password is changed, and your other devices are signed out.';
  };
  return (
    <details>
      <summary>Change my password</summary>
      <Form submit="Change it, and sign my other devices out" onSubmit={change}>
        <Password />
        <NewPassword />
      </Form>
    </details>
  );
}

function Passkeys({ passkeys, reload }: SignedIn): ReactElement {
  return (
    <details>
      <summary>Passkeys ({passkeys.length})</summary>
      <div className="stack">
        <ul className="rows">
          {passkeys.map(({ id, name, at }) => (
            <li key={id}>
              <p className="grow">
                <bdi>{name}</bdi> <span className="muted small">added {when(at)}</span>
              </p>
              <Form submit="Remove" onSubmit={() => request(accountPaths.removePasskey(id), {}).then(reload)} />
            </li>
          ))}
        </ul>
        {passkeysWorkHere() ? (
          <Form submit="Add a passkey" onSubmit={(typed) => addPasskey(typed('label'), typed('password')).then(reload)}>
            <TextField label="A name for the passkey" name="label" placeholder="My phone" autoComplete="off" />
            <Password />
          </Form>
        ) : (
          <p className="muted">Passkeys work where the server is reached by HTTPS, or as localhost.</p>
        )}
      </div>
    </details>
  );
}

function Mail({ email, mailStopped, sendsMail, reload }: SignedIn): ReactElement | null {
  const add = async (typed: Typed): Promise<string> => {
    await request(accountPaths.email, { email: typed('email'), password: typed('password') });
    return 'Open the link that has been mailed to you, in this browser.';
  };
  const remove = (typed: Typed): Promise<void> =>
    request(accountPaths.email, { email: null, password: typed('password') }).then(reload);
  const allow = (typed: Typed): Promise<void> =>
    request(accountPaths.email, { email, password: typed('password') }).then(reload);
  if (!email && !sendsMail) return null;
  return (
    <details>
      <summary>
        Mail address: {email ?? 'none'}
        {mailStopped && ' (stopped)'}
      </summary>
      <div className="stack">
        {mailStopped && sendsMail && (
          <Form key="allow" submit="Allow mail again" onSubmit={allow}>
            <p className="muted">A link in one of the mails has stopped all mail to it, links to sign in included.</p>
            <Password />
          </Form>
        )}
        {email ? (
          <Form key="remove" submit="Remove the address" onSubmit={remove}>
            <Password />
          </Form>
        ) : (
          <Form key="add" submit="Add the address" onSubmit={add}>
            <p className="muted">With one you can sign in by a mailed link, and replace a forgotten password.</p>
            <Address />
            <Password />
          </Form>
        )}
      </div>
    </details>
  );
}

function Deletion(): ReactElement {
  const remove = async (typed: Typed): Promise<void> => {
    await request(accountPaths.delete, { password: typed('password') });
    noteAccount(null);
    go(links.home);
  };
  return (
    <details>
      <summary>Delete my account</summary>
      <Form submit="Delete my account for good" onSubmit={remove}>
        <p className="notice error">
          This cannot be undone. Your rating, your record, your bots and what you said in chat are deleted, and bots
          play your seats.
        </p>
        <Password />
      </Form>
    </details>
  );
}
