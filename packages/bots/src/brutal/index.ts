import { moveAdvice, shipmentAdvice } from '../hard/campaign.js';
import { HARD_PHASES, HARD_SPECIALISTS } from '../hard/index.js';

import { lookAhead } from './look-ahead.js';
import { secondGuess } from './second-guess.js';
import type { Playbook } from './weights.js';

const search: Playbook = {
  advice: {
    'shipment/ship': (mind) => lookAhead(mind, shipmentAdvice(mind)),
    'move/move': (mind) => lookAhead(mind, moveAdvice(mind)),
    'plan/plan': secondGuess,
  },
};

export const BRUTAL_PLAYBOOKS: readonly Playbook[] = [...HARD_SPECIALISTS, search, ...HARD_PHASES];
