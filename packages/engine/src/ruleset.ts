/** The one list of rule modules. Their order here never matters: each hook declares its own. */
import { ecazCards } from './cards/ecaz/index.js';
import { familyAtomics } from './cards/family-atomics.js';
import { hajr } from './cards/hajr.js';
import { ixianCards } from './cards/ixian/index.js';
import { karama } from './cards/karama.js';
import { richeseCards } from './cards/richese/index.js';
import { tleilaxuGhola } from './cards/tleilaxu-ghola.js';
import { truthtrance } from './cards/truthtrance.js';
import { weatherControl } from './cards/weather-control.js';
import { stance } from './mechanisms/advisors.js';
import { alliances } from './core/alliances.js';
import { allowances } from './core/economy/allowance.js';
import { arrivals } from './core/movement/arrival.js';
import { auctionMethods } from './mechanisms/auction-methods.js';
import { auctions } from './core/economy/auction.js';
import { faceDancers } from './mechanisms/face-dancers.js';
import { jointSide } from './mechanisms/joint.js';
import { loserKeeps } from './mechanisms/kept-cards.js';
import { plans } from './core/battle/plan.js';
import { prescience } from './mechanisms/prescience.js';
import { traitorCalls } from './core/battle/traitors.js';
import { undialedForces } from './mechanisms/undialed.js';
import { unplayedCards } from './mechanisms/unplayed-cards.js';
import { voice } from './mechanisms/voice.js';
import { bribes } from './core/economy/bribes.js';
import { cacheRules } from './mechanisms/cache.js';
import { cardDealing } from './mechanisms/card-dealing.js';
import { cards } from './core/cards.js';
import { deals } from './core/talk/deals/offers.js';
import { declarations } from './core/declared.js';
import { dukeVidal } from './mechanisms/duke-vidal.js';
import { battleMoments } from './core/hooks/battle.js';
import { economyMoments } from './core/hooks/economy.js';
import { stormMoments } from './core/hooks/storm.js';
import { turnMoments } from './core/hooks/turn.js';
import { karamaCard } from './core/karama.js';
import { leaders } from './core/leaders.js';
import { losses } from './core/losses.js';
import { mobileStronghold } from './mechanisms/mobile-stronghold.js';
import { moving } from './core/movement/move-action.js';
import { moves } from './core/movement/move.js';
import { noFieldRules } from './mechanisms/no-field.js';
import { payments } from './core/economy/payment.js';
import { peeks } from './core/peeks.js';
import { powers } from './core/powers.js';
import { presenceRules } from './core/presence.js';
import { replaceBought } from './mechanisms/replace-bought.js';
import { reviving } from './core/economy/revival.js';
import { rounds } from './core/rounds.js';
import { rowLook } from './mechanisms/row-look.js';
import { shipping } from './core/movement/ship-action.js';
import { shipments } from './core/movement/shipment.js';
import { showing } from './core/talk/showing.js';
import { factKinds } from './core/talk/statements/fact-kinds.js';
import { facts } from './core/talk/statements/facts.js';
import { promiseKinds } from './core/talk/statements/promise-kinds.js';
import { promises } from './core/talk/statements/promises.js';
import { stormPath } from './core/storm.js';
import { terrorTokens } from './mechanisms/terror.js';
import { windows } from './core/windows.js';
import { worldDealer } from './core/talk/world-dealer.js';
import { worms } from './core/worms.js';
import type { Lineup } from './data/modules.js';
import { atreides } from './factions/atreides/index.js';
import { beneGesserit } from './factions/bene-gesserit/index.js';
import { choam } from './factions/choam/index.js';
import { ecaz } from './factions/ecaz/index.js';
import { emperor } from './factions/emperor/index.js';
import { fremen } from './factions/fremen/index.js';
import { guild } from './factions/guild/index.js';
import { harkonnen } from './factions/harkonnen/index.js';
import { ixians } from './factions/ixians/index.js';
import { moritani } from './factions/moritani/index.js';
import { richese } from './factions/richese/index.js';
import { tleilaxu } from './factions/tleilaxu/index.js';
import { interruptions } from './kernel/interruptions.js';
import type { RuleModule } from './kernel/module.js';
import { Rules } from './kernel/rules.js';
import { Switchboard } from './kernel/wiring.js';
import { battleCards } from './phases/battle/cards.js';
import { battlePhase } from './phases/battle/choosing.js';
import { battleLosses } from './phases/battle/losses.js';
import { battleOutcome } from './phases/battle/outcome.js';
import { battleSequence } from './phases/battle/sequence.js';
import { biddingPhase } from './phases/bidding.js';
import { blowPhase } from './phases/blow.js';
import { charityPhase } from './phases/charity.js';
import { collectionPhase } from './phases/collection.js';
import { mentatPhase } from './phases/mentat.js';
import { movementPhase } from './phases/movement.js';
import { nexusRounds } from './phases/nexus.js';
import { revivalPhase } from './phases/revival.js';
import { setupPhase } from './phases/setup.js';
import { stormPhase } from './phases/storm.js';
import { turns } from './phases/turn.js';
import { discoveries } from './variants/discoveries/index.js';
import { homeworlds } from './variants/homeworlds/index.js';
import { leaderSkills } from './variants/leader-skills/index.js';
import { nexusCardRules } from './variants/nexus-cards/index.js';
import { sandtrout } from './variants/sandtrout.js';
import { strongholdCardRules } from './variants/stronghold-cards.js';
import { techTokenRules } from './variants/tech-tokens.js';

