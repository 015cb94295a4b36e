import { nameOf } from '@arrakis/engine';
import { profileSchema, recordPaths, SETTLED_AFTER, type Profile as Shown, type Result } from '@arrakis/table/protocol';
import { useState, type ReactElement } from 'react';
import { AccountFrame } from '../accounts/AccountFrame';
import { watchReplay } from '../sources/handedReplay';
import { parseRecording } from '../sources/recording';
import { request } from '../sources/request';
import { Alert, FactionName } from '../ui/bits';
import { Form } from '../ui/Form';
import { Pager } from '../ui/Pager';
import { useFetched } from '../ui/useFetched';
import { when } from '../ui/when';

const OUTCOMES = { won: 'Won', lost: 'Lost', left: 'Left' };

const gamesInWords = (count: number, kind = ''): string => `${count} ${kind}${count === 1 ? 'game' : 'games'}`;

export default function Profile({ id }: { id: string }): ReactElement {
  const [page, setPage] = useState(0);
  const { value: profile, error } = useFetched(profileSchema, `${recordPaths.profile(id)}?page=${page}`);
  return (
    <AccountFrame title="Profile">
      <Alert>{error}</Alert>
      {profile && <Summary {...profile} />}
      {profile && profile.results.length > 0 && (
        <section className="panel stack tight" aria-label="Games">
          <h2>Games</h2>
          <ul className="rows">
            {profile.results.map((result) => (
              <Game key={result.game} {...result} />
            ))}
          </ul>
          <Pager page={page} more={profile.more} onPage={setPage} />
        </section>
      )}
    </AccountFrame>
  );
}

function Summary({ name, bot, rating, factions }: Shown): ReactElement {
  return (
    <section className="panel stack">
      <div className="wrap spaced">
        <h2 className="grow">
          <bdi>{name}</bdi>
          {bot && ' (bot)'}
        </h2>
        {rating ? (
          <p>
            <strong className="points">{rating.points}</strong>{' '}
            <span className="muted">
              after {gamesInWords(rating.games, 'rated ')}
              {rating.games < SETTLED_AFTER && ', not settled yet'}
            </span>
          </p>
        ) : (
          <p className="muted">No rated game yet</p>
        )}
      </div>
      {factions.length > 0 && (
        <ul className="rows" aria-label="Factions">
          {factions.map(({ faction, games, wins }) => (
            <li key={faction}>
              <span className="grow">
                <FactionName faction={faction} size={24} />
              </span>
              {wins} won of {gamesInWords(games)}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function Game({ game, at, seat, outcome, winners, turn, change, hasReplay }: Result): ReactElement {
  const watch = async (): Promise<void> => watchReplay(parseRecording(await request(recordPaths.replay(game))));
  return (
    <li>
      <div className="grow">
        <p className="wrap spaced">
          <FactionName faction={seat} size={24} />
          <strong className={outcome === 'won' ? 'good' : undefined}>{OUTCOMES[outcome]}</strong>
          <span className="muted">
            {change === null
              ? 'unrated, so only you see it'
              : change.toLocaleString(undefined, { signDisplay: 'always' })}
          </span>
        </p>
        <p className="muted small">
          {winners.map((winner) => nameOf('faction', winner)).join(' and ')} won in turn {turn} · {when(at)}
        </p>
      </div>
      {hasReplay && <Form submit="Replay" onSubmit={watch} />}
    </li>
  );
}
