import { useState, type ReactElement } from 'react';
import { credentialsFor } from '../sources/room';
import { AlertChannels } from './AlertChannels';

/** It asks the server for nothing until it is opened. */
export function RoomAlerts({ room, open }: { room: string; open: boolean }): ReactElement {
  const [opened, setOpened] = useState(open);
  return (
    <details open={open} onToggle={(event) => setOpened(event.currentTarget.open)}>
      <summary>Alert me when I am away</summary>
      {opened && <AlertChannels room={room} secret={credentialsFor(room)?.secret} />}
    </details>
  );
}
