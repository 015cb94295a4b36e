import { accountPaths } from '@arrakis/table/protocol';
import { useState, type ReactElement } from 'react';
import { go, links } from '../routes';
import { Page } from '../screens/Page';
import { usePreferences } from '../sources/preferences';
import { request } from '../sources/request';
import { credentialsFor, keptSeats } from '../sources/room';
import { Alert, Check, Select } from '../ui/bits';
import { Form, TextField } from '../ui/Form';
import { useLoaded } from '../ui/useLoaded';
import { bringSeats, seatsInWords, signInAt } from './actions';
import { loadSession } from './current';
import { Address, NewPassword, Password } from './fields';
import { passkeysWorkHere, signInByPasskey } from './passkeys';

export default function SignIn({ isNew, room }: { isNew: boolean; room?: string }): ReactElement {
  const { value: session, error } = useLoaded(loadSession);
  const { name } = usePreferences();
  const [seats] = useState(() => keptSeats().length);
  const [bring, setBring] = useState(true);

  const enter = async (signingIn: Promise<unknown>): Promise<void> => {
    await signingIn;
    // "My games" offers any seat that is still here again, and says why it was refused.
    if (bring) await bringSeats().catch(() => undefined);
    go(room && !(bring && credentialsFor(room)) ? links.room(room) : links.myGames);
  };
  const withPassword = (typed: (name: string) => string): Promise<void> =>
    enter(
      signInAt(isNew ? accountPaths.signUp : accountPaths.signIn, {
        name: typed('name'),
        password: typed(isNew ? 'newPassword' : 'password'),
      }),
    );

  return (
    <Page title={isNew ? 'Sign up' : 'Sign in'}>
      <div className="panel stack narrow">
        {isNew && (
          <p>An account keeps your games on every device, and lets you play rated ones. It needs no mail address.</p>
        )}
        <Alert>{error}</Alert>
        <Form primary submit={isNew ? 'Sign up' : 'Sign in'} onSubmit={withPassword}>
          <TextField label="Your name" name="name" autoComplete="username" autoCapitalize="none" defaultValue={name} />
          {isNew ? <NewPassword /> : <Password />}
          {seats > 0 && (
            <Check
              label={`Bring along ${seatsInWords(seats)} that this browser holds`}
              note="Your account then takes the place of each recovery link."
              checked={bring}
              onChange={setBring}
            />
          )}
        </Form>
        {!isNew && passkeysWorkHere() && <Form submit="Use a passkey" onSubmit={() => enter(signInByPasskey())} />}
        {!isNew && session && <Forgotten sendsMail={session.sendsMail} />}
        <a className="button quiet" href={isNew ? links.signIn(room) : links.signUp(room)}>
          {isNew ? 'I have an account already' : 'New here? Make an account'}
        </a>
      </div>
    </Page>
  );
}

const LINKS = [
  ['sign-in', 'Signs me in'],
  ['reset-password', 'Lets me choose a new password'],
] as const;

function Forgotten({ sendsMail }: { sendsMail: boolean }): ReactElement {
  const [to, setTo] = useState<(typeof LINKS)[number][0]>('sign-in');
  const ask = async (typed: (name: string) => string): Promise<string> => {
    await request(accountPaths.askForLink, { email: typed('email'), to });
    return 'If an account has that address, the link is on its way.';
  };
  return (
    <details>
      <summary>{sendsMail ? 'Mail me a link instead' : 'I have forgotten my password'}</summary>
      {sendsMail ? (
        <Form submit="Mail the link" onSubmit={ask}>
          <Address />
          <Select label="A link that" value={to} options={LINKS} onChange={setTo} />
        </Form>
      ) : (
        <p className="muted">This server sends no mail. Its operator can give you a new password.</p>
      )}
    </details>
  );
}
