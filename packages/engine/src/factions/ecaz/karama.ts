/** ECAZ-52: an unarmed Ecaz adds the difference between the two leaders to its number dialed. */
import { armsOf, discOf, strengthOf } from '../../core/battle/result.js';
import { battleOf, planOf, sideLedBy } from '../../core/battle/sides.js';
import { battleTotal, plansRevealed } from '../../core/hooks/battle.js';
import { asSpecialKarama, playSpecialKarama } from '../../core/karama.js';
import { hasClass } from '../../data/cards.js';
import { withAdvanced } from '../../data/modules.js';
import { defineModule, type TableView } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import type { Side } from '../../state/battle.js';

const m = defineModule('ecaz-karama', withAdvanced('ecaz'));
export { m as ecazKarama };

const inUse = m.lasting('difference-added');

/** A weapon counts even if it was not used, and so does a defense that came after the plan. */
function isUnarmed(reader: TableView, side: Side): boolean {
  const plan = planOf(side);
  const acting = armsOf(reader, side);
  return (['weapon', 'defense'] as const).every((slot) => {
    const card = plan[slot];
    return acting[slot] === null && !(card && hasClass(card, slot, slot));
  });
}

export function leaderDifference(reader: TableView): number {
  const [aggressor, defender] = battleOf(reader.table).sides;
  return Math.abs(strengthOf(reader, aggressor) - strengthOf(reader, defender));
}

const ask = m.decision('ask', noArgs, {
  title: (view) => `Play Karama to add ${leaderDifference(view)} to your number dialed?`,
  who: () => 'ecaz',
  private: true,
  pass: 'Pass',
});

const added = m.event<{ amount: number }>(
  'difference-added',
  'ECAZ-52',
  ({ amount }) => `Ecaz adds ${amount}, the difference between the two leaders, to its number dialed.`,
);

const add = m.step('add', noArgs, (game) => {
  inUse.begin(game, 'battle');
  added(game, { amount: leaderDifference(game) });
});

asSpecialKarama('ecaz', m.action(ask, 'add-difference', 'Add the difference between the leaders')).does(
  (game, seat, { card }) => playSpecialKarama(game, seat, card, add({})),
);

m.on(plansRevealed, 'ECAZ-52', (game) => {
  const side = sideLedBy(game.table, 'ecaz');
  if (side && isUnarmed(game, side) && battleOf(game.table).sides.every(discOf)) game.next(ask({}));
});

m.adjust(battleTotal, 'ECAZ-52', (total, reader, { lead }) =>
  lead === 'ecaz' && inUse.holds(reader) ? total + leaderDifference(reader) : total,
);
