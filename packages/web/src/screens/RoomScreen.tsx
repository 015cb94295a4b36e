import type { FactionId } from '@arrakis/engine';
import { AS_ACCOUNT, poolOf, type Room } from '@arrakis/table/protocol';
import { useCallback, useEffect, useState, type FormEvent, type ReactElement } from 'react';
import { useAccountsPlace } from '../accounts/current';
import { SignInFirst, SignInOffer } from '../accounts/offers';
import { go, links } from '../routes';
import { prefer, usePreferences } from '../sources/preferences';
import { credentialsFor, joinRoom, openRoom, recoverSeat, replaceDeadSecret } from '../sources/room';
import type { Table } from '../sources/table';
import { useOpenTable, useRoomState } from '../sources/useTable';
import { RecoveryOffer } from '../table/RecoveryLink';
import { TableScreen } from '../table/TableScreen';
import { Alert, Check, FactionName, Select } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';
import { awaitsDeal, chairName } from './FactionDraw';
import { Lobby } from './Lobby';
import { Loading, Page, Trouble } from './Page';

export default function RoomScreen({
  id,
  recovery,
  watch,
}: {
  id: string;
  recovery?: string;
  watch?: boolean;
}): ReactElement {
  return recovery ? <Recover id={id} recovery={recovery} /> : <Connect id={id} watch={watch} />;
}

function Connect({ id, watch }: { id: string; watch?: boolean }): ReactElement {
  const [secret, setSecret] = useState(() => credentialsFor(id)?.secret);
  const table = useOpenTable(useCallback(() => openRoom(id, secret), [id, secret]));
  if (!table) return <Loading />;
  return (
    <Connected
      id={id}
      watch={watch}
      secret={secret}
      table={table}
      onSeat={(given) => setSecret(given ?? credentialsFor(id)?.secret)}
    />
  );
}

interface ConnectedProps {
  id: string;
  secret: string | undefined;
  table: Table;
  /** Whether someone who is no member has chosen only to watch. */
  watch?: boolean;
  /** There is another secret to use: this one, or else the one that this browser keeps. */
  onSeat(secret?: string): void;
}

function SignedOut({ id, secret, onSeat }: Omit<ConnectedProps, 'table'>): ReactElement {
  const attempt = useAttempt();
  const comeBack = async (): Promise<void> => {
    await replaceDeadSecret(id, secret);
    onSeat();
  };
  return (
    <Trouble
      title="This room cannot be opened"
      message={
        attempt.error ??
        'You were signed out here, or removed from the room. If your seat has moved to another device, you come in again as a guest, and that device’s recovery link brings the seat back.'
      }
    >
      <button className="button primary" disabled={attempt.busy} onClick={() => attempt.run(comeBack)}>
        Come in again
      </button>
    </Trouble>
  );
}

function Connected({ id, secret, table, watch, onSeat }: ConnectedProps): ReactElement {
  const { room, you, play, problem, connection } = useRoomState(table);
  const isAccounts = useAccountsPlace(room) && secret === undefined;
  useEffect(() => {
    if (isAccounts) onSeat(AS_ACCOUNT);
  }, [isAccounts, onSeat]);
  if (isAccounts) return <Loading />;
  if (problem?.code === 'not-signed-in') return <SignInFirst room={id} />;
  if (problem?.code === 'not-a-member') return <SignedOut id={id} secret={secret} onSeat={onSeat} />;
  if (problem) return <Trouble title="This room cannot be opened" message={problem.message} />;
  if (!room)
    return <Loading text={connection === 'reconnecting' ? 'The server is not answering. Still trying…' : undefined} />;
  if (!you && !(watch && play)) return <Join room={room} onJoined={onSeat} onWatch={() => go(links.watch(id))} />;
  if (room.status === 'lobby' && you) return <Lobby table={table} room={room} you={you} />;
  return play ? <TableScreen table={table} /> : <Loading />;
}

