import { deskLogSchema, deskPaths } from '@arrakis/table/protocol';
import { useState, type ReactElement } from 'react';
import { Alert } from '../ui/bits';
import { Pager } from '../ui/Pager';
import { useFetched } from '../ui/useFetched';
import { when } from '../ui/when';

export function Log(): ReactElement {
  const [page, setPage] = useState(0);
  const { value, error } = useFetched(deskLogSchema, `${deskPaths.log}?page=${page}`);
  return (
    <section className="panel stack">
      <Alert>{error}</Alert>
      <ol className="rows">
        {value?.items.map(({ at, by, act, subject, reason }, index) => (
          <li key={index}>
            <div className="grow">
              <p>
                <strong>{act}</strong>: <bdi>{subject}</bdi>{' '}
                {reason && (
                  <>
                    “<bdi>{reason}</bdi>”
                  </>
                )}
              </p>
              <p className="muted small">
                {when(at)}, by <bdi>{by}</bdi>
              </p>
            </div>
          </li>
        ))}
      </ol>
      <Pager page={page} more={value?.more ?? false} onPage={setPage} />
    </section>
  );
}
