/** How the Fremen start, revive, arrive and move (FRE-1 to FRE-5, FRE-14). */
import {
  allyOf,
  annexesOf,
  cancellable,
  defineModule,
  eliteCount,
  factionName,
  forceLimit,
  freeRate,
  freeRevivalsLeft,
  FROM_RESERVES,
  isAdvanced,
  isSeated,
  listOf,
  locationName,
  locationsOf,
  mayPayToShip,
  MOBILE_STRONGHOLD,
  noArgs,
  oneSeat,
  ownSpeed,
  pickTokens,
  relocate,
  reservesOf,
  revivalTurnStart,
  setup,
  shipmentRoutes,
  statusOf,
  territoryOf,
  tokenCount,
  totalOf,
  withFaction,
  type Allocation,
  type Buckets,
  type FactionId,
  type ShipmentRoute,
} from '../../authoring.js';

export const fremen = defineModule('fremen', withFaction('fremen'));

const STARTING_FORCES = 10;
const STARTING_LOCATIONS = ['sietch-tabr', 'false-wall-south', 'false-wall-west'].flatMap(locationsOf);
const spread = (min: number, max: number): Buckets => ({
  buckets: STARTING_LOCATIONS.map((key) => ({ key, max })),
  min,
  max,
});

const start = fremen.decision('start', noArgs, { title: 'Place your 10 starting forces', who: () => 'fremen' });

const placed = fremen.event<{ forces: Allocation }>(
  'fremen-placed',
  'FRE-1',
  ({ forces }) =>
    `Fremen started with ${listOf(Object.entries(forces).map(([location, count]) => `${count} in ${locationName(location)}`))}.`,
);

fremen
  .action(start, 'place-forces', 'Place')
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

fremen.on(setup, 'FRE-1', (game) => game.next(start({})));

fremen.adjust(forceLimit, 'FRE-2', (limit, reader, seat) => {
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

fremen.adjust(shipmentRoutes, 'FRE-3', (routes, { table, seat }) =>
  seat === 'fremen' ? [isAdvanced(table) ? EVEN_IN_STORM : FROM_THE_DESERT] : routes,
);

fremen.adjust(mayPayToShip, 'FRE-3', (may, _, seat) => may && seat !== 'fremen');

const SPEED = { range: 2, power: 'desert-speed' } as const;
fremen.adjust(ownSpeed, 'FRE-5', (speed, _, { seat }) => (seat === 'fremen' ? SPEED : speed));

const granted = fremen.lasting('free-revivals-granted');
const grantMade = fremen.event<{ seat: FactionId }>(
  'free-revivals-granted',
  'FRE-14',
  ({ seat }) => `Fremen granted ${factionName(seat)} three free revivals.`,
);

const makeGrant = fremen.step('grant', oneSeat, (game, { seat }) => {
  granted.begin(game, 'turn', seat);
  grantMade(game, { seat });
});

const grant = fremen.decision('grant-revivals', oneSeat, {
  title: (_, { seat }) => `Grant ${factionName(seat)} three free revivals?`,
  who: () => 'fremen',
  pass: 'Do not grant them',
});

fremen.action(grant, 'grant-revivals', 'Grant them').does((game, _seat, _fields, ally) => {
  game.next(cancellable({ power: 'free-revival-grant', proceed: [makeGrant(ally)] }));
});

fremen.on(revivalTurnStart, 'FRE-14', (game, { seat }) => {
  if (allyOf(game.table, 'fremen') === seat && tokenCount(statusOf(game.table, seat).tanks) > 0)
    game.next(grant({ seat }));
});

fremen.adjust(freeRate, 'FRE-14', (rate, reader, seat) => (granted.holds(reader, seat) ? 3 : rate));
