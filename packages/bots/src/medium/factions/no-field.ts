/** A No-Field token is shipped as the cheap way to bring its forces, and turned over so that they can move and collect. */
import type { Action } from '@arrakis/engine';
import { forcesUnderNoField, usableNoFields } from '@arrakis/engine/internal';
import { isOffered } from '../../playbook.js';
import type { Mind, Playbook } from '../weights.js';

const reveal = (mind: Mind): Action | null =>
  isOffered(mind, 'reveal-no-field') && forcesUnderNoField(mind.view) > 0 ? { type: 'reveal-no-field' } : null;

export const noField: Playbook = {
  answers: {
    'shipment/ship': reveal,
    'move/move': reveal,
    // Lending the 3 frees the 5 for Richese's own shipment.
    'no-field-shipment/offer': ({ view }) => ({
      type: 'offer-no-field',
      token: usableNoFields(view).includes(3) ? 3 : 5,
    }),
  },
};
