/** Karama's own actions (KARAMA-2 to KARAMA-5, KARAMA-14). Buying a card is part of the auction, in core/. */
import { current, stop } from '../core/declared.js';
import { playKarama, withKarama } from '../core/karama.js';
import { karamaWindow, powerTitle } from '../core/powers.js';
import { buyShipment } from '../core/movement/ship-action.js';
import { mayPayToShip } from '../core/movement/shipment.js';
import { openWindow } from '../core/windows.js';
import type { FactionId } from '../data/factions.js';
import { factionName } from '../data/names.js';
import { POWERS, type PowerId } from '../data/powers.js';
import { defineModule } from '../kernel/index.js';
import { oneSeat } from '../state/atoms.js';

const m = defineModule('karama-uses');
export { m as karama };

const cancelled = m.event<{ seat: FactionId; power: PowerId }>(
  'power-cancelled',
  'KARAMA-4',
  ({ seat, power }) => `${factionName(seat)} cancelled ${powerTitle(power)}.`,
);

const cancel = m.step('cancel', oneSeat, (game, { seat }) => {
  cancelled(game, { seat, power: current(game.table, 'power').power });
  game.next(stop({ kind: 'power' }));
});

withKarama(m.action(karamaWindow, 'karama-cancel', 'Cancel it with Karama'))
  .when(({ table, seat }) => POWERS[current(table, 'power').power].owner !== seat)
  .does((game, seat, { card }) => game.next(playKarama({ seat, card, use: [cancel({ seat })], stopped: [] })));

withKarama(
  m.action(openWindow, 'karama-shipment', 'Buy this shipment at half price with Karama').when((view, { moment }) => {
    const turn = view.table.shipmentTurn;
    return moment === 'shipment-turn' && turn?.karama === null && mayPayToShip(view, true, turn.seat);
  }),
).does((game, seat, { card }) =>
  game.next(playKarama({ seat, card, use: [buyShipment({ seat, card })], stopped: [] })),
);
