/** RCARD-20 to RCARD-33. A flight's moves are ordinary `move` actions with the field `flight`. */
import { z } from 'zod';
import {
  afterMove,
  arrived,
  cardPlayed,
  count,
  countMove,
  defineModule,
  factionName,
  forcesLost,
  hasFree,
  its,
  locationId,
  locationInfo,
  movableForces,
  moveAction,
  moveDecision,
  moveGuard,
  movementRange,
  noArgs,
  piecesElsewhere,
  pileUp,
  refuse,
  seated,
  shape,
  takeFromHand,
  withFaction,
  type FactionId,
  type ForceKind,
  type Play,
  type SeatView,
  type TableView,
} from '../../authoring.js';
import { noFieldReplaced } from '../../mechanisms/no-field.js';

export const ornithopter = defineModule('ornithopter', withFaction('richese'));

const CARD = 'ornithopter';
const MODES = ['long', 'double'] as const;
const LONG_RANGE = 3;

/** Advisors are counted as regular forces, since they may flip before the second group moves. */
const landed = shape({ location: locationId, regular: count, elite: count, 'no-field': count });
const flight = shape({ seat: seated, mode: z.enum(MODES), firstGroup: landed.nullable() });
type Flight = z.infer<typeof flight>;

/** The card is in escrow exactly while there is a flight (RCARD-22). */
const flightUnderWay = ornithopter.slice('flight', flight.nullable(), () => null);

const countedAs = (kind: ForceKind): Exclude<ForceKind, 'advisor'> => (kind === 'advisor' ? 'regular' : kind);

function flightOf({ table }: TableView, seat: FactionId): Flight | null {
  const current = flightUnderWay.of(table);
  return current?.seat === seat ? current : null;
}

ornithopter.adjust(piecesElsewhere, 'RCARD-22', (pieces, { table }) =>
  flightUnderWay.of(table) ? { ...pieces, cards: [...pieces.cards, CARD] } : pieces,
);

const mayTakeOff = ({ table, seat, secrets }: SeatView): boolean =>
  hasFree(secrets, CARD) && table.shipmentTurn?.seat === seat;

const began = ornithopter.event<{ seat: FactionId; mode: Flight['mode'] }>(
  'flight-began',
  'RCARD-20',
  ({ seat, mode }) =>
    `${factionName(seat)} will fly ${mode === 'long' ? 'one group up to 3 territories' : 'two groups'}.`,
);

ornithopter
  .extend(moveAction, 'from')
  .one('flight', {
    of: 'word',
    label: 'Play Ornithopter',
    when: mayTakeOff,
    default: (view) => flightOf(view, view.seat)?.mode ?? null,
    options: [null, ...MODES],
  })
  .does((game, seat, { flight: mode }) => {
    if (mode === null || flightOf(game, seat)) return;
    takeFromHand(game.state, seat, CARD, 'all');
    flightUnderWay.set(game.table, { seat, mode, firstGroup: null });
    cardPlayed(game, { seat, card: CARD, rule: 'RCARD-21' });
    began(game, { seat, mode });
  });

ornithopter.adjust(movementRange, 'RCARD-23', (range, _, { extras }) =>
  extras.flight === 'long' ? LONG_RANGE : range,
);

/** A flight is a move on Arrakis, so it cannot go on as one between the Emperor's worlds (HOME-13). */
ornithopter.adjust(moveGuard, 'RCARD-20', (refusal, view, to) =>
  to !== null && flightOf(view, view.seat) && !locationInfo(to).onArrakis
    ? refuse('in-flight', 'The groups of a flight move on Arrakis')
    : refusal,
);

const ended = ornithopter.event<{ seat: FactionId }>(
  'flight-ended',
  'RCARD-27',
  ({ seat }) => `${factionName(seat)} ended ${its(seat)} flight and discarded Ornithopter.`,
);

function endFlight(game: Play, { seat }: Flight): void {
  flightUnderWay.set(game.table, null);
  ended(game, { seat });
  pileUp(game, [{ seat, card: CARD }]);
}

/** For the arrival of a flight's last group, until the card is discarded. */
const lastGroupLanded = ornithopter.lasting('flight-complete');

/** Comes first, before anything can happen to the forces that have landed. */
ornithopter.on(arrived, 'RCARD-24', (game, { seat, forces, to, extras }) => {
  const current = extras.flight ? flightOf(game, seat) : null;
  if (!current) return;
  if (current.mode === 'long' || current.firstGroup) return lastGroupLanded.begin(game, 'shipment-turn');
  const group = { location: to, regular: 0, elite: 0, 'no-field': 0 };
  for (const each of forces) group[countedAs(each.kind)] += each.count;
  current.firstGroup = group;
});

ornithopter.on(arrived, 'RCARD-27', (game, { seat }) => {
  const current = flightOf(game, seat);
  if (!current || !lastGroupLanded.holds(game)) return;
  lastGroupLanded.end(game);
  endFlight(game, current);
});

ornithopter.adjust(movableForces, 'RCARD-24', (forces, reader, { seat }) => {
  const first = flightOf(reader, seat)?.firstGroup;
  if (!first) return forces;
  return forces
    .map((each) =>
      each.location === first.location ? { ...each, count: each.count - first[countedAs(each.kind)] } : each,
    )
    .filter((each) => each.count > 0);
});

ornithopter.listen(noFieldReplaced, 'RCARD-24', (game, { forces }) => {
  const first = flightOf(game, 'richese')?.firstGroup;
  if (!first || first['no-field'] === 0) return;
  first['no-field'] = 0;
  first.regular += forces;
});

ornithopter.listen(forcesLost, 'RCARD-24', (game, { forces }) => {
  for (const lost of forces) {
    const first = flightOf(game, lost.faction)?.firstGroup;
    const kind = countedAs(lost.kind);
    if (first?.location === lost.location) first[kind] = Math.max(0, first[kind] - lost.count);
  }
});

/** RCARD-28: the holder has declined to move, and the move that the flight replaced is spent. */
const endEarly = ornithopter.step('end-early', noArgs, (game) => {
  const current = flightUnderWay.of(game.table);
  if (!current) return;
  if (!current.firstGroup) countMove(game, current.seat);
  endFlight(game, current);
});

function finishFlight(game: Play, { seat }: { seat: FactionId }): void {
  const current = flightOf(game, seat);
  if (current?.firstGroup) game.next(moveDecision({ seat, card: null }));
  if (current) game.next(endEarly({}));
}

/** After the faction's own move, and again after the one that Hajr gives. */
ornithopter.on(afterMove, 'RCARD-24', finishFlight);
ornithopter.on(afterMove, 'RCARD-32', finishFlight);
ornithopter.on(afterMove, 'NEXUS-36', finishFlight);

ornithopter.invariant(({ table }, report) => {
  const current = flightUnderWay.of(table);
  if (current && (current.seat !== table.shipmentTurn?.seat || (current.mode === 'long' && current.firstGroup)))
    report('table.slices.flight', 'disagrees with the shipment turn');
});
