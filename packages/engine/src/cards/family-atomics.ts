/** CARD-13 to CARD-15. */
import { cardPlayed } from '../core/cards.js';
import { stormDistanceFinal } from '../core/hooks/storm.js';
import { settle } from '../core/hooks/turn.js';
import { destroy } from '../core/losses.js';
import { inStorm } from '../core/presence.js';
import { neighboursOf } from '../core/movement/routes.js';
import { territoryOf, type LocationId } from '../data/board.js';
import { defineModule } from '../kernel/index.js';
import { noArgs } from '../state/atoms.js';
import { forcesIn, forcesOnArrakis } from '../state/forces.js';
import { takeFromHand } from '../state/hands.js';
import type { Table } from '../state/table.js';

const m = defineModule('family-atomics');
export { m as familyAtomics };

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

const window = m.window('window', noArgs, {
  title: ({ table }) => `The storm will move ${table.stormDistance}. Play Family Atomics?`,
  afterAction: 'close',
});

const destroyed = m.event<object>(
  'shield-wall-destroyed',
  'CARD-14',
  () => 'The Shield Wall is destroyed: Arrakeen, Carthag and the Imperial Basin lie open to the storm.',
);

m.action(window, 'family-atomics', 'Play Family Atomics')
  .holding('family-atomics')
  .when(({ table, seat }) =>
    forcesOnArrakis(table, seat).some(({ kind, location }) => kind !== 'advisor' && reachesWall(table, location)),
  )
  .does((game, seat) => {
    const { table } = game;
    takeFromHand(game.state, seat, 'family-atomics', 'all');
    table.removedCards.push('family-atomics');
    table.shieldWall = false;
    cardPlayed(game, { seat, card: 'family-atomics', rule: 'CARD-13' });
    destroyed(game, {});
    destroy(game, forcesIn(table, WALL), 'other', 'CARD-14');
    game.next(settle({}));
  });

m.on(stormDistanceFinal, 'CARD-13', (game) => game.next(window({})));
