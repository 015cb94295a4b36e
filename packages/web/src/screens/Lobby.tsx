import type { FactionId } from '@arrakis/engine';
import {
  drawsFactions,
  isSlow,
  type Command,
  type Member,
  type Room,
  type Seat,
  type Settings,
  type You,
} from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import { RoomAlerts } from '../alerts/RoomAlerts';
import { Glyph } from '../art/Glyph';
import { People } from '../company/People';
import { ListThisRoom } from '../listings/ListThisRoom';
import { nameOfMember } from '../company/names';
import { RatedChoice } from '../players/RatedChoice';
import { absolute, links } from '../routes';
import { prefer } from '../sources/preferences';
import type { Table } from '../sources/table';
import { useBotOptions } from '../sources/useBotOptions';
import { useRoomState } from '../sources/useTable';
import { Chat } from '../table/Chat';
import { ConnectionBanner } from '../table/ConnectionBanner';
import { AskToHost, HostClaim } from '../table/HostClaim';
import { RecoveryOffer } from '../table/RecoveryLink';
import { RoomNews } from '../table/RoomNews';
import { Alert, CopyLink, FactionName, Select } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';
import { awaitsDeal, chairName, FactionDraw } from './FactionDraw';
import { FactionGrid, GameOptions } from './GameOptions';
import { HouseRuleOptions } from './HouseRuleOptions';
import { Page } from './Page';
import { TimeLimits } from './TimeLimits';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

const mayStart = (room: Room, you: You): boolean => room.host === you.member || Boolean(room.isRematch && you.seat);

export function Lobby({ table, room, you }: { table: Table; room: Room; you: You }): ReactElement {
  const { connection } = useRoomState(table);
  const attempt = useAttempt();
  const bots = useBotOptions(table);
  const send = (command: Command): void => void attempt.run(() => table.send(command));
  const me = room.members.find((member) => member.id === you.member);
  const hosting = room.host === you.member;
  const { factions } = room.settings;
  const starts = mayStart(room, you);
  // Starting counts as being ready.
  const starter = starts ? you.member : room.host;
  const unready = room.members.filter((member) => member.seat && !member.ready && member.id !== starter);
  const watchers = room.members.filter((member) => !member.seat);

  const configure = (settings: Partial<Settings>): void => send({ type: 'configure', settings });
  const toggle = (faction: FactionId): void => {
    const next = factions.includes(faction) ? factions.filter((id) => id !== faction) : [...factions, faction];
    configure({ factions: next });
  };
  const rename = async (name: string): Promise<void> => {
    if (!name || name === me?.name) return;
    if (await attempt.run(() => table.send({ type: 'rename', name }))) prefer({ name });
  };

  return (
    <Page title="Lobby">
      <ConnectionBanner connection={connection} />
      <div className="setup">
        <div className="stack">
          <section className="panel stack">
            <h2>Invite your friends</h2>
            <CopyLink label="Invitation link" url={absolute(links.room(room.id))} />
            {LOOPBACK.includes(location.hostname) && (
              <p className="muted small">
                This address works only on this computer. For friends elsewhere, start the server with{' '}
                <code>--host 0.0.0.0</code> and open it by this computer’s network address.
              </p>
            )}
            <ListThisRoom table={table} />
            <label className="labelled">
              <span className="eyebrow">Your name</span>
              <input
                defaultValue={me?.name}
                autoComplete="nickname"
                onBlur={(event) => rename(event.target.value.trim())}
                onKeyDown={(event) => event.key === 'Enter' && rename(event.currentTarget.value.trim())}
              />
            </label>
          </section>
          <section className="panel stack tight">
            <h2>Seats</h2>
            <ul>
              {room.seats.map((seat) => (
                <SeatRow key={seat.faction} seat={seat} room={room} you={you} bots={bots} send={send} />
              ))}
            </ul>
            {watchers.length > 0 && (
              <p className="muted">Watching: {watchers.map((member) => member.name).join(', ')}</p>
            )}
            {me?.seat && <RecoveryOffer room={room.id} />}
            <RoomAlerts room={room.id} open={isSlow(room.settings)} />
          </section>
          {drawsFactions(room.settings) && <FactionDraw room={room} you={you} send={send} />}
          {hosting && !drawsFactions(room.settings) && (
            <section className="panel stack">
              <h2>Factions at the table</h2>
              <p className="muted small">Two to six. To swap one at a full table, take one off first.</p>
              <FactionGrid
                label="Factions at the table"
                chosen={factions}
                isDisabled={(faction) => factions.length === (factions.includes(faction) ? 2 : 6)}
                onPick={toggle}
              />
            </section>
          )}
          <HouseRuleOptions options={room.settings} disabled={!hosting} onChange={configure} />
        </div>
        <div className="stack">
          <GameOptions options={room.settings} disabled={!hosting} onChange={configure} />
          <RatedChoice room={room} disabled={!hosting} onChange={configure} />
          <section className="panel stack tight">
            <h2>Time limits</h2>
            <TimeLimits limits={room.settings} disabled={!hosting} onChange={configure} />
            <AskToHost table={table} />
          </section>
          <section className="panel stack lobby-chat">
            <h2>Chat</h2>
            <Chat table={table} />
            <details>
              <summary>People</summary>
              <People table={table} />
            </details>
          </section>
        </div>
      </div>
      <div className="launch">
        <RoomNews table={table} />
        <HostClaim table={table} room={room} />
        {!me?.seat && (
          <p className="notice">You have no seat, so you will only watch. Choose “Sit” beside a faction to play.</p>
        )}
        <Alert>{attempt.error}</Alert>
        <p className="muted" role="status">
          {awaitsDeal(room)
            ? 'The factions are yet to be dealt.'
            : unready.length > 0
              ? `Not ready yet: ${unready.map((member) => member.name).join(', ')}`
              : starts
                ? 'Bots take the empty seats.'
                : 'Waiting for the host to start.'}
        </p>
        {me?.seat && (!hosting || room.isRematch) && !awaitsDeal(room) && (
          <button
            className={`button large ${me.ready ? '' : 'primary'}`}
            onClick={() => send({ type: 'ready', ready: !me.ready })}
          >
            {me.ready ? 'Not ready after all' : 'I am ready'}
          </button>
        )}
        {starts && awaitsDeal(room) && (
          <button className="button primary large" onClick={() => send({ type: 'deal-factions' })}>
            Deal the factions
          </button>
        )}
        {starts && !awaitsDeal(room) && (
          <button
            className="button primary large"
            disabled={unready.length > 0}
            onClick={() => send({ type: 'start' })}
          >
            Start the game
          </button>
        )}
      </div>
    </Page>
  );
}

