import type { ReactElement } from 'react';
import { KeepWithAccount } from '../accounts/offers';
import { absolute, links } from '../routes';
import { credentialsFor } from '../sources/room';
import { CopyLink } from '../ui/bits';

/** The link stays folded away, so that it is neither seen on a shared screen nor taken for the invitation. */
export function RecoveryLink({ room }: { room: string }): ReactElement | null {
  const credentials = credentialsFor(room);
  if (!credentials) return null;
  return (
    <details>
      <summary>Show my recovery link</summary>
      <div className="stack tight">
        <p className="muted small">
          It moves your seat to another device. Keep it to yourself: whoever opens it sees your hand and plays your
          seat.
        </p>
        <CopyLink label="Recovery link" url={absolute(links.recover(room, credentials.recovery))} />
      </div>
    </details>
  );
}

/** For someone who has just taken a seat. */
export function RecoveryOffer({ room }: { room: string }): ReactElement | null {
  if (!credentialsFor(room)) return null;
  return (
    <aside className="notice" aria-label="Keeping your seat">
      <p>Only this browser knows that the seat is yours. Save your recovery link, in case its data is cleared.</p>
      <RecoveryLink room={room} />
      <KeepWithAccount room={room} />
    </aside>
  );
}
