// What a room asks of a player besides the game's own decisions.
import { nameOf, type View } from '@arrakis/engine';
import type { Play, Room } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import { factionNames } from '../lore/phrases';
import type { Table } from '../sources/table';
import { Alert } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';
import { useNow, useTimeLeft } from '../ui/useNow';

export function UndoVote({ table, room, seat }: { table: Table; room: Room; seat: View['seat'] }): ReactElement | null {
  const attempt = useAttempt();
  const left = useTimeLeft(room.undoVote?.lapsesAt ?? 0);
  if (!room.undoVote) return null;
  const { by, turn, phase, what, waitingFor } = room.undoVote;
  const vote = (agree: boolean): void => void attempt.run(() => table.send({ type: 'vote-undo', agree }));
  return (
    <div className="notice stack tight" role="alert">
      <p>
        {nameOf('faction', by)} asks to go back to turn {turn}, {nameOf('phase', phase)}. Still to agree:{' '}
        {factionNames(waitingFor)}.
      </p>
      <p className="small">
        {what ? `To just before this: ${what}` : 'To just before a decision that showed nothing.'}
      </p>
      <p className="muted small" role="timer" aria-live="off">
        The request lapses in {left}.
      </p>
      {by === seat && (
        <button className="button" onClick={() => vote(false)}>
          Cancel my request
        </button>
      )}
      {waitingFor.some((faction) => faction === seat) && (
        <div className="confirm">
          <button className="button" onClick={() => vote(true)}>
            Agree
          </button>
          <button className="button" onClick={() => vote(false)}>
            Refuse
          </button>
        </div>
      )}
      <Alert>{attempt.error}</Alert>
    </div>
  );
}

export function IdleSeats({ table, room, play }: { table: Table; room: Room; play: Play }): ReactElement {
  const now = useNow();
  const attempt = useAttempt();
  const idle = play.waitingFor.filter(({ faction, idleAt }) => {
    const held = room.seats.some((seat) => seat.faction === faction && !seat.botPlaying);
    return held && faction !== play.view.seat && now >= idleAt;
  });
  return (
    <>
      {idle.map(({ faction }) => (
        <button
          key={faction}
          className="button"
          onClick={() => attempt.run(() => table.send({ type: 'replace-idle', faction }))}
        >
          {nameOf('faction', faction)} seems to be away: let a bot play
        </button>
      ))}
      {idle.length > 0 && <Alert>{attempt.error}</Alert>}
    </>
  );
}
