/** The five sites (DISC-14 to DISC-26). As annexes they already have their place in routes, shipping and the storm. */
import {
  allyRefusal,
  arrive,
  battleOf,
  beforeLosses,
  bucketsOf,
  capacityAt,
  defineModule,
  distanceIsSet,
  factionName,
  groupsOf,
  income,
  isSeated,
  KARAMAS,
  loserLostForces,
  losingSide,
  movableForces,
  must,
  noArgs,
  occupancyRefusal,
  occupies,
  oneSeat,
  pilesCollected,
  pileShares,
  playsAsKarama,
  playsAsTruthtrance,
  presence,
  seated,
  shape,
  sideOf,
  spiceCollected,
  spiceToSplit,
  stormDistanceFound,
  sum,
  territoryId,
  territoryName,
  territoryOf,
  tokenCount,
  turnStart,
  winningSide,
  type FactionId,
  type ForceGroup,
  type LocationId,
  type Table,
  type TableView,
  type TerritoryId,
} from '../../authoring.js';
import { settleDialed, undialedOf } from '../../mechanisms/undialed.js';
import { discoveryRevealed, isSite, withDiscoveries } from './discoveries.js';

export const sites = defineModule('sites', withDiscoveries);

/** DISC-20, in storm order. */
const occupantsOf = (table: Table, site: TerritoryId): FactionId[] =>
  site in table.annexes ? table.order.filter((seat) => occupies(table, seat, site)) : [];

/** Sites revealed this turn, in order. */
const newSites = sites.lasting('new-site');

sites.on(discoveryRevealed, 'DISC-14', (game, { token, location }) => {
  if (!isSite(token)) return;
  game.table.annexes[token] = location;
  newSites.begin(game, 'game', null, token);
});

function inHost(reader: TableView, seat: FactionId, site: TerritoryId): ForceGroup[] {
  const host = territoryOf(must(reader.table.annexes[site], 'a revealed site'));
  return movableForces(reader, presence(reader.table, host, seat), { seat, extras: {} });
}

const enter = sites.decision('enter', shape({ seat: seated, site: territoryId }), {
  title: (_, { site }) => `Move forces into ${territoryName(site)}, free?`,
  who: (game, { seat, site }) =>
    inHost(game, seat, site).length > 0 && !occupancyRefusal(game, seat, site) && !allyRefusal(game, seat, site)
      ? seat
      : null,
  pass: 'Stay outside',
});

sites
  .action(enter, 'enter-site', 'Move in')
  .allocation('forces', {
    of: 'forces',
    over: (view, _, { site }) => ({ buckets: bucketsOf(inHost(view, view.seat, site)), min: 1 }),
  })
  .does((game, seat, { forces }, { site }) =>
    game.next(arrive({ seat, forces: groupsOf(seat, forces), to: site, how: 'placement', rule: 'DISC-19' })),
  );

sites.on(turnStart, 'DISC-19', (game) => {
  for (const site of newSites.values(game))
    game.next(...game.table.order.map((seat) => enter({ seat, site: String(site) })));
  newSites.end(game);
});

/** The loser's undialed forces, counted before they go to the Tanks. */
const waterOwed = sites.lasting('jacurutu-spoils');

const countUndialed = sites.step('count-undialed', noArgs, (game) => {
  const loser = must(losingSide(game.table), 'a losing side');
  waterOwed.begin(
    game,
    'battle',
    null,
    sum(loser.members, (member) => tokenCount(undialedOf(game, loser, member))),
  );
});

sites.on(beforeLosses, 'DISC-22', (game) => {
  const loser = losingSide(game.table);
  if (loser && battleOf(game.table).territory === 'jacurutu-sietch')
    game.next(settleDialed({ seat: loser.lead }), countUndialed({}));
});

sites.on(loserLostForces, 'DISC-22', (game) => {
  const winner = winningSide(game.table);
  if (winner)
    income(
      game,
      winner.lead,
      sum(waterOwed.values(game), Number),
      'DISC-22',
      'for the undialed forces it killed in Jacurutu Sietch',
    );
});

sites.on(pilesCollected, 'DISC-23', (game) => {
  for (const seat of occupantsOf(game.table, 'cistern')) {
    income(game, seat, 2, 'DISC-23', 'from the Cistern');
    spiceCollected(game, { seat, amount: 2, from: null });
  }
});

const steer = sites.decision('steer-storm', oneSeat, {
  title: ({ table }) => `The storm is to move ${table.stormDistance}. Change that by 1 from the Testing Station?`,
  who: (game, { seat }) => (distanceIsSet.holds(game) ? null : seat),
  pass: 'Leave it',
});

const steered = sites.event<{ seat: FactionId; distance: number }>(
  'storm-steered',
  'DISC-24',
  ({ seat, distance }) => `${factionName(seat)} changed the storm's move to ${distance}.`,
);

sites
  .action(steer, 'steer-storm', 'Change it')
  .one('change', { of: 'word', options: ({ table }) => (table.stormDistance === 0 ? [1] : [-1, 1]) })
  .does((game, seat, { change }) => {
    const distance = must(game.table.stormDistance, "the storm's distance") + change;
    game.table.stormDistance = distance;
    distanceIsSet.begin(game, 'phase');
    steered(game, { seat, distance });
  });

sites.on(stormDistanceFound, 'DISC-24', (game) =>
  game.next(...occupantsOf(game.table, 'ecological-testing-station').map((seat) => steer({ seat }))),
);

const isInShrine = ({ table }: TableView, seat: FactionId): boolean =>
  'shrine' in table.annexes && occupies(table, seat, 'shrine');

sites.adjust(playsAsKarama, 'DISC-25', (cards, reader, seat) =>
  isInShrine(reader, seat) ? [...cards, 'truthtrance'] : cards,
);

sites.adjust(playsAsTruthtrance, 'DISC-25', (cards, reader, seat) =>
  isInShrine(reader, seat) ? [...cards, ...KARAMAS] : cards,
);

const tollKeeper = ({ table }: TableView): FactionId | undefined => occupantsOf(table, 'orgiz-processing-station')[0];

/** Ecaz and its ally, if they take this pile together. */
function pairAt(reader: TableView, location: LocationId): FactionId[] {
  const pair = isSeated(reader.table, 'ecaz') ? sideOf(reader.table, 'ecaz') : [];
  return pair.length === 2 && pair.every((seat) => capacityAt(reader, seat, location) > 0) ? pair : [];
}

sites.adjust(spiceToSplit, 'DISC-26', (amount, reader, location) => {
  const keeper = tollKeeper(reader);
  return keeper && !pairAt(reader, location).includes(keeper) ? Math.max(0, amount - 1) : amount;
});

sites.adjust(pileShares, 'DISC-26', (shares, reader, location) => {
  const keeper = tollKeeper(reader);
  if (!keeper) return shares;
  const pair = pairAt(reader, location);
  // The pair's toll came off before their split, so it still lies in the pile.
  const pairPaid =
    pair.length > 0 &&
    !pair.includes(keeper) &&
    sum(shares, ({ amount }) => amount) < (reader.table.spice[location] ?? 0);
  const payer = pairPaid
    ? undefined
    : shares.find(({ seat, amount }) => seat !== keeper && !pair.includes(seat) && amount > 0);
  if (!payer && !pairPaid) return shares;
  return shares.map(({ seat, amount }) => ({
    seat,
    amount: amount + Number(seat === keeper) - Number(seat === payer?.seat),
  }));
});
