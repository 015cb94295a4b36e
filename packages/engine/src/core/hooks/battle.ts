/** The moments of a battle (BATTLE-9, BATTLE-35) and the values in it. `table.battle` is the battle. */
import type { TerritoryId } from '../../data/board.js';
import type { Attack, CardId, Slot } from '../../data/cards.js';
import type { FactionId } from '../../data/factions.js';
import type { LeaderId, TraitorId } from '../../data/leaders.js';
import { defineModule, query, signal, type Play, type Refusal, type SeatView } from '../../kernel/index.js';
import { count, forceGroups, noArgs, oneSeat, seated, shape, type ForceGroup, type Tokens } from '../../state/atoms.js';
import type { ForceWorth, Plan, Side } from '../../state/battle.js';
import type { Table } from '../../state/table.js';

export const battleMoments = defineModule('battle-moments');

/** Two enemies and a territory: a battle still to be fought, or one that is only supposed. */
export interface PendingBattle {
  territory: TerritoryId;
  seats: [FactionId, FactionId];
}

/** The order in which factions become the aggressor (BATTLE-5). */
export const battleOrder = query<readonly FactionId[]>('battle-order').inOrder('RCARD-10');
/** The pending battles that a faction could choose as the aggressor. */
export const battlesToFight = query<PendingBattle[], FactionId>('battles-to-fight').inOrder('ECAZ-38');

export const betweenBattles = battleMoments.moment('between', noArgs, ['RCARD-10']);
export const battleChosen = battleMoments.moment('chosen', noArgs, ['RCARD-10', 'ECAZ-39', 'ECAZ-40']);
export const battlePreparation = battleMoments.moment('preparation', noArgs, [
  'HOLD-15',
  'RCARD-40',
  'SKILL-19',
  'SKILL-7',
  'ECAZ-60',
]);
/** BATTLE-10, once for each side's lead, the aggressor first. */
export const standingPowers = battleMoments.moment('standing-powers', oneSeat, [
  'EMP-8',
  'FRE-17',
  'IX-4',
  'FRE-18',
  'ATR-13',
  'CHOAM-44',
  'HOUSE-19',
]);
export const voiceAndPrescience = battleMoments.moment('voice-and-prescience', noArgs, [
  'BG-9',
  'NEXUS-20',
  'ATR-5',
  'NEXUS-17',
  'NEXUS-16',
]);
export const beforePlans = battleMoments.moment('before-plans', noArgs, ['ATR-7']);
export const plansRevealed = battleMoments.moment('plans-revealed', noArgs, [
  'HOME-40',
  'RICH-34',
  'RCARD-42',
  'IXCARD-8',
  'RCARD-18',
  'SKILL-27',
  'ECAZ-52',
  'RCARD-9',
  'NEXUS-50',
]);
export const traitorsRevealed = battleMoments.moment('traitors-revealed', noArgs, [
  'MORI-30',
  'HARK-6',
  'NEXUS-48',
  'ECARD-15',
  'ECARD-17',
]);
export const leadersSettled = battleMoments.moment('leaders-settled', noArgs, ['ATR-14', 'HOLD-12', 'HOLD-13']);
export const beforeLosses = battleMoments.moment('before-losses', noArgs, [
  'CHOAM-44',
  'SKILL-43',
  'SKILL-28',
  'HOME-42',
  'DISC-22',
]);
export const loserLostForces = battleMoments.moment('loser-lost', noArgs, ['ECAZ-6', 'DISC-22', 'ECAZ-43']);
/**
 * After a win by totals, once for each faction that lost forces on the side that `seat` leads.
 * `forces` have gone to the Tanks; a rescue takes them back out.
 */
export const winnerLostForces = battleMoments.moment('winner-lost', shape({ seat: seated, forces: forceGroups }), [
  'SKILL-30',
  'IX-5',
]);
/** `seat` is the winner, here and in the next. */
export const battleWon = battleMoments.moment('won', oneSeat, ['SKILL-40', 'SKILL-34', 'MORI-27', 'MORI-31']);
export const beforeLoserDiscards = battleMoments.moment('before-loser-discards', oneSeat, ['MORI-32', 'NEXUS-80']);
export const aftermath = battleMoments.moment('aftermath', noArgs, [
  'CHOAM-37',
  'SKILL-25',
  'TECH-9',
  'HARK-7',
  'CHOAM-39',
  'NEXUS-66',
  'HOME-57',
  'TLX-5',
]);
/** Handlers clear what they kept for this battle. */
export const battleEnding = battleMoments.moment('ending', noArgs, [
  'HARK-12',
  'ECAZ-27',
  'CARD-27',
  'BG-9',
  'ATR-5',
  'HOME-46',
]);

/** The tokens a side may dial. */
export const battleTokens = query<Tokens, Side>('battle-forces').inOrder('RICH-34');
export const forceWorth = query<ForceWorth[], Side>('force-strength').inOrder(
  'NEXUS-23',
  'EMP-8',
  'FRE-17',
  'IX-4',
  'NEXUS-56',
  'FRE-18',
  'HOME-78',
  'NEXUS-24',
);

