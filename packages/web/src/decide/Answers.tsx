import { actionLabel, choices, closedAnswers, type Action, type View } from '@arrakis/engine';
import { useState, type ReactElement } from 'react';
import { ActionForm } from './ActionForm';
import { cardNote } from './guidance';
import { hasPanel } from './panels';

const hasFields = (view: View, type: string): boolean => choices(view, { type }) !== null;

/** The first form stands open, so the everyday answer comes first and one that spends a card comes last. */
function rank(view: View, type: string): number {
  if (hasPanel(view, type)) return 0;
  return actionLabel(view, type).startsWith('Play ') ? 2 : 1;
}

/** A button need not repeat the whole question. */
function buttonLabel(view: View, type: string): string {
  const label = actionLabel(view, type);
  return view.prompt?.title === `${label}?` && label.includes('Nexus card to') ? 'Play the card' : label;
}

interface Props {
  view: View;
  suggested?: Action;
  busy: boolean;
  onSubmit(action: Action): void;
  /** The player has turned to something other than what was filled in. */
  onEdit(): void;
}

/** The ways to answer a required decision. One without fields is a single button. */
export function Answers({ view, suggested, busy, onSubmit, onEdit }: Props): ReactElement {
  const { actions = [], optional = [] } = view.prompt ?? {};
  const answers = actions.filter((type) => !optional.includes(type));
  const forms = answers.filter((type) => hasFields(view, type)).sort((a, b) => rank(view, a) - rank(view, b));
  const [picked, setPicked] = useState(suggested?.type);
  const type = forms.find((each) => each === picked) ?? forms[0];

  // Only a lone answer is put forward: the table does not take sides between two, nor urge a card on anyone.
  const [lone, rival] = answers.filter((each) => each !== 'pass');
  const urged =
    !type && !rival && view.prompt?.kind !== 'window' && lone !== 'break-alliance' ? (lone ?? 'pass') : null;

  const buttons = answers
    .filter((each) => !forms.includes(each))
    .sort((a, b) => Number(a === 'pass') - Number(b === 'pass'))
    .map((each) => (
      <button
        key={each}
        type="button"
        className={`button ${each === urged ? 'primary' : ''}`}
        data-answer={each}
        data-hinted={suggested?.type === each}
        onClick={() => busy || onSubmit({ type: each })}
      >
        {buttonLabel(view, each)}
      </button>
    ));
  const closed = closedAnswers(view).map(({ type: each, label, reason }) => (
    <p key={each} className="muted small">
      <strong>{label}</strong> is not open to you. {reason}.
    </p>
  ));
  if (!type)
    return (
      <>
        {closed}
        <div className="confirm">{buttons}</div>
      </>
    );
  const note = cardNote(type);
  return (
    <>
      {closed}
      {forms.length > 1 && (
        <div className="wrap" role="group" aria-label="What to do">
          {forms.map((each) => (
            <button
              key={each}
              className="chip"
              data-form={each}
              aria-pressed={each === type}
              onClick={() => {
                setPicked(each);
                if (each !== type) onEdit();
              }}
            >
              {actionLabel(view, each)}
            </button>
          ))}
        </div>
      )}
      {forms.length > 1 && note && <p className="muted small">{note[0]}</p>}
      <ActionForm
        key={type}
        view={view}
        type={type}
        initial={suggested?.type === type ? suggested : undefined}
        busy={busy}
        onSubmit={onSubmit}
        onEdit={onEdit}
      >
        {buttons}
      </ActionForm>
    </>
  );
}
