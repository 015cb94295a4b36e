import type { ReactElement, ReactNode } from 'react';
import { RuleLink } from '../help/HelpProvider';

/** The body of an inspector: the piece, what there is to say, and the rules behind it. */
export function Sheet({
  art,
  rules,
  children,
}: {
  art?: ReactNode;
  rules: readonly string[];
  children: ReactNode;
}): ReactElement {
  return (
    <div className="inspector">
      {art}
      <div className="stack">
        {children}
        <p className="wrap muted small">
          In the rules:
          {[...new Set(rules)].map((rule) => (
            <RuleLink key={rule} rule={rule} />
          ))}
        </p>
      </div>
    </div>
  );
}
