import { basics } from '../basics.js';
import { battle } from './battle.js';
import { bidding } from './bidding.js';
import { cards } from './cards.js';
import { atreides } from './factions/atreides.js';
import { beneGesserit } from './factions/bene-gesserit.js';
import { emperor } from './factions/emperor.js';
import { fremen } from './factions/fremen.js';
import { guild } from './factions/guild.js';
import { harkonnen } from './factions/harkonnen.js';
import { noField } from './factions/no-field.js';
import { truthtrance } from './truthtrance.js';
import { deals } from './deals.js';
import { movement } from './movement.js';
import { funding, nexus } from './nexus.js';
import { revival } from './revival.js';
import type { Playbook } from './weights.js';

const FACTIONS: Playbook[] = [atreides, beneGesserit, emperor, fremen, guild, harkonnen, noField];

const MODULES: Playbook[] = [];

/** The registry of factions and modules. They are asked before the phases, at this level and at those above it. */
export const SPECIALISTS: readonly Playbook[] = [...FACTIONS, ...MODULES];

export const MEDIUM_PLAYBOOKS: readonly Playbook[] = [
  ...SPECIALISTS,
  cards,
  truthtrance,
  deals,
  funding,
  nexus,
  bidding,
  revival,
  movement,
  battle,
  basics,
];
