// What a room asks of a player besides the game's own decisions.
import { nameOf, type View } from '@arrakis/engine';
import type { Play, Room } from '@arrakis/table/protocol';
import { useEffect, useState, type ReactElement } from 'react';
import { factionNames } from '../lore/phrases';
import type { Table } from '../sources/table';
import { Alert } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';

function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now;
}

export function Countdown({ until }: { until: number }): ReactElement {
  const seconds = Math.max(0, Math.ceil((until - useNow()) / 1000));
  return (
    <p className="muted small" role="timer">
      The game goes on without your answer in {seconds > 120 ? `${Math.round(seconds / 60)} minutes` : `${seconds} s`}.
    </p>
  );
}

export function UndoVote({ table, room, seat }: { table: Table; room: Room; seat: View['seat'] }): ReactElement | null {
  const attempt = useAttempt();
  if (!room.undoVote) return null;
  const { by, turn, phase, waitingFor } = room.undoVote;
  const vote = (agree: boolean): void => void attempt.run(() => table.send({ type: 'vote-undo', agree }));
  return (
    <div className="notice stack tight" role="alert">
      <p>
        {nameOf('faction', by)} asks to go back to turn {turn}, {nameOf('phase', phase)}. Still to agree:{' '}
        {factionNames(waitingFor)}.
      </p>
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
  const idle = play.waitingFor.filter(({ faction, since }) => {
    const held = room.seats.some((seat) => seat.faction === faction && !seat.botPlaying);
    return held && faction !== play.view.seat && now - since > room.settings.idleSeconds * 1000;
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
