/** The one list of rule modules. Their order here never matters: each hook declares its own. */
import { ecazCardModules } from './cards/ecaz/index.js';
import { familyAtomics } from './cards/family-atomics.js';
import { hajr } from './cards/hajr.js';
import { ixianCardModules } from './cards/ixian/index.js';
import { karamaUses } from './cards/karama-uses.js';
import { richeseCardModules } from './cards/richese/index.js';
import { tleilaxuGhola } from './cards/tleilaxu-ghola.js';
import { truthtrance } from './cards/truthtrance.js';
import { weatherControl } from './cards/weather-control.js';
import { alliancesRules } from './core/alliances.js';
import { planRules } from './core/battle/plan.js';
import { traitorsRules } from './core/battle/traitors.js';
import { cardsRules } from './core/cards.js';
import { declaredRules } from './core/declared.js';
import { allowanceRules } from './core/economy/allowance.js';
import { biddingRules } from './core/economy/auction.js';
import { bribesRules } from './core/economy/bribes.js';
import { paymentRules } from './core/economy/payment.js';
import { cycleRules } from './core/economy/cycle.js';
import { revivingRules } from './core/economy/revival.js';
import { battleMoments } from './core/hooks/battle.js';
import { economyMoments } from './core/hooks/economy.js';
import { stormMoments } from './core/hooks/storm.js';
import { turnMoments } from './core/hooks/turn.js';
import { karamaCard } from './core/karama.js';
import { leadersRules } from './core/leaders.js';
import { lossesRules } from './core/losses.js';
import { arrivalRules } from './core/movement/arrival.js';
import { movingRules } from './core/movement/move-action.js';
import { moveRules } from './core/movement/move.js';
import { shippingRules } from './core/movement/ship-action.js';
import { shipmentRules } from './core/movement/shipment.js';
import { peeksRules } from './core/peeks.js';
import { karamaRules } from './core/powers.js';
import { presenceRules } from './core/presence.js';
import { roundsRules } from './core/rounds.js';
import { stormPath } from './core/storm.js';
import { dealingsRules } from './core/talk/deals/dealings.js';
import { dealsRules } from './core/talk/deals/offers.js';
import { showingRules } from './core/talk/showing.js';
import { factKinds } from './core/talk/statements/fact-kinds.js';
import { factsRules } from './core/talk/statements/facts.js';
import { promiseKinds } from './core/talk/statements/promise-kinds.js';
import { promisesRules } from './core/talk/statements/promises.js';
import { worldDealer } from './core/talk/world-dealer.js';
import { windowsRules } from './core/windows.js';
import { wormsRules } from './core/worms.js';
import { perLineup } from './data/modules.js';
import { atreidesModules } from './factions/atreides/index.js';
import { beneGesseritModules } from './factions/bene-gesserit/index.js';
import { choamModules } from './factions/choam/index.js';
import { ecazModules } from './factions/ecaz/index.js';
import { emperorModules } from './factions/emperor/index.js';
import { fremenModules } from './factions/fremen/index.js';
import { guildModules } from './factions/guild/index.js';
import { harkonnenModules } from './factions/harkonnen/index.js';
import { ixianModules } from './factions/ixians/index.js';
import { moritaniModules } from './factions/moritani/index.js';
import { richeseModules } from './factions/richese/index.js';
import { tleilaxuModules } from './factions/tleilaxu/index.js';
import { interruptions } from './kernel/interruptions.js';
import type { RuleModule } from './kernel/module.js';
import { Rules } from './kernel/rules.js';
import { Switchboard } from './kernel/wiring.js';
import { stance } from './mechanisms/stance.js';
import { auctionMethods } from './mechanisms/auction-methods.js';
import { cache } from './mechanisms/cache.js';
import { cardDealing } from './mechanisms/card-dealing.js';
import { dukeVidal } from './mechanisms/duke-vidal.js';
import { faceDancers } from './mechanisms/face-dancers.js';
import { grummanChoice } from './mechanisms/grumman-choice.js';
import { homeworlds } from './mechanisms/homeworlds.js';
import { jointSide } from './mechanisms/joint-side.js';
import { loserKeeps } from './mechanisms/loser-keeps.js';
import { mobileStronghold } from './mechanisms/mobile-stronghold.js';
import { noField } from './mechanisms/no-field.js';
import { prescience } from './mechanisms/prescience.js';
import { replaceBought } from './mechanisms/replace-bought.js';
import { rowLook } from './mechanisms/row-look.js';
import { techTokensRules } from './mechanisms/tech-tokens.js';
import { terrorTokens } from './mechanisms/terror-tokens.js';
import { undialedRules } from './mechanisms/undialed.js';
import { unplayedCards } from './mechanisms/unplayed-cards.js';
import { voice } from './mechanisms/voice.js';
import { playedCards } from './phases/battle/cards.js';
import { battlesRules } from './phases/battle/choosing.js';
import { casualtiesRules } from './phases/battle/losses.js';
import { outcomeRules } from './phases/battle/outcome.js';
import { battleRules } from './phases/battle/sequence.js';
import { rowRules } from './phases/bidding.js';
import { blowRules } from './phases/blow.js';
import { charityRules } from './phases/charity.js';
import { collectionRules } from './phases/collection.js';
import { mentatRules } from './phases/mentat.js';
import { movementRules } from './phases/movement.js';
import { nexusRules } from './phases/nexus.js';
import { revivalRules } from './phases/revival.js';
import { setupRules } from './phases/setup.js';
import { stormRules } from './phases/storm.js';
import { turnRules } from './phases/turn.js';
import { discoveryModules } from './variants/discoveries/index.js';
import { homeworldModules } from './variants/homeworlds/index.js';
import { houseRuleModules } from './variants/house-rules/index.js';
import { leaderSkillModules } from './variants/leader-skills/index.js';
import { nexusCardModules } from './variants/nexus-cards/index.js';
import { sandtrout } from './variants/sandtrout.js';
import { strongholdCardsRules } from './variants/stronghold-cards.js';

