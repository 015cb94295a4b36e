import { answersFrom } from '../basics.js';
import { moveAdvice, shipmentAdvice } from '../hard/campaign.js';
import { HARD_PHASES, HARD_SPECIALISTS } from '../hard/index.js';
import { commands } from '../hard/voice.js';
import { bidAdvice } from './bids.js';
import { rehearsed } from './rehearsal.js';
import { planAdvice } from './second-guess.js';
import { learnedStakes } from './stakes.js';
import { learnedForesight } from './value/judge.js';
import type { Playbook } from './weights.js';

const voice: Playbook = { advice: { 'bene-gesserit-voice/command': (mind) => commands(mind, learnedStakes) } };

const campaign: Playbook = {
  advice: {
    'shipment/ship': (mind) => rehearsed(mind, shipmentAdvice(mind, learnedForesight(mind))),
    'move/move': (mind) => rehearsed(mind, moveAdvice(mind, learnedForesight(mind))),
  },
};

const bidding: Playbook = { advice: { 'bidding/bid': bidAdvice } };

export const battle: Playbook = {
  advice: { 'plan/plan': planAdvice },
  answers: {
    'prescience/answer': (mind) =>
      answersFrom(
        mind.view,
        planAdvice(mind).map(({ action }) => action),
      ),
  },
};

export const BRUTAL_SPECIALISTS: readonly Playbook[] = [voice, ...HARD_SPECIALISTS];

export const BRUTAL_PLAYBOOKS: readonly Playbook[] = [...BRUTAL_SPECIALISTS, bidding, campaign, battle, ...HARD_PHASES];
