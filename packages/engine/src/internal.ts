/** For the packages of this repository only. Nothing here is promised to users, and any release may change it. */
export { attach } from './api/functions.js';
export * from './api/playing.js';
export { violations } from './api/violations.js';
export type { Chance } from './api/chance.js';
export { loadStepwise } from './api/save.js';
export { rulesFor } from './ruleset.js';
export * from './data/board.js';
export * from './data/cards.js';
export * from './data/factions.js';
export * from './data/ids.js';
export * from './data/leaders.js';
export * from './data/modules.js';
export * from './data/names.js';
export * from './data/phases.js';
export * from './data/powers.js';
export * from './data/spice-cards.js';
export * from './data/worlds.js';
export type * from './state/battle.js';
export * from './state/clone.js';
export type * from './state/declared.js';
export * from './state/forces.js';
export * from './state/holds.js';
export * from './state/json.js';
export * from './state/lists.js';
export type * from './state/secrets.js';
export { emptySecrets } from './state/secrets.js';
export * from './state/spice.js';
export * from './state/table.js';
export type { Extras, ForceGroup, ForceKind, Tokens } from './state/atoms.js';
export type { Shared, Shown, TableView } from './kernel/context.js';
export { totalOf, type Allocation, type Bucket } from './kernel/domain.js';
export { below, pick, randomStream, shuffle, type Random } from './kernel/random.js';
export { explain } from './kernel/refusal.js';
export { supposing } from './kernel/views.js';

export { mayAlly } from './core/alliances.js';
export { allowanceFrom, meansOf } from './core/economy/allowance.js';
export { auctionOf, boughtCard, isEligible, leastBid, mostBid, quoteLot } from './core/economy/auction.js';
export { lotMethod, type LotMethod } from './mechanisms/auction-methods.js';
export * from './core/battle/dial.js';
export { replacementForces, revealedFaceDancers, unrevealedFaceDancers } from './mechanisms/face-dancers.js';
export { addedForces } from './mechanisms/joint-side.js';
export { loserMayKeep } from './mechanisms/loser-keeps.js';
export { keepableCards } from './phases/battle/cards.js';
export {
  availableLeaders,
  costOf,
  keptDemands,
  leaderOptions,
  mostSpice,
  ownDials,
  ownWorth,
  slotOptions,
  toPlan,
  type PlanFields,
} from './core/battle/plan.js';
export {
  askableElements,
  legalAnswers,
  prescienceAnswer,
  questionsAnswered,
  type PlanElement,
} from './mechanisms/prescience.js';
export * from './core/battle/result.js';
export * from './core/battle/sides.js';
export { commandReaches, commandWords, voiceCommand, voiceEntries, type Command } from './mechanisms/voice.js';
export { cacheCards, cacheLotDue, cacheRecord } from './mechanisms/cache.js';
export { handLimit, hasRoom } from './core/cards.js';
export { dealWords, standingOffers, type Deal } from './core/talk/deals/offers.js';
export { termsIn, termsRefusal, type Terms } from './core/talk/deals/terms.js';
export { declaredNow } from './core/declared.js';
export { DUKE, DUKE_TERMS, dukeIsAvailable, dukeTerm, type DukeTerm } from './mechanisms/duke-vidal.js';
export * from './core/force-fields.js';
export { karamaCards } from './core/karama.js';
export { deadLeaders, leadersOf, livingLeaders, statusOfLeader } from './core/leaders.js';
export { pointerOf, strongholdRoutes } from './mechanisms/mobile-stronghold.js';
export { movable } from './core/movement/move-action.js';
export { distancesFor, moveDestinationRefusal, rangeOf, rangeRefusal } from './core/movement/move.js';
export {
  chosenNoField,
  forcesUnderNoField,
  NO_FIELD_VALUES,
  noFieldLocation,
  noFieldRecord,
  noFieldValue,
  possibleNoFields,
  usableNoFields,
} from './mechanisms/no-field.js';
export { receivedBy, type Quote, type Receipt } from './core/economy/payment.js';
export { hasPeeked, knownCard } from './core/peeks.js';
export { canUse, powerTitle } from './core/powers.js';
export * from './core/presence.js';
export {
  cardLeaderRevivals,
  forceRevival,
  forceRevivalsLeft,
  freeRevivalsLeft,
  leaderRevival,
  ordinaryLeaderRevivals,
  quoteRevival,
  revivableTokens,
} from './core/economy/revival.js';
export { waitingIn } from './core/rounds.js';
export * from './core/movement/routes.js';
export { cardsPutBack, rowSeen } from './mechanisms/row-look.js';
export { orderOf, routeOf, routesOf, shipmentDestinationRefusal, shippable } from './core/movement/ship-action.js';
export {
  priceOf,
  quoteShipment,
  termsOf,
  type ShipmentOrder,
  type ShipmentRoute,
  type ShipmentTerms,
} from './core/movement/shipment.js';
export { shownBy } from './core/talk/showing.js';
export { answerWords, groupOf, type Question, type Statement } from './core/talk/statements/catalogue.js';
export { knownFacts, type Fact } from './core/talk/statements/facts.js';
export { statementFields, statementIn } from './core/talk/statements/fields.js';
export {
  allows as keepsWord,
  askableKinds,
  bindingPromises,
  canPromise,
  promisesMade,
  type Pledge,
} from './core/talk/statements/promises.js';
export { exposedToStorm, sectorsHit } from './core/storm.js';
export {
  terror,
  TERROR_TOKENS,
  terrorAt,
  terrorCount,
  terrorFaces,
  type TerrorToken,
} from './mechanisms/terror-tokens.js';
export * from './core/victory.js';
export { truthtranceCards } from './cards/truthtrance.js';
export { lossOptions } from './phases/battle/losses.js';
export { quoteCharity } from './phases/charity.js';
export { capacityAt } from './phases/collection.js';
export { resultOnBoard } from './phases/mentat.js';

