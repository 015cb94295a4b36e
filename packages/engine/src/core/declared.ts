/** The stack of things announced but not yet resolved. Frames speak of "the current shipment" rather than repeat it. */
import { z } from 'zod';
import { defineModule, type Play, type RuleModule } from '../kernel/index.js';
import { shape } from '../state/atoms.js';
import type { Declared, DeclaredOf } from '../state/declared.js';
import type { Table } from '../state/table.js';

export const declaredRules = defineModule('declared');

type Kind = Declared['kind'];

/** Must come before the step schedules anything, or the earlier work would run inside this declaration. */
export function declare(game: Play, entry: Declared): void {
  if (game.hasScheduled) throw new Error(`A ${entry.kind} was declared after other work was scheduled`);
  game.table.declared.push(entry);
}

/** The shipment, move, revival, payment, power or Karama that has been announced and can still be answered, if any. */
export function declaredNow<K extends Kind>(table: Table, kind: K): DeclaredOf<K> | undefined {
  const { declared } = table;
  for (let depth = declared.length - 1; depth >= 0; depth--)
    if (declared[depth]?.kind === kind) return declared[depth] as DeclaredOf<K>;
  return undefined;
}

export function current<K extends Kind>(table: Table, kind: K): DeclaredOf<K> {
  const entry = declaredNow(table, kind);
  if (!entry) throw new Error(`Expected a declared ${kind}`);
  return entry;
}

export const stillStands =
  (kind: Kind) =>
  ({ table }: Play): boolean =>
    !current(table, kind).stopped;

/** Takes the innermost declaration off the table, to resolve it. */
export function conclude<K extends Kind>(table: Table, kind: K): DeclaredOf<K> {
  const entry = table.declared.pop();
  if (entry?.kind !== kind) throw new Error(`Expected to conclude a ${kind}, not ${entry?.kind}`);
  return entry as DeclaredOf<K>;
}

export const stop = declaredRules.step(
  'stop',
  shape({ kind: z.enum(['power', 'karama', 'shipment', 'move', 'revival']) }),
  ({ table }, { kind }) => {
    current(table, kind).stopped = true;
  },
);

/** A save must hold one declaration of this kind for each pending step that concludes one. */
export function concludedBy(module: RuleModule, kind: Kind, step: { id: string }): void {
  module.invariant(({ table, hidden }, report) => {
    const declared = table.declared.filter((entry) => entry.kind === kind).length;
    if (declared !== hidden.stack.filter((frame) => frame.step === step.id).length) {
      report('table.declared', `its ${kind} entries disagree with the pending work`);
    }
  });
}
