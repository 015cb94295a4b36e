import type { ReactElement } from 'react';

const REGIONS = [
  ['the decision', '.now > #decision, .now:not(:has(#decision))'],
  ['the map', '.board-tools button'],
  ['your hand', '.hand'],
  ['the records', '.records [role="tab"][aria-selected="true"]'],
] as const;

/** The first Tab stops of the page: one for each part of the table. */
export function SkipLinks({ seated }: { seated: boolean }): ReactElement {
  return (
    <nav className="shortcuts" aria-label="Shortcuts">
      {REGIONS.filter(([name]) => seated || name !== 'your hand').map(([name, selector]) => (
        <button key={name} className="skip" onClick={() => document.querySelector<HTMLElement>(selector)?.focus()}>
          Skip to {name}
        </button>
      ))}
    </nav>
  );
}
