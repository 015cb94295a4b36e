import { nameOf, type FactionId } from '@arrakis/engine';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Emblem } from '../art/Emblem';
import { Glyph } from '../art/Glyph';
import { liveryStyle } from '../art/palette';

export function FactionName({ faction, size = 20 }: { faction: FactionId; size?: number }): ReactElement {
  return (
    <span className="faction-name" style={liveryStyle(faction)}>
      <Emblem faction={faction} size={size} />
      {nameOf('faction', faction)}
    </span>
  );
}

export function Spice({ amount, size = 14 }: { amount: number; size?: number }): ReactElement {
  return (
    <span className="spice">
      <Glyph name="spice" size={size} />
      {amount}
      <span className="unseen"> spice</span>
    </span>
  );
}

export function Alert({ children }: { children: ReactNode }): ReactElement | null {
  if (!children) return null;
  return (
    <p className="notice error" role="alert">
      {children}
    </p>
  );
}

interface CheckProps {
  label: ReactNode;
  note?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Check({ label, note, checked, disabled, onChange }: CheckProps): ReactElement {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
    </label>
  );
}

interface SelectProps<T> {
  label: string;
  /** Leaves the label to screen readers, where the surroundings already say it. */
  bare?: boolean;
  value: T;
  options: readonly (readonly [T, string])[];
  disabled?: boolean;
  onChange(value: NoInfer<T>): void;
}

export function Select<T extends string | number | null>(props: SelectProps<T>): ReactElement {
  const { label, bare, value, disabled, onChange } = props;
  const known = props.options.some(([option]) => option === value);
  const options = known ? props.options : [...props.options, [value, String(value)] as const];
  const select = (
    <select
      aria-label={label}
      value={String(value)}
      disabled={disabled}
      onChange={(event) => onChange((options[event.target.selectedIndex] ?? [value])[0])}
    >
      {options.map(([option, text]) => (
        <option key={String(option)} value={String(option)}>
          {text}
        </option>
      ))}
    </select>
  );
  if (bare) return select;
  return (
    <label className="labelled">
      <span className="eyebrow">{label}</span>
      {select}
    </label>
  );
}

export function CopyLink({ label, url }: { label: string; url: string }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState('Copy');
  const copy = async (): Promise<void> => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setNote('Copied');
    } catch {
      // There is no clipboard over plain HTTP, so the selection is left for the player to copy.
      setNote('Selected');
    }
  };
  return (
    <div className="row">
      <input
        ref={input}
        className="grow"
        readOnly
        aria-label={label}
        value={url}
        onFocus={(event) => event.target.select()}
      />
      <button className="button" onClick={copy} aria-live="polite">
        {note}
      </button>
    </div>
  );
}
