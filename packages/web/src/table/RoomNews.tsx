import { useState, type ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import type { Table } from '../sources/table';
import { useRoomState } from '../sources/useTable';

/** The last thing that someone else did to the room, such as an undo. The chat keeps them all, but may be shut. */
export function RoomNews({ table }: { table: Table }): ReactElement {
  const { chat, you, room } = useRoomState(table);
  const [read, setRead] = useState(chat.length);
  // A pause has a notice of its own.
  const latest = room?.pause?.since
    ? undefined
    : chat.slice(read).findLast(({ channel, from }) => channel === 'notice' && from !== you?.member);
  return (
    <section className={latest ? 'notice row notices' : 'unseen'} aria-label="News of the room" aria-live="polite">
      {latest && (
        <>
          <p className="grow">
            <bdi>{latest.name}</bdi> {latest.text}
          </p>
          <button className="button quiet icon" aria-label="Dismiss the news" onClick={() => setRead(chat.length)}>
            <Glyph name="close" size={14} />
          </button>
        </>
      )}
    </section>
  );
}
