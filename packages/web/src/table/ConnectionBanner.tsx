import type { RoomState } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';

export function ConnectionBanner({ connection }: Pick<RoomState, 'connection'>): ReactElement | null {
  if (connection !== 'reconnecting') return null;
  return (
    <p className="connection" role="alert">
      Connection lost. Reconnecting… nothing you have done is lost.
    </p>
  );
}
