import { nameOf } from '@arrakis/engine';
import { isSlow, spanOf, type Play, type Room } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import { useNow } from '../ui/useNow';

const span = (ms: number): string => spanOf(Math.max(0, Math.ceil(ms / 1000)));

function timeLeft({ idleAt, bankAt = idleAt }: Play['waitingFor'][number], now: number): string {
  if (now >= idleAt) return 'out of time';
  if (now >= bankAt) return `${span(idleAt - now)} left in the bank`;
  return bankAt < idleAt ? `${span(bankAt - now)}, then ${span(idleAt - bankAt)} in the bank` : span(idleAt - now);
}

/** How long each awaited person has. A live table without banks needs no clock. */
export function Clocks({ room, play }: { room: Room; play: Play }): ReactElement | null {
  const now = useNow();
  const people = room.seats.filter(({ botPlaying }) => !botPlaying).map(({ faction }) => faction);
  const awaited = play.waitingFor.filter(({ faction }) => people.includes(faction));
  const hasClocks = isSlow(room.settings) || room.settings.bankSeconds > 0;
  if (!hasClocks || people.length < 2 || awaited.length === 0) return null;
  return (
    <p className="muted small" role="timer" aria-live="off">
      {awaited
        .map(
          (each) =>
            `${each.faction === play.view.seat ? 'You' : nameOf('faction', each.faction)}: ${timeLeft(each, now)}.`,
        )
        .join(' ')}
    </p>
  );
}
