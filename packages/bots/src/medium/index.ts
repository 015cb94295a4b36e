import { basics } from '../basics.js';
import { battle } from './battle.js';
import { bidding } from './bidding.js';
import { cards } from './cards.js';
import { atreides } from './factions/atreides.js';
import { beneGesserit } from './factions/bene-gesserit.js';
import { choam } from './factions/choam.js';
import { ecaz } from './factions/ecaz.js';
import { emperor } from './factions/emperor.js';
import { fremen } from './factions/fremen.js';
import { guild } from './factions/guild.js';
import { harkonnen } from './factions/harkonnen.js';
import { ixians } from './factions/ixians.js';
import { moritani } from './factions/moritani.js';
import { noField } from './factions/no-field.js';
import { richese } from './factions/richese.js';
import { tleilaxu } from './factions/tleilaxu.js';
import { discoveries } from './modules/discoveries.js';
import { expansionCards } from './modules/expansion-cards.js';
import { flying } from './modules/flights.js';
import { homeworlds } from './modules/homeworlds.js';
import { nexusCardPlays } from './modules/nexus-cards.js';
import { nexusDraws } from './modules/nexus-draws.js';
import { planCards } from './modules/plan-cards.js';
import { skills } from './modules/skills.js';
import { techTokens } from './modules/tech-tokens.js';
import { spacefaring } from './modules/voyages.js';
import { truthtrance } from './truthtrance.js';
import { deals } from './deals.js';
import { movement } from './movement.js';
import { funding, nexus } from './nexus.js';
import { revival } from './revival.js';
import type { Playbook } from './weights.js';

const FACTIONS: Playbook[] = [
  atreides,
  beneGesserit,
  emperor,
  fremen,
  guild,
  harkonnen,
  ixians,
  tleilaxu,
  choam,
  richese,
  noField,
  ecaz,
  moritani,
];

const MODULES: Playbook[] = [
  expansionCards,
  techTokens,
  skills,
  discoveries,
  homeworlds,
  spacefaring,
  flying,
  nexusDraws,
  nexusCardPlays,
];

/** The registry of factions and modules. They are asked before the phases, at this level and at those above it. */
export const SPECIALISTS: readonly Playbook[] = [...FACTIONS, ...MODULES];

export const MEDIUM_PHASES: readonly Playbook[] = [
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

export const MEDIUM_PLAYBOOKS: readonly Playbook[] = [...SPECIALISTS, planCards, ...MEDIUM_PHASES];
