import type { ReactElement } from 'react';
import type { Table } from '../sources/table';
import { useRoomState } from '../sources/useTable';
import { Alert, Check } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';

export function ListThisRoom({ table }: { table: Table }): ReactElement | null {
  const { room, you } = useRoomState(table);
  const attempt = useAttempt();
  if (!room || room.status === 'finished') return null;
  return (
    <>
      <Check
        label="List this room"
        note="Anyone can then find it, take an open seat, watch, and read the open chat."
        checked={room.listed ?? false}
        disabled={room.host !== you?.member}
        onChange={(listed) => attempt.run(() => table.send({ type: 'list', listed }))}
      />
      <Alert>{attempt.error}</Alert>
    </>
  );
}
