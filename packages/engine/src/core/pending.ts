import type { Play, RuleModule } from '../kernel/index.js';
import type { Table } from '../state/table.js';
import { aftermath } from './hooks/battle.js';

export const isPending = ({ hidden }: Play, { id }: { id: string }): boolean =>
  hidden.stack.some(({ step }) => step === id);

/** A save must hold `table[key]` exactly while the step that ends it is still to run. */
export function keptUntil(module: RuleModule, key: keyof Table, end: { id: string }): void {
  module.invariant((game, report) => {
    const present = game.table[key] !== null;
    if (!game.table.result && present !== isPending(game, end))
      report(`table.${key}`, 'disagrees with the pending work');
  });
}

/** In a save, the `seat` of each of these steps must be the winner of the battle. */
export function pendingForWinner(module: RuleModule, ...steps: { id: string }[]): void {
  module.invariant(({ table, hidden }, report) => {
    hidden.stack.forEach(({ step, args }, index) => {
      if (steps.some(({ id }) => id === step) && (args as { seat: string }).seat !== table.battle?.outcome?.winner)
        report(`hidden.stack.${index}.args.seat`, 'is not the winner of the battle');
    });
  });
}

/** In a save, none of these steps may be pending unless a battle's aftermath has begun. */
export function partOfAftermath(module: RuleModule, ...steps: { id: string }[]): void {
  module.invariant((game, report) => {
    const early = steps.find((step) => isPending(game, step));
    const toCome = game.hidden.stack.some(({ step, cursor }) => step === aftermath.id && cursor === null);
    if (early && (toCome || !game.table.battle)) report('hidden.stack', `${early.id} is pending outside an aftermath`);
  });
}
