/** ECAZ-47: Ecaz and its ally collect from a pile once, and split what they take. */
import {
  allyOf,
  beforePile,
  capacityAt,
  count,
  defineModule,
  factionName,
  locationId,
  locationName,
  pileShares,
  shape,
  sideOf,
  spiceAt,
  spiceToSplit,
  sum,
  withFaction,
  type FactionId,
  type LocationId,
  type Share,
  type TableView,
} from '../../authoring.js';
import { isOfPair } from './occupy.js';

export const spiceSplit = defineModule('spice-split', withFaction('ecaz'));

/** Ecaz's share of the pile being collected, if its ally has accepted one. */
const agreedShare = spiceSplit.lasting('agreed-share');

function sharesPile(reader: TableView, location: LocationId): boolean {
  const pair = sideOf(reader.table, 'ecaz');
  return pair.length === 2 && pair.every((seat) => capacityAt(reader, seat, location) > 0);
}

/** COLLECT-4, with the pair's whole take at the earlier one's place and nothing at the later one's. */
function takings(reader: TableView, location: LocationId): Share[] {
  const { table } = reader;
  const earlier = table.order.find((seat) => isOfPair(table, seat));
  let left = spiceAt(table, location);
  return table.order.map((seat) => {
    const collectors = seat === earlier ? sideOf(table, seat) : isOfPair(table, seat) ? [] : [seat];
    const amount = Math.min(
      left,
      sum(collectors, (each) => capacityAt(reader, each, location)),
    );
    left -= amount;
    return { seat, amount };
  });
}

/** What there is to split between the two. */
function sharedSpice(reader: TableView, location: LocationId): number {
  if (!sharesPile(reader, location)) return 0;
  const taken = sum(takings(reader, location), ({ seat, amount }) => (isOfPair(reader.table, seat) ? amount : 0));
  return spiceToSplit(reader, taken, location);
}

const propose = spiceSplit.decision('propose', shape({ location: locationId }), {
  title: (view, { location }) => `Split the ${sharedSpice(view, location)} spice from ${locationName(location)}`,
  who: (game, { location }) => (sharedSpice(game, location) > 0 ? 'ecaz' : null),
});

const answer = spiceSplit.decision('answer', shape({ location: locationId, share: count }), {
  title: (view, { location, share }) =>
    `Ecaz would take ${share} of the ${sharedSpice(view, location)} spice from ${locationName(location)}. Accept?`,
  who: ({ table }) => allyOf(table, 'ecaz'),
});

const proposed = spiceSplit.event<{ location: LocationId; share: number; total: number }>(
  'split-proposed',
  'ECAZ-47',
  ({ location, share, total }) =>
    `Ecaz proposed to take ${share} of the ${total} spice that it and its ally collect in ${locationName(location)}.`,
);
const answered = spiceSplit.event<{ seat: FactionId; accepted: boolean }>(
  'split-answered',
  'ECAZ-47',
  ({ seat, accepted }) => `${factionName(seat)} ${accepted ? 'accepted the split' : 'refused, so each takes half'}.`,
);

spiceSplit
  .action(propose, 'propose-split', 'Propose')
  .number('share', {
    label: 'Spice for Ecaz',
    range: (view, _, { location }) => ({ min: 0, max: sharedSpice(view, location) }),
  })
  .does((game, _seat, { share }, { location }) => {
    proposed(game, { location, share, total: sharedSpice(game, location) });
    game.next(answer({ location, share }));
  });

spiceSplit.action(answer, 'accept-split', 'Accept').does((game, seat, _, { share }) => {
  agreedShare.begin(game, 'phase', null, share);
  answered(game, { seat, accepted: true });
});
spiceSplit
  .action(answer, 'pass', 'Refuse, and take half')
  .does((game, seat) => answered(game, { seat, accepted: false }));

spiceSplit.on(beforePile, 'ECAZ-47', (game, { location }) => {
  agreedShare.end(game);
  if (sharesPile(game, location)) game.next(propose({ location }));
});

spiceSplit.adjust(pileShares, 'ECAZ-47', (shares, reader, location) => {
  if (!sharesPile(reader, location)) return shares;
  const total = sharedSpice(reader, location);
  const own = Math.min(total, Number(agreedShare.values(reader)[0] ?? Math.floor(total / 2)));
  return takings(reader, location).map((share) =>
    isOfPair(reader.table, share.seat) ? { ...share, amount: share.seat === 'ecaz' ? own : total - own } : share,
  );
});
