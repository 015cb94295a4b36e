/** The starting force in the Basic game (BG-1), and the force that accompanies a shipment (BG-6 to BG-8). */
import {
  allyIsInTheWay,
  arrive,
  arrived,
  cancellable,
  canUse,
  countForces,
  defineModule,
  destinationRefusal,
  distinct,
  isAdvanced,
  locationId,
  locationInfo,
  locationName,
  occupies,
  pickTokens,
  POLAR_SINK,
  relocate,
  reservesOf,
  setup,
  shape,
  territoryOf,
  withFaction,
  type ForceGroup,
  type LocationId,
  type Table,
  type TableView,
} from '../../authoring.js';
import { advisorsToPolarSink } from '../../mechanisms/stance.js';

const BG = 'bene-gesserit';

export const spiritualAdvisors = defineModule('spiritual-advisors', withFaction(BG));

export const fromReserves = (table: Table, regular: number): ForceGroup[] =>
  pickTokens(reservesOf(table, BG), { regular, elite: 0 });

spiritualAdvisors.on(setup, 'BG-1', ({ table }) => {
  if (!isAdvanced(table)) for (const group of fromReserves(table, 1)) relocate(table, group, POLAR_SINK);
});

function destinations(reader: TableView, shippedTo: LocationId): LocationId[] {
  const territory = territoryOf(shippedTo);
  const mayAccompany =
    isAdvanced(reader.table) && !occupies(reader.table, BG, territory) && !allyIsInTheWay(reader, BG, territory, true);
  return distinct(mayAccompany ? [POLAR_SINK, shippedTo] : [POLAR_SINK]).filter(
    (to) => !destinationRefusal(reader, null, { seat: BG, to, route: 'advisor' }),
  );
}

const mostSent = (reader: TableView, to: LocationId): number =>
  Math.min(countForces(reservesOf(reader.table, BG)), to === POLAR_SINK ? advisorsToPolarSink(reader, 1, null) : 1);

const accompany = spiritualAdvisors.decision('accompany', shape({ location: locationId }), {
  title: (_, { location }) => `Send a spiritual advisor with the shipment to ${locationName(location)}?`,
  who: (game, { location }) =>
    canUse(game, 'spiritual-advisor') && destinations(game, location).some((to) => mostSent(game, to) > 0) ? BG : null,
  pass: 'Send nobody',
});

spiritualAdvisors
  .action(accompany, 'send-advisor', 'Send an advisor')
  .one('to', { of: 'location', options: (view, _, { location }) => destinations(view, location) })
  .number('count', {
    when: (view, { to }) => mostSent(view, to) > 1,
    default: 1,
    range: (view, { to }) => ({ min: 1, max: mostSent(view, to) }),
  })
  .does((game, seat, { to, count }) => {
    const trip = arrive({
      seat,
      forces: fromReserves(game.table, count),
      to,
      how: 'advisor',
      rule: to === POLAR_SINK ? 'BG-6' : 'BG-8',
    });
    game.next(cancellable({ power: 'spiritual-advisor', detail: `to ${locationName(to)}`, proceed: [trip] }));
  });

spiritualAdvisors.on(arrived, 'BG-6', (game, { seat, to, offPlanet }) => {
  if (offPlanet && seat !== BG && locationInfo(to).onArrakis) game.next(accompany({ location: to }));
});
