/** HOUSE-10. */
import {
  allOf,
  arrived,
  cancellable,
  current,
  defineModule,
  distinct,
  forcesPhrase,
  locationName,
  moveCertain,
  moveDeclared,
  needsStormRoute,
  stop,
  stormBlocks,
  tokensOf,
  withAdvanced,
  withGroups,
  withHouseRule,
  type LocationId,
  type Move,
  type Table,
  type TableView,
} from '../../authoring.js';
import { loseHalf } from '../../mechanisms/half-loss.js';

export const fremenCrossStorm = defineModule(
  'fremen-cross-storm',
  allOf(withHouseRule('fremen-cross-storm'), withAdvanced('fremen')),
);

const POWER = 'storm-arrival';

type Suspension = Table['suspended'][number];

/** A shipment into the storm is another use of the same power, so a Karama played on it leaves the move free (KARAMA-5). */
const isOfShipment = ({ power, until }: Suspension): boolean => power === POWER && until === 'shipment-turn';

fremenCrossStorm.adjust(stormBlocks, 'HOUSE-10', (blocks, { table }, doing) => {
  if (doing.act === 'ride') return blocks && doing.seat !== 'fremen';
  if (doing.act !== 'move' || doing.seat !== 'fremen') return blocks;
  return table.suspended.some((entry) => entry.power === POWER && !isOfShipment(entry));
});

/** The locations whose forces must brave the storm in this move. */
function bravingFrom(reader: TableView, move: Move): LocationId[] {
  if (move.seat !== 'fremen' || move.extras.leap) return [];
  const braving = withGroups(move).filter(([forces, group]) => needsStormRoute(reader, forces, group, move.to));
  return distinct(braving.map(([{ location }]) => location));
}

fremenCrossStorm.on(moveDeclared, 'HOUSE-10', (game) => {
  const { table } = game;
  const move = current(table, 'move');
  if (bravingFrom(game, move).length === 0) return;
  table.suspended = table.suspended.filter((entry) => !isOfShipment(entry));
  const detail = `${forcesPhrase(move.forces)} would brave it to reach ${locationName(move.to)}`;
  game.next(cancellable({ power: POWER, detail, lasts: 'move', otherwise: [stop({ kind: 'move' })] }));
});

/** By location. It is noted before they leave, since leaving a city can change their range. */
const braved = fremenCrossStorm.lasting('storm-braved');

fremenCrossStorm.listen(moveCertain, 'HOUSE-10', (game, move) => {
  for (const location of bravingFrom(game, move)) braved.begin(game, 'shipment-turn', null, location);
});

fremenCrossStorm.on(arrived, 'HOUSE-10', (game, { forces, to }) => {
  for (const origin of braved.values(game)) {
    const caught = tokensOf(forces.filter(({ location }) => location === origin));
    loseHalf(game, { location: to, caught, rule: 'HOUSE-10' });
  }
  braved.end(game);
});
