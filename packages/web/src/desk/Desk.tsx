import type { ReactElement } from 'react';
import { Places, SignedInPage } from '../accounts/AccountFrame';
import { links } from '../routes';
import { Alert } from '../ui/bits';
import { Health } from './Health';
import { Log } from './Log';
import { People } from './People';
import { Reports } from './Reports';
import { Rooms } from './Rooms';

const PARTS = [
  { id: '', name: 'Health', Part: Health },
  { id: 'rooms', name: 'Rooms', Part: Rooms },
  { id: 'people', name: 'People', Part: People },
  { id: 'reports', name: 'Reports', Part: Reports },
  { id: 'log', name: 'Log', Part: Log },
];

export default function Desk({ part }: { part?: string }): ReactElement {
  const Part = PARTS.find(({ id }) => id === part)?.Part ?? Health;
  return (
    <SignedInPage title="The operator’s desk">
      {({ account }) =>
        account.role === 'admin' ? (
          <>
            <Places label="The desk’s parts" places={PARTS.map(({ id, name }) => [links.desk(id), name])} />
            <Part />
          </>
        ) : (
          <Alert>
            Your account is no admin. The server’s operator makes one with <code>arrakis-server admins add NAME</code>.
          </Alert>
        )
      }
    </SignedInPage>
  );
}
