/** The special and default victories (FRE-10 to FRE-12). */
import { lastTurnResult } from '../../core/hooks/turn.js';
import { occupants } from '../../core/presence.js';
import { victoryFor } from '../../core/victory.js';
import type { TerritoryId } from '../../data/board.js';
import type { FactionId } from '../../data/factions.js';
import { withFaction } from '../../data/modules.js';
import { defineModule } from '../../kernel/index.js';
import { allyOf, type Table } from '../../state/table.js';

const m = defineModule('sietches', withFaction('fremen'));
export { m as sietches };

const KEPT_OUT_OF_TUEKS: readonly FactionId[] = ['atreides', 'harkonnen', 'emperor', 'richese'];

function isUndisturbed(table: Table, sietch: TerritoryId): boolean {
  const there = occupants(table, sietch);
  const guest = there.includes('fremen') && allyOf(table, 'fremen') === 'ecaz' ? 'ecaz' : null;
  return there.every((faction) => faction === 'fremen' || faction === guest);
}

export function sietchConditionHolds(table: Table): boolean {
  const tueksIsClear = !occupants(table, 'tueks-sietch').some((faction) => KEPT_OUT_OF_TUEKS.includes(faction));
  return tueksIsClear && isUndisturbed(table, 'sietch-tabr') && isUndisturbed(table, 'habbanya-sietch');
}

m.adjust(
  lastTurnResult,
  'FRE-11',
  (result, { table }) => result ?? (sietchConditionHolds(table) ? victoryFor(table, 'fremen', 'fremen-special') : null),
);

m.adjust(lastTurnResult, 'FRE-12', (result, { table }) => result ?? victoryFor(table, 'fremen', 'fremen-default'));
