import type { ReactElement } from 'react';
import { links } from '../routes';
import { useAccount } from './current';

export function AccountLinks(): ReactElement {
  if (!useAccount())
    return (
      <a className="button" href={links.signIn()}>
        Sign in
      </a>
    );
  return (
    <>
      <a className="button primary" href={links.myGames}>
        My games
      </a>
      <a className="button" href={links.account}>
        Account
      </a>
    </>
  );
}
