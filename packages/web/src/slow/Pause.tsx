import type { ReactElement } from 'react';
import { factionNames } from '../lore/phrases';
import type { Table } from '../sources/table';
import { useRoomState } from '../sources/useTable';
import { Alert } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';

/** Asks for a pause, or no longer. */
export function PauseButton({ table, onSent }: { table: Table; onSent?(): void }): ReactElement | null {
  const { room, you } = useRoomState(table);
  const attempt = useAttempt();
  if (!room?.pause || !you?.seat || room.status !== 'playing' || room.pause.byOperator) return null;
  const { since, wantedBy } = room.pause;
  const isMine = wantedBy.includes(you.seat);
  const toggle = async (): Promise<void> => {
    if (await attempt.run(() => table.send({ type: 'pause', wanted: !isMine }))) onSent?.();
  };
  const withdraw = since === null ? 'No longer ask for a pause' : 'I am ready to go on';
  return (
    <>
      <button className="button" onClick={toggle}>
        {isMine ? withdraw : wantedBy.length > 0 ? 'I want the pause too' : 'Ask for a pause'}
      </button>
      <Alert>{attempt.error}</Alert>
    </>
  );
}

export function PauseNotice({ table }: { table: Table }): ReactElement | null {
  const { room } = useRoomState(table);
  const pause = room?.status === 'playing' ? room.pause : undefined;
  if (!pause || (pause.since === null && pause.wantedBy.length === 0)) return null;
  return (
    <section className="notice stack tight" aria-label="Pause">
      <p role="status">
        {pause.since !== null && (
          <strong>{pause.byOperator ? 'The server’s operator has paused the game.' : 'The game is paused.'} </strong>
        )}
        {pause.byOperator
          ? 'No clock runs until the operator lets it go on.'
          : `A pause is wanted by ${factionNames(pause.wantedBy)}. The clocks stop while more than half of the players want it.`}
      </p>
      <PauseButton table={table} />
    </section>
  );
}
