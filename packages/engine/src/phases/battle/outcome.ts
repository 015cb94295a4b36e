/** Steps 12 to 14 of BATTLE-9: the result, the leaders' fates and the spice. */
import { PLAN_SPICE } from '../../core/battle/plan.js';
import { decideBattle, discOf, type Outcome } from '../../core/battle/result.js';
import { battleOf } from '../../core/battle/sides.js';
import { income } from '../../core/economy/payment.js';
import { leadersSettled, planPaid } from '../../core/hooks/battle.js';
import { killLeader, unveil } from '../../core/leaders.js';
import type { TerritoryId } from '../../data/board.js';
import type { FactionId } from '../../data/factions.js';
import { factionName, its, territoryName } from '../../data/names.js';
import { defineModule } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import type { Side } from '../../state/battle.js';
import { release } from '../../state/holds.js';
import { loseSpice } from '../../state/spice.js';

export const outcomeRules = defineModule('outcome');

const RULES = {
  totals: 'BATTLE-25',
  traitor: 'BATTLE-20',
  'two-traitors': 'BATTLE-21',
  explosion: 'BATTLE-23',
} as const;

/** `sides` is the battle's own record, so that a reader can show how the result came about. 0.1.0 stored no `led`. */
const resolved = outcomeRules.event<Outcome & { territory: TerritoryId; sides: Side[]; led?: number[] }>(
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

export const decide = outcomeRules.step('decide', noArgs, (game) => {
  const { sides, territory } = battleOf(game.table);
  const { kind, winner, led, reward } = decideBattle(game);
  resolved(game, { kind, winner, territory, sides, led });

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
  ({ seat, amount }) => `${factionName(seat)} paid ${amount} spice for ${its(seat)} plan.`,
);

export const paySupport = outcomeRules.step('pay-support', noArgs, (game) => {
  const { sides, outcome } = battleOf(game.table);
  for (const side of sides) {
    const { lead } = side;
    const amount = release(game.secrets(lead), PLAN_SPICE);
    if (amount === 0 || (outcome?.kind === 'traitor' && outcome.winner === lead)) continue;
    loseSpice(game.state, lead, amount);
    supportPaid(game, { seat: lead, amount });
    planPaid(game, side);
  }
});
