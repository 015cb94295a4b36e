// A dialog adds one step to the browser's history, so that Back closes it instead of leaving the game.
import { useEffect, useEffectEvent } from 'react';

const STEP = 'dialog';

/** How to close each open dialog, the one on top last. */
const open: (() => void)[] = [];

const standsOnStep = (): string | null => (history.state === STEP ? location.hash : null);

/** The address at which the page stands on the added step, if it does. */
let steppedAt = standsOnStep();

function addStep(): void {
  if (history.state !== STEP) history.pushState(STEP, '');
  steppedAt = location.hash;
}

addEventListener('popstate', () => {
  const steppedBack = steppedAt === location.hash && history.state !== STEP;
  steppedAt = standsOnStep();
  if (!steppedBack) return;
  const close = open.at(-1);
  // The step outlives a dialog that was closed by its button, and Back then means the page before.
  if (!close) return history.back();
  if (open.length > 1) addStep();
  close();
});

export function useBackCloses(onClose: () => void): void {
  const closeNow = useEffectEvent(onClose);
  useEffect(() => {
    const close = (): void => closeNow();
    open.push(close);
    addStep();
    return () => void open.splice(open.indexOf(close), 1);
  }, []);
}
