import { nameOf, type Json, type Scalar, type View } from '@arrakis/engine';
import type { ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { copiesOf, countsOf, idsOf, numbersOf, totalOf, type Offer, type Step, type Values } from './draft';
import { Option, optionMeaning, optionName, placeSummary } from './Option';
import { Stepper } from './Stepper';

export interface FieldProps {
  view: View;
  step: Step;
  /** `others` changes earlier fields in the same stroke. */
  set(value: Json, others?: Values): void;
  /** The player has tried for a value that is not on offer, and is owed the reason. */
  refused(value: Json): void;
}

type Of<Kind extends Step['offer']['kind']> = FieldProps & { offer: Offer<Kind> };

/** More options than this go in a drop-down list. */
const MOST_CHIPS = 14;
const MOST_PLACE_CHIPS = 5;
const MOST_LETTERS = 95;

const isPlace = ({ of }: { of: string }): boolean => of === 'location' || of === 'territory';
const range = (min: number, max: number): string =>
  min === max ? `${min}` : min === 0 ? `up to ${max}` : `${min} to ${max}`;

function wantsList(view: View, offer: Offer<'one'>): boolean {
  const letters = offer.options.map((id) => optionName(view, offer.of, id)).join('').length;
  return (
    offer.options.length > (isPlace(offer) ? MOST_PLACE_CHIPS : MOST_CHIPS) ||
    (offer.of === 'word' && letters > MOST_LETTERS)
  );
}

function List({ view, offer, step, set }: Of<'one'>): ReactElement {
  const named = offer.options.map((id, index) => ({
    index,
    id,
    none: id === null,
    name: placeSummary(view, offer.of, id),
  }));
  if (offer.of !== 'word')
    named.sort((a, b) => Number(b.none) - Number(a.none) || a.name.localeCompare(b.name, 'en', { numeric: true }));
  const chosen = offer.options.findIndex((id) => id === step.value);
  return (
    <select
      aria-label={offer.label}
      value={chosen}
      onChange={(event) => set(offer.options[Number(event.target.value)] ?? null)}
    >
      <option value={-1} disabled>
        {isPlace(offer) ? 'Choose on the map, or here' : 'Choose…'}
      </option>
      {named.map(({ index, id, name }) => (
        <option key={index} value={index} data-value={String(id)}>
          {name}
        </option>
      ))}
    </select>
  );
}

function One(props: Of<'one'>): ReactElement {
  const { view, offer, step, set } = props;
  const meaning = (id: Scalar): string | undefined => optionMeaning(offer.of, id, step.before.type);
  // A short list is explained in full, so that it can be compared; a long one only once chosen from.
  const explained = offer.options.filter(
    (id) =>
      meaning(id) && (id === step.value || offer.of === 'leader' || (offer.of === 'word' && offer.options.length <= 3)),
  );
  return (
    <>
      {wantsList(view, offer) ? (
        <List {...props} />
      ) : (
        <div className="wrap">
          {offer.options.map((id) => (
            <button
              key={String(id)}
              type="button"
              className="chip"
              title={meaning(id)}
              data-value={String(id)}
              aria-pressed={id === step.value}
              onClick={() => set(id)}
            >
              <Option view={view} of={offer.of} id={id} />
            </button>
          ))}
        </div>
      )}
      {step.before.type !== 'plan' &&
        explained.map((id) => (
          <p key={String(id)} className="muted small">
            <strong>{optionName(view, offer.of, id)}.</strong> {meaning(id)}
          </p>
        ))}
    </>
  );
}

function Some({ view, offer, step, set }: Of<'some'>): ReactElement {
  const chosen = idsOf(step.value);
  return (
    <div className="wrap">
      {offer.options.map((id, index) => {
        const pressed = copiesOf(offer.options.slice(0, index), id) < copiesOf(chosen, id);
        const added = offer.max === 1 ? [id] : [...chosen, id];
        return (
          <button
            key={index}
            type="button"
            className="chip"
            title={optionMeaning(offer.of, id, step.before.type)}
            data-value={id}
            aria-pressed={pressed}
            onClick={() => set(pressed ? chosen.toSpliced(chosen.indexOf(id), 1) : added)}
          >
            <Option view={view} of={offer.of} id={id} />
            {pressed && <Glyph name="check" size={14} weight={3} />}
          </button>
        );
      })}
    </div>
  );
}

function Allocation({ view, offer, step, set, refused }: Of<'allocation'>): ReactElement {
  const counts = countsOf(step.value);
  const room = offer.max - totalOf(counts);
  return (
    <>
      {offer.buckets.map(({ key, max }) => {
        const count = counts[key] ?? 0;
        const most = Math.max(count, Math.min(max, count + room));
        const name = optionName(view, offer.of, key);
        return (
          <div className="row bucket" key={key} data-value={key}>
            <span className="grow">{name}</span>
            <Stepper
              label={name}
              value={count}
              values={Array.from({ length: most + 1 }, (_, value) => value)}
              onChange={(value) => set({ ...counts, [key]: value })}
              onRefused={(value) => refused({ ...counts, [key]: value })}
            />
            <button
              type="button"
              className="chip"
              aria-label={`Max: ${name}`}
              onClick={() => set({ ...counts, [key]: most })}
            >
              Max
            </button>
          </div>
        );
      })}
    </>
  );
}

function Path({ offer, set }: Of<'path'>): ReactElement {
  const { soFar, of, options } = offer;
  return (
    <>
      {soFar.length > 0 && <p>{soFar.map((id) => nameOf(of, id)).join(' → ')}</p>}
      <div className="wrap">
        {options.map((id) => (
          <button key={id} type="button" className="chip" data-next data-value={id} onClick={() => set([...soFar, id])}>
            <Glyph name="forward" size={13} /> {nameOf(of, id)}
          </button>
        ))}
        {soFar.length > 0 && (
          <button type="button" className="button" onClick={() => set(soFar.slice(0, -1))}>
            <Glyph name="undo" size={14} /> Step back
          </button>
        )}
      </div>
    </>
  );
}

function control(props: FieldProps): ReactElement {
  const { step, set, refused } = props;
  const { offer, value } = step;
  switch (offer.kind) {
    case 'one':
      return <One {...props} offer={offer} />;
    case 'some':
      return <Some {...props} offer={offer} />;
    case 'allocation':
      return <Allocation {...props} offer={offer} />;
    case 'path':
      return <Path {...props} offer={offer} />;
    case 'number':
      return (
        <Stepper
          label={offer.label}
          value={Number(value)}
          values={numbersOf(offer)}
          onChange={set}
          onRefused={refused}
        />
      );
    case 'text':
      return (
        <input
          aria-label={offer.label}
          maxLength={offer.maxLength}
          value={String(value)}
          onChange={(event) => set(event.target.value)}
        />
      );
  }
}

/** The only option is nothing at all, or the Karama that the button already names. */
function goesWithoutSaying(offer: Step['offer']): boolean {
  if (offer.field === 'answer') return false;
  const [only, other] = offer.kind === 'one' ? offer.options : [];
  return other === undefined && (only === false || only === null || (only === 'karama' && offer.field === 'card'));
}

/** The control for one field of any action. */
export function Field(props: FieldProps): ReactElement | null {
  const { offer, settled } = props.step;
  if (goesWithoutSaying(offer)) return null;
  const bounds = 'min' in offer ? range(offer.min, offer.max) : null;
  return (
    <div
      className={`field field-${offer.kind}`}
      role="group"
      aria-label={offer.label}
      data-field={offer.field}
      data-settled={settled}
    >
      <p className="field-label">
        <span className="eyebrow">{offer.label}</span> {bounds && <span className="muted small">{bounds}</span>}
      </p>
      {control(props)}
    </div>
  );
}
