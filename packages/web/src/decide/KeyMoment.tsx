import { nameOf } from '@arrakis/engine';
import { isMereChance } from '@arrakis/table';
import type { Play } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import type { Table } from '../sources/table';
import { Alert } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';
import { useTimeLeft } from '../ui/useNow';

const names = new Intl.ListFormat('en');

/** The countdown of a chance to play a card, and the button that asks for more time. */
export function KeyMoment({ table, play }: { table: Table; play: Play }): ReactElement | null {
  const { keyMoment, passesAt, promptId, view } = play;
  const attempt = useAttempt();
  const left = useTimeLeft(passesAt ?? keyMoment?.closesAt ?? 0);
  if (passesAt === null && !keyMoment) return null;
  const waiting = keyMoment?.waiting ?? [];
  const others = waiting.filter((seat) => seat !== view.seat).map((seat) => nameOf('faction', seat));
  const mayWait = keyMoment && passesAt !== null && !waiting.some((seat) => seat === view.seat);
  return (
    <div className="stack tight">
      <div className="row">
        <p className="muted small grow" role="timer">
          {passesAt === null ? `Play goes on within ${left}.` : `This passes by itself in ${left}.`}
          {others.length > 0 && ` ${names.format(others)} asked for more time.`}
        </p>
        {mayWait && (
          <button
            className="button"
            title="Take more time. Everyone sees that you did, and you need no card for it"
            onClick={() => attempt.run(() => table.send({ type: 'wait', promptId }))}
          >
            Wait
          </button>
        )}
      </div>
      {keyMoment && passesAt !== null && isMereChance(view) && (
        <button
          className="link"
          title="Until your hand or your alliance changes, or a battle of yours begins"
          onClick={() => attempt.run(() => table.send({ type: 'leave-order', order: { kind: 'pass' } }))}
        >
          Pass this and later chances, until something changes
        </button>
      )}
      <Alert>{attempt.error}</Alert>
    </div>
  );
}
