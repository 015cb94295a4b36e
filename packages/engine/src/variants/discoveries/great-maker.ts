/** DISC-6 to DISC-9. */
import {
  allOf,
  arrive,
  beforeNexus,
  blowOf,
  boardLocations,
  bucketsOf,
  defineModule,
  factionName,
  groupsOf,
  inStormOrder,
  landingRefusal,
  noArgs,
  oneSeat,
  reservesOf,
  withFaction,
  wormCausesNexus,
  wormRide,
  wormRidesBarred,
  type FactionId,
} from '../../authoring.js';
import { withDiscoveries } from './discoveries.js';

export const greatMaker = defineModule('great-maker', withDiscoveries);

const CARD = 'great-maker';

greatMaker.adjust(wormCausesNexus, 'DISC-7', (causes, _, card) => causes && card !== CARD);

const inFavour = greatMaker.lasting('voted-for-nexus');
const voted = greatMaker.event<{ seat: FactionId; yes: boolean }>(
  'nexus-vote',
  'DISC-7',
  ({ seat, yes }) => `${factionName(seat)} voted ${yes ? 'for' : 'against'} a Nexus.`,
);

const vote = greatMaker.decision('vote', oneSeat, {
  title: 'The Great Maker has come. Hold a Nexus?',
  who: (_, { seat }) => seat,
});

greatMaker.action(vote, 'vote-yes', 'Vote yes').does((game, seat) => {
  inFavour.begin(game, 'phase', seat);
  voted(game, { seat, yes: true });
});
greatMaker.action(vote, 'pass', 'Vote no').does((game, seat) => voted(game, { seat, yes: false }));

const countVotes = greatMaker.step('count-votes', noArgs, (game) => {
  blowOf(game.table).nexus = 2 * inFavour.values(game).length > game.table.order.length;
  inFavour.end(game);
});

greatMaker.on(beforeNexus, 'DISC-7', (game) => {
  const { nexus, worms } = blowOf(game.table);
  if (!nexus && worms.some(({ card }) => card === CARD))
    game.next(
      inStormOrder(game, 'vote', (seat) => vote({ seat })),
      countVotes({}),
    );
});

export const greatMakerRide = defineModule('great-maker-ride', allOf(withDiscoveries, withFaction('fremen')));

const ride = greatMakerRide.decision('ride', noArgs, {
  title: 'Ride the Great Maker with forces from your reserves?',
  who: (game) => (reservesOf(game.table, 'fremen').length > 0 && !wormRidesBarred(game, false, null) ? 'fremen' : null),
  pass: 'Stay',
});

greatMakerRide
  .action(ride, 'ride', 'Ride the Great Maker')
  .one('to', {
    of: 'location',
    options: ({ table }) => boardLocations(table),
    refuse: (view, { to }) => landingRefusal(view, view.seat, to, 'ride'),
  })
  .allocation('forces', {
    of: 'forces',
    over: ({ table, seat }) => ({ buckets: bucketsOf(reservesOf(table, seat)), min: 1 }),
  })
  .does((game, seat, { to, forces }) =>
    game.next(arrive({ seat, forces: groupsOf(seat, forces), to, how: 'ride', rule: 'DISC-8' })),
  );

greatMakerRide.on(wormRide, 'DISC-8', (game, { worm }) => {
  if (blowOf(game.table).worms[worm]?.card === CARD) game.next(ride({}));
});
