// Deals and Truthtrance are built from many small fields, so their panels read the whole back as a sentence.
import type { FactionId } from '@arrakis/engine';
import { answerWords, dealWords, factionName, statementIn, termsIn } from '@arrakis/engine/internal';
import type { ReactElement } from 'react';
import { readerOf } from '../../table/facts';
import type { Panel, PanelProps } from './panel';

function DealPreview({ view, draft: { action } }: PanelProps): ReactElement {
  if (!action)
    return (
      <p className="muted small">Name a faction and at least one term. The game enforces all but the free text.</p>
    );
  const reader = readerOf(view);
  const picked = { pay: 0, theyPay: 0, ...action };
  const terms = { gives: termsIn(reader, picked, 'own'), asks: termsIn(reader, picked, 'theirs') };
  return (
    <p className="notice">
      {dealWords(reader, { from: reader.seat, to: action.to as FactionId, text: String(action.text).trim(), ...terms })}
      .
    </p>
  );
}

function QuestionPreview({ view, draft: { action } }: PanelProps): ReactElement | null {
  if (!action) return null;
  const reader = readerOf(view);
  const statements = ['statement', 'second'].flatMap((name) => statementIn(reader, action, name) ?? []);
  return (
    <p className="notice">
      Is it true that {factionName(action.target as FactionId)}{' '}
      {answerWords(reader, { statements, join: action.join === 'or' ? 'or' : 'and' })}?
    </p>
  );
}

export const dealPanel: Panel = { Summary: DealPreview };
export const truthtrancePanel: Panel = { Summary: QuestionPreview };
