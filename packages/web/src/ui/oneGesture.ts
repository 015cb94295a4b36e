import type { DOMAttributes, SyntheticEvent } from 'react';

/** Controls that are meant to be pressed again and again. */
const REPEATABLE = '.field, .dial, header';

function swallow(event: SyntheticEvent): void {
  if (event.target instanceof Element && event.target.closest(REPEATABLE) && event.type === 'click') return;
  event.preventDefault();
  event.stopPropagation();
}

/** The next question appears where the last one stood. A double click or a held key must not answer it too. */
export const oneGesture: DOMAttributes<HTMLElement> = {
  onClickCapture: (event) => event.detail > 1 && swallow(event),
  onKeyDownCapture: (event) => event.repeat && event.key === 'Enter' && swallow(event),
};