/** It rises with any change that could make an old replay play out differently. */
export const RULES_VERSION = 1;

const CORE = [
  interruptions,
  turnMoments,
  stormMoments,
  economyMoments,
  battleMoments,
  windowsRules,
  roundsRules,
  declaredRules,
  karamaRules,
  karamaCard,
  cardsRules,
  peeksRules,
  paymentRules,
  allowanceRules,
  bribesRules,
  dealsRules,
  dealingsRules,
  showingRules,
  factsRules,
  factKinds,
  promisesRules,
  promiseKinds,
  alliancesRules,
  presenceRules,
  lossesRules,
  leadersRules,
  arrivalRules,
  shipmentRules,
  shippingRules,
  moveRules,
  movingRules,
  revivingRules,
  cycleRules,
  biddingRules,
  stormPath,
  wormsRules,
  planRules,
  traitorsRules,
  worldDealer,
];

const BASE_MECHANISMS = [voice, prescience, stance];

const PHASES = [
  turnRules,
  setupRules,
  stormRules,
  blowRules,
  nexusRules,
  charityRules,
  rowRules,
  revivalRules,
  movementRules,
  battlesRules,
  battleRules,
  outcomeRules,
  casualtiesRules,
  playedCards,
  collectionRules,
  mentatRules,
];

const BASE_GAME = [
  familyAtomics,
  hajr,
  karamaUses,
  tleilaxuGhola,
  truthtrance,
  weatherControl,
  ...atreidesModules,
  ...beneGesseritModules,
  ...emperorModules,
  ...fremenModules,
  ...guildModules,
  ...harkonnenModules,
];

const IXIANS_AND_TLEILAXU = [
  mobileStronghold,
  rowLook,
  replaceBought,
  faceDancers,
  ...ixianModules,
  ...tleilaxuModules,
  ...ixianCardModules,
  sandtrout,
  techTokensRules,
];

const CHOAM_AND_RICHESE = [
  auctionMethods,
  cache,
  cardDealing,
  noField,
  undialedRules,
  unplayedCards,
  ...choamModules,
  ...richeseModules,
  ...richeseCardModules,
  ...leaderSkillModules,
  strongholdCardsRules,
];

const ECAZ_AND_MORITANI = [
  dukeVidal,
  terrorTokens,
  jointSide,
  loserKeeps,
  ...ecazModules,
  ...moritaniModules,
  ...ecazCardModules,
  ...discoveryModules,
  homeworlds,
  grummanChoice,
  ...homeworldModules,
  ...nexusCardModules,
];

export const RULE_MODULES: readonly RuleModule[] = [
  ...CORE,
  ...BASE_MECHANISMS,
  ...PHASES,
  ...BASE_GAME,
  ...IXIANS_AND_TLEILAXU,
  ...CHOAM_AND_RICHESE,
  ...ECAZ_AND_MORITANI,
  ...houseRuleModules,
];

const SWITCHBOARD = new Switchboard(RULE_MODULES.flatMap(({ plugs }) => plugs));

const byKey = new Map<string, Rules>();
/** Random tables seldom repeat, so only the latest are kept. */
let mostKept = 64;

/** For a host that takes turns among many tables. A line-up's rules take about 50 KB, and 1 ms to wire again. */
export function keepLineups(most: number): void {
  mostKept = most;
}

export const rulesFor = perLineup((lineup): Rules => {
  const key = `${lineup.rules} ${lineup.factions.toSorted().join()} ${lineup.modules.toSorted().join()} ${lineup.houseRules?.toSorted().join() ?? ''}`;
  const kept = byKey.get(key);
  if (kept) return kept;
  const rules = new Rules(RULE_MODULES, SWITCHBOARD, lineup);
  if (byKey.size >= mostKept) byKey.clear();
  byKey.set(key, rules);
  return rules;
});
