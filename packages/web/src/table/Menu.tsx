import type { Command, Orders } from '@arrakis/table/protocol';
import { useState, type ReactElement } from 'react';
import { KeepWithAccount } from '../accounts/offers';
import { RoomAlerts } from '../alerts/RoomAlerts';
import { OfferASeat } from '../company/SeatOffers';
import { ListThisRoom } from '../listings/ListThisRoom';
import { PACES } from '../lore/bots';
import { absolute, links } from '../routes';
import { TimeLimits } from '../screens/TimeLimits';
import { PauseButton } from '../slow/Pause';
import { prefer, usePreferences } from '../sources/preferences';
import type { Table } from '../sources/table';
import { useBotOptions } from '../sources/useBotOptions';
import { useRoomState } from '../sources/useTable';
import { Alert, Check, CopyLink, Select } from '../ui/bits';
import { Modal } from '../ui/Modal';
import { useAttempt } from '../ui/useAttempt';
import { DownloadReplay } from './DownloadReplay';
import { AskToHost } from './HostClaim';
import { RecoveryLink } from './RecoveryLink';
import { thump } from './useAttention';

const WINDOWS = [
  ['ask', 'Ask me every time'],
  ['key-moments', 'Ask at key moments'],
  ['pass', 'Always pass'],
] as const;
const CEILINGS: [number | null, string][] = [
  [null, 'Ask me'],
  [0, 'Pass on every card'],
  ...Array.from({ length: 12 }, (_, i): [number, string] => [i + 1, `Bid up to ${i + 1}`]),
];
const UNDO_DEPTHS = [1, 2, 3, 5, 10].map((n) => [n, n === 1 ? 'My last decision' : `My last ${n} decisions`] as const);

export function Menu({ table, onClose }: { table: Table; onClose(): void }): ReactElement {
  const { room, you } = useRoomState(table);
  const attempt = useAttempt();
  const bots = useBotOptions(table);
  const [bot, setBot] = useState('medium');
  const [decisions, setDecisions] = useState<number>(1);
  const send = (command: Command): void => void attempt.run(() => table.send(command));
  const sendAndClose = async (command: Command): Promise<void> => {
    if (await attempt.run(() => table.send(command))) onClose();
  };
  const playing = you?.seat && room?.status === 'playing';
  const hasReplay = table.kind === 'room' ? room?.status === 'finished' : table.kind !== 'exercise';

  return (
    <Modal title="Settings" size="wide" onClose={onClose}>
      <Alert>{attempt.error}</Alert>
      <div className="menu">
        {playing && (
          <StandingOrders
            among={table.kind === 'room'}
            orders={you.orders}
            onChange={(orders) => send({ type: 'orders', orders })}
          />
        )}
        <section className="stack tight">
          <h3>At the table</h3>
          <Alerts />
          {table.kind === 'room' && room && you && <RoomAlerts room={room.id} open={false} />}
          {room && room.host === you?.member && (
            <Select
              label="Bot pace"
              value={room.settings.paceMs}
              options={PACES}
              onChange={(paceMs) => send({ type: 'configure', settings: { paceMs } })}
            />
          )}
          {table.kind === 'room' && room && (
            <TimeLimits
              limits={room.settings}
              disabled={room.host !== you?.member || Boolean(room.settings.rated)}
              onChange={(settings) => send({ type: 'configure', settings })}
            />
          )}
          {table.kind === 'room' && <AskToHost table={table} />}
        </section>
        {playing && (
          <section className="stack tight">
            <h3>Your seat</h3>
            <div className="row">
              <Select bare label="Bot to play for me" value={bot} options={bots} onChange={setBot} />
              <button className="button grow" onClick={() => sendAndClose({ type: 'hand-over', bot })}>
                Hand my seat over
              </button>
            </div>
            <p className="muted small">You can take it back at any moment.</p>
            <PauseButton table={table} onSent={onClose} />
            {table.kind === 'room' && !room.settings.rated && (
              <div className="row">
                <Select
                  bare
                  label="How far to go back"
                  value={decisions}
                  options={UNDO_DEPTHS}
                  onChange={setDecisions}
                />
                <button className="button grow" onClick={() => sendAndClose({ type: 'request-undo', decisions })}>
                  Ask to undo
                </button>
              </div>
            )}
          </section>
        )}
        {table.kind === 'room' && <OfferASeat table={table} onOffered={onClose} />}
        <section className="stack tight">
          <h3>This game</h3>
          {table.kind === 'room' && room && (
            <>
              <CopyLink label="Link for spectators" url={absolute(links.room(room.id))} />
              <ListThisRoom table={table} />
              <RecoveryLink room={room.id} />
              <KeepWithAccount room={room.id} />
            </>
          )}
          {hasReplay && <DownloadReplay table={table} />}
          <a className="button" href={links.home}>
            Leave the table{playing && ' (the game is kept)'}
          </a>
        </section>
      </div>
    </Modal>
  );
}

