/** SKILL-24 to SKILL-26. */
import {
  aftermath,
  battleOf,
  costOf,
  defineModule,
  factionName,
  freeSpice,
  its,
  leaderStrength,
  paymentMade,
  planAction,
  planCost,
  planOf,
  receivedBy,
  statusOf,
  sum,
  supportShared,
  type FactionId,
  type Plan,
  type Play,
} from '../../authoring.js';
import { divertedFrom } from './bureaucrat.js';
import { isSkilled, passiveOwner } from './skills-at-work.js';
import { withSkills } from './skills.js';

export const spiceBanker = defineModule('spice-banker', withSkills);

const LEAST_PAYMENT = 4;

const earnedThisPhase = spiceBanker.lasting('banker-earned');
const earned = spiceBanker.event<{ seat: FactionId }>(
  'banker-earned',
  'SKILL-24',
  ({ seat }) => `The Spice Banker of ${factionName(seat)} put 1 spice in front of ${its(seat)} shield.`,
);

function bankIsPaid(game: Play, payer: FactionId, amount: number): void {
  const seat = passiveOwner(game, 'spice-banker');
  if (!seat || seat === payer || amount < LEAST_PAYMENT || earnedThisPhase.holds(game)) return;
  earnedThisPhase.begin(game, 'phase');
  statusOf(game.table, seat).bribes++;
  earned(game, { seat });
}

spiceBanker.listen(paymentMade, 'SKILL-24', (game, { bill, quote }) =>
  bankIsPaid(game, bill.seat, receivedBy(quote, 'bank') - divertedFrom(bill)),
);

/** By the faction whose battle spice it is: how much of it did not reach the bank. */
const shared = spiceBanker.lasting('support-shared');

spiceBanker.on(supportShared, 'SKILL-25', (game, { seat, amount }) => shared.begin(game, 'battle', seat, amount));

spiceBanker.on(aftermath, 'SKILL-25', (game) => {
  const { sides, outcome } = battleOf(game.table);
  for (const side of sides) {
    if (outcome?.kind === 'traitor' && outcome.winner === side.lead) continue;
    const plan = planOf(side);
    const paid = costOf(game, side.lead, plan) + Number(plan.extras.allySpice ?? 0);
    bankIsPaid(game, side.lead, paid - sum(shared.values(game, side.lead), Number));
  }
});

const bought = (plan: Plan | null): number => Number(plan?.extras.bankerSpice ?? 0);

spiceBanker
  .extend(planAction, 'weapon')
  .number('bankerSpice', {
    label: "Spice for your Spice Banker's strength",
    when: (view, { leader }) => isSkilled(view, leader, 'spice-banker'),
    default: 0,
    range: ({ secrets }) => ({ min: 0, max: Math.min(3, freeSpice(secrets)) }),
  })
  .does();

spiceBanker.adjust(planCost, 'SKILL-26', (cost, _, { plan }) => cost + bought(plan));
spiceBanker.adjust(leaderStrength, 'SKILL-26', (strength, _, { plan }) => strength + bought(plan));
