import {
  counted,
  forceRevival,
  freeRevivalsLeft,
  leaderRevival,
  nameOf,
  quoteRevival,
  statusOf,
  tokenCount,
  tokensIn,
  type LeaderId,
} from '@arrakis/engine/internal';
import type { ReactElement } from 'react';
import { readerOf } from '../../table/facts';
import { countsOf, totalOf, type Counts } from '../draft';
import { Receipt } from '../Receipt';
import type { Panel, PanelProps } from './panel';

function InTheTanks({ view }: PanelProps): ReactElement {
  const reader = readerOf(view);
  return (
    <p className="muted">
      {counted(tokenCount(statusOf(view.table, reader.seat).tanks), 'force')} in the Tanks.{' '}
      {counted(freeRevivalsLeft(reader, reader.seat), 'free revival')} left this turn.
    </p>
  );
}

function ForcesQuote({ view, draft: { action } }: PanelProps): ReactElement | null {
  if (!action) return null;
  const reader = readerOf(view);
  const freeElite = typeof action.freeElite === 'number' ? action.freeElite : undefined;
  return (
    <Receipt
      view={view}
      quote={quoteRevival(reader, forceRevival(reader, reader.seat, tokensIn(countsOf(action.forces)), freeElite))}
    />
  );
}

function LeaderQuote({ view, draft: { action } }: PanelProps): ReactElement | null {
  const reader = readerOf(view);
  return (
    action && (
      <Receipt
        view={view}
        quote={quoteRevival(reader, leaderRevival(reader, reader.seat, action.leader as LeaderId))}
      />
    )
  );
}

export const forceRevivalPanel: Panel = {
  Heading: InTheTanks,
  Summary: ForcesQuote,
  // Starts with the free revivals, elite forces first.
  suggest: (offer, view) => {
    if (offer.kind !== 'allocation') return undefined;
    const reader = readerOf(view);
    const wanted = Math.min(offer.max, Math.max(offer.min, freeRevivalsLeft(reader, reader.seat)));
    const counts: Counts = {};
    for (const { key, max } of offer.buckets.toReversed()) counts[key] = Math.min(max, wanted - totalOf(counts));
    return counts;
  },
  confirm: (_, { forces }) => `Revive ${counted(totalOf(countsOf(forces)), 'force')}`,
};

export const leaderRevivalPanel: Panel = {
  Summary: LeaderQuote,
  confirm: (_, { leader }) => `Revive ${nameOf('leader', String(leader))}`,
};
