import type { ReactElement } from 'react';

const SWEEP = 300;

/** The battle wheel: a picture of the dial, and a way to set it by pointer. The stepper beside it serves a keyboard. */
export function Wheel({
  dials,
  value,
  onChange,
}: {
  dials: readonly number[];
  value: number;
  onChange(dial: number): void;
}): ReactElement {
  const most = Math.max(1, ...dials);
  const angleOf = (dial: number): number => (dial / most - 0.5) * SWEEP;
  const labelEvery = most > 14 ? 2 : 1;
  return (
    <svg className="wheel" viewBox="-60 -60 120 120" aria-hidden="true">
      <circle r="58" className="wheel-rim" />
      <circle r="30" className="wheel-hub" />
      <path d="M-5-29L0-39 5-29z" className="wheel-hand" style={{ rotate: `${angleOf(value)}deg` }} />
      {dials.map((dial) => (
        <g
          key={dial}
          transform={`rotate(${angleOf(dial)}) translate(0 -48) rotate(${-angleOf(dial)})`}
          className={dial === value ? 'set' : ''}
          onClick={() => onChange(dial)}
        >
          <circle r="9" fill="transparent" />
          {dial % labelEvery === 0 ? <text>{dial}</text> : <circle r="1.3" className="wheel-tick" />}
        </g>
      ))}
      <text className="wheel-value">{value}</text>
    </svg>
  );
}
