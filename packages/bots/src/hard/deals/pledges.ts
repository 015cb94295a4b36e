/** What the promises in force mean for a plan: where a faction must go, and where it cannot. */
import { recordOf, type FactionId, type SeatView, type Statement, type TerritoryId } from '@arrakis/engine';

/** It takes two promises, since forces that may not be shipped in could land next door and walk. */
export function keepOutOf(statements: readonly Statement[], place: TerritoryId): boolean {
  const denied = statements.filter(({ not, territory }) => not && territory === place);
  return (
    denied.some(({ id, amount }) => id === 'ships-to' && amount === 1) && denied.some(({ id }) => id === 'moves-to')
  );
}

const NONE: readonly Statement[] = [];

/** What a faction has promised, in a deal or under Truthtrance. Promises that join two statements are left out. */
function pledgesOf(view: SeatView, faction: FactionId): readonly Statement[] {
  if (view.table.commitments === 0) return NONE;
  return view.memo(`pledges ${faction}`, () =>
    (recordOf(view, 'promises') ?? []).flatMap(({ seat, question: { statements }, answer }) =>
      seat === faction && statements.length === 1
        ? statements.map((said) => ({ ...said, not: answer === said.not }))
        : [],
    ),
  );
}

export function staysOut(view: SeatView, faction: FactionId, territory: TerritoryId): boolean {
  const pledges = pledgesOf(view, faction);
  return pledges.length > 1 && keepOutOf(pledges, territory);
}

/** The shipment that a faction has promised to make, if any. */
export const promisedShipment = (view: SeatView, faction: FactionId): Statement | undefined =>
  pledgesOf(view, faction).find(({ id, not }) => id === 'ships-to' && !not);
