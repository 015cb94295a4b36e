import { isSlow, PACE_NAMES, PACES, type Settings } from '@arrakis/table/protocol';
import type { ReactElement } from 'react';
import { Select } from '../ui/bits';

type Limits = Pick<Settings, 'pace' | 'idleSeconds' | 'windowSeconds' | 'countdownSeconds' | 'bankSeconds'>;

const SPANS = [
  [15, '15 seconds'],
  [30, '30 seconds'],
  [60, '1 minute'],
  [180, '3 minutes'],
  [900, '15 minutes'],
  [3600, '1 hour'],
  [86_400, '1 day'],
  [259_200, '3 days'],
  [604_800, '1 week'],
] as const;

const COUNTDOWNS = [[4, '4 seconds'], [8, '8 seconds'], ...SPANS] as const;
const BANKS = [[0, 'None'], ...SPANS.slice(3)] as const;
const GAME_PACES = PACES.map((pace) => [pace, PACE_NAMES[pace]] as const);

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
        label="Pace of the game"
        value={limits.pace}
        options={GAME_PACES}
        disabled={disabled}
        onChange={(pace) => onChange({ pace })}
      />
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
      <Select
        label="Time bank for each player"
        value={limits.bankSeconds}
        options={BANKS}
        disabled={disabled}
        onChange={(bankSeconds) => onChange({ bankSeconds })}
      />
      <p className="muted small">
        A chance that runs out is passed. When a decision’s time and then the bank run out,{' '}
        {isSlow(limits) ? 'a bot plays' : 'the others may put a bot on'} that seat until its player returns.
      </p>
    </>
  );
}
