import type { ReactElement } from 'react';
import { absolute, links } from '../routes';
import { credentialsFor } from '../sources/room';
import { CopyLink } from '../ui/bits';

export function RecoveryLink({ room }: { room: string }): ReactElement | null {
  const credentials = credentialsFor(room);
  if (!credentials) return null;
  return (
    <details>
      <summary>Move your seat to another device</summary>
      <div className="stack tight">
        <p className="muted small">Keep this link to yourself: whoever opens it sees your hand and plays your seat.</p>
        <CopyLink label="Recovery link" url={absolute(links.recover(room, credentials.recovery))} />
      </div>
    </details>
  );
}
