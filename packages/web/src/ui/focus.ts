import { useEffect } from 'react';

/** Where a keyboard belongs when it has nowhere else to be: the dialog on top, or the decision, or what stands in for it. */
export function focusHome(): void {
  const dialog = [...document.querySelectorAll<HTMLElement>('[role="dialog"]')].at(-1);
  const home = dialog ?? document.getElementById('decision') ?? document.querySelector<HTMLElement>('.now');
  home?.focus({ preventScroll: true });
}

/** A control that goes away with the focus on it would send a keyboard back to the top of the page. */
export function useFocusKept(): void {
  useEffect(() => {
    let last: Element | null = null;
    const note = ({ target }: FocusEvent): void => {
      // A dialog returns the focus by itself.
      last = target instanceof Element && !target.closest('[role="dialog"]') ? target : null;
    };
    const observer = new MutationObserver(() => {
      if (last && !last.isConnected && document.activeElement === document.body) focusHome();
    });
    document.addEventListener('focusin', note);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      document.removeEventListener('focusin', note);
      observer.disconnect();
    };
  }, []);
}
