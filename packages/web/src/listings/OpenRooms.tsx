import { HOUSE_RULES, MODULES } from '@arrakis/engine';
import { LISTINGS_PATH, listingsSchema, PACE_NAMES, PACES, type Listing, type Pace } from '@arrakis/table/protocol';
import { useCallback, useState, type ReactElement } from 'react';
import { useAccount } from '../accounts/current';
import { nameOfMember } from '../company/names';
import { go, links } from '../routes';
import { Page } from '../screens/Page';
import { usePreferences } from '../sources/preferences';
import { requestJson } from '../sources/request';
import { createRoom } from '../sources/room';
import { Alert, FactionName, Select } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';
import { useLoaded } from '../ui/useLoaded';

const SHOWS = [
  ['open', 'With an open seat'],
  ['full', 'To watch'],
] as const;
const PACE_OPTIONS = [['', 'Any pace'] as const, ...PACES.map((pace) => [pace, PACE_NAMES[pace]] as const)];

interface Search {
  show: (typeof SHOWS)[number][0];
  pace: Pace | '';
  after: string;
}

export default function OpenRooms(): ReactElement {
  const { name } = usePreferences();
  const account = useAccount();
  const [search, setSearch] = useState<Search>({ show: 'open', pace: '', after: '' });
  const load = useCallback(() => {
    const query = new URLSearchParams(Object.entries(search).filter(([, value]) => value));
    return requestJson(listingsSchema, `${LISTINGS_PATH}?${query}`);
  }, [search]);
  const { value, error } = useLoaded(load);
  const attempt = useAttempt();
  const narrow = (change: Partial<Search>): void => setSearch({ ...search, after: '', ...change });
  const host = async (): Promise<void> => {
    const { room } = await createRoom(account?.name ?? name, {
      listed: true,
      settings: search.pace ? { pace: search.pace } : {},
    });
    go(links.room(room));
  };
  const next = value?.next;

  return (
    <Page title="Open rooms">
      <div className="wrap field-and-button">
        <Select label="Rooms" value={search.show} options={SHOWS} onChange={(show) => narrow({ show })} />
        <Select label="Pace" value={search.pace} options={PACE_OPTIONS} onChange={(pace) => narrow({ pace })} />
        <button className="button" onClick={() => narrow({})}>
          Refresh
        </button>
        <span className="grow" />
        <button className="button primary" disabled={attempt.busy} onClick={() => attempt.run(host)}>
          Open a listed room
        </button>
      </div>
      <Alert>{attempt.error ?? error}</Alert>
      {value?.listings.length === 0 && (
        <p className="panel muted" role="status">
          No such room is listed just now. Open one, and others will find it here.
        </p>
      )}
      <ul className="listings">
        {value?.listings.map((listing) => (
          <Listed key={listing.room} listing={listing} />
        ))}
      </ul>
      {next && (
        <button className="button" onClick={() => narrow({ after: next })}>
          Older rooms
        </button>
      )}
    </Page>
  );
}

function Listed({
  listing: { room, status, host, settings, turn, players, openSeats },
}: {
  listing: Listing;
}): ReactElement {
  const terms = [
    PACE_NAMES[settings.pace],
    ...(settings.rated ? ['rated'] : []),
    settings.rules === 'basic' ? 'Basic rules' : 'Advanced rules',
    status === 'lobby' ? `${settings.turns} turns` : `turn ${Math.max(turn ?? 0, 1)} of ${settings.turns}`,
  ];
  const extras = [
    ...settings.modules.map((id) => MODULES[id]),
    ...(settings.houseRules ?? []).map((id) => HOUSE_RULES[id]),
  ].map(({ name }) => name);
  return (
    <li className="panel stack tight">
      <h2>
        <bdi>{host}</bdi>’s game
      </h2>
      <p>{terms.join(' · ')}</p>
      {extras.length > 0 && <p className="muted small">With {extras.join(', ')}</p>}
      <ul className="grow">
        {settings.factions.map((faction) => {
          const player = players.find((each) => each.faction === faction);
          return (
            <li key={faction} className="row">
              <FactionName faction={faction} />
              {openSeats.includes(faction) ? (
                <span className="good">Open</span>
              ) : (
                <bdi className="muted">{player ? nameOfMember(player) : 'Bot'}</bdi>
              )}
            </li>
          );
        })}
      </ul>
      <div className="wrap">
        {(openSeats.length > 0 || status === 'lobby') && (
          <a className="button primary grow" href={links.room(room)}>
            {openSeats.length > 0 ? 'Take a seat' : 'Join to watch'}
          </a>
        )}
        {status === 'playing' && (
          <a className="button grow" href={links.watch(room)}>
            Watch
          </a>
        )}
      </div>
    </li>
  );
}
