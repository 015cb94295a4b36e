/** Making a battle plan (BATTLE-11 to BATTLE-18), under whatever the Voice, Prescience and promises demand. */
import { extrasBeside } from '../extras.js';
import { CARDS, isWorthless, type CardId, type Slot } from '../../data/cards.js';
import type { FactionId } from '../../data/factions.js';
import type { LeaderId } from '../../data/leaders.js';
import type { Guard } from '../../kernel/action.js';
import {
  defineModule,
  query,
  refuse,
  type ActionDefinition,
  type Play,
  type Refusal,
  type SeatView,
  type TableView,
} from '../../kernel/index.js';
import { complete } from '../../kernel/legality.js';
import { noArgs } from '../../state/atoms.js';
import { type ForceWorth, type Plan, type PlanLeader, type Side } from '../../state/battle.js';
import { showCards } from '../../state/hands.js';
import { freeCards, freeSpice, hasFree, setApart } from '../../state/holds.js';
import { countOf, distinct, keepInOrder, without } from '../../state/lists.js';
import { isAdvanced } from '../../state/table.js';
import { billFor, quote } from '../economy/payment.js';
import { commitmentRefusal } from '../commitments.js';
import {
  mayPlayCheapHero,
  planCardsRefusal,
  planCost,
  planRefusal,
  plansFirst,
  playableLeaders,
  slotCards,
  supportBudget,
  supportIsRefunded,
} from '../hooks/battle.js';
import { livingLeaders, statusOfLeader, unveil } from '../leaders.js';
import { legalDials, mostSupport, worthOf } from './dial.js';
import { battleOf, ownSide, planOf, sideLedBy } from './sides.js';

export const planRules = defineModule('plan');

/** BATTLE-13. */
export function availableLeaders(reader: TableView, seat: FactionId): LeaderId[] {
  const { territory } = battleOf(reader.table);
  return livingLeaders(reader, seat).filter((id) => (statusOfLeader(reader, id).usedIn ?? territory) === territory);
}

/** BATTLE-14: null only if nothing else can fill the slot. */
export function leaderOptions(view: SeatView): PlanLeader[] {
  return view.memo('plan-leaders', () => {
    const options: PlanLeader[] = [...playableLeaders(view, availableLeaders(view, view.seat), view.seat)];
    if (hasFree(view.secrets, 'cheap-hero') && mayPlayCheapHero(view, true, view.seat)) options.push('cheap-hero');
    if (options.length > 0) return options;
    // A leader that a module holds back must fight after all (SKILL-7).
    const lastResort = availableLeaders(view, view.seat);
    return lastResort.length > 0 ? lastResort : [null];
  });
}

/** BATTLE-16. */
export function slotOptions(view: SeatView, slot: Slot, leader: PlanLeader): (CardId | null)[] {
  const options: (CardId | null)[] = [null];
  if (leader === null) return options;
  const usual = view.memo(slot === 'weapon' ? 'plan-weapons' : 'plan-defenses', () =>
    distinct(freeCards(view.secrets)).filter((card) => CARDS[card].kind === slot || isWorthless(card)),
  );
  for (const card of slotCards(view, usual, { slot, leader })) options.push(card);
  return options;
}

export const ownWorth = (view: SeatView): ForceWorth[] =>
  view.memo('plan-worth', () => worthOf(view, ownSide(view.table, view.seat)));
export const ownDials = (view: SeatView, spice: number): number[] =>
  (view.memo('plan-dials', (): number[][] => [])[spice] ??= legalDials(ownWorth(view), spice));
export const mostSpice = (view: SeatView): number =>
  Math.min(mostSupport(ownWorth(view)), supportBudget(view, freeSpice(view.secrets), null));

/** The fields of a `plan` action. Those that modules add are there too, under their own names. */
export type PlanFields = Omit<Plan, 'extras'>;

export const PLAN_FIELDS = ['leader', 'weapon', 'defense', 'spice', 'dial'];

function toPlan(fields: PlanFields): Plan {
  const { leader, weapon, defense, spice, dial } = fields;
  return { leader, weapon, defense, spice, dial, extras: extrasBeside(PLAN_FIELDS, fields) };
}

/** Something that a plan must obey (BATTLE-17). */
export interface Demand {
  id: string;
  /** Its place in the order of priority: `table.commitments` when it was made, or -1 for the Voice. */
  made: number;
  /** False only if no way of filling the missing fields could obey it. */
  allows(plan: Partial<PlanFields>): boolean;
  refusal: Refusal;
}

/** The demands on the seat's own plan. */
export const planDemands = query<Demand[], null, SeatView>('plan-demands').inOrder('ATR-7', 'CARD-26', 'BG-10');

const firstBroken = (demands: readonly Demand[], plan: Partial<PlanFields>): Refusal | null =>
  demands.find((demand) => !demand.allows(plan))?.refusal ?? null;

export function canObey(view: SeatView, demands: readonly Demand[]): boolean {
  const guard: Guard = (_, plan) => firstBroken(demands, plan);
  return complete({ action: planAction, view, args: {}, guard }, {});
}