export { auctionRecords } from './factions/atreides/atreides.js';
export { battleLosses, LOSSES_TO_AWAKEN, mayAddKwisatzHaderach } from './factions/atreides/kwisatz-haderach.js';
export { seenPlan } from './factions/atreides/atreides-prescience.js';
export { ambassadorIn, ambassadors, type Ambassador } from './factions/ecaz/ambassador-tokens.js';
export { ambassadorPrice } from './factions/ecaz/ambassadors.js';
export { ecazLosses } from './factions/ecaz/joint-battles.js';
export { leaderDifference } from './factions/ecaz/ecaz-karama.js';
export { loyalLeader } from './factions/ecaz/loyalty.js';
export { coOccupy, STRONGHOLDS_TO_SHARE } from './factions/ecaz/occupy.js';
export { sharedSpice } from './factions/ecaz/spice-split.js';
export { assassinations } from './factions/moritani/assassinate-leaders.js';
export { earnsDuke } from './factions/moritani/moritani-duke.js';
export { extortionStands } from './factions/moritani/extortion.js';
export { battlesToDeclare, lockedAdvisors, mayFlipToFighters } from './factions/bene-gesserit/advisors.js';
export { predicted } from './factions/bene-gesserit/prediction.js';
export { supportOffer } from './factions/choam/battle-spice.js';
export { inflation } from './factions/choam/choam.js';
export { duplicatesToSell, worthlessToSell } from './factions/choam/choam-sales.js';
export { extraRevival, extraRevivalsLeft, revivalOffer } from './factions/emperor/extra-revivals.js';
export { sietchConditionHolds } from './factions/fremen/sietches.js';
export { ridersIn } from './factions/fremen/worm-riders.js';
export { drawnLeader } from './factions/harkonnen/captives.js';
export { startingCardsDealt, startingChoice } from './factions/ixians/ixian-start.js';
export { spiceOnRoute } from './factions/ixians/ixian-stronghold.js';
export { earlyRevivals, leaderRequest } from './factions/tleilaxu/early-revival.js';
export { sandtroutIsWaiting } from './variants/sandtrout.js';
export { TECH_TOKEN_IDS, TECH_TOKENS, techTokens, techTokensOf, type TechTokenId } from './variants/tech-tokens.js';
export { blackMarketClaim } from './factions/richese/black-market.js';
export { searchedPile } from './cards/richese/nullentropy-box.js';
export { flightUnderWay } from './cards/richese/ornithopter.js';

export { recruiting } from './cards/ecaz/recruits.js';
export { inBattle, undialedOf } from './mechanisms/undialed.js';
export { ornithopterToken } from './variants/discoveries/stashes.js';
export { discoveriesOnBoard, faceDownToken, type Discovery } from './variants/discoveries/discoveries.js';
export { refuges } from './variants/leader-skills/diplomat.js';
export { deciphered } from './variants/leader-skills/rihani-decipherer.js';
export { skilledLeaders, skillOf, SKILLS, skillsDrawn, type Skill } from './variants/leader-skills/skills.js';
export { hasPassive, isSkilled } from './variants/leader-skills/skills-at-work.js';
export { advantageOf, strongholdCards } from './variants/stronghold-cards.js';
export {
  faceOf,
  foreignWorlds,
  hasLowBonuses,
  invadersOf,
  isHigh,
  isPenalised,
  isWorld,
  occupierOf,
  populationOf,
  worldsOccupiedBy,
  worldStrength,
} from './mechanisms/homeworlds.js';
export { nativeLosses } from './variants/homeworlds/world-battles.js';
export { junctionOffer } from './variants/homeworlds/junction.js';
export { tupileAnswers } from './variants/homeworlds/tupile.js';
export {
  holdsNexusCard,
  nexusCardOf,
  nexusCards,
  nexusHolders,
  nexusModeOf,
  type NexusCard,
  type NexusMode,
} from './variants/nexus-cards/nexus-deck.js';
export { traitorAnswers } from './variants/nexus-cards/ecaz.js';
export { NEXUS_PLAYS } from './variants/nexus-cards/index.js';