export const playableLeaders = query<LeaderId[], FactionId>('available-leaders').inOrder('SKILL-7');
export const mayPlayCheapHero = query<boolean, FactionId>('may-play-cheap-hero').inOrder('BG-11');
/** The cards a slot can hold, given the plan's leader. */
export const slotCards = query<CardId[], { slot: Slot; leader: Plan['leader'] }, SeatView>('slot-cards').inOrder(
  'ECARD-8',
  'SKILL-45',
  'IXCARD-5',
);
export const planCardsRefusal = query<Refusal | null, Pick<Plan, 'leader' | 'weapon' | 'defense'>, SeatView>(
  'plan-cards',
).inOrder('ECARD-16', 'IXCARD-7');
export const planRefusal = query<Refusal | null, Plan, SeatView>('plan-parts').inOrder('ECARD-13');
/** The most spice a plan can put behind its forces. */
export const supportBudget = query<number, null, SeatView>('support-budget').inOrder('CHOAM-44', 'HOLD-6');
/** What the lead itself pays for its plan. */
export const planCost = query<number, { seat: FactionId; plan: Plan }>('plan-cost').inOrder(
  'HOLD-6',
  'CHOAM-44',
  'SKILL-26',
);
/** ATR-18. */
export const plansFirst = query<FactionId | null, null, Play>('plans-first').inOrder('ATR-18');
/** What a seat that is asked about a slot says of the card in it (ECARD-9). */
export const slotAnswer = query<CardId | null>('slot-answer').inOrder('ECARD-9');

/** Whether `caller` may call a traitor for this side, given that it holds the card. */
export const traitorCallable = query<boolean, { side: Side; caller: FactionId }>('traitor-callable').inOrder(
  'ATR-15',
  'TLX-2',
  'HOME-41',
);
/** Traitor cards that a faction has used up: any it still holds can be neither called nor exchanged (MORI-29). */
export const spentTraitors = query<TraitorId[], FactionId>('spent-traitors').inOrder('MORI-29');

/** A side's weapon and defense as they act, which powers can make differ from the cards played. */
export interface Arms {
  weapon: CardId | null;
  attacks: readonly Attack[];
  defense: CardId | null;
  stops: readonly Attack[];
}

export const arms = query<Arms, Side>('arms').inOrder('RCARD-13', 'IXCARD-8', 'RCARD-18', 'SKILL-27', 'HOLD-8');
export const leaderDies = query<boolean, Side>('leader-dies').inOrder('RCARD-42', 'IXCARD-12');
/** Also what is paid for the leader if it is killed. */
export const printedStrength = query<number, Side>('printed-strength').inOrder('TLX-3');
/** What a surviving leader adds to the total. */
export const leaderStrength = query<number, Side>('leader-strength').inOrder(
  'SKILL-13',
  'SKILL-20',
  'SKILL-26',
  'SKILL-45',
  'ATR-13',
  'IXCARD-10',
);
export const battleTotal = query<number, Side>('battle-total').inOrder(
  'ECAZ-41',
  'ECARD-14',
  'ECAZ-52',
  'HOME-40',
  'SKILL-23',
  'RCARD-43',
);
/** The lead that wins a tie. */
export const tieWinner = query<FactionId>('tie-break').inOrder('HOLD-11');
export const bounty = query<number>('bounty').inOrder('IXCARD-10');
export const explosionLosses = query<ForceGroup[]>('explosion-losses').inOrder('HOME-42');
/** The matching sets that a side may say it dialed. */
export const dialedSets = query<Tokens[], Side>('dialed-sets').inOrder('RCARD-44');
/** Whether the winner of an ordinary result could keep this card. */
export const cardKeepable = query<boolean, { side: Side; card: CardId }>('card-keepable').inOrder(
  'SKILL-27',
  'ECARD-11',
  'RCARD-3',
  'SKILL-45',
  'IXCARD-9',
);

/** Of the forces that `winnerLostForces` names, those that no rescue has taken back out of the Tanks (SKILL-33). */
export const stillLost = query<ForceGroup[]>('still-lost').inOrder('SKILL-33');

/** The winner has chosen which of its played cards stay in its hand. */
export const winnerKeptCards = signal<{ cards: readonly CardId[] }>('winner-kept-cards').inOrder('IXCARD-24');
/** The played cards that the winner may choose to keep. */
export const winnerKeeps = query<CardId[]>('winner-keeps').inOrder('MORI-31');

/** The lead of this side has paid for its plan (BATTLE-32). */
export const planPaid = signal<Side>('plan-paid').inOrder('HOUSE-19');
/** Whether this lead will have back the support that it pays itself, so that the bank never gets it. */
export const supportIsRefunded = query<boolean, FactionId>('support-is-refunded').inOrder('HOUSE-19');

/** A faction, `to`, is about to be given this much of the spice that `seat` paid for its plan (CHOAM-37). */
export const supportShared = battleMoments.moment(
  'support-shared',
  shape({ seat: seated, to: seated, amount: count }),
  ['SKILL-25', 'SKILL-21'],
);
/** How much of that share it receives. */
export const supportShare = query<number, FactionId>('support-share').inOrder('SKILL-21');

/** For a battle that is only supposed. Handlers fill in the table's `battle` and `effects` as their moments would have. */
export const supposedBattle = query<Table>('supposed-battle').inOrder('ECAZ-41');
