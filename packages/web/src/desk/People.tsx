import { deskPaths, deskPeopleSchema, sanctionedSchema } from '@arrakis/table/protocol';
import { useState, type ReactElement } from 'react';
import { Alert } from '../ui/bits';
import { Pager } from '../ui/Pager';
import { useFetched } from '../ui/useFetched';
import { when } from '../ui/when';
import { Sanctions } from './Sanctions';
import { Search } from './Search';

export function People(): ReactElement {
  const [{ search, page }, setQuery] = useState({ search: '', page: 0 });
  const accounts = useFetched(
    deskPeopleSchema,
    `${deskPaths.people}?search=${encodeURIComponent(search)}&page=${page}`,
  );
  const sanctioned = useFetched(sanctionedSchema, deskPaths.sanctions);
  const reload = (): void => {
    accounts.reload();
    sanctioned.reload();
  };
  return (
    <>
      <Alert>{accounts.error ?? sanctioned.error}</Alert>
      {sanctioned.value && sanctioned.value.length > 0 && (
        <section className="panel stack tight" aria-label="Muted or banned">
          <h2>Muted or banned</h2>
          <ul className="rows">
            {sanctioned.value.map((person) => (
              <li key={person.subject}>
                <bdi className="grow">{person.name}</bdi>
                <Sanctions person={person} onChange={reload} />
              </li>
            ))}
          </ul>
        </section>
      )}
      <section className="panel stack" aria-label="Accounts">
        <h2>Accounts</h2>
        <Search label="Part of a name" onSearch={(text) => setQuery({ search: text, page: 0 })} />
        <ul className="rows">
          {accounts.value?.items.map((person) => (
            <li key={person.subject}>
              <div className="grow">
                <bdi>{person.name}</bdi>
                <p className="muted small">
                  {person.role} since {when(person.since)}
                </p>
              </div>
              {person.role !== 'admin' && <Sanctions person={person} onChange={reload} />}
            </li>
          ))}
        </ul>
        <Pager page={page} more={accounts.value?.more ?? false} onPage={(next) => setQuery({ search, page: next })} />
        <p className="muted small">Guests are listed with their rooms.</p>
      </section>
    </>
  );
}
