// HOUSE-4 in a lobby: the pool before the deal, and the swaps after it.
import { FACTION_IDS, nameOf, type FactionId } from '@arrakis/engine';
import { drawsFactions, poolOf, type Command, type Room, type You } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import { listOf } from '../lore/phrases';
import { Select } from '../ui/bits';
import { FactionGrid } from './GameOptions';

interface PoolProps {
  pool: readonly FactionId[];
  seats: number;
  disabled?: boolean;
  onChange(pool: FactionId[]): void;
}

export function PoolGrid({ pool, seats, disabled, onChange }: PoolProps): ReactElement {
  return (
    <FactionGrid
      label="Factions in the pool"
      chosen={pool}
      isDisabled={(faction) => disabled || (pool.length <= seats && pool.includes(faction))}
      onPick={(faction) => onChange(FACTION_IDS.filter((id) => pool.includes(id) !== (id === faction)))}
    />
  );
}

interface Props {
  room: Room;
  you: You;
  send(command: Command): void;
}

/** The factions that name this many chairs. The empty ones go first. */
function chairsFor({ seats }: Room, count: number): FactionId[] {
  const present = seats.map(({ faction }) => faction);
  const empty = seats.filter(({ member }) => !member).map(({ faction }) => faction);
  const dropped = count < seats.length ? empty.slice(count - seats.length) : [];
  return [...new Set([...present, ...FACTION_IDS])].filter((id) => !dropped.includes(id)).slice(0, count);
}

function Pool({ room, you, send }: Props): ReactElement {
  const pool = poolOf(room.settings);
  const hosting = room.host === you.member;
  const taken = room.seats.filter(({ member }) => member).length;
  const counts = [2, 3, 4, 5, 6].filter((count) => count >= taken && count <= pool.length);
  return (
    <section className="panel stack">
      <h2>The pool</h2>
      <p className="muted small">Once everyone has a seat, each is dealt one of these at random.</p>
      <Select
        label="Number of seats"
        value={room.seats.length}
        options={counts.map((count) => [count, String(count)] as const)}
        disabled={!hosting}
        onChange={(count) => send({ type: 'configure', settings: { factions: chairsFor(room, count) } })}
      />
      <PoolGrid
        pool={pool}
        seats={room.seats.length}
        disabled={!hosting}
        onChange={(next) => send({ type: 'configure', settings: { pool: next } })}
      />
    </section>
  );
}

function Swaps({ room, you, send }: Props): ReactElement {
  const swaps = room.draw?.swaps ?? [];
  const nameFor = (member: string): string => room.members.find(({ id }) => id === member)?.name ?? '';
  const holderOf = (faction: FactionId): string => {
    const seat = room.seats.find((each) => each.faction === faction);
    return !seat ? 'undealt' : seat.member ? nameFor(seat.member) : 'a bot';
  };
  const wanted = poolOf(room.settings)
    .filter((faction) => faction !== you.seat)
    .map((faction) => [faction, `${nameOf('faction', faction)} (${holderOf(faction)})`] as const);
  return (
    <section className="panel stack">
      <h2>Swaps</h2>
      <p className="muted small">
        Two players may swap if both agree. An undealt faction, or a bot’s, needs everyone’s consent.
      </p>
      {you.seat && (
        <Select<FactionId | null>
          label="Ask to swap for"
          value={swaps.find(({ by }) => by === you.member)?.faction ?? null}
          options={[[null, 'Nothing: keep my faction'], ...wanted]}
          onChange={(faction) => send({ type: 'offer-swap', faction })}
        />
      )}
      <ul className="stack tight" aria-live="polite">
        {swaps.map(({ by, faction, waitingFor }) => (
          <li key={by} className="wrap">
            <span className="grow">
              <bdi>{nameFor(by)}</bdi> asks for {nameOf('faction', faction)}.{' '}
              <span className="muted">Waiting for {listOf(waitingFor.map(nameFor))}.</span>
            </span>
            {waitingFor.includes(you.member) &&
              [true, false].map((agree) => (
                <button
                  key={String(agree)}
                  className={agree ? 'button primary' : 'button'}
                  onClick={() => send({ type: 'answer-swap', member: by, faction, agree })}
                >
                  {agree ? 'Agree' : 'Decline'}
                </button>
              ))}
          </li>
        ))}
      </ul>
      {room.host === you.member && (
        <button className="button" onClick={() => send({ type: 'cancel-draw' })}>
          Call off the draw
        </button>
      )}
    </section>
  );
}

export const FactionDraw = (props: Props): ReactElement =>
  props.room.draw ? <Swaps {...props} /> : <Pool {...props} />;

/** Until then the chairs have no factions. */
export const awaitsDeal = (room: Room): boolean => drawsFactions(room.settings) && !room.draw;

export const chairName = (room: Room, faction: FactionId): string =>
  awaitsDeal(room) ? `Seat ${room.settings.factions.indexOf(faction) + 1}` : nameOf('faction', faction);
