import { basics } from '../basics.js';
import { battle as simpleBattle } from '../medium/battle.js';
import { cards } from '../medium/cards.js';
import { SPECIALISTS } from '../medium/index.js';
import { truthtrance } from '../medium/truthtrance.js';
import { battle } from './battle.js';
import { campaign } from './campaign.js';
import { dealing, proposing } from './deals/index.js';
import { diplomacy } from './diplomacy.js';
import { economy } from './economy.js';
import { housekeeping } from './housekeeping.js';
import { alliances, embassies } from './nexus.js';
import { prediction } from './prediction.js';
import { traitors } from './traitors.js';
import { voice } from './voice.js';
import type { Playbook } from './weights.js';

/** The powers of factions and modules, which are asked before the phases. */
export const HARD_SPECIALISTS: readonly Playbook[] = [voice, prediction, traitors, embassies, ...SPECIALISTS];

/** Its own thinking first. What that leaves open is answered as `medium` would. */
export const HARD_PHASES: readonly Playbook[] = [
  ...[diplomacy, alliances, economy, campaign, dealing, proposing, battle, housekeeping],
  ...[cards, truthtrance, simpleBattle, basics],
];

export const HARD_PLAYBOOKS: readonly Playbook[] = [...HARD_SPECIALISTS, ...HARD_PHASES];
