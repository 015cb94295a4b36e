import type { Action, View } from '@arrakis/engine';
import { dealWords, explain, factionName, refusalOf, standingOffers, termsRefusal } from '@arrakis/engine/internal';
import type { ReactElement } from 'react';
import { readerOf } from '../table/facts';

/** The deals that stand between this seat and others. They wait here, and never hold up play. */
export function Offers({ view, onSubmit }: { view: View; onSubmit(action: Action): void }): ReactElement {
  const reader = readerOf(view);
  const open = view.prompt?.optional ?? [];
  const answer = (label: string, action: Action): ReactElement => (
    <button
      className="button"
      data-deal={action.type}
      disabled={!open.includes(action.type) || refusalOf(view, action) !== null}
      onClick={() => onSubmit(action)}
    >
      {label}
    </button>
  );
  return (
    <>
      {standingOffers(reader).map((deal) => {
        const { from, to } = deal;
        const mine = from === view.seat;
        const obstacle = mine ? null : termsRefusal(reader, deal.asks);
        return (
          <div key={`${from} ${to}`} className="notice stack tight">
            <p>
              <strong>{mine ? `Your offer to ${factionName(to)}` : `${factionName(from)} offers a deal`}:</strong>{' '}
              {dealWords(reader, deal)}.
            </p>
            {obstacle && <p className="bad small">{explain(obstacle).message}.</p>}
            <div className="confirm">
              {mine ? (
                answer('Withdraw', { type: 'withdraw-deal', to })
              ) : (
                <>
                  {answer('Accept', { type: 'accept-deal', from })}
                  {answer('Decline', { type: 'decline-deal', from })}
                </>
              )}
            </div>
          </div>
        );
      })}
    </>
  );
}