/** BATTLE-17: each demand, in order, that some legal plan can obey together with those kept before it. */
export function keptDemands(view: SeatView): Demand[] {
  return view.memo('plan-demands', () => {
    const demands = planDemands(view, [], null).toSorted((a, b) => a.made - b.made);
    return keepInOrder(demands, (together) => canObey(view, together));
  });
}

planRules.adjust(commitmentRefusal, 'ATR-7', (refusal, view, { after }) => {
  if (refusal || view.table.battle?.stage !== 'preparation' || !sideLedBy(view.table, view.seat)) return refusal;
  const ownWord = keptDemands(view).filter(({ made }) => made >= 0);
  if (ownWord.length === 0) return null;
  const stillKept = keptDemands(after()).map(({ id }) => id);
  return ownWord.every(({ id }) => stillKept.includes(id))
    ? null
    : refuse('breaks-commitment', 'That would rule out the battle plan you are bound to');
});

export const planDecision = planRules.decision('plan', noArgs, {
  title: 'Make your battle plan',
  who: ({ table }) => battleOf(table).sides.map(({ lead }) => lead),
  sealed: true,
  first: (game) => plansFirst(game, null, null),
});

export const PLAN_CARDS = 'plan-cards';
export const PLAN_SPICE = 'plan-spice';

/** The cards that a plan takes from the hand. */
export function cardsOf({ leader, weapon, defense }: Pick<Plan, 'leader' | 'weapon' | 'defense'>): CardId[] {
  return [leader === 'cheap-hero' ? leader : null, weapon, defense].filter((card) => card !== null);
}

export const costOf = (reader: TableView, seat: FactionId, plan: Plan): number =>
  planCost(reader, plan.spice, { seat, plan });

/** Changes which played cards are still to be kept or discarded. They stay set apart until then. */
export function setPlayedCards(game: Play, side: Side, cards: readonly CardId[]): void {
  side.cards = [...cards];
  setApart(game.secrets(side.lead), PLAN_CARDS, { cards });
  showCards(game.state, side.lead, cards, 'all');
}

/** These played cards go back to being ordinary cards in the hand. */
export function keepPlayedCards(game: Play, side: Side, kept: readonly CardId[]): void {
  side.kept.push(...kept);
  setPlayedCards(game, side, without(side.cards, kept));
}

export const planAction: ActionDefinition<PlanFields> = planRules
  .action(planDecision, 'plan', 'Submit battle plan')
  .one('leader', { of: 'leader', options: leaderOptions })
  .one('weapon', { of: 'card', default: null, options: (view, { leader }) => slotOptions(view, 'weapon', leader) })
  .one('defense', {
    of: 'card',
    default: null,
    options: (view, { leader }) => slotOptions(view, 'defense', leader),
    refuse: (view, { leader, weapon, defense }) => {
      const usedTwice = weapon !== null && weapon === defense && countOf(freeCards(view.secrets), weapon) < 2;
      return usedTwice
        ? refuse('card-used-twice', 'One card cannot fill both slots')
        : planCardsRefusal(view, null, { leader, weapon, defense });
    },
  })
  .number('spice', {
    label: 'Spice for support',
    when: ({ table }) => isAdvanced(table),
    default: 0,
    range: (view) => ({ min: 0, max: mostSpice(view) }),
  })
  .number('dial', {
    range: (view, { spice }) => {
      const dials = ownDials(view, spice);
      return { min: dials[0] ?? 0, max: dials.at(-1) ?? 0, step: dials.every(Number.isInteger) ? 1 : 0.5 };
    },
    refuse: (view, { spice, dial }) =>
      ownDials(view, spice).includes(dial)
        ? null
        : refuse('no-matching-set', () => `No set of your forces makes ${dial} with ${spice} spice`),
  })
  .throughout((view, plan): Refusal | null => firstBroken(keptDemands(view), plan))
  .whole((view, fields) => {
    const plan = toPlan(fields);
    const cost = costOf(view, view.seat, plan);
    return cost > freeSpice(view.secrets)
      ? refuse('cannot-pay', () => `That plan costs you ${cost} spice`)
      : planRefusal(view, null, plan);
  })
  .quoted((view, fields) => {
    const price = costOf(view, view.seat, toPlan(fields));
    return quote(view, billFor(view.seat, 'support', price), { price, allyPays: 0 });
  })
  .does((game, seat, fields) => {
    const side = ownSide(game.table, seat);
    const plan = toPlan(fields);
    Object.assign(side, { plan, worth: worthOf(game, side) });
    setPlayedCards(game, side, cardsOf(plan));
    setApart(game.secrets(seat), PLAN_SPICE, { spice: costOf(game, seat, plan) });
    if (plan.leader && plan.leader !== 'cheap-hero') unveil(game, plan.leader);
  });

/** What a side's lead will have back of its plan's price. Extras, such as the Spice Banker's, are no support. */
export const refundOf = (reader: TableView, side: Side): number =>
  supportIsRefunded(reader, false, side.lead) ? costOf(reader, side.lead, { ...planOf(side), extras: {} }) : 0;
