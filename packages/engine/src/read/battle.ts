/** Any battle, at hand or supposed, through the hooks that decide the real one. */
import type { ReadonlyView } from '../api/functions.js';
import { setsOpenTo, worthOf, worthOfTokens } from '../core/battle/dial.js';
import {
  availableLeaders,
  cardsOf,
  keptDemands,
  leaderOptions,
  mostSpice,
  ownWorth,
  PLAN_FIELDS,
  slotOptions,
  type PlanFields,
} from '../core/battle/plan.js';
import { armsOf, battleTotalOf, decideBattle, type Outcome } from '../core/battle/result.js';
import { battleOf, forcesOfSide, newSide, opposing, ownSide } from '../core/battle/sides.js';
import { callersFor } from '../core/battle/traitors.js';
import { extrasBeside } from '../core/extras.js';
import { battleOrder, supportIsRefunded, supposedBattle, tieWinner, type PendingBattle } from '../core/hooks/battle.js';
import { POLAR_SINK, type TerritoryId } from '../data/board.js';
import type { Attack, CardId, Slot } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import { must } from '../data/ids.js';
import type { LeaderId } from '../data/leaders.js';
import { seenPlan, watchedSeat } from '../factions/atreides/atreides-prescience.js';
import { mayAddKwisatzHaderach } from '../factions/atreides/kwisatz-haderach.js';
import type { SeatView } from '../kernel/context.js';
import { explain } from '../kernel/refusal.js';
import {
  forcesUnderNoField,
  noFieldLocation,
  noFieldValue,
  replaceNoField,
  sideWithNoField,
} from '../mechanisms/no-field.js';
import { prescienceAnswer, questionsAnswered } from '../mechanisms/prescience.js';
import { commandReaches as voiceReaches, commandWords, voiceCommand, type Command } from '../mechanisms/voice.js';
import type { Extras, ForceGroup, Tokens } from '../state/atoms.js';
import type { Battle, ForceWorth, Plan, PlanLeader, Side } from '../state/battle.js';
import { shareTable } from '../state/clone.js';
import { copyGroups } from '../state/forces.js';
import type { Table } from '../state/table.js';
import { atTable, readerOf, seatOf } from './reader.js';

const isAtHand = ({ battle }: Table, { territory, seats }: PendingBattle): boolean =>
  battle?.territory === territory && seats.every((seat) => battle.sides.some(({ members }) => members.includes(seat)));

/** A table with a battle of its own, which may be changed. What ends with the real battle does not carry over. */
function withBattle(reader: SeatView, territory: TerritoryId, sides: Battle['sides']): SeatView {
  const table = shareTable(reader.table);
  table.battle = { territory, stage: 'plans', sides, outcome: null };
  table.effects = table.effects.filter(({ until }) => until !== 'battle');
  if (reader.table.battle) table.suspended = table.suspended.filter(({ until }) => until !== 'battle');
  return atTable(reader, table);
}

/** The reader itself for the battle at hand; otherwise one at a table where this battle is about to be planned. */
function staged(reader: SeatView, battle: PendingBattle | undefined): SeatView {
  if (!battle && !reader.table.battle) throw new Error('No battle is being fought: name the one to suppose');
  if (!battle || isAtHand(reader.table, battle)) return reader;
  const [one, other] = [seatOf(reader, battle.seats[0]), seatOf(reader, battle.seats[1])];
  const order = battleOrder(reader, reader.table.order, null);
  const [aggressor, defender] = order.indexOf(one) < order.indexOf(other) ? [one, other] : [other, one];
  const supposed = withBattle(reader, battle.territory, [newSide(aggressor), newSide(defender)]);
  supposedBattle(supposed, supposed.table, null);
  return supposed;
}

const worthIn = (stage: SeatView, side: Side): ForceWorth[] =>
  side.plan
    ? side.worth
    : stage.memo(side === stage.table.battle?.sides[0] ? 'aggressor-worth' : 'defender-worth', () =>
        worthOf(stage, side),
      );

/** One side of a battle. */
export interface Combatant {
  /** The faction that makes the plan, and all whose forces stand or fall with it. */
  lead: FactionId;
  members: readonly FactionId[];
  /** What its forces are each worth on the dial. A No-Field token counts only in a view that knows its value. */
  worth: ForceWorth[];
  /** All the forces that a defeat would cost it. */
  forces: ForceGroup[];
  /** The leaders that could lead it, as far as this view knows. */
  leaders: LeaderId[];
  /** The factions that could call the opposing leader as a traitor, if they held the card. */
  callers: FactionId[];
  /** The parts of its plan that this view has been told or shown, before the reveal. */
  told: Partial<PlanFields>;
  /** The Voice's command to it, with the words that follow its name. */
  voice: (Command & { words: string }) | null;
  /** The spice that it pays to support its forces will come back to it (HOUSE-19). */
  refunded: boolean;
}

/** What the two sides bring to a battle. */
export interface BattleTerms {
  territory: TerritoryId;
  /** The aggressor, then the defender. */
  sides: [Combatant, Combatant];
  /** The lead that wins if the totals are equal. */
  tieWinner: FactionId;
}

