import { deskPaths, healthSchema } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import { Alert } from '../ui/bits';
import { useFetched } from '../ui/useFetched';
import { when } from '../ui/when';

export function Health(): ReactElement {
  const { value: health, error } = useFetched(healthSchema, deskPaths.health);
  if (!health) return <Alert>{error}</Alert>;
  const { rooms, lastBackup } = health;
  const isSqlite = health.database === 'sqlite';
  return (
    <>
      <section className="panel stack">
        <h2>Last backup: {lastBackup === null ? <span className="bad">none is known</span> : when(lastBackup)}</h2>
        <p className="muted">
          A backup holds every hand, so it is made on the command line:{' '}
          <code>{isSqlite ? 'arrakis-server backup FILE' : 'pg_dump … && arrakis-server backup-made'}</code>
        </p>
      </section>
      <Figures
        title={`The database (${isSqlite ? 'SQLite' : 'PostgreSQL'})`}
        figures={{
          'Games under way': rooms.playing,
          Lobbies: rooms.lobby,
          'Finished games': rooms.finished,
          'Closed rooms': rooms.closed,
          Accounts: health.accounts,
        }}
      />
      <Figures
        title={`This server, since ${when(health.startedAt)}`}
        figures={{
          'Open sockets': health.sockets,
          'Rooms in memory': health.roomsLoaded,
          'Memory, in MB': Math.round(health.memoryBytes / 1e6),
          Faults: health.faults,
          'Rooms set aside': health.roomsSetAside,
          'Refused as too fast': health.tooFast,
          Mail: health.sendsMail ? 'on' : 'off',
        }}
      />
    </>
  );
}

function Figures({ title, figures }: { title: string; figures: Record<string, number | string> }): ReactElement {
  return (
    <section className="panel stack">
      <h2>{title}</h2>
      <dl className="figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt className="muted small">{name}</dt>
            <dd className="points">{figure.toLocaleString()}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
