/** A No-Field token is shipped as the cheap way to bring its forces, and turned over so that they can move and collect. */
import { confided, optionsFor, reservesOf } from '@arrakis/engine';
import type { Wish } from '../../bot.js';
import { isOffered } from '../../playbook.js';
import type { Mind, Playbook } from '../weights.js';

function reveal(mind: Mind): Wish | null {
  const { view, table, seat } = mind;
  const hidesForces = Boolean(confided(view, 'no-field-value')) && reservesOf(table, seat).length > 0;
  return hidesForces && isOffered(mind, 'reveal-no-field') ? { type: 'reveal-no-field' } : null;
}

export const noField: Playbook = {
  answers: {
    'shipment/ship': reveal,
    'move/move': reveal,
    // Lending the 3 frees the 5 for Richese's own shipment.
    'no-field-shipment/offer': ({ view }) => ({
      type: 'offer-no-field',
      token: optionsFor<number>(view, { type: 'offer-no-field' }).includes(3) ? 3 : 5,
    }),
  },
};