function toldOf(reader: SeatView, seat: FactionId): Partial<PlanFields> {
  const told: Record<string, unknown> = {};
  for (const { target, element } of questionsAnswered.find(reader.table) ?? []) {
    const answer = target === seat ? prescienceAnswer.get(reader, element) : undefined;
    if (answer !== undefined) told[element] = answer;
  }
  return watchedSeat(reader) === seat ? { ...told, ...seenPlan.get(reader) } : told;
}

function combatant(reader: SeatView, side: Side, atHand: boolean): Combatant {
  const { lead, members } = side;
  const command = atHand ? voiceCommand.find(reader.table) : null;
  return {
    lead,
    members,
    worth: worthIn(reader, side),
    forces: forcesOfSide(reader.table, side),
    leaders: side.leaderless ? [] : availableLeaders(reader, lead),
    callers: callersFor(reader, side),
    told: atHand ? toldOf(reader, lead) : {},
    voice: command?.target === lead ? { ...command, words: commandWords(command) } : null,
    refunded: supportIsRefunded(reader, false, lead),
  };
}

/**
 * What two sides bring to a battle: the one being fought, or any other, such as one of `pendingBattles`. In a supposed
 * battle the earlier of the two factions in this turn's order is the aggressor.
 */
export function battleTerms(view: ReadonlyView, battle?: PendingBattle): BattleTerms {
  const reader = readerOf(view);
  const stage = staged(reader, battle);
  const { territory, sides } = battleOf(stage.table);
  return {
    territory,
    sides: [combatant(stage, sides[0], stage === reader), combatant(stage, sides[1], stage === reader)],
    tieWinner: tieWinner(stage, sides[0].lead, null),
  };
}

/** The `tieWinner` of `battleTerms` alone, for a search that looks at many battles. */
export function tieWinnerOf(view: ReadonlyView, battle: PendingBattle): FactionId {
  const stage = staged(readerOf(view), battle);
  return tieWinner(stage, battleOf(stage.table).sides[0].lead, null);
}

/** The factions that could call this faction's leader as a traitor in a battle: the opposing `callers` alone. */
export function callersAgainst(view: ReadonlyView, seat: FactionId, battle?: PendingBattle): FactionId[] {
  const stage = staged(readerOf(view), battle);
  const foe = battleOf(stage.table).sides.find(({ members }) => !members.includes(seat));
  return callersFor(stage, must(foe, 'an opposing side'));
}

/** What so many forces of any faction would each be worth on the dial: against one faction, or by default against most. */
export function forceWorthOf(view: ReadonlyView, seat: FactionId, forces: Tokens, against?: FactionId): ForceWorth[] {
  const reader = readerOf(view);
  const side = newSide(seatOf(reader, seat));
  const anyOther = must(
    reader.table.order.find((other) => other !== seat),
    'an opponent',
  );
  // Forces count specially only against some other faction's, so their own stand in for nobody in particular.
  const foe = newSide(against ?? anyOther);
  foe.dials = against ?? seat;
  return worthOfTokens(withBattle(reader, POLAR_SINK, [side, foe]), forces, side);
}

/** Any part of a `plan` action. What is left out is none, and further fields are those that modules add. */
export type PlanParts = Partial<PlanFields> & Record<string, unknown>;

const ACTION_FIELDS = ['type', ...PLAN_FIELDS];

/** A revealed `Plan` already has its `extras`, and an action has them as fields. */
function planFrom(parts: PlanParts): Plan {
  const { leader = null, weapon = null, defense = null, spice = 0, dial = 0 } = parts;
  const extras = (parts.extras as Extras | undefined) ?? extrasBeside(ACTION_FIELDS, parts);
  return { leader, weapon, defense, spice, dial, extras };
}

function withPlan(stage: SeatView, side: Side, parts: PlanParts | undefined): Side {
  const plan = parts ? planFrom(parts) : side.plan;
  if (!plan) throw new Error(`The plan of ${side.lead} is not revealed: give one to suppose`);
  return {
    lead: side.lead,
    dials: side.dials,
    members: side.members,
    leaderless: side.leaderless,
    plan,
    worth: worthIn(stage, side),
    callers: side.callers,
    leaderKilled: false,
    total: null,
    dialed: parts ? null : side.dialed,
    cards: parts ? cardsOf(plan) : side.cards,
    kept: [],
  };
}

/** The staged battle with these plans revealed, at a table of its own. */
function revealed(stage: SeatView, planOfLead: (lead: FactionId) => PlanParts | undefined): SeatView {
  const { territory, sides } = battleOf(stage.table);
  const reveal = (side: Side): Side => withPlan(stage, side, planOfLead(side.lead));
  const table = shareTable(stage.table);
  table.battle = { territory, stage: 'revealed', sides: [reveal(sides[0]), reveal(sides[1])], outcome: null };
  const location = noFieldValue.get(stage) !== undefined && sideWithNoField(table) && noFieldLocation(table);
  if (location) {
    table.forces = copyGroups(table.forces);
    replaceNoField(table, location, forcesUnderNoField(stage));
  }
  return atTable(stage, table);
}

