import type { Account, Session } from '@arrakis/table/protocol';
import type { ReactElement, ReactNode } from 'react';
import { links } from '../routes';
import { Loading, Page, Trouble } from '../screens/Page';
import { useLoaded } from '../ui/useLoaded';
import { when } from '../ui/when';
import { loadSession, useAccount } from './current';
import { SignInFirst } from './offers';

export type SignedIn = Session & { account: Account; reload(): void };

export function Places({ label, places }: { label: string; places: [link: string, name: string][] }): ReactElement {
  return (
    <nav className="wrap places" aria-label={label}>
      {places.map(([link, name]) => (
        <a
          key={link}
          className="button"
          href={link}
          aria-current={link.replace(/\/$/, '') === location.hash.replace(/\/$/, '') ? 'page' : undefined}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}

/** The frame of the pages about accounts, with the way from each to the others. */
export function AccountFrame({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const account = useAccount();
  const places: [string, string][] = account
    ? [
        [links.myGames, 'My games'],
        [links.player(account.id), 'Profile'],
        [links.players, 'Ratings'],
        [links.account, 'Account'],
      ]
    : [
        [links.players, 'Ratings'],
        [links.signIn(), 'Sign in'],
      ];
  if (account?.role === 'admin') places.push([links.desk(), 'Desk']);
  return (
    <Page title={title}>
      <div className="stack column">
        <Places label="Account pages" places={places} />
        {children}
      </div>
    </Page>
  );
}

/** A page that is shown once the server has said who is signed in. */
export function SignedInPage({
  title,
  children,
}: {
  title: string;
  children(session: SignedIn): ReactNode;
}): ReactElement {
  const { value: session, error, reload } = useLoaded(loadSession);
  if (!session) return error ? <Trouble title={title} message={error} /> : <Loading text="Loading…" />;
  const { account, sanctions } = session;
  if (!account) return <SignInFirst />;
  return (
    <AccountFrame title={title}>
      {sanctions.map(({ kind, reason, until }) => (
        <p key={kind} className="notice error">
          The server’s operator has {kind === 'ban' ? 'banned' : 'muted'} you{until !== null && ` until ${when(until)}`}
          . <bdi>{reason}</bdi>
        </p>
      ))}
      {children({ ...session, account, reload })}
    </AccountFrame>
  );
}
