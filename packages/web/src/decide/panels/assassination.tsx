import { leadersOf, nameOf } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { RuleLink } from '../../help/HelpProvider';
import type { Panel, PanelProps } from './panel';

function Wasted({ view, draft: { action } }: PanelProps<'assassinate'>): ReactElement | null {
  if (!action || !leadersOf(view).some(({ id, dead }) => id === action.leader && dead)) return null;
  return (
    <p className="notice error">
      {nameOf('leader', action.leader)} is already dead. You would gain no spice, and use up your one assassination
      against that faction. <RuleLink rule="MORI-28" />
    </p>
  );
}

export const assassinationPanel: Panel<'assassinate'> = { Summary: Wasted };
