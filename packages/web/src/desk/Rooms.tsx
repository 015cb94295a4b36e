import { deskPaths, deskRoomsSchema, type DeskRoom, type RoomAct } from '@arrakis/table/protocol';
import { useState, type ReactElement } from 'react';
import { links } from '../routes';
import { request } from '../sources/request';
import { Alert, FactionName, Select } from '../ui/bits';
import { Form, TextField } from '../ui/Form';
import { Modal } from '../ui/Modal';
import { Pager } from '../ui/Pager';
import { useFetched } from '../ui/useFetched';
import { when } from '../ui/when';
import { Sanctions } from './Sanctions';
import { Search } from './Search';

const STATES = { playing: 'Under way', lobby: 'Not started', finished: 'Finished', closed: 'Closed' };

const ACTS = {
  pause: { name: 'Pause', effect: 'The clocks and the bots stop, and no move is taken. The players can still talk.' },
  close: { name: 'Close', effect: 'Nobody can open the room until it is restored. Nothing in it is lost.' },
  restore: { name: 'Restore', effect: 'The room goes on where it stood.' },
};

function actsFor({ state, paused }: DeskRoom): RoomAct['act'][] {
  if (state === 'set-aside') return [];
  if (state === 'closed') return ['restore'];
  return state === 'playing' ? [paused ? 'restore' : 'pause', 'close'] : ['close'];
}

export function Rooms(): ReactElement {
  const [{ page, ...filter }, setQuery] = useState({ state: 'playing', search: '', page: 0 });
  const path = `${deskPaths.rooms}?${new URLSearchParams({ ...filter, page: String(page) }).toString()}`;
  const { value, error, reload } = useFetched(deskRoomsSchema, path);
  return (
    <section className="panel stack">
      <div className="wrap">
        {!filter.search && (
          <Select
            bare
            label="Which rooms"
            value={filter.state}
            options={Object.entries(STATES)}
            onChange={(state) => setQuery({ ...filter, state, page: 0 })}
          />
        )}
        <Search
          label="A room’s link, or an account’s name"
          onSearch={(search) => setQuery({ ...filter, search, page: 0 })}
        />
      </div>
      <Alert>{error}</Alert>
      {value?.items.length === 0 && <p className="muted">There is no such room.</p>}
      <ul className="rows">
        {value?.items.map((room) => (
          <RoomEntry key={room.id} room={room} onChange={reload} />
        ))}
      </ul>
      <Pager page={page} more={value?.more ?? false} onPage={(next) => setQuery({ ...filter, page: next })} />
    </section>
  );
}

function RoomEntry({ room, onChange }: { room: DeskRoom; onChange(): void }): ReactElement {
  const { id, state, paused, rated, turn, changed, people } = room;
  const [act, setAct] = useState<RoomAct['act'] | null>(null);
  const send = async (typed: (name: string) => string): Promise<void> => {
    await request(deskPaths.room(id), { act, reason: typed('reason') });
    setAct(null);
    onChange();
  };
  const facts = [
    state === 'set-aside' ? 'Set aside' : STATES[state],
    turn !== null && `turn ${Math.max(1, turn)}`,
    rated && 'rated',
    when(changed),
  ];
  return (
    <li>
      <p className="headline">
        <code>{id.slice(0, 8)}</code> <span className="muted">{facts.filter(Boolean).join(' · ')}</span>{' '}
        {paused && state === 'playing' && <strong className="bad">paused</strong>}
      </p>
      {state === 'playing' && (
        <a className="button" href={links.watch(id)}>
          Watch
        </a>
      )}
      {actsFor(room).map((each) => (
        <button key={each} className="button" onClick={() => setAct(each)}>
          {ACTS[each].name}
        </button>
      ))}
      <details className="whole">
        <summary>
          <bdi>{people.map(({ name }) => name).join(', ') || 'Nobody'}</bdi>
        </summary>
        <ul className="rows">
          {people.map((person) => (
            <li key={person.subject}>
              <p className="grow wrap spaced">
                <bdi>{person.name}</bdi>
                {person.subject.startsWith('guest:') && <span className="muted">guest</span>}
                {person.seat && <FactionName faction={person.seat} />}
              </p>
              <Sanctions person={person} room={id} onChange={onChange} />
            </li>
          ))}
        </ul>
      </details>
      {act && (
        <Modal title={`${ACTS[act].name} room ${id.slice(0, 8)}`} onClose={() => setAct(null)}>
          <Form primary submit={`${ACTS[act].name} the room`} onSubmit={send}>
            <p>{ACTS[act].effect}</p>
            <TextField label="The reason, for the log" name="reason" required={false} autoComplete="off" />
          </Form>
        </Modal>
      )}
    </li>
  );
}
