// Deals and Truthtrance are built from many small fields, so their panels read the whole back as a sentence.
import { confided, describeProposal } from '@arrakis/engine';
import type { ReactElement } from 'react';
import type { Panel, PanelProps } from './panel';

function DealPreview({ view, draft: { action } }: PanelProps): ReactElement {
  if (!action)
    return (
      <p className="muted small">Name a faction and at least one term. The game enforces all but the free text.</p>
    );
  return <p className="notice">{describeProposal(view, action)}.</p>;
}

function QuestionPreview({ view, draft: { action } }: PanelProps): ReactElement | null {
  return action && <p className="notice">{describeProposal(view, action)}</p>;
}

export const dealPanel: Panel = { Summary: DealPreview };
export const truthtrancePanel: Panel = { Summary: QuestionPreview };

/** The form opens at the allowance that stands. */
export const allowancePanel: Panel = { suggest: (_, view) => confided(view, 'allowance', view.seat) };
