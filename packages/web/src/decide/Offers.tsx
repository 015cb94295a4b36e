import { allyOf, confided, dealsOf, refusalOf, type Action, type Deal, type View } from '@arrakis/engine';
import { loanAskedIn } from '@arrakis/table';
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

/** The allowance that the ally asks for in this offer, if the seat's own is less. Accepting alone would not set it. */
function loanWanted(view: View, deal: Deal): number | null {
  const amount = allyOf(view.table, deal.to) === deal.from ? loanAskedIn(deal) : null;
  return amount && amount > (confided(view, 'allowance', deal.to) ?? 0) ? amount : null;
}

/** The deals that stand between this seat and others. They wait here, and never hold up play. */
export function Offers({ view, onSubmit }: { view: View; onSubmit(action: Action): void }): ReactElement {
  const open = view.prompt?.optional ?? [];
  /** The request for which an allowance has just been sent. It is accepted as soon as that is in force. */
  const [granted, setGranted] = useState<string | null>(null);
  const met = dealsOf(view).find((deal) => JSON.stringify(deal) === granted && !loanWanted(view, deal))?.from;
  useEffect(() => {
    if (!met) return;
    setGranted(null);
    onSubmit({ type: 'accept-deal', from: met });
  }, [met, onSubmit]);

  const answer = (label: string, action: Action, ready = true, grants?: Deal): ReactElement => (
    <button
      className="button"
      data-deal={action.type}
      disabled={!ready || !open.includes(action.type) || refusalOf(view, action) !== null}
      onClick={() => {
        setGranted(grants ? JSON.stringify(grants) : null);
        onSubmit(action);
      }}
    >
      {label}
    </button>
  );
  return (
    <>
      {dealsOf(view).map((deal) => {
        const { from, to, words, obstacle } = deal;
        const mine = from === view.seat;
        const loan = mine ? null : loanWanted(view, deal);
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
                    {(settled) =>
                      loan
                        ? answer(`Allow ${loan} spice`, { type: 'allowance', amount: loan }, settled, deal)
                        : answer('Accept', { type: 'accept-deal', from }, settled)
                    }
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
