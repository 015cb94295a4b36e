/** How the Fremen start, revive, arrive and move (FRE-1 to FRE-5, FRE-14). */
import { setup } from '../../core/hooks/turn.js';
import { ownSpeed } from '../../core/movement/move.js';
import { cancellable } from '../../core/powers.js';
import { annexesOf } from '../../core/presence.js';
import { forceLimit, freeRate, freeRevivalsLeft, revivalTurnStart } from '../../core/economy/revival.js';
import { FROM_RESERVES, mayPayToShip, shipmentRoutes, type ShipmentRoute } from '../../core/movement/shipment.js';
import { locationsOf, MOBILE_STRONGHOLD, territoryOf } from '../../data/board.js';
import type { FactionId } from '../../data/factions.js';
import { withFaction } from '../../data/modules.js';
import { factionName, listOf, locationName } from '../../data/names.js';
import { eliteCount } from '../../data/worlds.js';
import { defineModule, totalOf, type Allocation, type Buckets } from '../../kernel/index.js';
import { noArgs, oneSeat } from '../../state/atoms.js';
import { pickTokens, relocate, reservesOf, tokenCount } from '../../state/forces.js';
import { allyOf, isAdvanced, isSeated, statusOf } from '../../state/table.js';

const m = defineModule('fremen', withFaction('fremen'));
export { m as desert };

const STARTING_FORCES = 10;
const STARTING_LOCATIONS = ['sietch-tabr', 'false-wall-south', 'false-wall-west'].flatMap(locationsOf);
const spread = (min: number, max: number): Buckets => ({
  buckets: STARTING_LOCATIONS.map((key) => ({ key, max })),
  min,
  max,
});

const start = m.decision('start', noArgs, { title: 'Place your 10 starting forces', who: () => 'fremen' });

const placed = m.event<{ forces: Allocation }>(
  'fremen-placed',
  'FRE-1',
  ({ forces }) =>
    `Fremen started with ${listOf(Object.entries(forces).map(([location, count]) => `${count} in ${locationName(location)}`))}.`,
);

m.action(start, 'place-forces', 'Place')
  .allocation('elite', {
    of: 'location',
    label: 'Fedaykin',
    when: ({ table }) => eliteCount(table.config, 'fremen') > 0,
    default: () => ({}),
    over: ({ table }) => spread(0, eliteCount(table.config, 'fremen')),
  })
  .allocation('regular', {
    of: 'location',
    label: 'Forces',
    over: (_, { elite }) => spread(STARTING_FORCES - totalOf(elite), STARTING_FORCES - totalOf(elite)),
  })
  .does((game, seat, { elite, regular }) => {
    const forces: Allocation = {};
    for (const location of STARTING_LOCATIONS) {
      const wanted = { regular: regular[location] ?? 0, elite: elite[location] ?? 0 };
      for (const group of pickTokens(reservesOf(game.table, seat), wanted)) relocate(game.table, group, location);
      if (tokenCount(wanted) > 0) forces[location] = tokenCount(wanted);
    }
    placed(game, { forces });
  });

m.on(setup, 'FRE-1', (game) => game.next(start({})));

m.adjust(forceLimit, 'FRE-2', (limit, reader, seat) => {
  if (seat !== 'fremen' || isSeated(reader.table, 'tleilaxu')) return limit;
  return Math.min(limit, statusOf(reader.table, seat).revived.forces + freeRevivalsLeft(reader, seat));
});

/** Within two territories of the Great Flat. */
const HOME_DESERT = [
  'the-great-flat',
  'funeral-plain',
  'plastic-basin',
  'the-greater-flat',
  'wind-pass',
  'bight-of-the-cliff',
  'broken-land',
  'cielago-west',
  'false-wall-west',
  'habbanya-erg',
  'hagga-basin',
  'polar-sink',
  'rock-outcroppings',
  'sietch-tabr',
  'tsimpo',
  'wind-pass-north',
].flatMap(locationsOf);

const FROM_THE_DESERT: ShipmentRoute = {
  id: 'desert',
  rule: 'FRE-3',
  forces: FROM_RESERVES.forces,
  // DISC-15: a site in Plastic Basin is within range too.
  destinations: ({ table }) => [
    ...HOME_DESERT,
    ...annexesOf(table).filter(
      (site) => site !== MOBILE_STRONGHOLD && territoryOf(table.annexes[site] ?? site) === 'plastic-basin',
    ),
  ],
  offPlanet: false,
  free: true,
};
const EVEN_IN_STORM: ShipmentRoute = { ...FROM_THE_DESERT, stormPower: 'storm-arrival' };

m.adjust(shipmentRoutes, 'FRE-3', (routes, { table, seat }) =>
  seat === 'fremen' ? [isAdvanced(table) ? EVEN_IN_STORM : FROM_THE_DESERT] : routes,
);

m.adjust(mayPayToShip, 'FRE-3', (may, _, seat) => may && seat !== 'fremen');

const SPEED = { range: 2, power: 'desert-speed' } as const;
m.adjust(ownSpeed, 'FRE-5', (speed, _, { seat }) => (seat === 'fremen' ? SPEED : speed));

const granted = m.lasting('free-revivals-granted');
const grantMade = m.event<{ seat: FactionId }>(
  'free-revivals-granted',
  'FRE-14',
  ({ seat }) => `Fremen granted ${factionName(seat)} three free revivals.`,
);

const makeGrant = m.step('grant', oneSeat, (game, { seat }) => {
  granted.begin(game, 'turn', seat);
  grantMade(game, { seat });
});

const grant = m.decision('grant-revivals', oneSeat, {
  title: (_, { seat }) => `Grant ${factionName(seat)} three free revivals?`,
  who: () => 'fremen',
  pass: 'Do not grant them',
});

m.action(grant, 'grant-revivals', 'Grant them').does((game, _seat, _fields, ally) => {
  game.next(cancellable({ power: 'free-revival-grant', proceed: [makeGrant(ally)] }));
});

m.on(revivalTurnStart, 'FRE-14', (game, { seat }) => {
  if (allyOf(game.table, 'fremen') === seat && tokenCount(statusOf(game.table, seat).tanks) > 0)
    game.next(grant({ seat }));
});

m.adjust(freeRate, 'FRE-14', (rate, reader, seat) => (granted.holds(reader, seat) ? 3 : rate));
