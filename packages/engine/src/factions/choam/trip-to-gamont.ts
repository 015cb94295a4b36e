/** CHOAM-33 and CHOAM-34. */
import {
  bucketKey,
  countAt,
  defineModule,
  exposeNoField,
  factionName,
  forceGroup,
  forcesIn,
  forcesOnArrakis,
  groupsOf,
  inStorm,
  its,
  locationName,
  mentatPowers,
  openWindow,
  othersOf,
  returnToReserves,
  settle,
  shape,
  territoryOf,
  withFaction,
  type ActionBuilder,
  type CardId,
  type FactionId,
  type ForceGroup,
  type Table,
} from '../../authoring.js';
import { chance, declareEffect, effectAction } from './choam-effects.js';

export const tripToGamont = defineModule('trip-to-gamont', withFaction('choam'));

const sentHome = tripToGamont.event<{ seat: FactionId; location: string }>(
  'force-sent-home',
  'CHOAM-33',
  ({ seat, location }) =>
    `A force of ${factionName(seat)} went from ${locationName(location)} to ${its(seat)} reserves.`,
);

const sendHome = tripToGamont.step('send-home', shape({ force: forceGroup }), (game, { force }) => {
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

const offerTrip = chance(tripToGamont, 'trip', () => "Send one of another faction's forces to its reserves?");

addTrip(effectAction(tripToGamont, offerTrip, 'trip-to-gamont'));
addTrip(effectAction(tripToGamont, openWindow, 'trip-to-gamont').when((_, { moment }) => moment === 'victory'));

tripToGamont.on(mentatPowers, 'CHOAM-33', (game, { seat }) => {
  if (seat === 'choam') game.next(offerTrip({}));
});
