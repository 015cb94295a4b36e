import { useEffect, useState, type ReactElement } from 'react';
import { Dunes } from '../art/Dunes';
import { Glyph, type GlyphName } from '../art/Glyph';
import { HelpButton } from '../help/HelpProvider';
import { go, links } from '../routes';
import { usePreferences } from '../sources/preferences';
import { createRoom, forgetSeat, keptSeats } from '../sources/room';
import { deleteSave, listSaves, outdatedSaves } from '../sources/solo/saves';
import type { SaveSummary } from '../sources/solo/format';
import { Alert, FactionName } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';

const when = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function Home(): ReactElement {
  const { name } = usePreferences();
  const attempt = useAttempt();
  useEffect(() => {
    document.title = 'Arrakis';
  }, []);
  const host = async (): Promise<void> => go(links.room((await createRoom(name)).room));

  return (
    <div className="home">
      <Dunes />
      <header>
        <HelpButton />
      </header>
      <main className="stack">
        <h1>Arrakis</h1>
        <p className="tagline">The board game Dune: twelve factions, three expansions, one desert.</p>
        <div className="ways">
          <a className="way first" href={links.newSolo}>
            <Way
              glyph="battle"
              title="Play against bots"
              text="Right here in your browser. Saved as you go, with undo."
            />
          </a>
          <button className="way" disabled={attempt.busy} onClick={() => attempt.run(host)}>
            <Way
              glyph="alliance"
              title="Play with friends"
              text="Open a room and share the link. Bots fill the empty seats."
            />
          </button>
          <a className="way" href={links.replay}>
            <Way
              glyph="eye"
              title="Watch a replay"
              text="Step through any game, as one seat or with every secret open."
            />
          </a>
        </div>
        <Alert>{attempt.error}</Alert>
        <YourGames />
      </main>
    </div>
  );
}

function Way({ glyph, title, text }: { glyph: GlyphName; title: string; text: string }): ReactElement {
  return (
    <>
      <Glyph name={glyph} size={36} weight={1.2} />
      <strong>{title}</strong>
      <span>{text}</span>
    </>
  );
}

async function upgradeInBackground(): Promise<void> {
  if ((await outdatedSaves()).length === 0) return;
  new Worker(new URL('../sources/solo/upgrader.ts', import.meta.url), { type: 'module' });
}

function YourGames(): ReactElement | null {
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
