import { MEDIUM_PLAYBOOKS, SPECIALISTS } from '../medium/index.js';
import { battle } from './battle.js';
import { campaign } from './campaign.js';
import { economy } from './economy.js';
import type { Playbook } from './weights.js';

/** The factions' and modules' own policies come first, as they do for `medium`, whose phases answer whatever is left. */
export const HARD_PLAYBOOKS: readonly Playbook[] = [
  ...SPECIALISTS,
  economy,
  campaign,
  battle,
  ...MEDIUM_PLAYBOOKS.filter((playbook) => !SPECIALISTS.includes(playbook)),
];
