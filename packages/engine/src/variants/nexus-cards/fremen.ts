/** NEXUS-28 to NEXUS-32. */
import {
  arrive,
  blowOf,
  boardLocations,
  bucketsOf,
  distinct,
  forcesIn,
  forcesOnArrakis,
  freeRate,
  groupsOf,
  hasForcesIn,
  isStormbound,
  landingRefusal,
  must,
  noArgs,
  reservesOf,
  revivalDecision,
  safeFromWorms,
  SAND_TERRITORIES,
  statusOf,
  territoryOf,
  wormAppeared,
  wormRide,
  wormRidesBarred,
  type ForceGroup,
  type Play,
  type TableView,
  type TerritoryId,
} from '../../authoring.js';
import { NexusPlay } from './nexus-play.js';

const GREAT_MAKER = 'great-maker';

const riders = (reader: TableView): ForceGroup[] =>
  forcesOnArrakis(reader.table, 'fremen').filter(
    ({ location }) => !isStormbound(reader, location, { act: 'ride', seat: 'fremen' }),
  );
const ridersFrom = (reader: TableView, territory: TerritoryId): ForceGroup[] =>
  riders(reader).filter(({ location }) => territoryOf(location) === territory);

const stopsRides = new NexusPlay('fremen', 'betrayal', {
  name: 'stop-worm-rides',
  rule: 'NEXUS-28',
  effect: 'stop the Fremen riding worms this turn',
});
const ridesStopped = stopsRides.lasting('worm-rides-stopped');

function givesRide(game: Play, args: { worm: number }): boolean {
  const { table } = game;
  const worm = blowOf(table).worms[args.worm];
  if (worm?.card === GREAT_MAKER) return reservesOf(table, 'fremen').length > 0;
  return worm?.ride === true && ridersFrom(game, worm.territory).length > 0;
}

stopsRides.at(wormRide, givesRide).does((game, seat) => {
  stopsRides.spend(game, seat);
  ridesStopped.begin(game, 'turn');
});
stopsRides.adjust(wormRidesBarred, 'NEXUS-28', (barred, reader) => barred || ridesStopped.holds(reader));

const stopsSpeed = new NexusPlay('fremen', 'betrayal', {
  name: 'stop-desert-speed',
  rule: 'NEXUS-29',
  effect: 'stop the Fremen moving two territories this turn',
}).stops('desert-speed', 'turn');

const cunning = new NexusPlay('fremen', 'cunning', {
  name: 'distant-worm',
  rule: 'NEXUS-30',
  effect: 'ride this worm from another territory',
});
/** The value is the worm's index in the present blow. */
const distantWorm = cunning.lasting('distant-worm');

cunning
  .at(
    wormAppeared,
    ({ table }, { territory }) =>
      forcesIn(table, territory).length === 0 && blowOf(table).worms.at(-1)?.card !== GREAT_MAKER,
  )
  .does((game, seat) => {
    const { worms } = blowOf(game.table);
    cunning.spend(game, seat);
    distantWorm.begin(game, 'phase', seat, worms.length - 1);
    // This ride takes the place of the worm's ordinary one.
    must(worms.at(-1), 'a worm').ride = false;
  });

function sandWithRiders(reader: TableView): TerritoryId[] {
  const territories = distinct(riders(reader).map(({ location }) => territoryOf(location)));
  return territories.filter((territory) => SAND_TERRITORIES.includes(territory));
}

const ride = cunning.decision('ride', noArgs, {
  title: 'Ride the worm from one sand territory?',
  who: (game) => (sandWithRiders(game).length > 0 ? 'fremen' : null),
  pass: 'Stay',
});

cunning
  .action(ride, 'ride', 'Ride the worm')
  .one('from', { of: 'territory', options: sandWithRiders })
  .one('to', {
    of: 'location',
    options: ({ table }) => boardLocations(table),
    refuse: (view, { to }) => landingRefusal(view, view.seat, to, 'ride'),
  })
  .allocation('forces', {
    of: 'forces',
    over: (view, { from, to }) => ({
      buckets: bucketsOf(ridersFrom(view, from).filter(({ location }) => location !== to)),
      min: 1,
    }),
  })
  .does((game, seat, { to, forces }) =>
    game.next(arrive({ seat, forces: groupsOf(seat, forces), to, how: 'ride', rule: 'NEXUS-30' })),
  );

cunning.on(wormRide, 'NEXUS-30', (game, { worm }) => {
  if (!distantWorm.holds(game, 'fremen', worm)) return;
  distantWorm.end(game);
  game.next(ride({}));
});

const survives = new NexusPlay('fremen', 'secret-ally', {
  name: 'survive-worms',
  rule: 'NEXUS-31',
  effect: 'survive the worms of this phase',
});
const safe = survives.lasting('survives-worms');

survives
  .at(wormAppeared, (_, { devours }) => devours)
  .when(({ table, seat }) => hasForcesIn(table, seat, must(blowOf(table).worms.at(-1), 'a worm').territory))
  .does((game, seat) => {
    survives.spend(game, seat);
    safe.begin(game, 'phase', seat);
  });
survives.adjust(safeFromWorms, 'NEXUS-31', (isSafe, reader, seat) => isSafe || safe.holds(reader, seat));

const FREE_RATE = 3;

const revives = new NexusPlay('fremen', 'secret-ally', {
  name: 'free-revivals',
  rule: 'NEXUS-32',
  effect: `have ${FREE_RATE} free revivals this turn`,
});
const rateRaised = revives.lasting('nexus-free-revivals');

revives
  .answering(revivalDecision)
  .repeatable()
  .when(({ table, seat }) => {
    const { forces, leaders } = statusOf(table, seat).revived;
    return forces + leaders === 0;
  })
  .does((game, seat) => {
    revives.spend(game, seat);
    rateRaised.begin(game, 'turn', seat);
  });
revives.adjust(freeRate, 'NEXUS-32', (rate, reader, seat) => (rateRaised.holds(reader, seat) ? FREE_RATE : rate));

export const fremenCard = [stopsRides, stopsSpeed, cunning, survives, revives];
