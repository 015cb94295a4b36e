import { isEvent, type GameEvent } from '@arrakis/engine';
import type { Play } from '@arrakis/table/protocol';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { counted } from '../lore/phrases';
import type { Table } from '../sources/table';
import { useRoomState } from '../sources/useTable';
import { tinted } from '../table/Chronicle';
import { sentenceOf } from '../table/recorded';
import { isHighlight } from './highlights';

/** Whether the player has come back to events that they have not seen. What they watch is marked read as they leave. */
function useIsBack(table: Table, { seen, read = seen }: Play): [boolean, () => void] {
  const { connection } = useRoomState(table);
  const [isBack, setBack] = useState(true);
  const [isHidden, setHidden] = useState(document.hidden);
  const [dismissed, setDismissed] = useState(0);
  const isAway = isHidden || connection !== 'open';
  if (isAway && !isBack) setBack(true);
  if (!isAway && isBack && Math.max(read, dismissed) >= seen) setBack(false);

  const catchUp = (): void => {
    setDismissed(seen);
    if (seen > read) void table.send({ type: 'read', seen });
  };
  const leave = useEffectEvent(() => isBack || catchUp());
  useEffect(() => {
    const look = (): void => {
      if (document.hidden) leave();
      setHidden(document.hidden);
    };
    document.addEventListener('visibilitychange', look);
    return () => {
      document.removeEventListener('visibilitychange', look);
      leave();
    };
  }, []);
  return [isBack, catchUp];
}

interface Props {
  table: Table;
  play: Play;
  events: readonly GameEvent[];
  onBattle(index: number): void;
}

/** What happened since a slow game's player left, on whichever device that was. */
export function Recap({ table, play, events, onBattle }: Props): ReactElement | null {
  const [isBack, catchUp] = useIsBack(table, play);
  const [isWhole, setWhole] = useState(false);
  const missed = [...events.entries()].slice(Math.max(0, events.length - (play.seen - (play.read ?? play.seen))));
  const highlights = missed.filter(([, event]) => isHighlight(event, play.view.seat));
  if (!isBack || missed.length === 0) return null;
  const isShort = highlights.length === 0 || highlights.length === missed.length;
  return (
    <section className="panel stack tight recap" aria-labelledby="recap-title">
      <header className="row">
        <h2 id="recap-title" className="grow">
          Since you left
        </h2>
        <button className="button" onClick={catchUp}>
          Caught up
        </button>
      </header>
      <ol className="small" tabIndex={0} aria-labelledby="recap-title">
        {(isWhole || isShort ? missed : highlights).map(([index, event]) => (
          <li key={index} data-event={event.type}>
            {event.audience !== 'all' && <Glyph name="lock" size={13} />} {tinted(sentenceOf(event))}{' '}
            {isEvent(event, 'battle-resolved') && (
              <button className="link" onClick={() => onBattle(index)}>
                See how
              </button>
            )}
          </li>
        ))}
      </ol>
      {!isShort && (
        <button className="link" onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show only the highlights' : `Show all ${counted(missed.length, 'event')}`}
        </button>
      )}
    </section>
  );
}
