/** A seat's later decisions, put to it now, so that it can leave an order for them. */
import {
  firstAction,
  PHASES,
  type Action,
  type DecisionId,
  type Phase,
  type SeatView,
  type Table,
  type View,
} from '@arrakis/engine';

const LATER = {
  'revival/turn': { phase: 'revival', title: 'Revive', actions: ['revive-forces', 'revive-leader'] },
  'shipment/ship': { phase: 'movement', title: 'Ship forces', actions: ['ship'] },
  'move/move': { phase: 'movement', title: 'Move forces', actions: ['move'] },
} as const satisfies Partial<Record<DecisionId, { phase: Phase; title: string; actions: Action['type'][] }>>;

export type LaterDecision = keyof typeof LATER;

/** Whether the seat has yet to be asked this in the present turn. */
export function isAhead({ table, seat }: SeatView, decision: LaterDecision): boolean {
  const placeOf = (phase: string): number => (PHASES as readonly string[]).indexOf(phase);
  const [now, then] = [placeOf(table.phase), placeOf(LATER[decision].phase)];
  // Until the storm has moved and the spice has blown, too little is known.
  if (now <= placeOf('blow') || now > then) return false;
  if (now < then) return true;
  const turn = table.shipmentTurn;
  if (turn?.seat === seat) return turn.stage === 'window' || (turn.stage === 'shipment' && decision === 'move/move');
  return table.rounds.some(({ waiting }) => waiting.includes(seat));
}

/** The seat's view as it would be if it were asked now. The engine's `choices` and `isLegal` take it. */
export function askedAhead({ seat, table, secrets, shared }: SeatView, decision: LaterDecision): View {
  const { phase, title, actions } = LATER[decision];
  const stage = decision === 'move/move' ? 'move' : 'shipment';
  const shipmentTurn: Table['shipmentTurn'] =
    phase === 'movement' ? { seat, stage, moves: 0, shippedInto: [], karama: null } : null;
  const asking = (types: readonly string[]): View => ({
    seat,
    table: { ...table, phase, shipmentTurn, auction: null, declared: [] },
    secrets,
    shared,
    awaiting: [seat],
    prompt: {
      seat,
      required: true,
      decision,
      title,
      kind: 'open',
      args: { seat },
      actions: [...types, 'pass'],
      optional: [],
    },
  });
  return asking(actions.filter((type) => firstAction(asking(actions), type)));
}