/** Raise this with any change that could make an old replay play out differently. */
export const RULES_VERSION = 1;

const CORE = [
  interruptions,
  turnMoments,
  stormMoments,
  economyMoments,
  battleMoments,
  windows,
  rounds,
  declarations,
  powers,
  karamaCard,
  cards,
  peeks,
  payments,
  allowances,
  bribes,
  deals,
  showing,
  facts,
  factKinds,
  promises,
  promiseKinds,
  alliances,
  presenceRules,
  losses,
  leaders,
  arrivals,
  shipments,
  shipping,
  moves,
  moving,
  reviving,
  auctions,
  auctionMethods,
  cacheRules,
  noFieldRules,
  stormPath,
  worms,
  plans,
  traitorCalls,
  voice,
  prescience,
  worldDealer,
];

const PHASES = [
  turns,
  setupPhase,
  stormPhase,
  blowPhase,
  nexusRounds,
  charityPhase,
  biddingPhase,
  revivalPhase,
  movementPhase,
  battlePhase,
  battleSequence,
  battleOutcome,
  battleLosses,
  battleCards,
  collectionPhase,
  mentatPhase,
];

const BASE_GAME = [
  familyAtomics,
  hajr,
  karama,
  tleilaxuGhola,
  truthtrance,
  weatherControl,
  ...atreides,
  ...beneGesserit,
  stance,
  ...emperor,
  ...fremen,
  ...guild,
  ...harkonnen,
];

const IXIANS_AND_TLEILAXU = [
  mobileStronghold,
  rowLook,
  replaceBought,
  faceDancers,
  ...ixians,
  ...tleilaxu,
  ...ixianCards,
  sandtrout,
  techTokenRules,
];

const CHOAM_AND_RICHESE = [
  ...choam,
  cardDealing,
  unplayedCards,
  ...richese,
  ...richeseCards,
  undialedForces,
  ...leaderSkills,
  strongholdCardRules,
];

const ECAZ_AND_MORITANI = [
  dukeVidal,
  terrorTokens,
  jointSide,
  loserKeeps,
  ...ecaz,
  ...moritani,
  ...ecazCards,
  ...discoveries,
  ...homeworlds,
  ...nexusCardRules,
];

export const RULE_MODULES: readonly RuleModule[] = [
  ...CORE,
  ...PHASES,
  ...BASE_GAME,
  ...IXIANS_AND_TLEILAXU,
  ...CHOAM_AND_RICHESE,
  ...ECAZ_AND_MORITANI,
];

const SWITCHBOARD = new Switchboard(RULE_MODULES.flatMap(({ plugs }) => plugs));

const byLineup = new WeakMap<Lineup, Rules>();
const byKey = new Map<string, Rules>();
/** Random tables seldom repeat, so only the latest are kept. */
const MOST_KEPT = 64;

export function rulesFor(lineup: Lineup): Rules {
  const known = byLineup.get(lineup);
  if (known) return known;
  const key = `${lineup.rules} ${lineup.factions.toSorted().join()} ${lineup.modules.toSorted().join()}`;
  const rules =
    byKey.get(key) ??
    new Rules(RULE_MODULES, SWITCHBOARD, {
      rules: lineup.rules,
      factions: [...lineup.factions],
      modules: [...lineup.modules],
    });
  if (byKey.size >= MOST_KEPT) byKey.clear();
  byKey.set(key, rules);
  byLineup.set(lineup, rules);
  return rules;
}