interface SeatProps {
  seat: Seat;
  room: Room;
  you: You;
  bots: [string, string][];
  send(command: Command): void;
}

function SeatRow({ seat, room, you, bots, send }: SeatProps): ReactElement {
  const { faction } = seat;
  const name = chairName(room, faction);
  const holder = room.members.find((member) => member.id === seat.member);
  const hosting = room.host === you.member;
  const status = (member: Member): string =>
    !member.online ? 'away' : member.id === room.host ? 'host' : member.ready ? 'ready' : 'not ready';
  return (
    <li className="lobby-seat">
      {awaitsDeal(room) ? <strong>{name}</strong> : <FactionName faction={faction} size={32} />}
      {holder ? (
        <span className="holder">
          <bdi>{nameOfMember(holder)}</bdi>{' '}
          <span className={holder.ready ? 'good' : 'muted'}>
            {holder.ready && <Glyph name="check" />} ({status(holder)})
          </span>
        </span>
      ) : (
        <Select
          bare
          label={`Bot for ${name}`}
          value={seat.bot}
          options={bots}
          disabled={!hosting}
          onChange={(bot) => send({ type: 'set-bot', faction, bot })}
        />
      )}
      {!holder && !room.draw && (
        <button className="button" aria-label={`Sit as ${name}`} onClick={() => send({ type: 'sit', faction })}>
          Sit
        </button>
      )}
      {holder?.id === you.member && (
        <button className="button" onClick={() => send({ type: 'sit', faction: null })}>
          Stand
        </button>
      )}
      {holder && holder.id !== you.member && (hosting || (mayStart(room, you) && !holder.ready)) && (
        <button
          className="button"
          aria-label={`Remove ${holder.name}`}
          onClick={() => send({ type: 'remove', member: holder.id })}
        >
          Remove
        </button>
      )}
    </li>
  );
}
