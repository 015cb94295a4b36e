import { nameOf } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { RuleLink } from '../../help/HelpProvider';
import { Receipt } from '../Receipt';
import type { Panel, PanelProps } from './panel';

function BidQuote({ view, draft: { action } }: PanelProps<'bid'>): ReactElement | null {
  const karama = action && 'karama' in action && action.karama;
  if (!karama) return <Receipt view={view} action={action} title="If you win" />;
  return (
    <p className="notice">
      That is more than you can pay, so your {nameOf('card', karama)} backs the bid in secret. If you win, you must play
      it and you pay no spice. <RuleLink rule="KARAMA-11" />
    </p>
  );
}

export const biddingPanel: Panel<'bid'> = {
  Summary: BidQuote,
  confirm: (_, { amount }) => `Bid ${amount}`,
};
