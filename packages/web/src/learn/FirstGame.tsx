import type { FactionId } from '@arrakis/engine';
import type { ReactElement, ReactNode } from 'react';
import { go, links } from '../routes';
import { createSave } from '../sources/solo/saves';
import { Alert } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';
import { FIRST_GAME } from './course/table';

const PACE_MS = 700;

/** Starts a Basic game against easy bots at the course's table. A faction from elsewhere takes the Atreides' chair. */
export function FirstGame({
  seat,
  primary,
  children,
}: {
  seat: FactionId;
  primary?: boolean;
  children: ReactNode;
}): ReactElement {
  const attempt = useAttempt();
  const start = async (): Promise<void> => {
    const rivals = FIRST_GAME.factions.filter((faction) => faction !== seat).slice(-3);
    const config = { ...FIRST_GAME, factions: [seat, ...rivals] };
    const bots = Object.fromEntries(rivals.map((faction) => [faction, 'easy']));
    go(links.solo(await createSave({ config, seat, bots, paceMs: PACE_MS })));
  };
  return (
    <>
      <button
        className={`button ${primary ? 'primary' : ''}`}
        disabled={attempt.busy}
        onClick={() => attempt.run(start)}
      >
        {children}
      </button>
      <Alert>{attempt.error}</Alert>
    </>
  );
}
