/** The `move` action. Modules add fields to it, ahead of `from` if they change the range. */
import { locationInfo, territoryOf, type LocationId, type TerritoryId } from '../../data/board.js';
import type { FactionId } from '../../data/factions.js';
import { factionName } from '../../data/names.js';
import { defineModule, refuse, type Allocation, type Refusal, type SeatView } from '../../kernel/index.js';
import { explain } from '../../kernel/refusal.js';
import type { Extras, ForceGroup } from '../../state/atoms.js';
import { expire } from '../../state/effects.js';
import { forcesOnArrakis } from '../../state/forces.js';
import { distinct } from '../../state/lists.js';
import { extrasBeside } from '../extras.js';
import { bucketsOf, groupsOf } from '../force-fields.js';
import {
  declareMove,
  distancesFor,
  movableForces,
  moveDecision,
  moveDestinationRefusal,
  moveGuard,
  moveOrigins,
  rangeOf,
  rangeRefusal,
} from './move.js';
import { boardLocations, inStorm } from '../presence.js';

export const movingRules = defineModule('moving');

interface MoveFields {
  from: TerritoryId;
  to: LocationId;
  forces: Allocation;
}

const MOVE_FIELDS = ['from', 'to', 'forces'];
const extrasOf = (fields: Partial<MoveFields>): Extras => extrasBeside(MOVE_FIELDS, fields);

export function movable(view: SeatView, extras: Extras): ForceGroup[] {
  const { table, seat } = view;
  return movableForces(
    view,
    forcesOnArrakis(table, seat).filter(({ location }) => !inStorm(table, location)),
    { seat, extras },
  );
}

interface Starter {
  forces: ForceGroup;
  distances: Uint8Array;
  range: number;
}

/** The forces that could start this move, each with how far it gets in the best company. */
function starters(view: SeatView, fields: Pick<MoveFields, 'from'>): Starter[] {
  const extras = extrasOf(fields);
  return view.memo(`move ${fields.from} ${Object.values(extras).join()}`, () => {
    const origins = moveOrigins(view, [fields.from], extras);
    const all = movable(view, extras).filter(({ location }) => origins.includes(territoryOf(location)));
    return all.map((forces) => {
      const company = all.filter(({ location }) => territoryOf(location) === territoryOf(forces.location));
      return {
        forces,
        distances: distancesFor(view, forces),
        range: rangeOf(view, { seat: view.seat, forces: company, extras }),
      };
    });
  });
}

/** MOVE-8: forces already in the destination do not move. */
function ableToReach(view: SeatView, fields: Pick<MoveFields, 'from' | 'to'>): ForceGroup[] {
  const { index } = locationInfo(fields.to);
  return starters(view, fields)
    .filter(({ forces, distances, range }) => forces.location !== fields.to && (distances[index] ?? Infinity) <= range)
    .map(({ forces }) => forces);
}

function toRefusal(view: SeatView, fields: Pick<MoveFields, 'from' | 'to'>): Refusal | null {
  const able = ableToReach(view, fields);
  if (able.length > 0) return moveDestinationRefusal(view, view.seat, able, fields.to);
  return refuse('out-of-reach', () => {
    const others = starters(view, fields)
      .map(({ forces }) => forces)
      .filter(({ location }) => location !== fields.to);
    const why =
      moveDestinationRefusal(view, view.seat, others, fields.to) ??
      rangeRefusal(view, { seat: view.seat, forces: others, extras: extrasOf(fields) }, fields.to);
    return why ? explain(why).message : 'A move must take some force to another location';
  });
}

export const moveAction = movingRules
  .action(moveDecision, 'move', 'Move forces')
  .one('from', {
    of: 'territory',
    options: (view, added) => distinct(movable(view, extrasOf(added)).map(({ location }) => territoryOf(location))),
  })
  .one('to', {
    of: 'location',
    options: ({ table }) => boardLocations(table),
    refuse: (view, fields) => toRefusal(view, fields),
  })
  .allocation('forces', {
    of: 'forces',
    over: (view, fields) => ({ buckets: bucketsOf(ableToReach(view, fields)), min: 1 }),
    refuse: (view, fields) => {
      const forces = groupsOf(view.seat, fields.forces);
      return (
        moveDestinationRefusal(view, view.seat, forces, fields.to) ??
        rangeRefusal(view, { seat: view.seat, forces, extras: extrasOf(fields) }, fields.to)
      );
    },
  })
  .throughout((view, { to }) => (to === undefined ? null : moveGuard(view, null, to)))
  .does((game, seat, fields, { card }) => {
    declareMove(game, { seat, forces: groupsOf(seat, fields.forces), extras: extrasOf(fields) }, fields.to, card);
  });

const stayed = movingRules.event<{ seat: FactionId }>(
  'move-passed',
  'MOVE-1',
  ({ seat }) => `${factionName(seat)} did not move.`,
);

movingRules
  .action(moveDecision, 'pass', 'Do not move')
  .whole((view) => moveGuard(view, null, null))
  .does((game, seat, _, { card }) => {
    const { table } = game;
    // Only the holder of a card is asked whether to move again with it.
    if (card === null) stayed(game, { seat });
    expire(table, 'move');
    if (table.shipmentTurn) table.shipmentTurn.stage = 'after-move';
  });
