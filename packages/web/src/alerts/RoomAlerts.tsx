import { useState, type ReactElement } from 'react';
import { credentialsFor } from '../sources/room';
import { AlertChannels } from './AlertChannels';

/** It asks the server for nothing until it is opened. */
export function RoomAlerts({ room, open }: { room: string; open: boolean }): ReactElement {
  const [opened, setOpened] = useState(open);
  const secret = credentialsFor(room)?.secret;
  return (
    <details open={open} onToggle={(event) => setOpened(event.currentTarget.open)}>
      <summary>Alert me when I am away</summary>
      {/* A place that this browser does not keep is the account's, whose alerts are for all its games. */}
      {opened && (secret ? <AlertChannels room={room} secret={secret} /> : <AlertChannels />)}
    </details>
  );
}
