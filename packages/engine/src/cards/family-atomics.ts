/** CARD-13 to CARD-15. */
import {
  cardPlayed,
  defineModule,
  destroy,
  forcesIn,
  forcesOnArrakis,
  inStorm,
  leavesGameWhenPlayed,
  neighboursOf,
  noArgs,
  pieces,
  playCard,
  settle,
  stormDistanceFinal,
  takeFromHand,
  territoryOf,
  type FactionId,
  type LocationId,
  type Play,
  type Table,
} from '../authoring.js';

export const familyAtomics = defineModule('family-atomics');

const CARD = 'family-atomics';
const WALL = 'shield-wall';

/** The chain stays in the force's territory, and only its first and last locations may be in storm. */
function reachesWall(table: Table, start: LocationId): boolean {
  const chain = [start];
  for (const here of chain) {
    for (const next of neighboursOf(table, here)) {
      if (territoryOf(next) === WALL) return true;
      if (territoryOf(next) === territoryOf(start) && !inStorm(table, next) && !chain.includes(next)) chain.push(next);
    }
  }
  return false;
}

const window = familyAtomics.window('window', noArgs, {
  title: ({ table }) => `The storm will move ${table.stormDistance}. Play Family Atomics?`,
  afterAction: 'close',
});

const destroyed = familyAtomics.event<object>(
  'shield-wall-destroyed',
  'CARD-14',
  () => 'The Shield Wall is destroyed: Arrakeen, Carthag and the Imperial Basin lie open to the storm.',
);

function removeFromGame(game: Play, seat: FactionId): void {
  takeFromHand(game.state, seat, CARD, 'all');
  game.table.removedCards.push(CARD);
  cardPlayed(game, { seat, card: CARD, rule: 'CARD-13' });
}

familyAtomics
  .action(window, 'family-atomics', 'Play Family Atomics')
  .holding(CARD)
  .when(({ table, seat }) =>
    forcesOnArrakis(table, seat).some(({ kind, location }) => kind !== 'advisor' && reachesWall(table, location)),
  )
  .does((game, seat) => {
    const { table } = game;
    if (leavesGameWhenPlayed(game, true, CARD)) removeFromGame(game, seat);
    else playCard(game, seat, CARD, 'CARD-13');
    if (table.shieldWall) destroyed(game, {});
    table.shieldWall = false;
    destroy(game, forcesIn(table, WALL), 'other', 'CARD-14');
    game.next(settle({}));
  });

familyAtomics.on(stormDistanceFinal, 'CARD-13', (game) => game.next(window({})));

familyAtomics.contribute(pieces, ({ table }) =>
  table.shieldWall ? [] : [{ family: 'marker', id: 'shield-wall', territory: 'shield-wall' }],
);
