import { standingOf, statusOf, type DecisionId, type FactionId, type View } from '@arrakis/engine';
import { counted, factionNames } from '../lore/phrases';

/** The decisions with which a winner can still be stopped. */
const CHANCES_TO_STOP: readonly DecisionId[] = ['shipment/ship', 'move/move'];

function threatFrom(view: View, side: readonly [FactionId, ...FactionId[]]): string[] {
  const { count, contested, needed, wins } = standingOf(view, side[0]);
  if (wins) return [`${factionNames(side)} will win this turn unless stopped.`];
  if (count + contested.length < needed) return [];
  const held = counted(count, 'stronghold');
  return [`${factionNames(side)} could win this turn: ${held} held, and ${contested.length} more to be fought over.`];
}

/**
 * A warning for each rival side that stands in enough strongholds to win. The list of factions leaves out those that
 * are fought over, so it shows a side at its weakest just when it is most dangerous.
 */
export function threatsTo(view: View): string[] {
  const { prompt, seat, table } = view;
  if (!prompt?.decision || !CHANCES_TO_STOP.includes(prompt.decision)) return [];
  return table.order.flatMap((faction, place) => {
    const { ally } = statusOf(table, faction);
    const alreadyTold = ally !== null && table.order.indexOf(ally) < place;
    if (faction === seat || ally === seat || alreadyTold) return [];
    return threatFrom(view, ally ? [faction, ally] : [faction]);
  });
}
