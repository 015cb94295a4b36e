import {
  allyOf,
  confided,
  describeAnswer,
  isEvent,
  POWERS,
  recordOf,
  type GameEvent,
  type View,
} from '@arrakis/engine';
import type { ReactElement } from 'react';
import { factionName } from '../lore/phrases';
import { tinted } from './Chronicle';

function allowances(view: View): string[] {
  const ally = view.seat === 'spectator' ? null : allyOf(view.table, view.seat);
  if (!ally) return [];
  const [given, taken] = [confided(view, 'allowance', view.seat), confided(view, 'allowance', ally)];
  return [
    given ? [`Your allowance for ${factionName(ally)}: up to ${given} spice.`] : [],
    taken ? [`Allowance from ${factionName(ally)}: up to ${taken} spice.`] : [],
  ].flat();
}

/** What the game enforces of a deal is done at once or is a promise. Its free text is left to the parties' honour. */
function wordsGiven({ seat }: View, events: readonly GameEvent[]): string[] {
  const thisTurn = events.slice(events.findLastIndex((event) => isEvent(event, 'turn-began')) + 1);
  return thisTurn.flatMap((event) => {
    if (!isEvent(event, 'deal-made')) return [];
    const { from, to, text } = event.data;
    if (!text || (from !== seat && to !== seat)) return [];
    return [`Agreed with ${factionName(from === seat ? to : from)}, but not enforced: ${JSON.stringify(text)}`];
  });
}

const cancellations = ({ table }: View): string[] =>
  table.suspended
    .filter(({ until }) => until === 'phase')
    .map(({ power }) => `Cancelled for this phase: ${POWERS[power].name} (${factionName(POWERS[power].owner)}).`);

/** The allowances, promises, deals and cancellations that stand. */
export function InForce({ view, events }: { view: View; events: readonly GameEvent[] }): ReactElement | null {
  const promises = (recordOf(view, 'promises') ?? []).map(
    ({ seat, question, answer }) => `Promised: ${describeAnswer(view, question, answer, seat)}.`,
  );
  const lines = new Set([...allowances(view), ...promises, ...wordsGiven(view, events), ...cancellations(view)]);
  if (lines.size === 0) return null;
  return (
    <ul className="panel stage small in-force" aria-label="In force">
      {[...lines].map((line) => (
        <li key={line}>{tinted(line)}</li>
      ))}
    </ul>
  );
}
