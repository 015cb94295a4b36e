import {
  createContext,
  lazy,
  Suspense,
  useCallback,
  useContext,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Glyph } from '../art/Glyph';
import { Modal } from '../ui/Modal';

const Help = lazy(() => import('./Help'));

const OpenHelp = createContext<(rule?: string) => void>(() => undefined);

export function HelpProvider({ children }: { children: ReactNode }): ReactElement {
  const [open, setOpen] = useState<{ rule?: string } | null>(null);
  const show = useCallback((rule?: string) => setOpen({ rule }), []);
  return (
    <OpenHelp value={show}>
      {children}
      {open && (
        <Modal title="How to play" size={open.rule ? 'wide' : 'wide tall'} onClose={() => setOpen(null)}>
          <Suspense fallback={<p className="muted">Opening the rules…</p>}>
            <Help rule={open.rule} />
          </Suspense>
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

export function RuleLink({ rule }: { rule: string }): ReactElement {
  const show = useContext(OpenHelp);
  return (
    <button className="link rule-link" aria-label={`Rule ${rule}`} onClick={() => show(rule)}>
      {rule}
    </button>
  );
}
