import { attach, mayBid, type SeatView, type View } from '@arrakis/engine';
import { askedAhead, isAhead, type LaterDecision } from '@arrakis/table';
import { isSlow, type ConditionalOrder, type Play, type Room } from '@arrakis/table/protocol';
import { useMemo, useState, type ReactElement } from 'react';
import type { Table } from '../sources/table';
import { Alert } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';
import { BidForm, enemyPowers, KaramaForm, PassForm, QueueForm, type FormProps } from './OrderForms';
import { describeOrder, stopsIf } from './wording';

interface Kind {
  label: string;
  isOpenTo(view: SeatView): boolean;
  Form(props: FormProps): ReactElement;
}

const hasChoice = ({ prompt }: View): boolean => prompt?.actions.some((type) => type !== 'pass') ?? false;

const reveal = (form: HTMLElement | null): void => void form?.scrollIntoView({ block: 'nearest' });

const queue = (label: string, decision: LaterDecision): Kind => ({
  label,
  // The map serves one form at a time.
  isOpenTo: (view) =>
    view.prompt?.decision !== 'shipment/ship' && isAhead(view, decision) && hasChoice(askedAhead(view, decision)),
  Form: (props) => <QueueForm {...props} decision={decision} />,
});

const KINDS: Kind[] = [
  {
    label: 'Bid for me',
    isOpenTo: (view) => ['blow', 'charity', 'bidding'].includes(view.table.phase) && mayBid(view, view.seat),
    Form: BidForm,
  },
  queue('Queue a revival', 'revival/turn'),
  queue('Queue a shipment', 'shipment/ship'),
  queue('Queue a move', 'move/move'),
  { label: 'Pass for now', isOpenTo: () => true, Form: PassForm },
  { label: 'Karama if…', isOpenTo: (view) => enemyPowers(view).length > 0, Form: KaramaForm },
];

/** A seat's conditional orders, and the ways to leave more. It stands open in a slow game. */
export function OrdersPanel({ table, room, play }: { table: Table; room: Room; play: Play }): ReactElement {
  const { orders = [], seen } = play;
  const view = useMemo(() => attach(play.view), [play.view]);
  const attempt = useAttempt();
  const [picked, setPicked] = useState<Kind | null>(null);
  const [isOpen, setOpen] = useState(isSlow(room.settings));
  const kinds = useMemo(() => KINDS.filter(({ isOpenTo }) => isOpen && isOpenTo(view)), [view, isOpen]);
  if (picked && !kinds.includes(picked)) setPicked(null);
  const inForce = orders.filter(({ stopped }) => !stopped).length;
  const leave = async (order: ConditionalOrder): Promise<void> => {
    if (attempt.busy || !(await attempt.run(() => table.send({ type: 'leave-order', order, seen })))) return;
    // The player may have opened another form meanwhile.
    setPicked((now) => (now === picked ? null : now));
  };

  return (
    <details
      className="panel orders"
      open={isOpen}
      onToggle={(event) => event.target === event.currentTarget && setOpen(event.currentTarget.open)}
    >
      <summary>Your orders {inForce > 0 && <span className="badge">{inForce}</span>}</summary>
      <div className="stack tight">
        {orders.length === 0 && (
          <p className="muted small">
            Orders answer while you are away, and nobody else sees them. Settings has more, for charity and traitors.
          </p>
        )}
        <ul aria-label="Orders you have left">
          {orders.map(({ id, order, stopped }) => (
            <li key={id} className="row" data-stopped={stopped !== null}>
              <p className="grow small">
                <strong>{describeOrder(view, order)}</strong>
                <span className={stopped ? 'bad' : 'muted'}>{stopped ? `Stopped. ${stopped}` : stopsIf(order)}</span>
              </p>
              <button
                className="button quiet"
                aria-label={`${stopped ? 'Dismiss' : 'Withdraw'}: ${describeOrder(view, order)}`}
                onClick={() => attempt.run(() => table.send({ type: 'withdraw-order', order: id }))}
              >
                {stopped ? 'Dismiss' : 'Withdraw'}
              </button>
            </li>
          ))}
        </ul>
        <div className="wrap" role="group" aria-label="Leave an order">
          {kinds.map((kind) => (
            <button
              key={kind.label}
              className="chip small"
              aria-pressed={kind === picked}
              onClick={() => setPicked(kind === picked ? null : kind)}
            >
              {kind.label}
            </button>
          ))}
        </div>
        <Alert>{attempt.error}</Alert>
        {picked && (
          <div key={picked.label} ref={reveal}>
            <picked.Form view={view} orders={orders} busy={attempt.busy} onLeave={leave} />
          </div>
        )}
      </div>
    </details>
  );
}