function StandingOrders({
  among,
  orders,
  onChange,
}: {
  /** Whether other people are at the table. */
  among: boolean;
  orders: Orders;
  onChange(change: Partial<Orders>): void;
}): ReactElement {
  return (
    <section className="stack tight">
      <h3>Standing orders</h3>
      <p className="muted small">
        Nobody else sees these. Key moments include your own battles and shipment, and an enemy’s weightiest powers.
      </p>
      <Select
        label="Chances to play an any-time card"
        value={orders.openWindows}
        options={WINDOWS}
        onChange={(openWindows) => onChange({ openWindows })}
      />
      <Select
        label="Chances to cancel with Karama"
        value={orders.karamaWindows}
        options={WINDOWS}
        onChange={(karamaWindows) => onChange({ karamaWindows })}
      />
      <Select
        label="Auctions, until bidding ends"
        value={orders.bidCeiling}
        options={CEILINGS}
        onChange={(bidCeiling) => onChange({ bidCeiling })}
      />
      {among && (
        <Check
          label="Ask me only when I can play"
          note="Fewer questions, but the pause can give a card away."
          checked={orders.onlyWhenAble}
          onChange={(onlyWhenAble) => onChange({ onlyWhenAble })}
        />
      )}
      <Check
        label="Always claim charity"
        checked={orders.claimCharity}
        onChange={(claimCharity) => onChange({ claimCharity })}
      />
      <Check
        label="Call a traitor whenever I can"
        checked={orders.callTraitors}
        onChange={(callTraitors) => onChange({ callTraitors })}
      />
      <Check
        label="After a victory, keep my cards"
        note="Worthless cards are discarded."
        checked={orders.keepCards}
        onChange={(keepCards) => onChange({ keepCards })}
      />
      <Check
        label="Take my free revivals and buy none"
        checked={orders.freeRevivals}
        onChange={(freeRevivals) => onChange({ freeRevivals })}
      />
    </section>
  );
}

function Alerts(): ReactElement {
  const { sound, notify, allReveals } = usePreferences();
  const [blocked, setBlocked] = useState(false);
  const setSound = (on: boolean): void => {
    prefer({ sound: on });
    if (on) thump();
  };
  const setNotify = async (on: boolean): Promise<void> => {
    const granted = on && (await globalThis.Notification?.requestPermission()) === 'granted';
    setBlocked(on && !granted);
    prefer({ notify: granted });
  };
  return (
    <>
      <Check label="Play a sound when it is my turn" checked={sound} onChange={setSound} />
      <Check
        label="Notify me when I am in another tab"
        note={blocked ? 'Your browser does not allow notifications from this page.' : undefined}
        checked={notify}
        onChange={setNotify}
      />
      <Check
        label="Open the reveal of every battle, not only mine"
        checked={allReveals}
        onChange={(on) => prefer({ allReveals: on })}
      />
    </>
  );
}
