/** Placing and steering the Hidden Mobile Stronghold (IX-9 to IX-16), and the Karama power (IX-22). */
import { z } from 'zod';
import {
  afterMove,
  asSpecialKarama,
  beforeStormDistance,
  cancellable,
  canUse,
  countForces,
  defineModule,
  destinationRefusal,
  distinct,
  firstStormPlaced,
  gainSpice,
  inStorm,
  locationId,
  locationName,
  MOBILE_STRONGHOLD,
  moveDecision,
  noArgs,
  oneSeat,
  playSpecialKarama,
  presence,
  PRINTED_LOCATION_IDS,
  refuse,
  shape,
  shipmentDecision,
  spiceAt,
  takeSpice,
  withAdvanced,
  withFaction,
  type Bucket,
  type Decision,
  type LocationId,
  type Table,
  type TableView,
} from '../../authoring.js';
import {
  mayPointAt,
  moveStronghold,
  pointerOf,
  routeWords,
  strongholdMoved,
  strongholdRoutes,
} from '../../mechanisms/mobile-stronghold.js';

export const ixianStronghold = defineModule('ixian-stronghold', withFaction('ixians'));

const STORM_BORDERS = 3;
const KARAMA_BORDERS = 2;
const SPICE_PER_FORCE = 2;

const place = ixianStronghold.decision('place', noArgs, {
  title: 'Place the Hidden Mobile Stronghold',
  who: () => 'ixians',
});

const placed = ixianStronghold.event<{ location: LocationId }>(
  'stronghold-placed',
  'IX-9',
  ({ location }) => `The Ixians pointed the Hidden Mobile Stronghold at ${locationName(location)}.`,
);

ixianStronghold
  .action(place, 'place-stronghold', 'Point it here')
  .one('location', {
    of: 'location',
    options: ({ table }) => PRINTED_LOCATION_IDS.filter((location) => mayPointAt(table, location)),
  })
  .does((game, _seat, { location }) => {
    game.table.annexes[MOBILE_STRONGHOLD] = location;
    placed(game, { location });
  });

ixianStronghold.on(firstStormPlaced, 'IX-9', (game) => game.next(place({})));

/** An advisor comes only where the Ixians have just shipped. */
ixianStronghold.adjust(destinationRefusal, 'IX-13', (refusal, _, { seat, to, route }) =>
  to === MOBILE_STRONGHOLD && seat !== 'ixians' && route !== 'advisor'
    ? refuse('ixians-only', 'Only the Ixians can ship into the Hidden Mobile Stronghold')
    : refusal,
);

const crewOf = (table: Table): number => countForces(presence(table, MOBILE_STRONGHOLD, 'ixians'));

/** A cancellation lasts for one use only, so `canUse` fails only where the stronghold cannot move at all (HOME-82). */
function mayMove(reader: TableView): boolean {
  const { table } = reader;
  return crewOf(table) > 0 && !inStorm(table, MOBILE_STRONGHOLD) && canUse(reader, 'stronghold-move');
}

const alongRoute = shape({ route: z.array(locationId).min(2) });

const travel = ixianStronghold.step('travel', alongRoute, (game, { route }) => {
  if (mayMove(game) && pointerOf(game.table) === route[0]) moveStronghold(game, route);
});

const steer = ixianStronghold.decision('move', noArgs, {
  title: 'Move the Hidden Mobile Stronghold?',
  who: (game) => (mayMove(game) ? 'ixians' : null),
  pass: 'Leave it where it is',
});

ixianStronghold
  .action(steer, 'move-stronghold', 'Move it along this route')
  .path('route', { paths: ({ table }) => strongholdRoutes(table, STORM_BORDERS) })
  .does((game, _seat, { route }) =>
    game.next(cancellable({ power: 'stronghold-move', detail: routeWords(route), proceed: [travel({ route })] })),
  );

ixianStronghold.on(beforeStormDistance, 'IX-14', (game) => game.next(steer({})));

/** IX-16: the most that the Ixians can take from each location of a route. */
function spiceOnRoute(table: Table, route: readonly LocationId[]): Bucket[] {
  const most = SPICE_PER_FORCE * crewOf(table);
  return distinct(route)
    .map((location) => ({ key: location, max: Math.min(most, spiceAt(table, location)) }))
    .filter(({ max }) => max > 0);
}

const gather = ixianStronghold.decision('gather', alongRoute, {
  title: 'Take spice from along the route',
  who: ({ table }, { route }) => (spiceOnRoute(table, route).length > 0 ? 'ixians' : null),
});

const gathered = ixianStronghold.event<{ location: LocationId; amount: number }>(
  'spice-gathered',
  'IX-16',
  ({ location, amount }) => `The Hidden Mobile Stronghold gathered ${amount} spice in ${locationName(location)}.`,
);

ixianStronghold
  .action(gather, 'gather-spice', 'Take this spice')
  .allocation('spice', {
    of: 'location',
    over: ({ table }, _, { route }) => ({ buckets: spiceOnRoute(table, route), min: 0 }),
    default: ({ table }, _, { route }) =>
      Object.fromEntries(spiceOnRoute(table, route).map(({ key, max }) => [key, max])),
  })
  .does((game, seat, { spice }) => {
    for (const [location, wanted] of Object.entries(spice)) {
      const amount = takeSpice(game.table, location, wanted ?? 0);
      gainSpice(game.state, seat, amount);
      gathered(game, { location, amount });
    }
  });

ixianStronghold.on(strongholdMoved, 'IX-16', (game, { route }) => game.next(gather({ route })));

export const ixianKarama = defineModule('ixian-karama', withAdvanced('ixians'));

const lastChance = ixianKarama.decision('after-move', oneSeat, {
  title: 'Play Karama to move the Hidden Mobile Stronghold?',
  who: (_, { seat }) => seat,
  private: true,
  pass: 'Keep the Karama',
});

/** The decision stays open, so the shipment or move is still to be made. */
function offerKaramaMove<Args>(decision: Decision<Args>): void {
  const action = ixianKarama
    .action(decision, 'karama-stronghold', 'Play Karama to move the Hidden Mobile Stronghold')
    .repeatable()
    .when((view) => view.table.shipmentTurn?.seat === 'ixians' && mayMove(view));
  asSpecialKarama('ixians', action)
    .path('route', { paths: ({ table }) => strongholdRoutes(table, KARAMA_BORDERS) })
    .does((game, seat, { card, route }) => playSpecialKarama(game, seat, card, travel({ route })));
}

offerKaramaMove(shipmentDecision);
offerKaramaMove(moveDecision);
offerKaramaMove(lastChance);

ixianKarama.on(afterMove, 'IX-22', (game, { seat }) => {
  if (seat === 'ixians') game.next(lastChance({ seat }));
});
