import { useEffect, type ReactElement } from 'react';
import { AccountLinks } from '../accounts/AccountLinks';
import { Dunes } from '../art/Dunes';
import { Glyph, type GlyphName } from '../art/Glyph';
import { HelpButton } from '../help/HelpProvider';
import { useProgress } from '../learn/progress';
import { go, links } from '../routes';
import { usePreferences } from '../sources/preferences';
import { createRoom } from '../sources/room';
import { Alert } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';
import { InstallButton } from './InstallButton';
import { YourGames } from './YourGames';

interface Place {
  glyph: GlyphName;
  title: string;
  text: string;
}

/** The smaller ways in, under the three large ones. */
const MORE_WAYS: (Place & { link: string })[] = [
  { link: links.puzzles, glyph: 'star', title: 'Puzzles', text: 'Win this turn, stop the leader, find the safe plan.' },
  { link: links.replay, glyph: 'eye', title: 'Watch a replay', text: 'Step through any game, review it, or play on.' },
  { link: links.openRooms, glyph: 'compass', title: 'Open rooms', text: 'Find players, live or over days.' },
];

export function Home(): ReactElement {
  const { name } = usePreferences();
  const isLearning = useProgress().length > 0;
  const attempt = useAttempt();
  useEffect(() => {
    document.title = 'Arrakis';
  }, []);
  const host = async (): Promise<void> => go(links.room((await createRoom(name)).room));

  return (
    <div className="home">
      <Dunes />
      <header className="wrap">
        <InstallButton />
        <AccountLinks />
        <HelpButton />
      </header>
      <main className="stack">
        <h1>Arrakis</h1>
        <p className="tagline">The board game Dune: twelve factions, three expansions, one desert.</p>
        <div className="ways">
          <a className="way first" href={links.learn}>
            <Way
              glyph="book"
              title="Learn to play"
              text={
                isLearning
                  ? 'Go on where you left off, or meet the twelve factions.'
                  : 'New to Dune? Twenty minutes at the table, and you are ready for a game.'
              }
            />
          </a>
          <a className="way" href={links.newSolo}>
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
        </div>
        <Alert>{attempt.error}</Alert>
        <div className="ways more">
          {MORE_WAYS.map(({ link, ...place }) => (
            <a key={link} className="way" href={link}>
              <Way {...place} />
            </a>
          ))}
        </div>
        <YourGames />
      </main>
    </div>
  );
}

function Way({ glyph, title, text }: Place): ReactElement {
  return (
    <>
      <Glyph name={glyph} size={36} weight={1.2} />
      <strong>{title}</strong>
      <span>{text}</span>
    </>
  );
}
