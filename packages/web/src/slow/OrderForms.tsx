// One form for each kind of conditional order.
import {
  areEnemies,
  attach,
  groupsOf,
  isLegal,
  lotOf,
  nameOf,
  POWERS,
  suppose,
  type Action,
  type ActionOf,
  type PowerId,
  type SeatView,
  type View,
} from '@arrakis/engine';
import { askedAhead, type LaterDecision } from '@arrakis/table';
import type { Condition, ConditionalOrder, LeftOrder } from '@arrakis/table/protocol';
import { useMemo, useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { Answers } from '../decide/Answers';
import { Check, Select } from '../ui/bits';
import { CHANGES, stopsIf } from './wording';

export interface FormProps {
  view: SeatView;
  orders: readonly LeftOrder[];
  busy: boolean;
  onLeave(order: ConditionalOrder): void;
}

function Form({
  order,
  onLeave,
  children,
}: Pick<FormProps, 'onLeave'> & { order: ConditionalOrder; children: ReactNode }): ReactElement {
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onLeave(order);
  };
  return (
    <form className="stack tight" onSubmit={submit}>
      {children}
      <p className="muted small">{stopsIf(order)}</p>
      <button className="button primary">Leave this order</button>
    </form>
  );
}

const PRICES = Array.from({ length: 21 }, (_, most) => [most, most === 0 ? 'Nothing: pass' : `${most} spice`] as const);

export function BidForm({ view, onLeave }: FormProps): ReactElement {
  const lot = lotOf(view);
  const [most, setMost] = useState(3);
  const [goesOn, setGoesOn] = useState(false);
  const on = lot && (lot.card || !goesOn) ? 'this-card' : 'unseen-cards';
  return (
    <Form order={{ kind: 'bid', most, on }} onLeave={onLeave}>
      <Select label="The most to bid" value={most} options={PRICES} onChange={setMost} />
      {lot && !lot.card && (
        <Check label="On the next cards too, until I buy one" checked={goesOn} onChange={setGoesOn} />
      )}
      <p className="muted small">It raises by the least amount, and never against your ally.</p>
    </Form>
  );
}

export function PassForm({ onLeave }: FormProps): ReactElement {
  const [inBattles, setInBattles] = useState(false);
  return (
    <Form order={{ kind: 'pass', inBattles }} onLeave={onLeave}>
      <p className="small">
        The table does not wait for you at chances to play a card. You are still asked about traitors, and before you
        ship.
      </p>
      <Check label="In my own battles too" checked={inBattles} onChange={setInBattles} />
    </Form>
  );
}

/** The powers of the seat's enemies, with the two that decide most battles first. */
export function enemyPowers({ table, seat }: SeatView): PowerId[] {
  const powers = new Set<PowerId>(['voice', 'prescience', ...(Object.keys(POWERS) as PowerId[])]);
  return [...powers].filter(
    (power) => table.order.includes(POWERS[power].owner) && areEnemies(table, seat, POWERS[power].owner),
  );
}

export function KaramaForm({ view, onLeave }: FormProps): ReactElement {
  const options = enemyPowers(view).map(
    (id) => [id, `${nameOf('faction', POWERS[id].owner)}: ${POWERS[id].name}`] as const,
  );
  const [power, setPower] = useState(options[0]?.[0] ?? 'voice');
  return (
    <Form order={{ kind: 'karama', power }} onLeave={onLeave}>
      <Select label="The power to cancel" value={power} options={options} onChange={setPower} />
      <p className="muted small">
        In a battle, only if the battle is yours. With no Karama it passes, and nobody can tell.
      </p>
    </Form>
  );
}

/** A move is planned from where the queued shipment will have landed. */
function afterShipment(view: SeatView, orders: readonly LeftOrder[]): View {
  const queued = orders.find(({ id, stopped }) => id === 'shipment/ship' && !stopped)?.order;
  const action = queued?.kind === 'answer' ? queued.action : null;
  if (action?.type !== 'ship' || !isLegal(askedAhead(view, 'shipment/ship'), action)) return view;
  const { forces, to } = action as ActionOf<'ship'>;
  return suppose(view, { moves: [{ forces: groupsOf(view.seat, forces ?? {}), to }] });
}

const FURTHER: Record<LaterDecision, Condition[]> = {
  'revival/turn': ['hand'],
  'shipment/ship': ['strongholds', 'board', 'hand'],
  'move/move': ['strongholds', 'board'],
};

export function QueueForm({
  view,
  orders,
  busy,
  onLeave,
  decision,
}: FormProps & { decision: LaterDecision }): ReactElement {
  const [unless, setUnless] = useState<Condition[]>([]);
  const asked = useMemo(
    () => askedAhead(decision === 'move/move' ? attach(afterShipment(view, orders)) : view, decision),
    [view, orders, decision],
  );
  const leave = (action: Action): void => onLeave({ kind: 'answer', decision, action, unless });
  return (
    <div className="stack tight">
      <p className="muted small">
        Nothing happens until your turn. It stops if the rules do not allow it then
        {decision !== 'revival/turn' && ', or the forces or spice at its destination have changed'}.
      </p>
      <details>
        <summary>More conditions{unless.length > 0 && ` (${unless.length})`}</summary>
        {FURTHER[decision].map((condition) => (
          <Check
            key={condition}
            label={`Stop if ${CHANGES[condition]}`}
            checked={unless.includes(condition)}
            onChange={(on) => setUnless(on ? [...unless, condition] : unless.filter((other) => other !== condition))}
          />
        ))}
      </details>
      <Answers view={asked} busy={busy} onSubmit={leave} onEdit={() => undefined} />
    </div>
  );
}
