import type { Play, RuleModule } from '../kernel/index.js';
import type { Table } from '../state/table.js';

export const isPending = ({ hidden }: Play, { id }: { id: string }): boolean =>
  hidden.stack.some(({ step }) => step === id);

/** A save must hold `table[key]` exactly while the step that ends it is still to run. */
export function keptUntil(m: RuleModule, key: keyof Table, end: { id: string }): void {
  m.invariant((game, report) => {
    const present = game.table[key] !== null;
    if (!game.table.result && present !== isPending(game, end))
      report(`table.${key}`, 'disagrees with the pending work');
  });
}
