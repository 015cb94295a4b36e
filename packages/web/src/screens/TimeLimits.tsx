import type { Settings } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import { Select } from '../ui/bits';

type Limits = Pick<Settings, 'idleSeconds' | 'windowSeconds' | 'countdownSeconds'>;

const SPANS = [
  [15, '15 seconds'],
  [30, '30 seconds'],
  [60, '1 minute'],
  [180, '3 minutes'],
  [900, '15 minutes'],
  [3600, '1 hour'],
  [86_400, '1 day'],
  [604_800, '1 week'],
] as const;

const COUNTDOWNS = [[4, '4 seconds'], [8, '8 seconds'], ...SPANS] as const;

interface Props {
  limits: Limits;
  disabled?: boolean;
  onChange(change: Partial<Limits>): void;
}

/** How long a room waits for a person. */
export function TimeLimits({ limits, disabled, onChange }: Props): ReactElement {
  return (
    <>
      <Select
        label="Countdown for a chance to play a card"
        value={limits.countdownSeconds}
        options={COUNTDOWNS}
        disabled={disabled}
        onChange={(countdownSeconds) => onChange({ countdownSeconds })}
      />
      <Select
        label="Time after pressing Wait"
        value={limits.windowSeconds}
        options={SPANS}
        disabled={disabled}
        onChange={(windowSeconds) => onChange({ windowSeconds, countdownSeconds: limits.countdownSeconds })}
      />
      <Select
        label="Time for a decision"
        value={limits.idleSeconds}
        options={SPANS}
        disabled={disabled}
        onChange={(idleSeconds) => onChange({ idleSeconds })}
      />
      <p className="muted small">
        A chance that runs out is passed. When a decision runs out, the others may put a bot on that seat until its
        player returns.
      </p>
    </>
  );
}
