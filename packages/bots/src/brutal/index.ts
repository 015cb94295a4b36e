import { answersFrom } from '../basics.js';
import { moveAdvice, shipmentAdvice } from '../hard/campaign.js';
import { HARD_PHASES, HARD_SPECIALISTS } from '../hard/index.js';
import { commands } from '../hard/voice.js';
import { planAdvice } from './second-guess.js';
import { learnedStakes } from './stakes.js';
import { learnedForesight } from './value/judge.js';
import type { Playbook } from './weights.js';

const voice: Playbook = { advice: { 'bene-gesserit-voice/command': (mind) => commands(mind, learnedStakes) } };

const search: Playbook = {
  advice: {
    'shipment/ship': (mind) => shipmentAdvice(mind, learnedForesight(mind)),
    'move/move': (mind) => moveAdvice(mind, learnedForesight(mind)),
    'plan/plan': planAdvice,
  },
  answers: {
    'prescience/answer': (mind) =>
      answersFrom(
        mind.view,
        planAdvice(mind).map(({ action }) => action),
      ),
  },
};

export const BRUTAL_PLAYBOOKS: readonly Playbook[] = [voice, ...HARD_SPECIALISTS, search, ...HARD_PHASES];
