import { advisorsBesideAllies } from './advisors-beside-allies.js';
import { advisorsWait } from './advisors-wait.js';
import { alliesPartAtOnce } from './allies-part-at-once.js';
import { atomicsDiscarded } from './atomics-discarded.js';
import { battlesInStorm } from './battles-in-storm.js';
import { bribesAtOnce } from './bribes-at-once.js';
import { fremenAllyRefund } from './fremen-ally-refund.js';
import { fremenCrossStorm } from './fremen-cross-storm.js';
import { guildShareReturns } from './guild-share-returns.js';
import { harkonnenMulligan } from './harkonnen-mulligan.js';
import { karamaLastsPhase } from './karama-lasts-phase.js';
import { nexusBreaksAlliances } from './nexus-breaks-alliances.js';
import { noBribes } from './no-bribes.js';
import { noDefaultVictory } from './no-default-victory.js';
import { ornithoptersAtStart } from './ornithopters-at-start.js';
import { productionOnCollection } from './production-on-collection.js';
import { shieldWallStronghold } from './shield-wall-stronghold.js';
import { stormDeck } from './storm-deck.js';
import { voiceNamesCards } from './voice-names-cards.js';

/** HOUSE-4 has no module: a seat here is a faction, so it is for the host to deal them. */
export const houseRuleModules = [
  shieldWallStronghold,
  noDefaultVictory,
  harkonnenMulligan,
  nexusBreaksAlliances,
  guildShareReturns,
  advisorsBesideAllies,
  alliesPartAtOnce,
  battlesInStorm,
  fremenCrossStorm,
  ornithoptersAtStart,
  karamaLastsPhase,
  voiceNamesCards,
  stormDeck,
  advisorsWait,
  atomicsDiscarded,
  bribesAtOnce,
  noBribes,
  fremenAllyRefund,
  productionOnCollection,
];
