import { accountPaths, myGamesSchema, PACE_NAMES, type MyGame } from '@arrakis/table/protocol';
import { useEffect, useState, type ReactElement } from 'react';
import { links } from '../routes';
import { keptSeats } from '../sources/room';
import { Alert, FactionName } from '../ui/bits';
import { Form } from '../ui/Form';
import { Pager } from '../ui/Pager';
import { useFetched } from '../ui/useFetched';
import { when } from '../ui/when';
import { SignedInPage } from './AccountFrame';
import { bringSeats, seatsInWords } from './actions';

const REFRESH_MS = 30_000;

export default function MyGames(): ReactElement {
  return <SignedInPage title="My games">{() => <Games />}</SignedInPage>;
}

function Games(): ReactElement {
  const [page, setPage] = useState(0);
  const { value, error, reload } = useFetched(myGamesSchema, `${accountPaths.games}?page=${page}`);
  useEffect(() => {
    const refresh = (): void => {
      if (!document.hidden) reload();
    };
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [reload]);
  const seats = keptSeats().length;
  const games = value?.games ?? [];
  return (
    <>
      <Alert>{error}</Alert>
      {seats > 0 && (
        <section className="panel">
          <Form submit={`Bring ${seatsInWords(seats)} along`} onSubmit={() => bringSeats().finally(reload)}>
            <p>
              This browser also holds {seats === 1 ? 'a seat' : `${seats} seats`} as a guest, which your other devices
              cannot see.
            </p>
          </Form>
        </section>
      )}
      <GameList title="Waiting for you" games={games.filter(({ due }) => due)} />
      <GameList title="Under way" games={games.filter(({ due, status }) => !due && status === 'playing')} />
      <GameList title="Not started" games={games.filter(({ status }) => status === 'lobby')} />
      {value?.games.length === 0 && (
        <section className="panel stack">
          <p>You have no game under way. Finished ones are on your profile.</p>
          <a className="button primary" href={links.openRooms}>
            Find an open room
          </a>
        </section>
      )}
      <Pager page={page} more={value?.more ?? false} onPage={setPage} />
    </>
  );
}

function stateOf({ due, dueBy, paused, botPlaying, turn }: MyGame): string {
  if (turn === null) return 'In the lobby';
  const now = `Turn ${Math.max(1, turn)}`;
  if (paused) return `${now}, paused`;
  if (botPlaying) return `${now}: a bot is playing for you`;
  return due && dueBy !== null ? `${now}: move by ${when(dueBy)}` : now;
}

function GameList({ title, games }: { title: string; games: MyGame[] }): ReactElement | null {
  if (games.length === 0) return null;
  return (
    <section className="panel stack tight" aria-label={title}>
      <h2>{title}</h2>
      <ul className="rows">
        {games.map((game) => (
          <li key={game.room}>
            <div className="grow">
              <p className="wrap spaced">
                {game.seat ? <FactionName faction={game.seat} size={24} /> : <strong>Watching</strong>}
                <span className={game.botPlaying ? 'bad' : undefined}>{stateOf(game)}</span>
              </p>
              <p className="muted small">
                {PACE_NAMES[game.pace]}
                {game.rated && ' · rated'}
                {game.others.length > 0 && (
                  <>
                    {' '}
                    · with <bdi>{game.others.join(', ')}</bdi>
                  </>
                )}
              </p>
            </div>
            <a className={game.due ? 'button primary' : 'button'} href={links.room(game.room)}>
              {game.due ? 'Play' : 'Open'}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
