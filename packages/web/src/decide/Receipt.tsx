import { freeSpice, nameOf, quoteAction, type Action, type View } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { Spice } from '../ui/bits';

interface Props {
  view: View;
  action: Action | null;
  title?: string;
}

/** The engine's quote, if the action has a price, line by line: who pays, who is paid, and what the player has left. */
export function Receipt({ view, action, title = 'Price' }: Props): ReactElement | null {
  const quote = action && quoteAction(view, action);
  if (!quote) return null;
  const { price, payers, receivers } = quote;
  const own = payers.find(({ from }) => from === view.seat)?.amount ?? 0;
  const lines = [
    ...payers.map(
      ({ from, amount }) =>
        [from === view.seat ? 'You pay' : `Your ally, ${nameOf('faction', from)}, pays`, amount] as const,
    ),
    ...receivers.map(
      ({ to, amount }) =>
        [
          to === 'bank' ? 'To the bank' : to === view.seat ? 'Back to you' : `To ${nameOf('faction', to)}`,
          amount,
        ] as const,
    ),
  ];
  const refund = receivers.reduce((sum, { to, amount }) => sum + (to === view.seat ? amount : 0), 0);
  return (
    <dl className="receipt" aria-label="Quote">
      <div className="receipt-total">
        <dt>{title}</dt>
        <dd>{price === 0 ? 'Free' : <Spice amount={price} />}</dd>
      </div>
      {lines.map(([label, amount], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{amount}</dd>
        </div>
      ))}
      {price > 0 && view.secrets && (
        <div className="muted">
          <dt>Left behind your shield</dt>
          <dd>{freeSpice(view.secrets) - own + refund}</dd>
        </div>
      )}
    </dl>
  );
}
