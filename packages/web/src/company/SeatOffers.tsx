// A seat changing hands in mid-game.
import { nameOf, type FactionId } from '@arrakis/engine';
import type { Room, Seat, You } from '@arrakis/table/protocol';
import { useState, type ReactElement } from 'react';
import { links } from '../routes';
import type { Table } from '../sources/table';
import { useRoomState } from '../sources/useTable';
import { Alert, Select } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';
import { useNow, useTimeLeft } from '../ui/useNow';

const seatName = (faction: FactionId): string => `the ${nameOf('faction', faction)} seat`;

/** For one's own seat, and for the host those that bots are playing. */
export function OfferASeat({ table, onOffered }: { table: Table; onOffered(): void }): ReactElement | null {
  const { room, you } = useRoomState(table);
  const attempt = useAttempt();
  const [chosen, setChosen] = useState(you?.seat);
  const [to, setTo] = useState<string | null>(null);
  if (room?.status !== 'playing' || !you) return null;
  const seats = room.seats.filter((seat) => seat.faction === you.seat || (seat.botPlaying && room.host === you.member));
  const faction = (seats.find((seat) => seat.faction === chosen) ?? seats[0])?.faction;
  if (!faction) return null;
  const watchers = room.members.filter(({ seat }) => !seat).map(({ id, name }) => [id, name] as const);
  const offer = async (): Promise<void> => {
    if (await attempt.run(() => table.send({ type: 'offer-seat', faction, to: to ?? undefined }))) onOffered();
  };
  return (
    <section className="stack tight">
      <h3>Give a seat away</h3>
      <p className="muted small">
        Whoever takes it gets its cards and secrets for good. To name a friend, have them join by the spectators’ link
        first.{!room.listed && ' Strangers find the offer only if the host lists the room.'}
      </p>
      <div className="options-row">
        <Select
          label="Seat"
          value={faction}
          options={seats.map((seat) => [
            seat.faction,
            seat.faction === you.seat ? 'My own' : nameOf('faction', seat.faction),
          ])}
          onChange={setChosen}
        />
        <Select label="Offer it to" value={to} options={[[null, 'Anyone'], ...watchers]} onChange={setTo} />
      </div>
      <button className="button" disabled={attempt.busy} onClick={offer}>
        Offer the seat
      </button>
      <Alert>{attempt.error}</Alert>
    </section>
  );
}

/** The offers that this reader can take or end. */
export function OfferedSeats({ table }: { table: Table }): ReactElement {
  const { room, you } = useRoomState(table);
  return (
    <>
      {room?.seats.map(
        (seat) =>
          seat.offer && <Offer key={seat.faction} table={table} room={room} you={you} seat={seat} offer={seat.offer} />,
      )}
    </>
  );
}

interface OfferProps {
  table: Table;
  room: Room;
  you: You | null;
  seat: Seat;
  offer: NonNullable<Seat['offer']>;
}

function Offer({ table, room, you, seat: { faction }, offer }: OfferProps): ReactElement | null {
  const attempt = useAttempt();
  const left = useTimeLeft(offer.opensAt);
  const isOpen = useNow() >= offer.opensAt || offer.by === room.seats.find((each) => each.faction === faction)?.member;
  const isNamed = offer.to !== null && offer.to === you?.member;
  const mayTake = !you?.seat && (isNamed || offer.to === null);
  const mayEnd = isNamed || you?.seat === faction || offer.by === you?.member;
  if (!mayTake && !mayEnd) return null;
  const send = (type: 'take-seat' | 'withdraw-seat'): void => void attempt.run(() => table.send({ type, faction }));
  const taker = isNamed ? 'you' : (room.members.find(({ id }) => id === offer.to)?.name ?? 'anyone');
  return (
    <section className="notice stack tight" aria-label={`The offer of ${seatName(faction)}`}>
      <p>
        {you?.seat === faction ? 'Your' : `The ${nameOf('faction', faction)}`} seat is offered to <bdi>{taker}</bdi>.
        {!isOpen && ` It can be taken in ${left}.`}
      </p>
      <div className="wrap">
        {mayTake && !you && (
          <a className="button primary" href={links.room(room.id)}>
            Join to take it
          </a>
        )}
        {mayTake && you && (
          <button className="button primary" disabled={attempt.busy || !isOpen} onClick={() => send('take-seat')}>
            Take {seatName(faction)}
          </button>
        )}
        {mayEnd && (
          <button className="button" disabled={attempt.busy} onClick={() => send('withdraw-seat')}>
            {isNamed ? 'Decline' : 'Withdraw the offer'}
          </button>
        )}
      </div>
      <Alert>{attempt.error}</Alert>
    </section>
  );
}
