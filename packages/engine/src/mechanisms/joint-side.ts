/** What other rules need to know of a battle that two allies fight as one side (ECAZ-38 to ECAZ-41). */
import { defineModule, query, withFaction, type FactionId, type Side, type TableView } from '../authoring.js';

export const jointSide = defineModule('joint-side', withFaction('ecaz'));

/** Who names the lead of this side (ECAZ-39, HOME-97). */
export const namesTheLead = query<FactionId, Side>('names-the-lead').inOrder('HOME-97');

/** By the faction that adds them: how many forces. The number stands even if others of its forces then leave. */
export const forcesAdded = jointSide.lasting('forces-added');

/** The forces that count as dialed, at full strength and free, beside those of the plan. They are never `side.dials`'. */
export function addedForces(reader: TableView, { members }: Side): number {
  if (members.length === 1) return 0;
  return Number(members.flatMap((seat) => forcesAdded.values(reader, seat))[0] ?? 0);
}
