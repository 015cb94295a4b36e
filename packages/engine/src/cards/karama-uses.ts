/** Karama's own actions (KARAMA-2 to KARAMA-5, KARAMA-14). Buying a card is part of the auction, in core/. */
import {
  buyShipment,
  current,
  defineModule,
  factionName,
  karamaWindow,
  mayPayToShip,
  oneSeat,
  openWindow,
  playKarama,
  powerCancelled,
  POWERS,
  powerTitle,
  stop,
  withKarama,
  type FactionId,
  type PowerId,
} from '../authoring.js';

export const karamaUses = defineModule('karama-uses');

const cancelled = karamaUses.event<{ seat: FactionId; power: PowerId }>(
  'power-cancelled',
  'KARAMA-4',
  ({ seat, power }) => `${factionName(seat)} cancelled ${powerTitle(power)}.`,
);

const cancel = karamaUses.step('cancel', oneSeat, (game, { seat }) => {
  const { power } = current(game.table, 'power');
  cancelled(game, { seat, power });
  powerCancelled(game, power);
  game.next(stop({ kind: 'power' }));
});

withKarama(karamaUses.action(karamaWindow, 'karama-cancel', 'Cancel it with Karama'))
  .when(({ table, seat }) => POWERS[current(table, 'power').power].owner !== seat)
  .does((game, seat, { card }) => game.next(playKarama({ seat, card, use: [cancel({ seat })], stopped: [] })));

withKarama(
  karamaUses
    .action(openWindow, 'karama-shipment', 'Buy this shipment at half price with Karama')
    .when((view, { moment }) => {
      const turn = view.table.shipmentTurn;
      return moment === 'shipment-turn' && turn?.karama === null && mayPayToShip(view, true, turn.seat);
    }),
).does((game, seat, { card }) =>
  game.next(playKarama({ seat, card, use: [buyShipment({ seat, card })], stopped: [] })),
);
