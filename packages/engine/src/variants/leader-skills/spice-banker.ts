/** SKILL-24 to SKILL-26. */
import { costOf, planAction } from '../../core/battle/plan.js';
import { battleOf, planOf } from '../../core/battle/sides.js';
import { aftermath, leaderStrength, planCost, supportShared } from '../../core/hooks/battle.js';
import { paymentMade, receivedBy } from '../../core/economy/payment.js';
import type { FactionId } from '../../data/factions.js';
import { factionName } from '../../data/names.js';
import { defineModule, type Play } from '../../kernel/index.js';
import type { Plan } from '../../state/battle.js';
import { freeSpice } from '../../state/holds.js';
import { sum } from '../../state/lists.js';
import { statusOf } from '../../state/table.js';
import { divertedFrom } from './bureaucrat.js';
import { withSkills } from './skill-cards.js';
import { isSkilled, passiveOwner } from './skills-at-work.js';

const m = defineModule('spice-banker', withSkills);
export { m as spiceBanker };

const LEAST_PAYMENT = 4;

const earnedThisPhase = m.lasting('banker-earned');
const earned = m.event<{ seat: FactionId }>(
  'banker-earned',
  'SKILL-24',
  ({ seat }) => `The Spice Banker of ${factionName(seat)} put 1 spice in front of its shield.`,
);

function bankIsPaid(game: Play, payer: FactionId, amount: number): void {
  const seat = passiveOwner(game, 'spice-banker');
  if (!seat || seat === payer || amount < LEAST_PAYMENT || earnedThisPhase.holds(game)) return;
  earnedThisPhase.begin(game, 'phase');
  statusOf(game.table, seat).bribes++;
  earned(game, { seat });
}

m.listen(paymentMade, 'SKILL-24', (game, { bill, quote }) =>
  bankIsPaid(game, bill.seat, receivedBy(quote, 'bank') - divertedFrom(bill)),
);

/** By the faction whose battle spice it is: how much of it did not reach the bank. */
const shared = m.lasting('support-shared');

m.on(supportShared, 'SKILL-25', (game, { seat, amount }) => shared.begin(game, 'battle', seat, amount));

m.on(aftermath, 'SKILL-25', (game) => {
  const { sides, outcome } = battleOf(game.table);
  for (const side of sides) {
    if (outcome?.kind === 'traitor' && outcome.winner === side.lead) continue;
    const plan = planOf(side);
    const paid = costOf(game, side.lead, plan) + Number(plan.extras.allySpice ?? 0);
    bankIsPaid(game, side.lead, paid - sum(shared.values(game, side.lead), Number));
  }
});

const bought = (plan: Plan | null): number => Number(plan?.extras.bankerSpice ?? 0);

m.extend(planAction, 'weapon')
  .number('bankerSpice', {
    label: "Spice for your Spice Banker's strength",
    when: (view, { leader }) => isSkilled(view, leader, 'spice-banker'),
    default: 0,
    range: ({ secrets }) => ({ min: 0, max: Math.min(3, freeSpice(secrets)) }),
  })
  .does();

m.adjust(planCost, 'SKILL-26', (cost, _, { plan }) => cost + bought(plan));
m.adjust(leaderStrength, 'SKILL-26', (strength, _, { plan }) => strength + bought(plan));
