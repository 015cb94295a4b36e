import { basics } from '../basics.js';
import { battle as simpleBattle } from '../medium/battle.js';
import { cards } from '../medium/cards.js';
import { SPECIALISTS } from '../medium/index.js';
import { nexus } from '../medium/nexus.js';
import { truthtrance } from '../medium/truthtrance.js';
import { battle } from './battle.js';
import { campaign } from './campaign.js';
import { diplomacy } from './diplomacy.js';
import { economy } from './economy.js';
import type { Playbook } from './weights.js';

/** Its own thinking. What it leaves open is answered as `medium` would. */
export const HARD_PHASES: readonly Playbook[] = [
  diplomacy,
  economy,
  campaign,
  battle,
  cards,
  truthtrance,
  nexus,
  simpleBattle,
  basics,
];

export const HARD_PLAYBOOKS: readonly Playbook[] = [...SPECIALISTS, ...HARD_PHASES];
