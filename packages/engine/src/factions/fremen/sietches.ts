/** The special and default victories (FRE-10 to FRE-12). */
import {
  allyOf,
  defineModule,
  lastTurnResult,
  occupants,
  victoryFor,
  withFaction,
  type FactionId,
  type Table,
  type TerritoryId,
} from '../../authoring.js';

export const sietches = defineModule('sietches', withFaction('fremen'));

const KEPT_OUT_OF_TUEKS: readonly FactionId[] = ['atreides', 'harkonnen', 'emperor', 'richese'];

function isUndisturbed(table: Table, sietch: TerritoryId): boolean {
  const there = occupants(table, sietch);
  const guest = there.includes('fremen') && allyOf(table, 'fremen') === 'ecaz' ? 'ecaz' : null;
  return there.every((faction) => faction === 'fremen' || faction === guest);
}

function sietchConditionHolds(table: Table): boolean {
  const tueksIsClear = !occupants(table, 'tueks-sietch').some((faction) => KEPT_OUT_OF_TUEKS.includes(faction));
  return tueksIsClear && isUndisturbed(table, 'sietch-tabr') && isUndisturbed(table, 'habbanya-sietch');
}

sietches.adjust(
  lastTurnResult,
  'FRE-11',
  (result, { table }) => result ?? (sietchConditionHolds(table) ? victoryFor(table, 'fremen', 'fremen-special') : null),
);

sietches.adjust(
  lastTurnResult,
  'FRE-12',
  (result, { table }) => result ?? victoryFor(table, 'fremen', 'fremen-default'),
);