/** How a battle comes out for one side. */
export interface SideResult {
  lead: FactionId;
  /** Null unless totals decide the battle. */
  total: number | null;
  /** The part of the total that is its leader's, with skills and the Kwisatz Haderach. */
  led: number;
  leaderKilled: boolean;
  /** Each set of its forces that matches its dial. A win by totals costs it one of them, before any rescue. */
  dialed: Tokens[];
}

/** How a battle comes out. */
export interface BattleResult extends Outcome {
  /** The aggressor, then the defender. */
  sides: [SideResult, SideResult];
  /** What the winner is paid for killed leaders. */
  bounty: number;
}

/**
 * How a battle comes out with these plans, by lead. A plan that is left out must be revealed. `traitors` are the leads
 * whose leader is called as a traitor; by default, those that have been. The plans are not checked against anyone's
 * hand. Choices that follow the reveal count once they are made: until then a Poison Tooth is used, a Stone Burner
 * spares the leaders, and nobody withdraws or adds a card.
 */
export function battleResult(
  view: ReadonlyView,
  plans: Partial<Record<FactionId, PlanParts>> = {},
  { battle, traitors }: { battle?: PendingBattle; traitors?: readonly FactionId[] } = {},
): BattleResult {
  const stage = revealed(staged(readerOf(view), battle), (lead) => plans[lead]);
  const { sides } = battleOf(stage.table);
  for (const side of traitors ? sides : [])
    side.callers = traitors?.includes(opposing(stage.table, side).lead) ? callersFor(stage, side) : [];
  const { kind, winner, led, reward } = decideBattle(stage);
  const resultFor = (index: 0 | 1): SideResult => {
    const { lead, total, leaderKilled } = sides[index];
    return { lead, total, led: led[index] ?? 0, leaderKilled, dialed: setsOpenTo(stage, sides[index]) };
  };
  return { kind, winner, bounty: winner ? reward : 0, sides: [resultFor(0), resultFor(1)] };
}

/** What one plan brings by itself, against an empty one. */
export interface PlanStrength {
  /** The side's total if its leader lives, and if not. */
  total: number;
  totalIfKilled: number;
  /** What the opponent's total loses while the leader lives. */
  foeLoses: number;
  /** How its cards act, which powers can make differ from what is printed. */
  attacks: readonly Attack[];
  stops: readonly Attack[];
}

const NO_PLAN: PlanParts = { extras: {} };

/**
 * What a plan adds up to for the side that `seat` leads, with every skill, card and Homeworld. It leaves out what
 * depends on the opposing plan, such as Zoal's strength and a Mirror Weapon: `battleResult` has those.
 */
export function planStrength(
  view: ReadonlyView,
  seat: FactionId,
  plan: PlanParts,
  battle?: PendingBattle,
): PlanStrength {
  const stage = revealed(staged(readerOf(view), battle), (lead) => (lead === seat ? plan : NO_PLAN));
  const side = ownSide(stage.table, seat);
  const foe = opposing(stage.table, side);
  const { attacks, stops } = armsOf(stage, side);
  const [total, theirs] = [battleTotalOf(stage, side), battleTotalOf(stage, foe)];
  side.leaderKilled = true;
  return {
    total,
    totalIfKilled: battleTotalOf(stage, side),
    foeLoses: battleTotalOf(stage, foe) - theirs,
    attacks,
    stops,
  };
}

/** What may go into the seat's own plan. */
export interface PlanOptions {
  /** Just null if it has neither a leader nor a Cheap Hero. */
  leaders: readonly PlanLeader[];
  /** What could fill a slot beside this leader, starting with null. */
  cards(slot: Slot, leader: PlanLeader): (CardId | null)[];
  worth: readonly ForceWorth[];
  mostSpice: number;
  /** Whether a plan with a leader may have the field `kwisatzHaderach`. */
  kwisatzHaderach: boolean;
  /** What the Voice, Prescience and its promises demand, each as a sentence. */
  demands: string[];
  /** False only if those demands rule out every plan with these parts. */
  allows(parts: Partial<PlanFields>): boolean;
}

/** The makings of the view's own plan, from the start of a battle that its seat leads. */
export function planOptions(view: ReadonlyView): PlanOptions {
  const reader = readerOf(view);
  return reader.memo('plan-options', () => {
    const demands = keptDemands(reader);
    return {
      leaders: leaderOptions(reader),
      cards: (slot, leader) => slotOptions(reader, slot, leader),
      worth: ownWorth(reader),
      mostSpice: mostSpice(reader),
      kwisatzHaderach: mayAddKwisatzHaderach(reader),
      demands: demands.map(({ refusal }) => explain(refusal).message),
      allows: (parts) => demands.every((demand) => demand.allows(parts)),
    };
  });
}

/** Whether a command of the Voice, given or only thought of, is about this card in this slot. */
export const commandReaches = (view: ReadonlyView, command: Command, card: CardId | null, slot: Slot): boolean =>
  voiceReaches(readerOf(view), command, card, slot);
