/** CHOAM-33 and CHOAM-34. */
import { bucketKey, groupsOf } from '../../core/force-fields.js';
import { mentatPowers, settle } from '../../core/hooks/turn.js';
import { exposeNoField } from '../../core/losses.js';
import { inStorm } from '../../core/presence.js';
import { openWindow } from '../../core/windows.js';
import { territoryOf } from '../../data/board.js';
import type { CardId } from '../../data/cards.js';
import type { FactionId } from '../../data/factions.js';
import { withFaction } from '../../data/modules.js';
import { factionName, locationName } from '../../data/names.js';
import { defineModule, type ActionBuilder } from '../../kernel/index.js';
import { forceGroup, shape, type ForceGroup } from '../../state/atoms.js';
import { countAt, forcesIn, forcesOnArrakis, returnToReserves } from '../../state/forces.js';
import { othersOf, type Table } from '../../state/table.js';
import { chance, declareEffect, effectAction } from './worthless-effects.js';

const m = defineModule('trip-to-gamont', withFaction('choam'));
export { m as tripToGamont };

const sentHome = m.event<{ seat: FactionId; location: string }>(
  'force-sent-home',
  'CHOAM-33',
  ({ seat, location }) => `A force of ${factionName(seat)} went from ${locationName(location)} to its reserves.`,
);

const sendHome = m.step('send-home', shape({ force: forceGroup }), (game, { force }) => {
  const { table } = game;
  const { faction, location, kind } = force;
  if (countAt(table, faction, location, kind) === 0) return;
  const [chosen] = exposeNoField(game, [force]);
  const [leaving] = chosen ? [chosen] : forcesIn(table, territoryOf(location), faction);
  if (leaving) {
    sentHome(game, { seat: faction, location: leaving.location });
    returnToReserves(table, { ...leaving, count: 1 });
  }
  game.next(settle({}));
});

const travellers = (table: Table, faction: FactionId): ForceGroup[] =>
  forcesOnArrakis(table, faction).filter(({ location }) => !inStorm(table, location));

function addTrip<Args>(action: ActionBuilder<Args, { card: CardId }>): void {
  action
    .one('faction', { of: 'faction', options: ({ table, seat }) => othersOf(table, seat) })
    .one('force', { of: 'forces', options: ({ table }, { faction }) => travellers(table, faction).map(bucketKey) })
    .does((game, _, { card, faction, force: key }) => {
      for (const force of groupsOf(faction, { [key]: 1 })) {
        declareEffect(
          game,
          'trip-to-gamont',
          card,
          ` for ${factionName(faction)} in ${locationName(force.location)}`,
          sendHome({ force }),
        );
      }
    });
}

const offerTrip = chance(m, 'trip', () => "Send one of another faction's forces to its reserves?");

addTrip(effectAction(m, offerTrip, 'trip-to-gamont'));
addTrip(effectAction(m, openWindow, 'trip-to-gamont').when((_, { moment }) => moment === 'victory'));

m.on(mentatPowers, 'CHOAM-33', (game, { seat }) => {
  if (seat === 'choam') game.next(offerTrip({}));
});
