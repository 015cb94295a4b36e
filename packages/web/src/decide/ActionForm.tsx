import { actionLabel, nameOf, withDefaults, type Action, type Json, type View } from '@arrakis/engine';
import { useCallback, useMemo, useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { useLendMap, type MapChoice } from '../board/mapChoice';
import { territoryOf } from '../table/facts';
import { draftOf, type Draft, type Step, type Values } from './draft';
import { Field } from './Field';
import { chosenPlaces, legalPlaces, valueAfterClick } from './mapFields';
import { panelFor } from './panels';
import type { Panel } from './panels/panel';
import { Receipt } from './Receipt';
import { Typing, type Typed } from './typing';
import { whyNot } from './wording';

interface Props {
  view: View;
  type: string;
  /** A whole action to begin with, such as a hint. */
  initial?: Action;
  busy: boolean;
  onSubmit(action: Action): void;
  /** The player has changed a value. */
  onEdit?(): void;
  /** Further buttons beside the one that confirms. */
  children?: ReactNode;
}

/** The form for any action, built from the engine's `choices`. A panel may dress it up, but never decides legality. */
export function ActionForm({ view, type, initial, busy, onSubmit, onEdit, children }: Props): ReactElement {
  const [values, setValues] = useState<Values>(() => (initial ? withDefaults(view, initial) : {}));
  const [reason, setReason] = useState<string | null>(null);
  const [typed, setTyped] = useState<Typed | null>(null);
  const panel = panelFor(view, type);
  const draft = useMemo(
    () => draftOf(view, type, values, (offer) => panel.suggest?.(offer, view)),
    [view, type, values, panel],
  );
  const { steps } = draft;
  const action = typed?.wrong ? null : draft.action;

  const change = useCallback(
    (changed: Values) => {
      setReason(null);
      setTyped(null);
      onEdit?.();
      setValues((before) => ({ ...before, ...changed }));
    },
    [onEdit],
  );
  useLendMap(useMemo(() => mapChoiceOf(view, draft, panel, change, setReason), [view, draft, panel, change]));

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (action && !busy) onSubmit(action);
  };
  const why =
    reason ??
    (typed?.wrong ? `${typed.label}: type one of the numbers on offer.` : unsettledReason(view, steps.at(-1)));

  return (
    <form className="stack action-form" data-action={type} onSubmit={submit}>
      {panel.Heading && <panel.Heading view={view} draft={draft} />}
      <Typing value={[typed, setTyped]}>
        {steps.map((step) => {
          const { field } = step.offer;
          const Control = panel.controls?.[field] ?? Field;
          const set = (value: Json, others?: Values): void => change({ ...others, [field]: value });
          return (
            <Control
              key={field}
              view={view}
              step={step}
              set={set}
              refused={(value) => setReason(whyNot(view, step, value))}
            />
          );
        })}
      </Typing>
      <div className="form-foot">
        {typed?.wrong ? null : panel.Summary ? (
          <panel.Summary view={view} draft={draft} />
        ) : (
          <Receipt view={view} action={action} />
        )}
        <p className={why ? 'notice error' : 'unseen'} role="status">
          {why}
        </p>
        <div className="confirm">
          <button className="button primary" disabled={!action} aria-busy={busy}>
            {(action && panel.confirm?.(view, action)) ?? actionLabel(view, type)}
          </button>
          {children}
        </div>
      </div>
    </form>
  );
}

/** Why a value that looks whole is still not accepted. An answer that is merely unfinished needs no scolding. */
function unsettledReason(view: View, step: Step | undefined): string | null {
  if (!step || step.settled || step.value === undefined) return null;
  const { offer, value } = step;
  if (offer.kind !== 'some' && offer.kind !== 'allocation') return null;
  const size = Array.isArray(value)
    ? value.length
    : Object.values(value as Record<string, number>).reduce((sum, count) => sum + count, 0);
  return size < offer.min ? null : whyNot(view, step, value);
}

/** The map serves the last field that names places, and falls back on earlier ones so that a mind can be changed. */
function mapChoiceOf(
  view: View,
  { steps }: Draft,
  panel: Panel,
  change: (values: Values) => void,
  explain: (reason: string) => void,
): MapChoice | null {
  const isPlace = ({ offer }: Step): boolean => 'of' in offer && (offer.of === 'location' || offer.of === 'territory');
  const placeSteps = steps.filter(isPlace);
  const forceSteps = steps.filter(
    (step) => !isPlace(step) && legalPlaces(step).some((location) => location !== 'reserves'),
  );
  const usable = placeSteps.length > 0 ? placeSteps : forceSteps;
  const active = usable.at(-1);
  if (!active) return null;
  const carried = placeSteps.length > 0 ? steps.filter((step) => !isPlace(step)).flatMap(chosenPlaces) : [];

  return {
    legal: legalPlaces(active),
    chosen: chosenPlaces(active),
    sources: carried.length > 0 ? carried : usable.slice(0, -1).flatMap(chosenPlaces),
    pick(location) {
      for (const step of usable.toReversed()) {
        const value = valueAfterClick(step, location);
        if (value === undefined) continue;
        change({ [step.offer.field]: value });
        return true;
      }
      const reached = panel.reach?.(view, location);
      if (reached) {
        change(reached);
        return true;
      }
      const { offer } = active;
      if (offer.kind !== 'one' || offer.of !== 'location') return false;
      const why = whyNot(view, active, location);
      const isNamed = why.includes(nameOf('territory', territoryOf(location)));
      explain(isNamed ? why : `${nameOf('location', location)}: ${why}`);
      return true;
    },
  };
}
