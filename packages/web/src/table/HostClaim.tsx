// Taking the place of a host who has gone.
import type { Room } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import type { Table } from '../sources/table';
import { useRoomState } from '../sources/useTable';
import { Alert } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';
import { useNow, useTimeLeft } from '../ui/useNow';

/** Stands beside the settings that only the host can change. */
export function AskToHost({ table }: { table: Table }): ReactElement | null {
  const { room, you } = useRoomState(table);
  const attempt = useAttempt();
  if (!room || !you || room.host === you.member || room.status === 'finished') return null;
  const isBack = room.absentHost === you.member;
  if (!isBack && !you.seat) return null;
  if (!isBack && room.hostClaim) return <p className="muted small">The table has been asked for a new host.</p>;
  return (
    <>
      <button className="button" onClick={() => attempt.run(() => table.send({ type: 'claim-host' }))}>
        {isBack ? 'Be the host again' : 'The host is away: ask to take over'}
      </button>
      <Alert>{attempt.error}</Alert>
    </>
  );
}

/** The countdown to a change of host, for those who may object to it or take the place. */
export function HostClaim({ table, room }: { table: Table; room: Room }): ReactElement | null {
  const { you } = useRoomState(table);
  const attempt = useAttempt();
  const opensAt = room.hostClaim?.opensAt ?? 0;
  const left = useTimeLeft(opensAt);
  const isOpen = useNow() >= opensAt;
  const hosting = room.host === you?.member;
  if (!room.hostClaim || !(hosting || you?.seat)) return null;
  const send = (type: 'claim-host' | 'keep-host'): void => void attempt.run(() => table.send({ type }));
  return (
    <div className="notice stack tight" role="alert">
      <p>A player says that the host is away.</p>
      <p className="muted small" role="timer" aria-live="off">
        {isOpen ? 'Any player may take over now.' : `Any player may take over in ${left}.`}
      </p>
      <div className="confirm">
        {isOpen && !hosting && (
          <button className="button" onClick={() => send('claim-host')}>
            Take over as host
          </button>
        )}
        <button className="button" onClick={() => send('keep-host')}>
          {hosting ? 'I am here' : 'Keep the host'}
        </button>
      </div>
      <Alert>{attempt.error}</Alert>
    </div>
  );
}
