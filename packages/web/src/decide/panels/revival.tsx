import { nameOf, revivalsOf, statusOf } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { counted } from '../../lore/phrases';
import { tokenCount } from '../../table/facts';
import { countsOf, totalOf, type Counts } from '../draft';
import type { Panel, PanelProps } from './panel';

function InTheTanks({ view }: PanelProps): ReactElement | null {
  if (view.seat === 'spectator') return null;
  return (
    <p className="muted">
      {counted(tokenCount(statusOf(view.table, view.seat).tanks), 'force')} in the Tanks.{' '}
      {counted(revivalsOf(view).free, 'free revival')} left this turn.
    </p>
  );
}

export const forceRevivalPanel: Panel<'revive-forces'> = {
  Heading: InTheTanks,
  // Starts with the free revivals, elite forces first.
  suggest: (offer, view) => {
    if (offer.kind !== 'allocation') return undefined;
    const wanted = Math.min(offer.max, Math.max(offer.min, revivalsOf(view).free));
    const counts: Counts = {};
    for (const { key, max } of offer.buckets.toReversed()) counts[key] = Math.min(max, wanted - totalOf(counts));
    return counts;
  },
  confirm: (_, { forces }) => `Revive ${counted(totalOf(countsOf(forces)), 'force')}`,
};

export const leaderRevivalPanel: Panel<'revive-leader'> = {
  confirm: (_, { leader }) => `Revive ${nameOf('leader', leader)}`,
};
