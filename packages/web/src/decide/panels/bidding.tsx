import { nameOf, quoteLot } from '@arrakis/engine/internal';
import type { ReactElement } from 'react';
import { RuleLink } from '../../help/HelpProvider';
import { readerOf } from '../../table/facts';
import { Receipt } from '../Receipt';
import type { Panel, PanelProps } from './panel';

function BidQuote({ view, draft: { partial } }: PanelProps): ReactElement | null {
  const { amount, karama, allyPays = 0 } = partial;
  if (typeof amount !== 'number') return null;
  if (typeof karama === 'string') {
    return (
      <p className="notice">
        That is more than you can pay, so your {nameOf('card', karama)} backs the bid in secret. If you win, you must
        play it and you pay no spice. <RuleLink rule="KARAMA-11" />
      </p>
    );
  }
  const reader = readerOf(view);
  return <Receipt view={view} title="If you win" quote={quoteLot(reader, reader.seat, amount, Number(allyPays))} />;
}

export const biddingPanel: Panel = {
  Summary: BidQuote,
  confirm: (_, { amount }) => `Bid ${Number(amount)}`,
};
