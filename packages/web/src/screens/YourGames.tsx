import { useEffect, useState, type ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { links } from '../routes';
import { forgetSeat, keptSeats } from '../sources/room';
import type { SaveSummary } from '../sources/solo/format';
import { deleteSave, listSaves, outdatedSaves } from '../sources/solo/saves';
import { FactionName } from '../ui/bits';
import { when } from '../ui/when';

async function upgradeInBackground(): Promise<void> {
  if ((await outdatedSaves()).length === 0) return;
  new Worker(new URL('../sources/solo/upgrader.ts', import.meta.url), { type: 'module' });
}

/** The solo games and the room seats that this browser keeps. */
export function YourGames(): ReactElement | null {
  const [saves, setSaves] = useState<SaveSummary[]>([]);
  const [seats, setSeats] = useState(keptSeats);
  useEffect(() => {
    // A browser that refuses storage has no saved games; starting one says so.
    listSaves()
      .then(setSaves)
      .then(upgradeInBackground, () => setSaves([]));
  }, []);
  if (saves.length + seats.length === 0) return null;

  const remove = async (id: string): Promise<void> => {
    if (!confirm('Delete this saved game?')) return;
    await deleteSave(id);
    setSaves(await listSaves());
  };
  const forget = (room: string): void => {
    if (!confirm('Forget this room? You will need your recovery link to take your seat again.')) return;
    forgetSeat(room);
    setSeats(keptSeats());
  };
  return (
    <section className="panel stack tight your-games">
      <h2 className="eyebrow">Your games</h2>
      {saves.map((save) => (
        <div className="row" key={save.id}>
          <a className="button quiet grow" href={links.solo(save.id)}>
            <FactionName faction={save.seat} />
            <span className="grow">{save.over ? 'finished' : `turn ${Math.max(1, save.turn)}`}</span>
            <span className="muted small">{when(save.at)}</span>
          </a>
          <button
            className="button quiet icon"
            aria-label={`Delete the game of ${when(save.at)}`}
            onClick={() => remove(save.id)}
          >
            <Glyph name="close" />
          </button>
        </div>
      ))}
      {seats.map((seat) => (
        <div className="row" key={seat.room}>
          <a className="button quiet grow" href={links.room(seat.room)}>
            <Glyph name="alliance" size={20} />
            <span className="grow">A room with friends</span>
            <span className="muted small">{when(seat.at)}</span>
          </a>
          <button
            className="button quiet icon"
            aria-label={`Forget the room of ${when(seat.at)}`}
            onClick={() => forget(seat.room)}
          >
            <Glyph name="close" />
          </button>
        </div>
      ))}
    </section>
  );
}