function Join({
  room,
  onJoined,
  onWatch,
}: {
  room: Room;
  onJoined(secret: string): void;
  onWatch(): void;
}): ReactElement {
  const [name, setName] = useState(usePreferences().name);
  const attempt = useAttempt();
  const open = room.status === 'lobby';
  const host = room.members.find((member) => member.id === room.host);
  const free = room.seats
    .filter(({ member, offer }) => (open ? !member && !room.draw : offer?.to === null))
    .map(({ faction }) => faction);
  const [chosen, setChosen] = useState<FactionId | null>();
  const faction = chosen === null ? undefined : (free.find((each) => each === chosen) ?? free[0]);
  const join = (event: FormEvent): void => {
    event.preventDefault();
    void attempt.run(async () => {
      const { secret } = await joinRoom(room.id, { name, faction });
      prefer({ name });
      onJoined(secret);
    });
  };
  return (
    <Page title="You are invited">
      <form className="panel stack narrow" onSubmit={join}>
        <p>
          <bdi>{host?.name ?? 'Someone'}</bdi> {open ? 'is setting up' : 'has begun'} a game of Dune with the{' '}
          {room.settings.rules === 'basic' ? 'Basic' : 'Advanced'} rules.
          {awaitsDeal(room) && ' The factions will be dealt at random from these.'}
          {open && room.draw && ' The factions have been dealt, so you will watch unless the draw is called off.'}
          {!open && free.length === 0 && ' You can watch and chat. If a seat here is yours, open its recovery link.'}
        </p>
        <p className="wrap spaced">
          {(awaitsDeal(room) ? poolOf(room.settings) : room.settings.factions).map((faction) => (
            <FactionName key={faction} faction={faction} />
          ))}
        </p>
        <label className="labelled">
          <span className="eyebrow">Your name</span>
          <input required autoComplete="nickname" value={name} onChange={(event) => setName(event.target.value)} />
        </label>
        {free.length > 0 && (
          <Select
            label="Your seat"
            value={faction ?? null}
            options={[...free.map((each) => [each, chairName(room, each)] as const), [null, 'None: I will watch']]}
            onChange={setChosen}
          />
        )}
        <Alert>{attempt.error}</Alert>
        <button className="button primary large" disabled={attempt.busy}>
          Join
        </button>
        {!open && (
          <button type="button" className="button" onClick={onWatch}>
            Just watch
          </button>
        )}
        <SignInOffer room={room} />
      </form>
    </Page>
  );
}

function Recover({ id, recovery }: { id: string; recovery: string }): ReactElement {
  const [revoke, setRevoke] = useState(false);
  // The same for every try, in case only the answer to one is lost.
  const [nonce] = useState(() => crypto.getRandomValues(new Uint32Array(8)).join('-'));
  const [replaced, setReplaced] = useState(false);
  const attempt = useAttempt();
  const sitDown = (): void => {
    // Keeps the key out of the browser's history.
    history.replaceState(null, '', links.home);
    go(links.room(id));
  };
  const recover = async (): Promise<void> => {
    await recoverSeat(id, { recovery, revoke, nonce });
    if (revoke) return setReplaced(true);
    sitDown();
  };
  if (replaced) {
    return (
      <Page title="Your seat is here">
        <div className="panel stack narrow">
          <p>Your other devices are signed out, and your old recovery link no longer works. This is the new one.</p>
          <RecoveryOffer room={id} />
          <button className="button primary large" onClick={sitDown}>
            Go to the table
          </button>
        </div>
      </Page>
    );
  }
  return (
    <Page title="Take your seat">
      <div className="panel stack narrow">
        <p>This link brings your seat, with your hand and whatever you were deciding, to this device.</p>
        <Check
          label="Sign my other devices out"
          note="This also replaces your recovery link: the one you have just opened stops working."
          checked={revoke}
          onChange={setRevoke}
        />
        <Alert>{attempt.error}</Alert>
        <button className="button primary large" disabled={attempt.busy} onClick={() => attempt.run(recover)}>
          Take my seat
        </button>
      </div>
    </Page>
  );
}
