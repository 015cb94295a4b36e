/** Traitor calls (BATTLE-19, BATTLE-22). */
import type { FactionId } from '../../data/factions.js';
import { must } from '../../data/ids.js';
import type { TraitorId } from '../../data/leaders.js';
import { factionName, leaderName } from '../../data/names.js';
import type { TableView } from '../../kernel/context.js';
import { defineModule, type Play, type SeatView } from '../../kernel/index.js';
import { query } from '../../kernel/query.js';
import { noArgs } from '../../state/atoms.js';
import type { Side } from '../../state/battle.js';
import { showTraitors } from '../../state/traitors.js';
import { spentTraitors, traitorCallable } from '../hooks/battle.js';
import { traitorCardOf } from './result.js';
import { opposing, ownSide, sideLedBy } from './sides.js';

export const traitorsRules = defineModule('traitors');

export const traitorDecision = traitorsRules.decision('call', noArgs, {
  title: 'Call the opposing leader as your traitor?',
  who: ({ table }) => table.order,
  sealed: true,
  private: true,
  pass: 'Do not call',
});

/** The factions that call traitors for a side. It starts as the lead alone. */
export const traitorCallers = query<FactionId[], Side>('traitor-callers').inOrder('HARK-6');

/** Those who could call the opposing leader as a traitor, if they held the card. */
export const callersFor = (reader: TableView, side: Side): FactionId[] =>
  traitorCallers(reader, [side.lead], side).filter((caller) => traitorCallable(reader, true, { side, caller }));

export function canCallFor(view: SeatView, side: Side | undefined): boolean {
  const traitor = side && traitorCardOf(opposing(view.table, side));
  return (
    !!side &&
    !!traitor &&
    view.secrets.traitors.includes(traitor) &&
    !spentTraitors(view, [], view.seat).includes(traitor) &&
    callersFor(view, side).includes(view.seat)
  );
}

const called = traitorsRules.event<{ seat: FactionId; traitor: TraitorId }>(
  'traitor-called',
  'BATTLE-19',
  ({ seat, traitor }) => `${factionName(seat)} called ${leaderName(traitor)} as a traitor.`,
);

export function callTraitor(game: Play, seat: FactionId, side: Side): void {
  const traitor = must(traitorCardOf(opposing(game.table, side)), 'a leader to call');
  side.callers.push(seat);
  showTraitors(game.state, seat, [traitor], 'all');
  called(game, { seat, traitor });
}

traitorsRules
  .action(traitorDecision, 'call-traitor', 'Call traitor')
  .when((view) => canCallFor(view, sideLedBy(view.table, view.seat)))
  .does((game, seat) => callTraitor(game, seat, ownSide(game.table, seat)));
