/** CARD-16 and CARD-17. */
import { afterMove, defineModule, moveDecision, shipmentTurnOf } from '../authoring.js';

export const hajr = defineModule('hajr');

hajr.on(afterMove, 'CARD-16', (game, { seat }) => {
  if (shipmentTurnOf(game.table).moves > 0) game.next(moveDecision({ seat, card: 'hajr' }));
});
