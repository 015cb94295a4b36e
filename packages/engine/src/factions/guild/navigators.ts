/** The Advanced powers: acting out of order (GUILD-12) and stopping a shipment (GUILD-14, GUILD-15). */
import { z } from 'zod';
import {
  addToHand,
  asSpecialKarama,
  beforeGo,
  cancellable,
  canUse,
  cardReceived,
  current,
  defineModule,
  factionName,
  forcesPhrase,
  hasRoom,
  locationName,
  noArgs,
  placeIsFixed,
  playSpecialKarama,
  removeOne,
  shape,
  shipmentDeclared,
  waitingIn,
  withAdvanced,
  type FactionId,
  type Play,
  type TableView,
} from '../../authoring.js';

export const navigators = defineModule('navigators', withAdvanced('guild'));

/** RCARD-11: the Guild cannot change places with a faction whose own place is fixed. */
function mayChoose(reader: TableView): boolean {
  const waiting = waitingIn(reader.table, 'shipment');
  const next = waiting.find((seat) => seat !== 'guild');
  if (!next || !waiting.includes('guild') || !canUse(reader, 'out-of-order')) return false;
  return ![next, 'guild' as const].some((seat) => placeIsFixed(reader, false, { round: 'shipment', seat }));
}

/** Once the power has been used unopposed, it cannot be cancelled later in the turn (GUILD-16). */
const unopposed = navigators.lasting('guild-order-unopposed');

const reordered = navigators.event<{ now: boolean }>('guild-reordered', 'GUILD-12', ({ now }) =>
  now ? 'Guild took its shipment turn out of order.' : 'Guild waited to take its shipment turn later.',
);

const changePlace = navigators.step('change-place', shape({ now: z.boolean() }), (game, { now }) => {
  const waiting = waitingIn(game.table, 'shipment');
  if (!unopposed.holds(game)) unopposed.begin(game, 'phase');
  removeOne(waiting, 'guild');
  waiting.splice(now ? 0 : 1, 0, 'guild');
  reordered(game, { now });
});

function choose(game: Play, now: boolean): void {
  const isNext = waitingIn(game.table, 'shipment')[0] === 'guild';
  if (now === isNext) return;
  const change = changePlace({ now });
  game.next(
    unopposed.holds(game)
      ? change
      : cancellable({
          power: 'out-of-order',
          detail: now ? 'to go now' : 'to go later',
          lasts: 'turn',
          proceed: [change],
        }),
  );
}

const when = navigators.decision('when', noArgs, {
  title: 'Take your shipment turn now?',
  who: (game) => (mayChoose(game) ? 'guild' : null),
});

navigators.action(when, 'go-now', 'Go now').does((game) => choose(game, true));
navigators.action(when, 'pass', 'Wait').does((game) => choose(game, false));

navigators.on(beforeGo, 'GUILD-12', (game, { round }) => {
  if (round === 'shipment') game.next(when({}));
});

const stopped = navigators.event<{ seat: FactionId }>(
  'shipment-stopped',
  'GUILD-14',
  ({ seat }) => `Guild stopped the shipment of ${factionName(seat)}.`,
);

function returnKarama(game: Play, shipper: FactionId): void {
  const { table, hidden } = game;
  const turn = table.shipmentTurn;
  if (turn?.seat !== shipper || turn.stage !== 'shipment' || !turn.karama) return;
  const { seat, card } = turn.karama;
  turn.karama = null;
  if (!hasRoom(game, seat) || !removeOne(hidden.discard, card)) return;
  removeOne(table.discarded, card);
  addToHand(game.state, seat, card, 'all');
  cardReceived(game, { seat, card, rule: 'GUILD-15' });
}

const stopShipment = navigators.step('stop', noArgs, (game) => {
  const shipment = current(game.table, 'shipment');
  Object.assign(shipment, { stopped: true, afresh: false });
  stopped(game, { seat: shipment.seat });
  returnKarama(game, shipment.seat);
});

const intercept = navigators.decision('intercept', noArgs, {
  title: ({ table }) => {
    const { seat, forces, to } = current(table, 'shipment');
    return `Stop ${factionName(seat)} shipping${forces.length > 0 ? ` ${forcesPhrase(forces)}` : ''} to ${locationName(to)}?`;
  },
  who: () => 'guild',
  private: true,
  pass: 'Let it go',
});

asSpecialKarama('guild', navigators.action(intercept, 'stop-shipment', 'Play Karama to stop it')).does(
  (game, seat, { card }) => playSpecialKarama(game, seat, card, stopShipment({})),
);

navigators.on(shipmentDeclared, 'GUILD-14', (game) => {
  const { seat, offPlanet, marks } = current(game.table, 'shipment');
  if (offPlanet && seat !== 'guild' && game.table.phase === 'movement' && !marks.includes('unstoppable'))
    game.next(intercept({}));
});
