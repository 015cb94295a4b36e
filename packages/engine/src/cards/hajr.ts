/** CARD-16 and CARD-17. */
import { moveDecision } from '../core/movement/move.js';
import { defineModule } from '../kernel/index.js';
import { afterMove, shipmentTurnOf } from '../phases/movement.js';

const m = defineModule('hajr');
export { m as hajr };

m.on(afterMove, 'CARD-16', (game, { seat }) => {
  if (shipmentTurnOf(game.table).moves > 0) game.next(moveDecision({ seat, card: 'hajr' }));
});
