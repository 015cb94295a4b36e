/** Steps 12 to 14 of BATTLE-9: the result, the leaders' fates and the spice. */
import { PLAN_SPICE } from '../../core/battle/plan.js';
import {
  discOf,
  higherTotal,
  isKilled,
  kindOfResult,
  strengthOf,
  battleTotalOf,
  type Outcome,
} from '../../core/battle/result.js';
import { battleOf, opposing } from '../../core/battle/sides.js';
import { bounty, leadersSettled } from '../../core/hooks/battle.js';
import { killLeader, unveil } from '../../core/leaders.js';
import { income } from '../../core/economy/payment.js';
import type { TerritoryId } from '../../data/board.js';
import type { FactionId } from '../../data/factions.js';
import { factionName, territoryName } from '../../data/names.js';
import { defineModule, type Play } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import type { Side } from '../../state/battle.js';
import { release } from '../../state/holds.js';
import { sum } from '../../state/lists.js';
import { loseSpice } from '../../state/spice.js';

export const outcomeRules = defineModule('outcome');

const RULES = {
  totals: 'BATTLE-25',
  traitor: 'BATTLE-20',
  'two-traitors': 'BATTLE-21',
  explosion: 'BATTLE-23',
} as const;

/** `sides` is the battle's own record, with both plans, so that a reader can show how the result came about. */
const resolved = outcomeRules.event<Outcome & { territory: TerritoryId; sides: Side[] }>(
  'battle-resolved',
  ({ kind }) => RULES[kind],
  ({ kind, winner, territory, sides }) => {
    const place = territoryName(territory);
    if (winner === null)
      return kind === 'explosion'
        ? `A lasgun met a shield, and ${place} exploded.`
        : `Both sides in ${place} were betrayed, and nobody won.`;
    if (kind === 'traitor') return `${factionName(winner)} won in ${place} by treachery.`;
    const totals = sides.map(({ total }) => total ?? 0);
    const [high, low] = [Math.max(...totals), Math.min(...totals)];
    return `${factionName(winner)} won in ${place}, ${high} to ${low}${high === low ? ', on the tie' : ''}.`;
  },
);

function losesLeader(game: Play, side: Side, kind: Outcome['kind']): boolean {
  if (kind === 'totals') return isKilled(game, side);
  return kind === 'traitor' ? opposing(game.table, side).callers.length > 0 : side.plan?.leader !== null;
}

function findWinner(game: Play, kind: Outcome['kind']): FactionId | null {
  const { sides } = battleOf(game.table);
  if (kind === 'traitor') return sides.find(({ callers }) => callers.length > 0)?.lead ?? null;
  if (kind !== 'totals') return null;
  for (const side of sides) side.total = battleTotalOf(game, side);
  return higherTotal(game);
}

export const decide = outcomeRules.step('decide', noArgs, (game) => {
  const battle = battleOf(game.table);
  const { sides, territory } = battle;
  const kind = kindOfResult(game);
  for (const side of sides) side.leaderKilled = losesLeader(game, side, kind);
  const winner = findWinner(game, kind);
  Object.assign(battle, { stage: 'decided', outcome: { kind, winner } });
  resolved(game, { kind, winner, territory, sides });

  const reward = bounty(
    game,
    sum(sides, (side) => (side.leaderKilled ? strengthOf(game, side) : 0)),
    null,
  );
  for (const side of sides) {
    const disc = discOf(side);
    if (disc && side.leaderKilled) killLeader(game, disc, kind === 'totals' ? 'BATTLE-24' : RULES[kind]);
    else if (disc && kind === 'totals') unveil(game, disc).usedIn = territory;
  }
  if (winner) income(game, winner, reward, 'BATTLE-26', 'for killed leaders');
  game.next(leadersSettled({}));
});

const supportPaid = outcomeRules.event<{ seat: FactionId; amount: number }>(
  'support-paid',
  'BATTLE-32',
  ({ seat, amount }) => `${factionName(seat)} paid ${amount} spice for its plan.`,
);

export const paySupport = outcomeRules.step('pay-support', noArgs, (game) => {
  const { sides, outcome } = battleOf(game.table);
  for (const { lead } of sides) {
    const amount = release(game.secrets(lead), PLAN_SPICE);
    if (amount === 0 || (outcome?.kind === 'traitor' && outcome.winner === lead)) continue;
    loseSpice(game.state, lead, amount);
    supportPaid(game, { seat: lead, amount });
  }
});
