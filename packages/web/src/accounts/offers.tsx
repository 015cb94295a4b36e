// Where the other pages lead to an account.
import type { Room } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import { links } from '../routes';
import { Trouble } from '../screens/Page';
import { credentialsFor } from '../sources/room';
import { useAccount } from './current';

export function SignInFirst({ room }: { room?: string }): ReactElement {
  return (
    <Trouble title="You are not signed in" message="This page needs your account.">
      <a className="button primary" href={links.signIn(room)}>
        Sign in
      </a>
    </Trouble>
  );
}

/** For somebody who is about to join a room as a guest. */
export function SignInOffer({ room }: { room: Room }): ReactElement | null {
  if (useAccount()) return null;
  return (
    <>
      {room.settings.rated && <p className="notice">This game is rated, so its players need accounts.</p>}
      <a className="button quiet" href={links.signIn(room.id)}>
        Sign in first
      </a>
    </>
  );
}

/** For a guest who has a place in a room. */
export function KeepWithAccount({ room }: { room: string }): ReactElement | null {
  const account = useAccount();
  if (!credentialsFor(room)) return null;
  return (
    <a className="button" href={account ? links.myGames : links.signUp(room)}>
      Keep my seat with {account ? 'my' : 'an'} account
    </a>
  );
}
