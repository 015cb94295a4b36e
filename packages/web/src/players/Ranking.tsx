import { rankingSchema, recordPaths, SETTLED_AFTER } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import { AccountFrame } from '../accounts/AccountFrame';
import { links } from '../routes';
import { Alert } from '../ui/bits';
import { useFetched } from '../ui/useFetched';

export default function Ranking(): ReactElement {
  const { value: players, error } = useFetched(rankingSchema, recordPaths.ranking);
  return (
    <AccountFrame title="Ratings">
      <Alert>{error}</Alert>
      <section className="panel stack tight">
        <p className="muted">
          Everyone starts at 1500, and is listed here after {SETTLED_AFTER} rated games.
          {players?.length === 0 && ' Nobody has played that many yet.'}
        </p>
        <ol className="rows">
          {players?.map(({ id, name, bot, points, games }, index) => (
            <li key={id}>
              <span className="muted">{index + 1}</span>
              <a className="button quiet" href={links.player(id)}>
                <bdi>{name}</bdi>
                {bot && ' (bot)'}
              </a>
              <span className="grow muted small">{games} games</span>
              <strong>{points}</strong>
            </li>
          ))}
        </ol>
      </section>
    </AccountFrame>
  );
}
