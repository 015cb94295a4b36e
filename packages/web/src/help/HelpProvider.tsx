import type { GameConfig } from '@arrakis/engine';
import {
  createContext,
  lazy,
  Suspense,
  useCallback,
  useContext,
  useEffect,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Glyph } from '../art/Glyph';
import { Alert } from '../ui/bits';
import { Boundary } from '../ui/Boundary';
import { Modal } from '../ui/Modal';

const Help = lazy(() => import('./Help'));

const OpenHelp = createContext<(rule?: string) => void>(() => undefined);

const NameGame = createContext<(config: GameConfig | null) => void>(() => undefined);

/** Tells the search which factions and modules are at the table. */
export function useRulesInPlay(config: GameConfig): void {
  const name = useContext(NameGame);
  useEffect(() => {
    name(config);
    return () => name(null);
  }, [name, config]);
}

const notLoaded = (): ReactElement => (
  <Alert>
    The rules could not be loaded. Your game goes on. Once you are back online, reload the page to read them.
  </Alert>
);

export function HelpProvider({ children }: { children: ReactNode }): ReactElement {
  const [open, setOpen] = useState<{ rule?: string } | null>(null);
  const [config, setConfig] = useState<GameConfig | null>(null);
  const show = useCallback((rule?: string) => setOpen({ rule }), []);
  return (
    <OpenHelp value={show}>
      <NameGame value={setConfig}>{children}</NameGame>
      {open && (
        <Modal title="How to play" size={open.rule ? 'wide' : 'wide tall'} onClose={() => setOpen(null)}>
          <Boundary fallback={notLoaded}>
            <Suspense fallback={<p className="muted">Opening the rules…</p>}>
              <Help rule={open.rule} config={config} />
            </Suspense>
          </Boundary>
        </Modal>
      )}
    </OpenHelp>
  );
}

export function HelpButton(): ReactElement {
  const show = useContext(OpenHelp);
  return (
    <button className="button quiet" aria-label="Rules" onClick={() => show()}>
      <Glyph name="book" /> <span className="roomy">Rules</span>
    </button>
  );
}

export function RuleLink({ rule, tabIndex }: { rule: string; tabIndex?: number }): ReactElement {
  const show = useContext(OpenHelp);
  return (
    <button className="link rule-link" aria-label={`Rule ${rule}`} tabIndex={tabIndex} onClick={() => show(rule)}>
      {rule}
    </button>
  );
}
