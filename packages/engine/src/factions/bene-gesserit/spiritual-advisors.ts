/** The starting force in the Basic game (BG-1), and the force that accompanies a shipment (BG-6 to BG-8). */
import { advisorsToPolarSink } from '../../mechanisms/advisors.js';
import { arrive, arrived } from '../../core/movement/arrival.js';
import { setup } from '../../core/hooks/turn.js';
import { cancellable, canUse } from '../../core/powers.js';
import { allyIsInTheWay, occupies } from '../../core/presence.js';
import { destinationRefusal } from '../../core/movement/shipment.js';
import { locationInfo, POLAR_SINK, territoryOf, type LocationId } from '../../data/board.js';
import { withFaction } from '../../data/modules.js';
import { locationName } from '../../data/names.js';
import { defineModule, type TableView } from '../../kernel/index.js';
import { locationId, shape, type ForceGroup } from '../../state/atoms.js';
import { countForces, pickTokens, relocate, reservesOf } from '../../state/forces.js';
import { distinct } from '../../state/lists.js';
import { isAdvanced, type Table } from '../../state/table.js';

const BG = 'bene-gesserit';

const m = defineModule('spiritual-advisors', withFaction(BG));
export { m as spiritualAdvisors };

export const fromReserves = (table: Table, regular: number): ForceGroup[] =>
  pickTokens(reservesOf(table, BG), { regular, elite: 0 });

m.on(setup, 'BG-1', ({ table }) => {
  if (!isAdvanced(table)) for (const group of fromReserves(table, 1)) relocate(table, group, POLAR_SINK);
});

function destinations(reader: TableView, shippedTo: LocationId): LocationId[] {
  const territory = territoryOf(shippedTo);
  const mayAccompany =
    isAdvanced(reader.table) && !occupies(reader.table, BG, territory) && !allyIsInTheWay(reader, BG, territory);
  return distinct(mayAccompany ? [POLAR_SINK, shippedTo] : [POLAR_SINK]).filter(
    (to) => !destinationRefusal(reader, null, { seat: BG, to, route: 'advisor' }),
  );
}

const mostSent = (reader: TableView, to: LocationId): number =>
  Math.min(countForces(reservesOf(reader.table, BG)), to === POLAR_SINK ? advisorsToPolarSink(reader, 1, null) : 1);

const accompany = m.decision('accompany', shape({ location: locationId }), {
  title: (_, { location }) => `Send a spiritual advisor with the shipment to ${locationName(location)}?`,
  who: (game, { location }) =>
    canUse(game, 'spiritual-advisor') && destinations(game, location).some((to) => mostSent(game, to) > 0) ? BG : null,
  pass: 'Send nobody',
});

m.action(accompany, 'send-advisor', 'Send an advisor')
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

m.on(arrived, 'BG-6', (game, { seat, to, offPlanet }) => {
  if (offPlanet && seat !== BG && locationInfo(to).onArrakis) game.next(accompany({ location: to }));
});
