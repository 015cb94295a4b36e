import { useContext, type ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { Typing } from './typing';

interface Props {
  label: string;
  value: number;
  /** The legal values, rising. */
  values: readonly number[];
  onChange(value: number): void;
  /** The player asked for a value that is not legal. */
  onRefused?(value: number): void;
}

export function Stepper({ label, value, values, onChange, onRefused }: Props): ReactElement {
  const [inForm, setTyped] = useContext(Typing);
  const typed = inForm?.label === label ? inForm : null;
  const lower = values.findLast((each) => each < value);
  const higher = values.find((each) => each > value);

  const type = (text: string): void => {
    const wanted = /^\d+([.,]\d*)?$/.test(text.trim()) ? Number(text.replace(',', '.')) : null;
    const wrong = wanted === null || !values.includes(wanted);
    if (wanted !== null) onChange(values.findLast((each) => each <= wanted) ?? values[0] ?? value);
    if (wanted !== null && wrong) onRefused?.(wanted);
    setTyped({ label, text, wrong });
  };
  const step = (to: number | undefined, wanted: number): void => {
    setTyped(null);
    if (to !== undefined) onChange(to);
    else if (wanted >= 0) onRefused?.(wanted);
  };

  return (
    <span className="stepper">
      <button
        type="button"
        className="chip"
        aria-label={`${label}: less`}
        aria-disabled={lower === undefined}
        onClick={() => step(lower, value - 1)}
      >
        <Glyph name="minus" size={14} weight={3} />
      </button>
      <input
        role="spinbutton"
        inputMode="decimal"
        aria-label={label}
        aria-valuenow={value}
        aria-valuemin={values[0]}
        aria-valuemax={values.at(-1)}
        aria-invalid={typed?.wrong}
        value={typed?.text ?? value}
        onChange={(event) => type(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={() => typed?.wrong === false && setTyped(null)}
        onKeyDown={({ key }) => {
          if (key === 'ArrowUp') step(higher, value + 1);
          if (key === 'ArrowDown') step(lower, value - 1);
        }}
      />
      <button
        type="button"
        className="chip"
        aria-label={`${label}: more`}
        aria-disabled={higher === undefined}
        onClick={() => step(higher, value + 1)}
      >
        <Glyph name="plus" size={14} weight={3} />
      </button>
    </span>
  );
}
