import { dealsOf, refusalOf, type Action, type View } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { factionName } from '../lore/phrases';

/** The deals that stand between this seat and others. They wait here, and never hold up play. */
export function Offers({ view, onSubmit }: { view: View; onSubmit(action: Action): void }): ReactElement {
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
      {dealsOf(view).map((deal) => {
        const { from, to, words, obstacle } = deal;
        const mine = from === view.seat;
        return (
          <div key={`${from} ${to}`} className="notice stack tight">
            <p>
              <strong>{mine ? `Your offer to ${factionName(to)}` : `An offer from ${factionName(from)}`}:</strong>{' '}
              {words}.
            </p>
            {obstacle && <p className="bad small">{obstacle}.</p>}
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
