/** DISC-6 to DISC-9. */
import { arrive } from '../../core/movement/arrival.js';
import { bucketsOf, groupsOf } from '../../core/force-fields.js';
import { beforeNexus, wormCausesNexus, wormRide, wormRidesBarred } from '../../core/hooks/storm.js';
import { boardLocations, landingRefusal } from '../../core/presence.js';
import { inStormOrder } from '../../core/rounds.js';
import { blowOf } from '../../core/worms.js';
import type { FactionId } from '../../data/factions.js';
import { allOf, withFaction } from '../../data/modules.js';
import { factionName } from '../../data/names.js';
import { defineModule } from '../../kernel/index.js';
import { noArgs, oneSeat } from '../../state/atoms.js';
import { reservesOf } from '../../state/forces.js';
import { withDiscoveries } from './tokens.js';

const m = defineModule('great-maker', withDiscoveries);
export { m as greatMaker };

const CARD = 'great-maker';

m.adjust(wormCausesNexus, 'DISC-7', (causes, _, card) => causes && card !== CARD);

const inFavour = m.lasting('voted-for-nexus');
const voted = m.event<{ seat: FactionId; yes: boolean }>(
  'nexus-vote',
  'DISC-7',
  ({ seat, yes }) => `${factionName(seat)} voted ${yes ? 'for' : 'against'} a Nexus.`,
);

const vote = m.decision('vote', oneSeat, {
  title: 'The Great Maker has come. Hold a Nexus?',
  who: (_, { seat }) => seat,
});

m.action(vote, 'vote-yes', 'Vote yes').does((game, seat) => {
  inFavour.begin(game, 'phase', seat);
  voted(game, { seat, yes: true });
});
m.action(vote, 'pass', 'Vote no').does((game, seat) => voted(game, { seat, yes: false }));

const countVotes = m.step('count-votes', noArgs, (game) => {
  blowOf(game.table).nexus = 2 * inFavour.values(game).length > game.table.order.length;
  inFavour.end(game);
});

m.on(beforeNexus, 'DISC-7', (game) => {
  const { nexus, worms } = blowOf(game.table);
  if (!nexus && worms.some(({ card }) => card === CARD))
    game.next(
      inStormOrder(game, 'vote', (seat) => vote({ seat })),
      countVotes({}),
    );
});

const riders = defineModule('great-maker-ride', allOf(withDiscoveries, withFaction('fremen')));
export { riders as greatMakerRide };

const ride = riders.decision('ride', noArgs, {
  title: 'Ride the Great Maker with forces from your reserves?',
  who: (game) => (reservesOf(game.table, 'fremen').length > 0 && !wormRidesBarred(game, false, null) ? 'fremen' : null),
  pass: 'Stay',
});

riders
  .action(ride, 'ride', 'Ride the Great Maker')
  .one('to', {
    of: 'location',
    options: ({ table }) => boardLocations(table),
    refuse: (view, { to }) => landingRefusal(view, view.seat, to),
  })
  .allocation('forces', {
    of: 'forces',
    over: ({ table, seat }) => ({ buckets: bucketsOf(reservesOf(table, seat)), min: 1 }),
  })
  .does((game, seat, { to, forces }) =>
    game.next(arrive({ seat, forces: groupsOf(seat, forces), to, how: 'ride', rule: 'DISC-8' })),
  );

riders.on(wormRide, 'DISC-8', (game, { worm }) => {
  if (blowOf(game.table).worms[worm]?.card === CARD) game.next(ride({}));
});
