import { nameOf, PHASES, type TurnPhase, type View } from '@arrakis/engine';
import { useState, type ReactElement } from 'react';
import { Glyph, type GlyphName } from '../art/Glyph';
import { HelpButton } from '../help/HelpProvider';
import { Wordmark } from '../screens/Page';
import type { Table } from '../sources/table';
import { Menu } from './Menu';

const TRACK: Record<TurnPhase, [GlyphName, string]> = {
  storm: ['storm', 'Storm'],
  blow: ['worm', 'Spice Blow'],
  charity: ['charity', 'Charity'],
  bidding: ['gavel', 'Bidding'],
  revival: ['tanks', 'Revival'],
  movement: ['ship', 'Ship & Move'],
  battle: ['battle', 'Battle'],
  collection: ['harvest', 'Collection'],
  mentat: ['eye', 'Mentat'],
};

export function TopBar({ table, view }: { table: Table; view: View }): ReactElement {
  const { turn, phase, config, result } = view.table;
  const [menu, setMenu] = useState(false);
  return (
    <header className="top-bar">
      <Wordmark />
      <h1>
        {phase === 'setup' ? (
          'Setup'
        ) : (
          <>
            Turn {turn} <small>of {config.turns}</small>
          </>
        )}
      </h1>
      <ol className="phases" aria-label="Phases of the turn">
        {PHASES.map((each) => (
          <li key={each} title={nameOf('phase', each)} aria-current={each === phase && !result ? 'step' : undefined}>
            <Glyph name={TRACK[each][0]} />
            <span>{TRACK[each][1]}</span>
          </li>
        ))}
      </ol>
      <HelpButton />
      <button className="button quiet" aria-label="Settings" onClick={() => setMenu(true)}>
        <Glyph name="menu" /> <span className="roomy">Settings</span>
      </button>
      {menu && <Menu table={table} onClose={() => setMenu(false)} />}
    </header>
  );
}
