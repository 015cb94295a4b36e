/** A tab that is left open on a desk must not keep its player from being alerted. */
const UNTOUCHED_MS = 300_000;
const TOUCHES = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'visibilitychange'];

/** Calls `onChange` when the player stops or starts looking at the page, until `until` is aborted. */
export function watchLooking(onChange: (away: boolean) => void, until: AbortSignal): void {
  let away = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const set = (now: boolean): void => {
    if (now !== away) onChange((away = now));
  };
  const touched = (): void => {
    clearTimeout(timer);
    timer = setTimeout(set, UNTOUCHED_MS, true);
    set(document.hidden);
  };
  for (const type of TOUCHES) document.addEventListener(type, touched, { signal: until, passive: true, capture: true });
  until.addEventListener('abort', () => clearTimeout(timer));
  touched();
}
