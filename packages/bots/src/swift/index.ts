/** The policy for playouts. It thinks as `hard` does only where that wins games, and there it looks at little. */
import { planAdvice } from '../hard/battle.js';
import { moveAdvice, shipmentAdvice } from '../hard/campaign.js';
import { allianceAdvice } from '../hard/nexus.js';
import type { Playbook } from '../hard/weights.js';
import { MEDIUM_PHASES, SPECIALISTS } from '../medium/index.js';
import { following } from '../playbook.js';

const judgement: Playbook = {
  answers: {
    'nexus/go': following(allianceAdvice),
    'nexus/answer': following(allianceAdvice),
    'shipment/ship': following(shipmentAdvice),
    'move/move': following(moveAdvice),
    'plan/plan': following(planAdvice),
  },
};

export const SWIFT_PLAYBOOKS: readonly Playbook[] = [...SPECIALISTS, judgement, ...MEDIUM_PHASES];
