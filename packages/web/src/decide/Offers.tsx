import { dealsOf, refusalOf, type Action, type View } from '@arrakis/engine';
import { useEffect, useState, type ReactElement } from 'react';
import { factionName } from '../lore/phrases';

const READING_MS = 700;

/** Off for a moment after it appears, so that a click meant for the terms before cannot land on new ones. */
function Settled({ children }: { children(settled: boolean): ReactElement }): ReactElement {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), READING_MS);
    return () => clearTimeout(timer);
  }, []);
  return children(settled);
}

/** The deals that stand between this seat and others. They wait here, and never hold up play. */
export function Offers({ view, onSubmit }: { view: View; onSubmit(action: Action): void }): ReactElement {
  const open = view.prompt?.optional ?? [];
  const answer = (label: string, action: Action, ready = true): ReactElement => (
    <button
      className="button"
      data-deal={action.type}
      disabled={!ready || !open.includes(action.type) || refusalOf(view, action) !== null}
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
                  <Settled key={JSON.stringify(deal)}>
                    {(settled) => answer('Accept', { type: 'accept-deal', from }, settled)}
                  </Settled>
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
