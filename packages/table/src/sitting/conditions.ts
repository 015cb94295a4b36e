/** What a conditional order rests on, and how to tell that it has changed. */
import {
  BOARD,
  locationInfo,
  lotOf,
  occupants,
  statusOf,
  type ForceGroup,
  type LocationId,
  type SeatView,
} from '@arrakis/engine';
import { digest } from 'ohash';
import { conditionsOf, type Condition, type ConditionalOrder } from '../protocol/index.js';

/** How each of an order's conditions stood when it was left. */
type Basis = Record<string, string | null>;

interface Fact {
  /** Null while there is nothing to be told of, which stops no order. */
  read(view: SeatView, order: ConditionalOrder): string | null;
  changed: string;
}

const listed = (forces: readonly ForceGroup[]): string =>
  forces
    .map(({ faction, location, kind, count }) => `${faction} ${location} ${kind} ${count}`)
    .sort()
    .join();

const othersForces = ({ table, seat }: SeatView): ForceGroup[] =>
  table.forces.filter(({ faction }) => faction !== seat);

function destinationOf(view: SeatView, order: ConditionalOrder): string | null {
  const to = order.kind === 'answer' ? order.action.to : undefined;
  if (![...BOARD.locations, ...BOARD.unprinted].some(({ id }) => id === to)) return null;
  const { territory } = locationInfo(to as LocationId);
  const isThere = (location: string): boolean => locationInfo(location as LocationId).territory === territory;
  const spice = Object.entries(view.table.spice).filter(([location]) => isThere(location));
  return `${listed(othersForces(view).filter(({ location }) => isThere(location)))}/${spice.sort().join()}`;
}

function ownBattle({ table: { battle, turn }, seat }: SeatView): string | null {
  if (!battle?.sides.some(({ members }) => members.includes(seat))) return null;
  return `${turn} ${battle.territory} ${battle.sides.map(({ lead }) => lead).join()}`;
}

const FACTS: Record<Condition, Fact> = {
  turn: { read: ({ table }) => String(table.turn), changed: 'The turn ended.' },
  ally: { read: ({ table, seat }) => statusOf(table, seat).ally ?? '', changed: 'Your alliance changed.' },
  hand: {
    // The counts that everyone sees: being asked again must not tell of a card.
    read: ({ table, seat }) => `${statusOf(table, seat).handSize} ${statusOf(table, seat).cardsLost}`,
    changed: 'Your hand changed.',
  },
  card: {
    read: ({ table }) => (table.auction ? `${table.turn} ${table.auction.source} ${table.piles.row}` : ''),
    changed: 'That auction is over.',
  },
  'known-card': {
    read: (view) => (lotOf(view)?.card ? `${lotOf(view)?.card} ${view.table.piles.row}` : null),
    changed: 'You can see the card for sale.',
  },
  battle: { read: ownBattle, changed: 'A battle of yours began.' },
  destination: { read: destinationOf, changed: 'The forces or the spice at the destination changed.' },
  strongholds: {
    read: (view) =>
      BOARD.strongholds.map((place) => occupants(view.table, place).filter((each) => each !== view.seat)).join('/'),
    changed: 'Another faction entered or left a stronghold.',
  },
  board: {
    read: (view) => digest(listed(othersForces(view).filter(({ location }) => locationInfo(location).onArrakis))),
    changed: 'Another faction’s forces on the board changed.',
  },
};

export const basisOf = (view: SeatView, order: ConditionalOrder): Basis =>
  Object.fromEntries(conditionsOf(order).map((condition) => [condition, FACTS[condition].read(view, order)]));

/** The first condition that no longer holds, in a sentence. Null if they all do. */
export function changeSince(basis: Basis, view: SeatView, order: ConditionalOrder): string | null {
  for (const condition of conditionsOf(order)) {
    const { read, changed } = FACTS[condition];
    const now = read(view, order);
    if (now !== null && now !== basis[condition]) return changed;
  }
  return null;
}
